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
from typing import TYPE_CHECKING

from mvreport.core.errors import import_extra
from mvreport.core.resources import TEMPLATES
from mvreport.writers import fonts
from mvreport.writers.fallback import fallback_fonts, require_glyphs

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
        for _ in range(_CACHE_AGE + 1):  # it has no call that empties the cache
            load_typst().compile(root / "empty.typ", font_paths=_font_book())


class Job:
    """A document with its fonts chosen. All that is left is Typst's work, which does not hold up other threads."""

    def __init__(self, data: Json, is_japanese: bool) -> None:
        text = "\n".join(_texts(data))
        fallbacks = fallback_fonts(text)
        self._book = _font_book(*sorted({file.parent for file in fallbacks}))
        families = {fonts.LATIN_FILE: fonts.LATIN, fonts.JAPANESE_FILE: fonts.JAPANESE}
        known = {Path(own.path): own.family for own in self._book.fonts() if own.path and own.index == 0}
        families |= {file: known[file] for file in fallbacks if file in known}
        require_glyphs(text, list(families))
        order = list(families.values())
        if is_japanese and not any(map(_needs_latin_font, set(text))):
            order.insert(0, fonts.JAPANESE)
        self._inputs = {"data": json.dumps(_printable(data | {"fonts": order, "chart_fonts": list(families.values())}))}

    def compile(self, template: Path) -> bytes:
        return bytes(_compiler(template, self._book, threading.get_ident()).compile(sys_inputs=self._inputs))


@cache
def _compiler(template: Path, book: "typst.Fonts", _thread: int) -> "typst.Compiler":
    """One for each thread. Using it again spares parsing the template for every sheet."""
    return load_typst().Compiler(template, font_paths=book)


@cache
def _font_book(*folders: Path) -> "typst.Fonts":
    return load_typst().Fonts(font_paths=[*(file.parent for file in fonts.BUNDLED), *folders])


def _needs_latin_font(character: str) -> bool:
    """The Japanese font sets an accent beside its letter, and builds the letters that it lacks, such as ễ, that way."""
    is_lacking = character.isalpha() and not fonts.covers(fonts.JAPANESE_FILE, character)
    return fonts.covers(fonts.LATIN_FILE, character) and (is_lacking or bool(unicodedata.combining(character)))


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for value in data.values() if isinstance(data, dict) else data:
            yield from _texts(value)


def _printable(data: object) -> object:
    if isinstance(data, dict):
        return {key: _printable(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return list(map(_printable, data))
    return fonts.printable_lines(data) if isinstance(data, str) else data
