"""Runs Typst. Its templates are given the users' text as JSON data, never as markup."""

import json
import tempfile
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, cast

from mvreport.core.errors import import_extra
from mvreport.core.resources import TEMPLATES
from mvreport.writers import fonts
from mvreport.writers.fallback import fonts_for

if TYPE_CHECKING:
    import typst

Json = dict[str, object]
_CACHE_AGE = 10  # Typst keeps all its work on a document until this many others have been compiled


def load_typst() -> ModuleType:
    return import_extra("typst", "pdf")


@contextmanager
def workspace(logo: bytes) -> Iterator[Path]:
    """The only folder that Typst may read. On leaving it, Typst's memory of the documents is freed."""
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        for path in (TEMPLATES / "paper").glob("*.typ"):
            (root / path.name).write_bytes(path.read_bytes())
        (root / "logo.png").write_bytes(logo)
        (root / "empty.typ").touch()
        yield root
        _compiler.cache_clear()
        idle = load_typst().Compiler(root / "empty.typ", ignore_system_fonts=True)
        for _ in range(_CACHE_AGE + 1):  # it has no call that empties the cache
            idle.compile()


class Job:
    """A document with its fonts chosen. All that is left is Typst's work, which does not hold up other threads."""

    def __init__(self, data: Json, is_japanese: bool) -> None:
        texts = list[str]()
        data = {key: _printable(value, texts) for key, value in data.items()}
        files = fonts_for(text := "\n".join(texts))
        self._book, families = _font_book(*sorted({file.parent for file in files}))
        chart_fonts = [families[file.resolve()] for file in files if file.resolve() in families]
        is_japanese_first = is_japanese and not any(map(_needs_latin_font, set(text)))
        order = [fonts.JAPANESE, *chart_fonts] if is_japanese_first else chart_fonts
        self._inputs = {"data": json.dumps(data | {"fonts": order, "chart_fonts": chart_fonts})}

    def compile(self, template: Path) -> bytes:
        return cast(bytes, _compiler(template, self._book, threading.get_ident()).compile(sys_inputs=self._inputs))


@cache
def _compiler(template: Path, book: "typst.Fonts", _thread: int) -> "typst.Compiler":
    """One for each thread. Using it again spares parsing the template for every sheet."""
    return load_typst().Compiler(template, font_paths=book)


@cache
def _font_book(*folders: Path) -> tuple["typst.Fonts", dict[Path, str]]:
    """The fonts that Typst may use, and the name that it gives to the family of each file."""
    book = load_typst().Fonts(font_paths=list(folders))
    return book, {Path(own.path).resolve(): own.family for own in book.fonts() if own.path and own.index == 0}


def _needs_latin_font(character: str) -> bool:
    """The Japanese font sets an accent beside its letter, and builds the letters that it lacks, such as ễ, that way."""
    is_lacking = character.isalpha() and not fonts.covers(fonts.JAPANESE_FILE, character)
    return fonts.covers(fonts.LATIN_FILE, character) and (is_lacking or bool(unicodedata.combining(character)))


def _printable(data: object, texts: list[str]) -> object:
    """The data with printable text only. Each of its texts is also added to `texts`."""
    if isinstance(data, dict):
        return {key: _printable(value, texts) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_printable(value, texts) for value in data]
    if isinstance(data, str):
        texts.append(data := fonts.printable_lines(data))
    return data
