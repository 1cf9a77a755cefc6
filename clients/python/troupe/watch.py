"""The events of a story as they happen, across lost connections and restarts."""

import threading
from collections import deque
from collections.abc import Iterator
from copy import deepcopy

import grpc

from troupe import v1
from troupe._backoff import Backoff
from troupe._connection import Connection, Stream
from troupe.errors import TroupeError


class Watch(Iterator[v1.Event]):
    """Gives each event once and in order, and stops when the story ends or it is cancelled.

    One thread may read it, and any may cancel it. Leaving a `with` block cancels it too.
    """

    def __init__(self, connection: Connection, request: v1.WatchEventsRequest) -> None:
        self._connection = connection
        self._request = deepcopy(request)
        self._unread: deque[v1.Event] = deque()
        self._backoff = Backoff()
        self._stream: Stream | None = None
        self._is_over = threading.Event()
        self._opening = threading.Lock()

    def __next__(self) -> v1.Event:
        while not self._is_over.is_set():
            if self._unread:
                return self._unread.popleft()
            try:
                if self._stream is None:
                    self._open()
                else:
                    self._receive(self._stream)
            except TroupeError:
                if not self._is_over.is_set():
                    raise
        raise StopIteration

    def __enter__(self) -> "Watch":
        return self

    def __exit__(self, *exception: object) -> None:
        self.cancel()

    def cancel(self) -> None:
        """Ends the iteration, even if it is waiting for an event."""
        with self._opening:
            self._is_over.set()
            if self._stream is not None:
                self._stream.cancel()

    def _open(self) -> None:
        if not self._connection.has_reached_server:
            # A stream with no news does not show whether a server is there, but a call does.
            first = self._request
            self._connection.call(
                v1.ListEventsRequest(
                    parent=first.parent, role=first.role, spectator=first.spectator, page_size=1
                )
            )
        with self._opening:
            if not self._is_over.is_set():
                self._stream = self._connection.open_stream(self._request)

    def _receive(self, stream: Stream) -> None:
        """Takes the next message, or waits out a failure."""
        try:
            message = next(stream)
        except StopIteration:
            self._is_over.set()
        except grpc.RpcError as failure:
            self._stream = None
            self._is_over.wait(self._backoff.pause_after(self._connection.error_of(failure)))
        else:
            self._backoff = Backoff()
            self._unread.extend(message.events)
            self._request.after_sequence = message.events[-1].sequence
