using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Google.Protobuf.Collections;
using Google.Protobuf.WellKnownTypes;
using Troupe.V1;

namespace Troupe.Tests
{
    /// <summary>Carries out the commands of test_conformance.py.</summary>
    internal sealed class Driver : IDisposable
    {
        private readonly List<Event> _events = new();
        private TroupeClient? _client;
        private Watch? _watch;

        public async Task<string> AnswerAsync(string line)
        {
            var command = Struct.Parser.ParseJson(line).Fields;
            try
            {
                var result = command["op"].StringValue switch
                {
                    "connect" => Connect(command),
                    "call" => await CallAsync(command["method"].StringValue, command["request"]),
                    "watch" => StartWatch(command["request"]),
                    "next" => await NextAsync((int)command["count"].NumberValue),
                    var other => throw new ArgumentException($"no command is called {other}"),
                };
                return $"{{\"ok\": {result}}}";
            }
            catch (TroupeException error)
            {
                var (code, message) = (Value.ForString(error.Code), Value.ForString(error.Message));
                return $"{{\"error\": {{\"code\": {code}, \"message\": {message}}}}}";
            }
        }

        public void Dispose() => _client?.Dispose();

        private string Connect(MapField<string, Value> command)
        {
            _client?.Dispose();
            _client = new TroupeClient(
                command["address"].StringValue, command["token"].StringValue,
                TimeSpan.FromSeconds(command["timeout"].NumberValue));
            return "null";
        }

        private async Task<string> CallAsync(string name, Value json)
        {
            var method = TroupeServiceReflection.Descriptor.Services[0].FindMethodByName(name);
            var request = method.InputType.Parser.ParseJson(json.ToString());
            var call = (Task)typeof(TroupeClient).GetMethod(name + "Async")
                .Invoke(_client, new object[] { request, CancellationToken.None });
            await call;
            return call.GetType().GetProperty("Result").GetValue(call).ToString();
        }

        private string StartWatch(Value json)
        {
            _watch?.Dispose();
            _watch = _client!.Watch(
                WatchEventsRequest.Parser.ParseJson(json.ToString()), _events.Add);
            return "null";
        }

        private async Task<string> NextAsync(int count)
        {
            _events.Clear();
            while (_events.Count < count && await _watch!.WaitAsync())
            {
                _watch.Poll(count - _events.Count);
            }
            var ended = Value.ForBool(_events.Count < count);
            return $"{{\"events\": [{string.Join(", ", _events)}], \"ended\": {ended}}}";
        }
    }
}
