"""The two fonts that come with mvreport. A page carries subsets of them, so that it needs none of its reader's."""

import base64
import html
import importlib.util
import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import uharfbuzz


def _folder_of(package: str) -> Path:
    """Finds a package without importing it: matplotlib is slow, and matplotlib_fontja would change its settings."""
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


JAPANESE = "IPAexGothic"
LATIN_FILE = _folder_of("matplotlib") / "mpl-data" / "fonts" / "ttf" / "DejaVuSans.ttf"
JAPANESE_FILE = _folder_of("matplotlib_fontja") / "fonts" / "ipaexg.ttf"
BUNDLED = (LATIN_FILE, JAPANESE_FILE)  # in the order in which a chart tries them, in every format

_WEB_LATIN, _WEB_JAPANESE = "mvreport-latin", "mvreport-ja"
STACK = (
    '-apple-system,"Segoe UI","Helvetica Neue",Arial,'
    f'"Hiragino Sans","Yu Gothic UI","Noto Sans CJK JP",{_WEB_JAPANESE},sans-serif'
)
# Hinting would round each letter's width to the screen's pixels, and so undo what was measured.
_CHART_STYLE = f"font-family:{_WEB_LATIN},{_WEB_JAPANESE},{STACK};text-rendering:geometricPrecision"
# Chromium may keep boxes for words that it laid out before a rule's font had loaded. One given as bytes loads at once.
_LOAD_AT_ONCE = (
    '{const rules = document.getElementById("faces");'
    "for (const [, name, data] of rules.textContent.matchAll(/family:([^;]*);.*?base64,([^)]*)/g))"
    "document.fonts.add(new FontFace(name, Uint8Array.from(atob(data), byte => byte.charCodeAt(0)))); rules.remove()}"
)
_UNPRINTABLE = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_FIRST_SYMBOL, _FIRST_JAPANESE = "①", "\N{IDEOGRAPHIC SPACE}"


def printable(text: str) -> str:
    """Puts a space for each character that no font shows and XML cannot hold."""
    return _UNPRINTABLE.sub(" ", text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


@cache
def load(file: Path) -> "uharfbuzz.Font":
    """Opens a font, or the first of a collection. One that cannot be read has no glyphs."""
    import uharfbuzz

    try:
        return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(file))))
    except uharfbuzz.HarfBuzzError:
        return uharfbuzz.Font(uharfbuzz.Face(b""))


def covers(file: Path, character: str) -> bool:
    return bool(load(file).get_nominal_glyph(ord(character)))


def text_width(text: str, size: float) -> float:
    """The width of a text in the charts' fonts, which are wider than those of Word, PowerPoint and Excel."""
    return size * sum(map(_advance, text))


@cache
def _advance(character: str) -> float:
    """In ems. A letter that the Latin font lacks is taken to be full-width."""
    font = load(LATIN_FILE)
    if glyph := font.get_nominal_glyph(ord(character)):
        return font.get_glyph_h_advance(glyph) / font.face.upem
    return 0 if unicodedata.category(character) == "Mn" else 1


def for_page(page: str) -> str:
    """The end of a page's head: the fonts of its charts and of its Japanese."""
    without_script = f"<noscript><style>body{{font-family:{_WEB_JAPANESE},{STACK}}}</style></noscript>"
    rules = f'<style id="faces">{_latin_face(page)}{(japanese := _japanese_face(page))}</style>'
    charts = f"<style>:where(svg){{{_CHART_STYLE}}}</style>"
    return f"{rules}<script>{_LOAD_AT_ONCE}</script>{charts}{without_script if japanese else ''}"


def for_chart(svg: str) -> str:
    """The style sheet of a chart that is a file of its own."""
    return f"{_latin_face(svg)}{_japanese_face(svg)}svg{{{_CHART_STYLE}}}"


def _latin_face(markup: str) -> str:
    labels = html.unescape("".join(re.findall("<text [^>]*>([^<]*)", markup)))
    return _font_face(_WEB_LATIN, LATIN_FILE, frozenset(labels)) if labels else ""


def _japanese_face(markup: str) -> str:
    beyond_ascii = set(markup.encode(errors="ignore").translate(None, bytes(range(128))).decode())
    if max(beyond_ascii, default="") < _FIRST_JAPANESE:
        return ""
    return _font_face(_WEB_JAPANESE, JAPANESE_FILE, frozenset(own for own in beyond_ascii if own >= _FIRST_SYMBOL))


@lru_cache(256)  # the charts of a report, and the reports of a split run, mostly have the same letters
def _font_face(family: str, file: Path, characters: frozenset[str]) -> str:
    """An @font-face rule that holds only these characters' glyphs."""
    import uharfbuzz

    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters)))
    if file == JAPANESE_FILE:  # its layout features would only bring in old and vertical forms
        wanted.layout_feature_tag_set.clear()
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    data = base64.b64encode(uharfbuzz.subset(load(file).face, wanted).blob.data).decode()
    return f"@font-face{{font-family:{family};src:url(data:font/ttf;base64,{data})}}"
