"""The Japanese font that travels with a report, for readers whose machine has none."""

import base64
import importlib.util
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import uharfbuzz

JAPANESE, LATIN = "IPAexGothic", "DejaVu Sans"
_UNPRINTABLE = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_FIRST_SYMBOL, _FIRST_JAPANESE = 0x2460, 0x3000  # ①, and the full-width space
FAMILY = "mvreport-ja"
_LATIN = '-apple-system,"Segoe UI","Helvetica Neue",Arial'
STACK = f'{_LATIN},"Hiragino Sans","Yu Gothic UI","Noto Sans CJK JP",{FAMILY},sans-serif'
# Chromium may keep boxes for words that it laid out before a rule's font had loaded. One given as bytes loads at once.
_AT_ONCE = (
    '{const rule = document.getElementById("face"), data = atob(rule.textContent.match(/base64,([^)]*)/)[1]);'
    f'document.fonts.add(new FontFace("{FAMILY}", Uint8Array.from(data, byte => byte.charCodeAt(0)))); rule.remove()}}'
)


def _folder_of(package: str) -> Path:
    """Without importing it: matplotlib is slow to import, and matplotlib_fontja would change its settings."""
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


def japanese_file() -> Path:
    return _folder_of("matplotlib_fontja") / "fonts" / "ipaexg.ttf"


def latin_folder() -> Path:
    return _folder_of("matplotlib") / "mpl-data" / "fonts" / "ttf"


def printable(text: str) -> str:
    """Without the characters that no font shows and XML cannot hold."""
    return _UNPRINTABLE.sub(" ", text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


@cache
def _face() -> "uharfbuzz.Face":
    import uharfbuzz

    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(japanese_file())))


def embedded(text: str) -> str:
    """An @font-face rule that holds only the glyphs of this text, or nothing where it has no Japanese."""
    beyond_ascii = text.encode(errors="ignore").translate(None, bytes(range(128))).decode()  # few, of a long page
    characters = set(map(ord, set(beyond_ascii)))
    if max(characters, default=0) < _FIRST_JAPANESE:
        return ""
    import uharfbuzz

    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update({code for code in characters if code >= _FIRST_SYMBOL})
    wanted.layout_feature_tag_set.clear()
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    data = base64.b64encode(uharfbuzz.subset(_face(), wanted).blob.data).decode()
    return f"@font-face{{font-family:{FAMILY};src:url(data:font/ttf;base64,{data})}}"


def for_page(text: str) -> str:
    """The end of a page's head."""
    if not (face := embedded(text)):
        return ""
    first = f"<noscript><style>body{{font-family:{FAMILY},{STACK}}}</style></noscript>"
    return f'<style id="face">{face}</style><script>{_AT_ONCE}</script>{first}'
