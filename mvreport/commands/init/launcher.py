"""On Windows, a batch file beside the pipeline: a double click runs it and opens the report."""

import sys
from pathlib import Path

import jinja2

from mvreport.core.resources import TEMPLATES
from mvreport.core.words import Words


def write(folder: Path, language: str) -> str | None:
    """Its name, or None where there is none to write. A file of that name is the user's, and stays."""
    path = folder / Words(language)("launcher.name")
    if sys.platform != "win32" or path.exists():
        return None
    path.write_bytes(content(sys.executable, language, "oem"))
    return path.name


def content(python: str, language: str, code_page: str) -> bytes:
    """cmd reads a batch file in the console's code page. One that needs other letters switches it to UTF-8 first."""
    source = (TEMPLATES / "starter" / "launcher.bat.j2").read_text(encoding="utf-8")
    template = jinja2.Template(source, trim_blocks=True, keep_trailing_newline=True, newline_sequence="\r\n")
    values = {"t": Words(language), "python": python.replace("%", "%%")}
    text = template.render(values)
    # Windows would write é as e in a code page that lacks it, without a word.
    if text.encode(code_page, "replace").decode(code_page) == text:
        return text.encode(code_page)
    return template.render(values, in_utf8=True).encode()
