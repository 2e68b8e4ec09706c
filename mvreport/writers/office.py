"""What Word, PowerPoint and Excel files share."""

import datetime
import io
import re
import zipfile
from pathlib import Path
from typing import TYPE_CHECKING

from mvreport.document.sections import Document
from mvreport.writers.fonts import printable

if TYPE_CHECKING:
    from docx.document import Document as WordFile
    from pptx.presentation import Presentation

INK, MUTED, WASH, RULE, WARNING = "1F2933", "55616D", "F4F6F9", "D9DFE5", "9C420A"
DPI = 200  # of a chart at its own size. Word shrinks it, which makes that 300
FIXED_TIME = datetime.datetime(2000, 1, 1)
_LATIN_FONT, _JAPANESE_FONT = "Arial", "Yu Gothic"
_MOST_TITLE = 255  # characters in a document's property


def save(file: "WordFile | Presentation", document: Document, language: str, path: Path) -> None:
    """Saves a file with no clock's time in it, so that the same results give the same bytes."""
    properties = file.core_properties
    properties.title, properties.language = printable(document.full_title)[:_MOST_TITLE], language
    properties.author = properties.last_modified_by = properties.comments = ""
    properties.created = properties.modified = FIXED_TIME
    file.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(path, "w") as target:
        for name in source.namelist():
            part = _themed(source.read(name), document.look.accent) if "/theme/" in name else source.read(name)
            packing = zipfile.ZIP_STORED if name.endswith(".png") else zipfile.ZIP_DEFLATED
            target.writestr(zipfile.ZipInfo(name), part, packing)


def _themed(theme: bytes, accent: str) -> bytes:
    """A theme with our fonts and the author's colour, which neither library has a call to set."""
    settings = {
        '<a:latin typeface="': _LATIN_FONT,
        '<a:(?:ea|font script="Jpan") typeface="': _JAPANESE_FONT,
        r'<a:accent1>\s*<a:srgbClr val="': accent[1:].upper(),
    }
    text = theme.decode()
    for before, value in settings.items():
        text = re.sub(f'({before})[^"]*', rf"\g<1>{value}", text)
    return text.encode()
