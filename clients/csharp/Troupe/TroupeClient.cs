using System;
using System.Collections.Generic;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;
using Google.Protobuf;
using Troupe.V1;

namespace Troupe
{
    /// <summary>
    /// A client of one server, which any thread may use. Each unary call of the service is a
    /// method, generated from the protos. A failure is a <see cref="TroupeException"/>.
    /// </summary>
    public sealed partial class TroupeClient : IDisposable
    {
        private static readonly TimeSpan DefaultTimeout = TimeSpan.FromSeconds(30);
        private readonly Connection _connection;

        /// <summary>Makes a client. It connects when it is first used.</summary>
        /// <param name="address">Such as <c>http://127.0.0.1:8080</c>, or with https.</param>
        /// <param name="token">The admin's, a player's or a spectator's, if one is needed.</param>
        /// <param name="timeout">For a whole call, retries included. 30 s by default.</param>
        /// <param name="handler">For your own certificates or proxy. You dispose of it.</param>
        public TroupeClient(
            string address, string? token = null, TimeSpan? timeout = null,
            HttpMessageHandler? handler = null) =>
            _connection = new Connection(address, token, timeout ?? DefaultTimeout, handler);

        /// <summary>
        /// A new watch takes its connection for dead after hearing nothing for this long, and
        /// makes another. The server sends something every 15 s.
        /// </summary>
        public TimeSpan LongestSilence { get; set; } = TimeSpan.FromSeconds(40);

        /// <summary>Starts a story that is built into the server.</summary>
        public Task<CommunityHandle> CreateAsync(
            string story, CommunityOptions? options = null,
            CancellationToken cancellationToken = default) =>
            CreateAsync(new Scenario { Story = story }, options, cancellationToken);

        /// <summary>Starts a story from its files, by path. One is <c>story.yaml</c>.</summary>
        public Task<CommunityHandle> CreateAsync(
            IReadOnlyDictionary<string, string> files, CommunityOptions? options = null,
            CancellationToken cancellationToken = default)
        {
            var scenario = new Scenario();
            foreach (var (path, text) in files)
            {
                var content = ByteString.CopyFromUtf8(text);
                scenario.Files.Add(new File { Path = path, Content = content });
            }
            return CreateAsync(scenario, options, cancellationToken);
        }

        /// <summary>Takes a community that exists. It makes no call.</summary>
        public CommunityHandle Community(string id) => new(this, id);

        /// <summary>Starts a watch, whose <see cref="Troupe.Watch.Poll"/> calls back.</summary>
        public Watch Watch(
            WatchEventsRequest request, Action<Event> onEvent,
            CancellationToken cancellationToken = default) =>
            new(_connection, request, LongestSilence, onEvent, cancellationToken);

        /// <summary>Cancels all its calls and watches.</summary>
        public void Dispose() => _connection.Dispose();

        private async Task<CommunityHandle> CreateAsync(
            Scenario scenario, CommunityOptions? options, CancellationToken cancellationToken)
        {
            var request = (options ?? new CommunityOptions()).ToRequest(scenario);
            var created = await CreateCommunityAsync(request, cancellationToken)
                .ConfigureAwait(false);
            return Community(created.Name[CommunityHandle.Prefix.Length..]);
        }

        private Task<TResponse> CallAsync<TRequest, TResponse>(
            string method, TRequest request, MessageParser<TResponse> parser,
            CancellationToken cancellationToken)
            where TRequest : IMessage<TRequest>
            where TResponse : IMessage<TResponse>
        {
            var requestId = request.Descriptor.FindFieldByName("request_id")?.Accessor;
            if (requestId?.GetValue(request) is "")
            {
                request = request.Clone();
                requestId.SetValue(request, Guid.NewGuid().ToString());
            }
            return _connection.CallAsync(method, request.ToByteArray(), parser, cancellationToken);
        }
    }
}
