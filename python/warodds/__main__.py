"""The `warodds` command."""

import signal
import sys

from . import _native


def main() -> int:
    # The program listens for Ctrl-C itself, and Python would add a traceback to its last words.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["warodds", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
