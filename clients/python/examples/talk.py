"""Joins the party as Karin, says hello, and prints the answer.

Usage: talk.py [ADDRESS]

With no address it starts a server of its own. A token is taken from TROUPE_TOKEN.
"""

import os
import sys
from collections.abc import Iterable

import troupe
from troupe import v1


def show(events: Iterable[v1.Event]) -> None:
    for event in events:
        if event.turn.line:
            print(f"{event.turn.act.actor}: {event.turn.line}")


def talk(client: troupe.Client) -> None:
    party = client.create("party", seed=1)
    karin = party.join("Karin")
    show(party.step(10).events)  # It stops when the others wait for her.
    karin.say("Hi, you two! Shall we invite Niklas?")
    show(party.step(4).events)
    party.delete()


if __name__ == "__main__":
    address, token = sys.argv[1:2], os.environ.get("TROUPE_TOKEN")
    connection = troupe.Client(address[0], token) if address else None
    try:
        with connection or troupe.serve() as client:
            talk(client)
    except troupe.TroupeError as error:
        sys.exit(f"error: {error}")
