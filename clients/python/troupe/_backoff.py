"""Which failures are worth another try, and how long to wait before it."""

import random

from troupe.errors import ResourceExhaustedError, TroupeError, UnavailableError

_FIRST_SECONDS = 0.1
_LONGEST_SECONDS = 2.0
_TRIES_PAST_A_LIMIT = 6  # Of all the server's limits, only that on the rate passes by itself.

_jitter = random.SystemRandom()  # A game may have seeded the shared generator.


class Backoff:
    """Follows one run of failures."""

    def __init__(self) -> None:
        self._seconds = _FIRST_SECONDS
        self._tries_past_a_limit = 0

    def pause_after(self, error: TroupeError) -> float:
        """Gives the seconds to wait, or raises the error if it is final."""
        if isinstance(error, ResourceExhaustedError):
            self._tries_past_a_limit += 1
            if self._tries_past_a_limit >= _TRIES_PAST_A_LIMIT:
                raise error
        elif not isinstance(error, UnavailableError):
            raise error
        pause = _jitter.uniform(self._seconds / 2, self._seconds)
        self._seconds = min(2 * self._seconds, _LONGEST_SECONDS)
        return pause
