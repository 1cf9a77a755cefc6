"""Carries out the commands of test_conformance.py with the Python library."""

import json
import sys
from itertools import islice

from google.protobuf.json_format import MessageToDict, ParseDict

import troupe
from troupe import v1


class Driver:
    def connect(self, address, token, timeout):
        self.client = troupe.Client(address, token, timeout=timeout)

    def call(self, method, request):
        message = ParseDict(request, getattr(v1, f"{method}Request")())
        return MessageToDict(self.client.call(message))

    def watch(self, request):
        self.events = self.client.watch(ParseDict(request, v1.WatchEventsRequest()))

    def next(self, count):
        events = [MessageToDict(event) for event in islice(self.events, count)]
        return {"events": events, "ended": len(events) < count}


def main():
    driver = Driver()
    for line in sys.stdin:
        command = json.loads(line)
        try:
            answer = {"ok": getattr(driver, command.pop("op"))(**command)}
        except troupe.TroupeError as error:
            answer = {"error": {"code": error.code, "message": error.message}}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
