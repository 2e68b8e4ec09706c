"""What a command prints, in one language."""

import codecs
import json
import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from mvreport.core.message import Message
from mvreport.core.words import Words

_PLAIN = {
    **dict.fromkeys("–—−‐·", "-"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("‘’′", "'"),
    **{"≥": ">=", "≤": "<=", "≈": "~", "±": "+/-", "×": "x", "→": "->", "⁻": "-", "²": "^2", "³": "^3", "¥": "JPY "},
}


def _approximate(error: UnicodeError) -> tuple[str, int]:
    """For a pipe in a legacy encoding: the nearest plain characters, or else the character's code."""
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = "".join(part for part in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(part))
    plain = _PLAIN.get(letter) or (bare if bare.isascii() else letter.encode("ascii", "backslashreplace").decode())
    return plain, error.start + 1


APPROXIMATE = "mvreport.approximate"
codecs.register_error(APPROXIMATE, _approximate)


class Console:
    def __init__(self, language: str) -> None:
        self.words = Words(language)

    def speak(self, language: str) -> None:
        self.words = Words(language)

    def say(self, *sentences: Message) -> None:
        print(self.words.say(sentences[0]) if len(sentences) == 1 else self.words.format(list(sentences), "sentences"))

    def lines(self, messages: Iterable[Message]) -> None:
        for message in messages:
            self.say(message)

    def warn(self, message: Message) -> None:
        print(f"mvreport: {self.words.say(message)}", file=sys.stderr)

    @staticmethod
    def json(value: object) -> None:
        print(json.dumps(value, indent=1, ensure_ascii=sys.stdout.encoding.lower() != "utf-8"))


@contextmanager
def hushed() -> Iterator[None]:
    """Keeps libraries, and the programs that they start, off standard error: cron mails whatever is written there."""
    sys.stderr.flush()
    real = os.dup(2)
    with open(os.devnull, "w", encoding="utf-8") as nowhere:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            sys.stderr.flush()
            os.dup2(real, 2)
            os.close(real)


def shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
