"""Finds installed fonts for the characters that ours lack, wherever mvreport draws the letters itself: PDF and PNG."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from mvreport.core.errors import DataError
from mvreport.core.message import Message, Person
from mvreport.writers import fonts

_UNASSIGNED = "\U00050000"  # only a font of placeholder boxes claims to have it
_BITMAP_TABLES = {"CBDT", "sbix"}  # of colour emoji, which matplotlib cannot scale
_REGULAR_WEIGHT = 400


def fonts_for(text: str) -> list[Path]:
    """Our two fonts, and then the few installed ones that cover what those do not. Stops where a letter has none."""
    chosen, lacking = list(fonts.BUNDLED), _lacking(text, *fonts.BUNDLED)
    installed = sorted(_installed(), key=_plainness) if lacking else []
    while lacking and installed:
        best = min(installed, key=lambda file: len(_lacking(lacking, file)))
        if (rest := _lacking(lacking, best)) == lacking:
            break
        chosen.append(best)
        lacking = rest
    if letter := next(filter(_is_of_a_word, lacking), None):  # a missing symbol, such as an emoji, misnames nobody
        name = min((line for line in text.split("\n") if letter in line), key=len)  # and not a sentence that holds it
        code = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
        raise DataError(Message("fonts.missing", text=Person(name), code=code))
    return chosen


def _lacking(text: str, *files: Path) -> str:
    """The visible characters of a text that none of these fonts has, each once."""
    missing = (own for own in set(text) if not any(fonts.covers(file, own) for file in files))
    return "".join(sorted(filter(_is_visible, missing)))


def _is_visible(character: str) -> bool:
    """A variation selector asks for one form of the letter before it. Without that form, the usual one is printed."""
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return not (is_selector or character.isspace() or unicodedata.category(character) in ("Cc", "Cf", "Cs"))


def _is_of_a_word(character: str) -> bool:
    """Letters, marks and digits, and the private-use characters (外字) in which some names are kept."""
    return re.match("[LMN]|Co", unicodedata.category(character)) is not None


def _installed() -> Iterator[Path]:
    from matplotlib import font_manager

    for file in {Path(name).resolve() for name in font_manager.findSystemFonts()}:
        if not fonts.covers(file, _UNASSIGNED) and _BITMAP_TABLES.isdisjoint(fonts.load(file).face.table_tags):
            yield file


def _plainness(file: Path) -> tuple[float, float, bool, Path]:
    """A sort key that puts first the fonts that look most like ours: upright, regular and sans-serif."""
    from uharfbuzz import StyleTag

    style = fonts.load(file).get_style_value
    return style(StyleTag.ITALIC), abs(style(StyleTag.WEIGHT) - _REGULAR_WEIGHT), "sans" not in file.name.lower(), file
