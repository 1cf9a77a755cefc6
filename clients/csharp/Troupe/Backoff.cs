using System;
using System.Diagnostics;

namespace Troupe
{
    /// <summary>Decides whether one call or watch tries again, and after how long.</summary>
    internal sealed class Backoff
    {
        // Of all the limits only that on the rate passes, so the others must not take long to tell.
        private const int MostTriesPastALimit = 6;
        private static readonly TimeSpan FirstPause = TimeSpan.FromMilliseconds(100);
        private static readonly TimeSpan LongestPause = TimeSpan.FromSeconds(2);

        // Mono seeds from the clock, which would keep calls that fail together in step.
        private readonly Lazy<Random> _random = new(() => new Random(Guid.NewGuid().GetHashCode()));
        private readonly Stopwatch _age = Stopwatch.StartNew();
        private TimeSpan _pause = FirstPause;
        private int _triesPastALimit;

        public TimeSpan Age => _age.Elapsed;

        public bool ShouldRetry(TroupeException failure) => failure.Code switch
        {
            ErrorCode.Unavailable => true,
            ErrorCode.ResourceExhausted => ++_triesPastALimit < MostTriesPastALimit,
            _ => false,
        };

        public TimeSpan NextPause()
        {
            var jittered = _pause * (1 + _random.Value.NextDouble()) / 2;
            _pause = _pause * 2 < LongestPause ? _pause * 2 : LongestPause;
            return jittered;
        }

        public void Reset() => (_pause, _triesPastALimit) = (FirstPause, 0);
    }
}
