"""The process behind `mvreport` and `python -m mvreport`."""

import gc
import io
import signal
import sys

from mvreport import cli
from mvreport.commands.console import APPROXIMATE
from mvreport.core.errors import Terminated
from mvreport.core.process import tune_for_a_batch


def _terminate(number: int, frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # a second request must not cut the cleaning short
    raise Terminated(number)


def main() -> None:
    tune_for_a_batch()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=APPROXIMATE)
    # Left to themselves, these end the process at once, with copies of the data still on disk.
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP", "SIGBREAK") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, _terminate)
    code = cli.main()
    gc.freeze()
    sys.exit(code)


if __name__ == "__main__":
    main()
