"""The `ritor` command."""

import signal
import sys

from ._native import run_command


def main() -> None:
    # Python's own handler would only take note of Ctrl-C, until the command had ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run_command(["ritor", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
