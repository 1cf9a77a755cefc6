using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Threading;
using System.Threading.Tasks;
using Troupe.V1;

namespace Troupe
{
    /// <summary>
    /// A story's events, in order, with no gap or repeat. They are fetched in the background, and
    /// wait until <see cref="Poll"/> hands them to the callback. Use a watch from one thread at a
    /// time, though any thread may cancel it or dispose of it.
    /// </summary>
    public sealed class Watch : IDisposable
    {
        /// <summary>The most events that are queued. The rest wait on the server.</summary>
        public const int Capacity = 256;

        private readonly Action<Event> _onEvent;
        private readonly CancellationTokenSource _stopping;
        private readonly CancellationToken _stopped;
        private readonly SemaphoreSlim _room = new(Capacity);
        private int _disposals;

        // The queue's lock also guards the three fields after it.
        private readonly Queue<Event> _queue = new();
        private TaskCompletionSource<bool> _news = NewSignal();
        private bool _isFetching = true;
        private ExceptionDispatchInfo? _failure;

        internal Watch(
            Connection connection, WatchEventsRequest request, TimeSpan longestSilence,
            Action<Event> onEvent, CancellationToken cancellationToken)
        {
            _onEvent = onEvent ?? throw new ArgumentNullException(nameof(onEvent));
            _stopping = connection.Link(cancellationToken);
            _stopped = _stopping.Token;
            var stream = new EventStream(connection, request, longestSilence, EnqueueAsync);
            _ = Task.Run(() => FetchAsync(stream), CancellationToken.None);
        }

        /// <summary>
        /// Whether <see cref="Poll"/> has no more to give: the story is over, the watch has thrown
        /// its error, or it has been cancelled or disposed of.
        /// </summary>
        public bool HasEnded
        {
            get
            {
                lock (_queue)
                {
                    return _stopped.IsCancellationRequested
                        || (!_isFetching && _queue.Count == 0 && _failure == null);
                }
            }
        }

        /// <summary>
        /// Calls back on this thread for the events that have come, up to a limit, and returns how
        /// many. It never waits. If the callback throws, the next poll goes on after that event.
        /// </summary>
        /// <exception cref="TroupeException">
        /// The watch has failed for good. This is thrown once, after all the events before it.
        /// </exception>
        public int Poll(int limit = Capacity)
        {
            var count = 0;
            for (; count < limit && Dequeue() is { } happening; count++)
            {
                _onEvent(happening);
            }
            return count;
        }

        /// <summary>
        /// For a program with no frames: waits until <see cref="Poll"/> has something to do.
        /// Returns false once the watch has ended.
        /// </summary>
        public async Task<bool> WaitAsync(CancellationToken cancellationToken = default)
        {
            Task<bool> news;
            lock (_queue)
            {
                if (_queue.Count == 0 && _isFetching && _news.Task.IsCompleted)
                {
                    _news = NewSignal();
                }
                news = _news.Task;
            }
            await news.OrCancelled(cancellationToken).ConfigureAwait(false);
            return !HasEnded;
        }

        /// <summary>Hangs up. Events that are still queued are dropped.</summary>
        public void Dispose()
        {
            if (Interlocked.Exchange(ref _disposals, 1) == 0)
            {
                _stopping.Cancel();
                _stopping.Dispose();
            }
        }

        private static TaskCompletionSource<bool> NewSignal() =>
            new(TaskCreationOptions.RunContinuationsAsynchronously);

        private async Task FetchAsync(EventStream stream)
        {
            ExceptionDispatchInfo? failure = null;
            try
            {
                await stream.RunAsync(_stopped).ConfigureAwait(false);
            }
            catch (Exception error)
            {
                failure = ExceptionDispatchInfo.Capture(error);
            }
            lock (_queue)
            {
                (_isFetching, _failure) = (false, failure);
                _news.TrySetResult(true);
            }
        }

        private async Task EnqueueAsync(Event happening)
        {
            await _room.WaitAsync(_stopped).ConfigureAwait(false);
            lock (_queue)
            {
                _queue.Enqueue(happening);
                _news.TrySetResult(true);
            }
        }

        private Event? Dequeue()
        {
            lock (_queue)
            {
                if (_stopped.IsCancellationRequested)
                {
                    return null;
                }
                if (_queue.TryDequeue(out var happening))
                {
                    _room.Release();
                    return happening;
                }
                var failure = _failure;
                _failure = null;
                failure?.Throw();
                return null;
            }
        }
    }
}
