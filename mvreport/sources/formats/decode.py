"""Text in any supported encoding → a UTF-8 file with line feeds, which can be cut at byte offsets."""

import codecs
import re
import shutil
from contextlib import suppress
from pathlib import Path

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.sources.source import Place

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932", "euc-jp", "cp1252"]
_CHUNK = 1 << 20


def to_utf8(path: Path, declared: str | None, scratch: Path, shown: str) -> tuple[Path, str]:
    """The file itself where it will do, else a converted copy at `scratch`; and its encoding."""
    with path.open("rb") as file:
        head = file.read(_CHUNK)
    encoding = codecs.lookup(declared or _detect(path, shown)).name
    if encoding in ("utf-8", "utf-8-sig") and not re.search(rb"\r[^\n]", head):
        return path, encoding
    try:
        with path.open(encoding=encoding) as text, scratch.open("w", encoding="utf-8", newline="\n") as copy:
            shutil.copyfileobj(text, copy, _CHUNK)
    except UnicodeError as error:
        with path.open(encoding=encoding, errors="replace") as text:
            line = next((number for number, line in enumerate(text, 1) if "\ufffd" in line), 1)
        raise undecodable(Place(shown).at(line), encoding) from error
    return scratch, encoding


def undecodable(where: Message, encoding: str) -> DataError:
    return DataError(Message("text.undecodable", place=where, encoding=encoding))


def _detect(path: Path, shown: str) -> str:
    """The detector sees the first lines that are not ASCII, however far down they are."""
    with path.open("rb") as file:
        sample = file.read(_CHUNK)
        if b"\0" not in sample:
            while sample and sample.isascii():
                sample = file.read(_CHUNK // 4)
        if not sample:
            return "utf-8"
        if b"\0" not in sample and not sample.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            lines = (sample + file.readline(_CHUNK)).splitlines(keepends=True)
            sample = b"".join([line for line in lines if not line.isascii()][:500])
            with suppress(UnicodeError):  # other encodings are seldom valid UTF-8, and the detector is slow to load
                return "utf-8-sig" if sample.decode().startswith("\ufeff") else "utf-8"
    import chardet

    encoding = chardet.detect(sample, include_encodings=ENCODINGS, compat_names=False)["encoding"]
    if encoding is None:
        raise not_a_table(shown)
    # Western words have an accent here and there. A run of them is rather half-width katakana.
    if encoding == "cp1252" and re.search(rb"[\xa1-\xdf]{4}", sample):
        answers = [Answer(Message(f"text.is_{name}"), {"encoding": name}) for name in ("cp932", "cp1252")]
        raise Unanswered(Question(Message("text.which_encoding", file=shown), answers))
    return encoding


def not_a_table(shown: str) -> DataError:
    return DataError(Message("file.binary", file=shown))
