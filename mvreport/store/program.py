"""What a run was computed by: this program's code, and the versions of its libraries."""

import hashlib
import os
import platform
import sys
from functools import cache

from mvreport import __version__
from mvreport.core.resources import PACKAGE

# Whatever can change a number or a byte of output, by the name of its .dist-info folder.
_LIBRARIES = frozenset(
    "chardet filelock fsspec jinja2 lxml matplotlib matplotlib_fontja numpy pandas pillow psycopg pyarrow pydantic "
    "pyreadstat python_calamine python_docx python_pptx pyyaml scipy "
    "sqlalchemy threadpoolctl typst uharfbuzz xlsxwriter".split()
)


@cache
def versions() -> dict[str, str]:
    # From the folder names: importlib.metadata would take a quarter of an unchanged re-run.
    found: dict[str, str] = {}
    for folder in filter(os.path.isdir, sys.path):
        for entry in os.listdir(folder):
            name, _, version = entry.lower().removesuffix(".dist-info").partition("-")
            if entry.endswith(".dist-info") and name in _LIBRARIES:
                found.setdefault(name, version)
    return {"mvreport": __version__, "python": platform.python_version(), **dict(sorted(found.items()))}


@cache
def code_digest() -> str:
    digest = hashlib.sha256()
    for folder, _, names in sorted(os.walk(PACKAGE)):  # three times as fast as pathlib
        for name in sorted(name for name in names if name.endswith(".py")):
            with open(os.path.join(folder, name), "rb", buffering=0) as file:
                digest.update(file.read())
    return digest.hexdigest()
