"""The data files beside a pipeline: those to choose from, their sheets, and keeping one that was dropped."""

import itertools
import re
import shutil
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import IO

import python_calamine as calamine

from mvreport.core.errors import PipelineError
from mvreport.core.message import Message
from mvreport.core.names import natural_order

INPUTS = "inputs"
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
ENDINGS = (*WORKBOOKS, ".csv", ".tsv", ".txt", ".dat", ".sav", ".dta", ".parquet", ".json", ".jsonl", ".gz", ".zip")


def data_files(home: Path) -> list[str]:
    """The data files beside the pipeline and in inputs/, without hidden ones and the locks that Excel leaves."""
    found = (path for folder in (home, home / INPUTS) for path in folder.glob("[!.~]*") if path.is_file())
    return sorted((p.relative_to(home).as_posix() for p in found if p.suffix.lower() in ENDINGS), key=natural_order)


def sheets_of(path: Path) -> list[str]:
    """A workbook's visible sheets. Reading the file says what is wrong with one that has none."""
    is_workbook = path.suffix.lower() in WORKBOOKS and path.is_file()
    return _sheets(path, path.stat().st_mtime_ns) if is_workbook else []


@lru_cache
def _sheets(path: Path, modified: int) -> list[str]:
    with suppress(calamine.CalamineError, OSError), path.open("rb") as file:
        sheets = calamine.CalamineWorkbook.from_filelike(file).sheets_metadata
        return [sheet.name for sheet in sheets if sheet.visible == calamine.SheetVisibleEnum.Visible]
    return []


def keep(content: IO[bytes], sent_name: str, home: Path) -> str:
    """Saves an upload under a name that no file has, and that every system and a pipeline take literally."""
    name = Path(re.sub(r'[\x00-\x1f<>:"|?*\[\]${}]', "_", PureWindowsPath(sent_name).name).lstrip(".~ "))
    if name.suffix.lower() not in ENDINGS:
        raise PipelineError(Message("edit.no_data_file", name=sent_name))
    stem = "_" * bool(re.match(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)", name.stem)) + name.stem[:60]
    (home / INPUTS).mkdir(exist_ok=True)
    for number in itertools.count(1):
        path = home / INPUTS / f"{stem}{f' ({number})' * (number > 1)}{name.suffix}"
        with suppress(FileExistsError), path.open("xb") as file:
            shutil.copyfileobj(content, file)
            break
    return path.relative_to(home).as_posix()
