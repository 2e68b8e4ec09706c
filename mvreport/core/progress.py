"""What a terminal shows during long work."""

import os
import sys
import time
import unicodedata

from mvreport.core.language import system_language
from mvreport.core.message import Message
from mvreport.core.words import Words


class Progress:
    """One line that rewrites itself on a terminal, once work has gone on long enough to need it."""

    DELAY = 0.5

    def __init__(self, enabled: bool, language: str | None = None) -> None:
        self.enabled = enabled and (sys.stderr.isatty() or "MVREPORT_PROGRESS" in os.environ)  # as `edit` sets it
        self.words = Words(language or system_language())
        self.next_update = time.monotonic() + self.DELAY
        self.width = 0

    def show(self, label: Message, done: int, total: int) -> None:
        if self.enabled and time.monotonic() >= self.next_update:
            self.next_update = time.monotonic() + 0.1
            line = self.words.say(Message("system.progress", label=label, percent=100 * done // total))
            self.clear()
            self.width = sum(2 if unicodedata.east_asian_width(letter) in "WFA" else 1 for letter in line)
            print(line, end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        """Wipes the line with spaces, since an old Windows console prints escape codes as they are."""
        if self.width:
            print(f"\r{' ' * self.width}\r", end="", file=sys.stderr, flush=True)
