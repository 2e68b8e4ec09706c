"""`mvreport run` in a process of its own, so that the page gives the command's results, and can cancel them."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from mvreport.commands.edit.file import PipelineFile

_SECONDS_TO_CLEAN_UP = 10
if sys.platform == "win32":  # where a request to end can go only to a group of processes
    _FLAGS, _END = subprocess.CREATE_NEW_PROCESS_GROUP, signal.CTRL_BREAK_EVENT
else:
    _FLAGS, _END = 0, signal.SIGTERM


class Run:
    def __init__(self, file: PipelineFile, work: Path) -> None:
        self.version, self.is_cancelled, self._started = file.version, False, time.monotonic()
        self._out, self._err = work / "run.json", work / "run.log"
        with self._out.open("wb") as out, self._err.open("wb") as err:
            self._process = subprocess.Popen(
                # -P keeps the user's own files, such as a random.py, from being imported.
                [sys.executable, "-P", "-m", "mvreport", "run", "--json", "--", file.path.name],
                cwd=file.path.parent,
                env=os.environ | {"MVREPORT_PROGRESS": "1", "PYTHONIOENCODING": "utf-8"},
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                creationflags=_FLAGS,
            )

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    @property
    def seconds(self) -> int:
        return round(time.monotonic() - self._started)

    @property
    def last_line(self) -> str:
        """The last line of what a terminal would show."""
        return "".join(self._err.read_text("utf-8", "replace").strip().splitlines()[-1:]).strip()

    @property
    def record(self) -> dict[str, Any]:
        """What `--json` printed. A process that was killed printed nothing."""
        try:
            return json.loads(self._out.read_bytes())
        except ValueError:
            return {"status": "failed", "error": self.last_line}

    def cancel(self) -> None:
        if self.is_running:
            self.is_cancelled = True
            try:
                self._process.send_signal(_END)
                self._process.wait(_SECONDS_TO_CLEAN_UP)
            except (OSError, subprocess.TimeoutExpired):  # without a console, Windows delivers no request
                self._process.kill()
                self._process.wait()
