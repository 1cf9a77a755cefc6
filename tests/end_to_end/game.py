"""Drives one story on a server as a game would, and reads its characters' minds."""

import base64
import itertools

NUMBERS = itertools.count()


def written(name, arguments):
    return f"{name}({', '.join(arguments)})" if arguments else name


def written_act(act):
    return written(act["action"], [argument["value"] for argument in act.get("arguments", [])])


class Game:
    def __init__(self, server, folder, seed=1):
        self.server, self.folder, self.history = server, folder, []
        files = [
            {"path": path.name, "content": base64.b64encode(path.read_bytes()).decode()}
            for path in folder.glob("*.yaml")
        ]
        self.name = server(
            "CreateCommunity",
            communityId=f"game-{next(NUMBERS)}",
            community={"scenario": {"files": files}, "seed": seed},
        )["name"]

    def call(self, method, **request):
        self.history.append((method, request))
        return self.server(method, name=self.name, **request)

    def report(self, actor, action, **arguments):
        named = [{"name": name, "value": value} for name, value in arguments.items()]
        self.call("ReportEvent", act={"actor": actor, "action": action, "arguments": named})

    def wait(self, seconds):
        """With every role held, so that no mind acts meanwhile."""
        roles = self.server("GetCommunity", name=self.name)["roles"]
        names = [f"{self.name}/agents/{role['name']}" for role in roles]
        for name in names:
            self.server("Join", name=name)
        self.server("PassTime", name=self.name, duration=f"{seconds}s")
        for name in names:
            self.server("Leave", name=name)
        self.history.append(("wait", seconds))

    def agent(self, who):
        return self.server("GetAgent", name=f"{self.name}/agents/{who}")

    def beliefs(self, who, holder=None, measure=None):
        found = {}
        for belief in self.agent(who).get("beliefs", []):
            fact = dict(belief["fact"])
            key = written(fact.pop("name"), fact.pop("arguments", []))
            if belief.get("holder") == holder:
                (value,) = fact.values()
                found[key] = belief[measure] if measure else value
        return found

    def mood(self, who):
        return self.agent(who)["feelings"].get("mood", 0)

    def emotions(self, who):
        return {
            written(each["type"], [each["target"]] if "target" in each else []): each["intensity"]
            for each in self.agent(who)["feelings"].get("emotions", [])
        }

    def moves(self, who):
        listed = self.server("ListMoves", parent=f"{self.name}/agents/{who}", pageSize=500)
        return {written_act(move["act"]) for move in listed.get("moves", [])}

    def first_choices(self, seeds=1):
        """What each character bids for next, over so many seeds."""
        choices = {}
        for seed in range(seeds):
            twin = Game(self.server, self.folder, seed)
            for method, request in self.history:
                twin.wait(request) if method == "wait" else twin.call(method, **request)
            for event in twin.call("StepCommunity", turns=1).get("events", []):
                for bid in event.get("turn", {}).get("bids", []):
                    choices.setdefault(bid["bidder"], set()).add(written_act(bid["act"]))
        return choices
