"""The client of one server."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Protocol, TypeVar, cast

import grpc

from troupe import v1
from troupe._connection import Connection
from troupe.errors import NotFoundError
from troupe.handles import Community
from troupe.watch import Watch

Story = str | os.PathLike[str] | Mapping[str, str | bytes]

_STORY_SUFFIXES = (".yaml", ".yml", ".lua")
_Response = TypeVar("_Response", covariant=True)


class _Request(Protocol[_Response]):
    def _response(self) -> _Response:
        """Only the generated stubs have this. It tells a type checker what the call returns."""


class Client:
    """Calls the server at `address`, which is `HOST:PORT`. Threads may share it.

    `timeout` is in seconds, for a whole call with its retries. `tls` is True to trust the usual
    authorities, or gRPC's credentials. Behind a sharding proxy, `shard` takes the calls that name
    no community, such as `create`.
    """

    def __init__(
        self,
        address: str = "127.0.0.1:50051",
        token: str | None = None,
        *,
        timeout: float = 30,
        tls: bool | grpc.ChannelCredentials = False,
        shard: str | None = None,
    ) -> None:
        self.address = address
        self._connection = Connection(address, token, timeout, tls, shard)

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Calls and watches that are under way fail with the code `cancelled`."""
        self._connection.close()

    def call(self, request: _Request[_Response], *, timeout: float | None = None) -> _Response:
        """Makes the unary call that takes this request. `timeout` replaces the client's."""
        return cast(_Response, self._connection.call(request, timeout))

    def watch(self, request: v1.WatchEventsRequest) -> Watch:
        """Follows a community's events. Nothing is sent until the first one is asked for."""
        return Watch(self._connection, request)

    def create(
        self,
        story: Story,
        *,
        id: str = "",
        seed: int | None = None,
        live: bool = False,
        pace: float = 0,
        overrides: Mapping[str, str | float | bool] | None = None,
    ) -> Community:
        """Starts a story: a shipped one by name, a folder or a file by `Path`, or texts by path.

        A `live` story plays by itself, at `pace` simulated seconds to a real one, or else at 1.
        `overrides` are as the command line's `--set`.
        """
        scenario = _scenario_of(story)
        for key, value in (overrides or {}).items():
            scenario.overrides[key] = str(value).lower() if isinstance(value, bool) else str(value)
        clock = v1.Community.CLOCK_LIVE if live else v1.Community.CLOCK_STEPPED
        community = v1.Community(scenario=scenario, seed=seed, clock=clock, pace=pace)
        created = self.call(v1.CreateCommunityRequest(community=community, community_id=id))
        return self.community(created.name.removeprefix("communities/"))

    def community(self, id: str) -> Community:
        """Takes one that exists. It makes no call."""
        return Community(self, id)


def _scenario_of(story: Story) -> v1.Scenario:
    if isinstance(story, str):
        return v1.Scenario(story=story)
    if isinstance(story, Mapping):
        return v1.Scenario(files=[_file(path, text) for path, text in story.items()])
    root = Path(story)
    if root.is_file():
        return v1.Scenario(files=[_file(root.name, root.read_bytes())], main_file=root.name)
    if not (root / "story.yaml").is_file():
        raise NotFoundError(f"{root} is neither a file nor a folder with a story.yaml")
    paths = sorted(each for each in root.rglob("*") if each.suffix in _STORY_SUFFIXES)
    return _scenario_of({each.relative_to(root).as_posix(): each.read_bytes() for each in paths})


def _file(path: str, content: str | bytes) -> v1.File:
    return v1.File(path=path, content=content.encode() if isinstance(content, str) else content)
