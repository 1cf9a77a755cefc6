"""Plays Karin as a remote mind: a program that bids for each turn, as the other characters do.

Usage: remote_mind.py [ADDRESS]

With no address it starts a server of its own. A token is taken from TROUPE_TOKEN.
"""

import os
import sys
from dataclasses import dataclass

import troupe
from troupe import v1

# How much this Karin wants each action. She is a peacemaker, and never does any other unasked.
URGES = {
    "make_peace": 0.9,
    "wrap_up": 0.8,
    "accept": 0.7,
    "overrule": 0.4,
    "suggest": 0.35,
    "justify_acceptance": 0.3,
    "withdraw": 0.2,
}
REPLY_URGE = 0.9
KIND_ANSWERS = {"forgive", "in_favour"}
OWN_WORDS = {"reply_to_greeting": "Hello, you two. I have a good feeling about this party."}


@dataclass
class Choice:
    act: v1.Act
    urge: float  # Above 0, and 1 at most.
    line: str = ""  # If empty, the story has the words.


def think(transcript: list[str], moves: list[v1.Move]) -> Choice | None:
    """YOUR AI GOES HERE. It picks one of the moves, or None to keep quiet.

    A language model would be given the transcript and each move's `label`, and asked for the
    number of a move, an urge and a line. This one looks its urges up in a table.
    """
    replies = [move for move in moves if move.reply]
    wanted = replies or [move for move in moves if move.act.action in URGES]
    if not wanted:
        return None
    move = max(wanted, key=lambda each: (URGES.get(each.act.action, 0), is_kind(each.act)))
    if "warm" in move.manners:
        move.act.manner = "warm"
    urge = REPLY_URGE if move.reply else URGES[move.act.action]
    return Choice(move.act, urge, OWN_WORDS.get(move.act.action, ""))


def is_kind(act: v1.Act) -> bool:
    return any(argument.value in KIND_ANSWERS for argument in act.arguments)


def words_of(event: v1.Event) -> str:
    turn = event.turn
    if not turn.line:
        return event.narration.text
    return f"({turn.line})" if turn.narrated else f"{turn.act.actor}: {turn.line}"


def play(client: troupe.Client) -> None:
    party = client.create("party", seed=1)
    karin = party.join("Karin", program=True)
    transcript: list[str] = []
    with karin.watch() as events:  # It stops when the story ends.
        for event in events:
            if words := words_of(event):
                transcript.append(words)
                print(words)
            if event.HasField("auction"):
                if choice := think(transcript, karin.moves()):
                    karin.bid(event.auction, choice.act, choice.urge, line=choice.line)
                else:
                    karin.pass_(event.auction)
                party.step()  # This is the game's job, or else that of the live clock.
            elif event.HasField("ending"):
                print("The end.")
    party.delete()


if __name__ == "__main__":
    address, token = sys.argv[1:2], os.environ.get("TROUPE_TOKEN")
    connection = troupe.Client(address[0], token) if address else None
    try:
        with connection or troupe.serve() as client:
            play(client)
    except troupe.TroupeError as error:
        sys.exit(f"error: {error}")
