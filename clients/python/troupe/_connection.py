"""A gRPC channel to one server, with its token, deadlines and retries."""

import ipaddress
import re
import threading
import time
import uuid
from copy import deepcopy
from typing import Any, Protocol

import grpc
from google.protobuf.message import Message

from troupe import v1
from troupe._backoff import Backoff
from troupe.errors import (
    DeadlineExceededError,
    InvalidArgumentError,
    TroupeError,
    UnavailableError,
    error_for,
)
from troupe.v1._methods import METHODS

_FIRST_CONTACT_SECONDS = 3
_WATCH_METHOD = "/troupe.v1.TroupeService/WatchEvents"
_COMMUNITY_ID = re.compile(r"communities/([a-z0-9-]+)")

_CHANNEL_OPTIONS = {
    "grpc.max_receive_message_length": -1,  # The server bounds what it sends.
    # By default gRPC waits up to two minutes to reconnect, and shares that wait between channels.
    "grpc.initial_reconnect_backoff_ms": 100,
    "grpc.max_reconnect_backoff_ms": 250,
    "grpc.dns_min_time_between_resolutions_ms": 1000,
    "grpc.use_local_subchannel_pool": 1,
    # Despite its name, this is how long one attempt to connect may take.
    "grpc.min_reconnect_backoff_ms": 1000 * _FIRST_CONTACT_SECONDS,
    # Pings find a dead connection. The server hangs up on those who send more than one in 10 s.
    "grpc.keepalive_time_ms": 20_000,
    "grpc.keepalive_timeout_ms": 10_000,
    "grpc.http2.max_pings_without_data": 0,
}


class Stream(Protocol):
    def __next__(self) -> v1.WatchEventsResponse:
        """Raises `grpc.RpcError` if the stream breaks."""

    def cancel(self) -> bool:
        """Breaks it, from any thread."""


class Connection:
    """Any thread may use it."""

    def __init__(
        self,
        address: str,
        token: str | None,
        timeout: float,
        tls: bool | grpc.ChannelCredentials,
        shard: str | None,
    ) -> None:
        if not address or address.startswith(("http://", "https://")):
            raise InvalidArgumentError(f'address: "{address}" is not HOST:PORT')
        for name, text in {"token": token, "shard": shard}.items():
            if text and not (text.isascii() and text.isprintable()):
                raise InvalidArgumentError(f"{name}: it has a line break, or is not ASCII")
        self.has_reached_server = False
        self._address = address
        self._token = token
        self._timeout = timeout
        self._shard = shard
        self._channel = _open_channel(address, tls)
        self._closed = threading.Event()

    def close(self) -> None:
        self._closed.set()
        self._channel.close()

    def call(self, request: Any, timeout: float | None = None) -> object:
        if type(request) not in METHODS:
            raise TypeError(f"{type(request).__name__} is not the request of a unary call")
        start = time.monotonic()
        timeout = self._timeout if timeout is None else timeout
        request = _with_request_id(request)
        backoff = Backoff()
        error: TroupeError | None = None
        while True:
            try:
                return self._attempt(request, start + timeout - time.monotonic())
            except DeadlineExceededError:
                if error is None:
                    raise
                raise error from None  # It tells why the time ran out.
            except TroupeError as failure:
                error = failure
            pause = backoff.pause_after(error)
            patience = timeout if self.has_reached_server else min(timeout, _FIRST_CONTACT_SECONDS)
            left = start + patience - time.monotonic()
            self._closed.wait(min(pause, left))
            if left <= pause:
                raise error

    def open_stream(self, request: v1.WatchEventsRequest) -> Stream:
        try:
            method = self._channel.unary_stream(
                _WATCH_METHOD, type(request).SerializeToString, v1.WatchEventsResponse.FromString
            )
            stream: Stream = method(request, metadata=self._headers(request))
        except ValueError as failure:
            raise self.error_of(failure) from None
        return stream

    def error_of(self, failure: Any) -> TroupeError:
        """Translates a `grpc.RpcError`, or the `ValueError` of a closed channel."""
        if self._closed.is_set():
            return error_for("cancelled", "the client has been closed")
        if not isinstance(failure, grpc.RpcError):
            return InvalidArgumentError(str(failure))
        code, message = failure.code().name.lower(), failure.details() or ""
        if code == "unavailable" or _is_lost_connection(code, message):
            return UnavailableError(f"the server at {self._address} is unavailable: {message}")
        if code == "deadline_exceeded":
            return DeadlineExceededError(f"the server at {self._address} did not answer in time")
        self.has_reached_server = True
        return error_for(code, message)

    def _attempt(self, request: Message, timeout: float) -> object:
        path, response_class = METHODS[type(request)]
        try:
            method = self._channel.unary_unary(
                path, type(request).SerializeToString, response_class.FromString
            )
            response: object = method(request, timeout=timeout, metadata=self._headers(request))
        except (grpc.RpcError, ValueError) as failure:
            raise self.error_of(failure) from None
        self.has_reached_server = True
        return response

    def _headers(self, request: Message) -> list[tuple[str, str]]:
        """`troupe-community` is for a proxy in front of shards."""
        headers = [("authorization", f"Bearer {self._token}")] if self._token else []
        named = _COMMUNITY_ID.match(getattr(request, "name", "") or getattr(request, "parent", ""))
        if route := named[1] if named else self._shard:
            headers.append(("troupe-community", route))
        return headers


def _open_channel(address: str, tls: bool | grpc.ChannelCredentials) -> grpc.Channel:
    options = [*_CHANNEL_OPTIONS.items(), ("grpc.enable_http_proxy", int(not _is_local(address)))]
    if not tls:
        return grpc.insecure_channel(address, options)
    credentials = grpc.ssl_channel_credentials() if tls is True else tls
    return grpc.secure_channel(address, credentials, options)


def _is_local(address: str) -> bool:
    host = re.sub(r"^(dns:(///)?|ipv[46]:)|:\d+$", "", address).strip("[]").lower()
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _is_lost_connection(code: str, message: str) -> bool:
    """gRPC has other codes than `unavailable` for a stream that is cut off midway."""
    is_cut_off = "Stream removed" in message or "RST_STREAM" in message
    return code == "cancelled" or (code in ("unknown", "internal") and is_cut_off)


def _with_request_id(request: Message) -> Message:
    """A copy, if it needs an id."""
    if getattr(request, "request_id", None) != "":
        return request
    copy = deepcopy(request)
    setattr(copy, "request_id", str(uuid.uuid4()))
    return copy
