"""A script that runs the command in its arguments, and kills it when standard input closes.

The system closes a pipe however its holder dies, so the command cannot outlive whoever started it.
SIGTERM is passed on to the command.
"""

import os
import signal
import subprocess
import sys
import threading

COMMAND = [sys.executable, "-I", "-S", os.path.abspath(__file__)]


def main() -> int:
    signal.signal(signal.SIGTERM, lambda number, frame: None)  # Never die and leave an orphan.
    try:
        child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as failure:
        print(failure, file=sys.stderr)
        return 1
    signal.signal(signal.SIGTERM, lambda number, frame: child.terminate())

    def kill_when_let_go() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.kill()

    threading.Thread(target=kill_when_let_go, daemon=True).start()
    code = child.wait()
    if code >= 0:
        return code
    print(f"{sys.argv[1]} was ended by signal {-code}", file=sys.stderr)
    return 128 - code


if __name__ == "__main__":
    sys.exit(main())
