"""The process behind `mvreport` and `python -m mvreport`."""

import atexit
import io
import os
import signal
import sys
from contextlib import suppress

from mvreport import cli
from mvreport.commands.console import APPROXIMATE
from mvreport.core.errors import Terminated
from mvreport.core.process import tune_for_a_batch


def _terminate(number: int, frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # a second request must not cut the cleaning short
    raise Terminated(number)


def _leave(codes: list[int]) -> None:
    """Once a command has ended, without taking a thousand modules apart: that is a twentieth of a small run."""
    if codes:
        with suppress(OSError, ValueError, AttributeError):  # Python's own ending then reports the stream
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(codes[0])


def main() -> None:
    tune_for_a_batch()
    codes: list[int] = []
    atexit.register(_leave, codes)  # first, so that it runs after every library's own
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=APPROXIMATE)
    # Left to themselves, these end the process at once, with copies of the data still on disk.
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP", "SIGBREAK") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, _terminate)
    codes.append(cli.main())
    sys.exit(codes[0])


if __name__ == "__main__":
    main()
