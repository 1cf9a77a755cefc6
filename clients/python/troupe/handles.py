"""A community and a role in it. They hold only names, so they are never out of date."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from troupe import v1
from troupe.errors import FailedPreconditionError
from troupe.watch import Watch

if TYPE_CHECKING:
    from troupe.client import Client

_LARGEST_PAGE = 1000
_TOO_LATE = "auction_id:"  # How the server refuses such a bid.


@dataclass(frozen=True)
class Community:
    """One running story."""

    client: "Client" = field(repr=False)
    id: str

    @property
    def name(self) -> str:
        """What a request calls it."""
        return f"communities/{self.id}"

    def step(self, turns: int = 1, *, role: str = "") -> v1.StepCommunityResponse:
        """Plays turns, or fewer if the floor waits. With a `role`, tells only what she may know."""
        return self.client.call(v1.StepCommunityRequest(name=self.name, turns=turns, role=role))

    def watch(self, *, role: str = "", after: int = 0) -> Watch:
        """Follows the story from its start, or from `after` an event's `sequence`."""
        request = v1.WatchEventsRequest(parent=self.name, role=role, after_sequence=after)
        return self.client.watch(request)

    def report(
        self,
        actor: str,
        action: str,
        arguments: Mapping[str, str] | None = None,
        *,
        failed: bool = False,
        witnesses: Iterable[str] | None = None,
    ) -> list[v1.Event]:
        """Tells of something that has happened in the game, and gives the events that it causes."""
        request = v1.ReportEventRequest(
            name=self.name,
            act=v1.Act(actor=actor, action=action, arguments=_arguments(arguments)),
            failed=failed,
            witnesses=None if witnesses is None else v1.Witnesses(roles=witnesses),
        )
        return list(self.client.call(request).events)

    def join(self, role: str, *, program: bool = False) -> "Role":
        """Takes a role from its mind: as a player, or as a program that bids for its turns."""
        joined = self.role(role)
        self.client.call(v1.JoinRequest(name=joined.name, program=program))
        return joined

    def role(self, role: str) -> "Role":
        """Takes up one that has been joined already. It makes no call."""
        return Role(self, role)

    def delete(self) -> None:
        """Removes it from the server, with its events and memories."""
        self.client.call(v1.DeleteCommunityRequest(name=self.name))


@dataclass(frozen=True)
class Role:
    """A character that a player or a program holds."""

    community: Community
    id: str  #: Her name in the story.

    @property
    def name(self) -> str:
        """What a request calls her."""
        return f"{self.community.name}/agents/{self.id}"

    def say(self, text: str) -> v1.SayResponse:
        """Takes a typed line. Its moves are played as the next auctions close."""
        return self.community.client.call(v1.SayRequest(name=self.name, text=text))

    def act(
        self, action: str | v1.Act, arguments: Mapping[str, str] | None = None, *, manner: str = ""
    ) -> None:
        """Asks for the turn, with an action's name or the `act` of a move."""
        act = v1.Act(action=action) if isinstance(action, str) else action
        request = v1.ActRequest(name=self.name, act=act)
        request.act.MergeFrom(v1.Act(arguments=_arguments(arguments), manner=manner))
        self.community.client.call(request)

    def moves(self) -> list[v1.Move]:
        """All that she can do now, with the replies that she owes first."""
        request = v1.ListMovesRequest(parent=self.name, page_size=_LARGEST_PAGE)
        moves: list[v1.Move] = []
        while True:
            page = self.community.client.call(request)
            moves += page.moves
            if not page.next_page_token:
                return moves
            request.page_token = page.next_page_token

    def watch(self, *, after: int = 0) -> Watch:
        """Follows what she may know of the story."""
        return self.community.watch(role=self.id, after=after)

    def bid(self, auction: v1.Auction, act: v1.Act, urge: float, *, line: str = "") -> bool:
        """As a program, offers an act, with an `urge` up to 1. False if the auction has closed."""
        return self._answer(
            v1.PlaceBidRequest(name=self.name, auction_id=auction.id, act=act, urge=urge, line=line)
        )

    def pass_(self, auction: v1.Auction) -> bool:
        """As a program, lets the others go on without waiting. False if the auction has closed."""
        return self._answer(v1.PlaceBidRequest(name=self.name, auction_id=auction.id))

    def leave(self) -> None:
        """Hands her back to her mind."""
        self.community.client.call(v1.LeaveRequest(name=self.name))

    def _answer(self, request: v1.PlaceBidRequest) -> bool:
        try:
            self.community.client.call(request)
        except FailedPreconditionError as refusal:
            if refusal.message.startswith(_TOO_LATE):
                return False
            raise
        return True


def _arguments(arguments: Mapping[str, str] | None) -> list[v1.Argument]:
    return [v1.Argument(name=name, value=value) for name, value in (arguments or {}).items()]
