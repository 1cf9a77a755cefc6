"""A script that runs the command in its arguments, and kills it when standard input closes.

The system closes a pipe however its holder dies, so the command cannot outlive whoever started it.
"""

import os
import subprocess
import sys
import threading


def main() -> int:
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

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
