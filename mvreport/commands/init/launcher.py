"""On Windows, batch files beside the pipeline: one runs it and opens the report, and one opens the set-up page."""

import sys
from pathlib import Path

import jinja2

from mvreport.core.message import Message
from mvreport.core.resources import TEMPLATES
from mvreport.core.words import Words

_COMMANDS = {"run": "run --open", "edit": "edit"}


def write(folder: Path, language: str) -> list[Message]:
    """Says what it wrote. A file of the same name is the user's, and stays."""
    written = []
    for job in _COMMANDS if sys.platform == "win32" else ():
        if not (path := folder / Words(language)(f"launcher.{job}_name")).exists():
            path.write_bytes(content(sys.executable, language, "oem", job))
            written.append(Message(f"launcher.{job}_written", name=path.name))
    return written


def content(python: str, language: str, code_page: str, job: str = "run") -> bytes:
    """cmd reads a batch file in the console's code page. One that needs other letters switches it to UTF-8 first."""
    source = (TEMPLATES / "starter" / "launcher.bat.j2").read_text(encoding="utf-8")
    template = jinja2.Template(source, trim_blocks=True, keep_trailing_newline=True, newline_sequence="\r\n")
    values = {"t": Words(language), "python": python.replace("%", "%%"), "job": job, "command": _COMMANDS[job]}
    text = template.render(values)
    # Windows would write é as e in a code page that lacks it, without a word.
    if text.encode(code_page, "replace").decode(code_page) == text:
        return text.encode(code_page)
    return template.render(values, in_utf8=True).encode()
