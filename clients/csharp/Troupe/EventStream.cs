using System;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Google.Protobuf;
using Troupe.V1;

namespace Troupe
{
    /// <summary>Reads a story's server-sent events, over as many connections as it takes.</summary>
    internal sealed class EventStream
    {
        private static readonly JsonParser Json =
            new(JsonParser.Settings.Default.WithIgnoreUnknownFields(true));

        private readonly Connection _connection;
        private readonly WatchEventsRequest _request;
        private readonly TimeSpan _longestSilence;
        private readonly Func<Event, Task> _deliver;
        private readonly Backoff _backoff = new();

        public EventStream(
            Connection connection, WatchEventsRequest request, TimeSpan longestSilence,
            Func<Event, Task> deliver)
        {
            _connection = connection;
            _request = request.Clone();
            _longestSilence = longestSilence;
            _deliver = deliver;
        }

        /// <summary>Delivers each event once, and returns when the story is over.</summary>
        public async Task RunAsync(CancellationToken cancellationToken)
        {
            while (true)
            {
                try
                {
                    await FollowAsync(cancellationToken).ConfigureAwait(false);
                    return;
                }
                catch (Exception error) when (_connection.Explain(error) is { } failure)
                {
                    cancellationToken.ThrowIfCancellationRequested();
                    await _connection.PauseOrThrowAsync(failure, _backoff, cancellationToken)
                        .ConfigureAwait(false);
                }
            }
        }

        private async Task FollowAsync(CancellationToken cancellationToken)
        {
            using var silence = CancellationTokenSource.CreateLinkedTokenSource(cancellationToken);
            silence.CancelAfter(_connection.Timeout);
            using var response = await _connection.PostAsync(
                "WatchEvents", _request.ToByteArray(), "text/event-stream", silence.Token)
                .ConfigureAwait(false);
            using var reader = new StreamReader(
                await response.Content.ReadAsStreamAsync().ConfigureAwait(false));
            var (kind, data) = ("", "");
            while (true)
            {
                silence.CancelAfter(_longestSilence);
                var line = await reader.ReadLineAsync().OrCancelled(silence.Token)
                    .ConfigureAwait(false) ?? throw new IOException("the stream was cut short");
                // The wait for room in the queue is no silence of the server's.
                silence.CancelAfter(Timeout.InfiniteTimeSpan);
                if (line.StartsWith("event:", StringComparison.Ordinal))
                {
                    kind = line["event:".Length..].Trim();
                }
                else if (line.StartsWith("data:", StringComparison.Ordinal))
                {
                    data += line["data:".Length..];
                }
                else if (line.Length == 0 && kind == "end")
                {
                    if (Refusal.OfEnd(data) is { } refusal)
                    {
                        throw refusal;
                    }
                    return;
                }
                else if (line.Length == 0)
                {
                    await DeliverAsync(kind.Length == 0 ? data : "").ConfigureAwait(false);
                    (kind, data) = ("", "");
                }
            }
        }

        private async Task DeliverAsync(string data)
        {
            _backoff.Reset();
            if (data.Length == 0)
            {
                return;
            }
            foreach (var happening in Json.Parse<WatchEventsResponse>(data).Events)
            {
                await _deliver(happening).ConfigureAwait(false);
                _request.AfterSequence = happening.Sequence;
            }
        }
    }
}
