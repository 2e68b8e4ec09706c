"""What Word, PowerPoint and Excel files share."""

import datetime
import io
import zipfile
from pathlib import Path
from typing import TYPE_CHECKING

from mvreport.writers.fonts import printable

if TYPE_CHECKING:
    from docx.document import Document as WordFile
    from pptx.presentation import Presentation

INK, MUTED, WASH, RULE, WARNING = "1F2933", "55616D", "F4F6F9", "D9DFE5", "9C420A"
FIXED_TIME = datetime.datetime(2000, 1, 1)
_MOST_TITLE = 255  # characters in a document's property


def save(file: "WordFile | Presentation", title: str, language: str, path: Path) -> None:
    """Saves a file with no clock's time in it, so that the same results give the same bytes."""
    properties = file.core_properties
    properties.title, properties.language = printable(title)[:_MOST_TITLE], language
    properties.author = properties.last_modified_by = properties.comments = ""
    properties.created = properties.modified = FIXED_TIME
    file.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(path, "w") as target:
        for name in source.namelist():
            packing = zipfile.ZIP_STORED if name.endswith(".png") else zipfile.ZIP_DEFLATED
            target.writestr(zipfile.ZipInfo(name), source.read(name), packing)
