"""What the names of a dataset's files and folders say, below the path that the user gave."""

import os
from itertools import takewhile
from pathlib import PurePath
from urllib.parse import unquote


def below(file: str, pattern: str) -> tuple[str, ...]:
    parts = PurePath(os.path.expanduser(pattern)).parts
    given = list(takewhile(lambda part: not set(part) & set("*?["), parts))
    return PurePath(file).parts[len(given) :]


def is_data(file: str, pattern: str) -> bool:
    """Writers of Parquet keep unfinished work and metadata under names that start with _ or a dot, such as _temporary.

    ~$name is the lock file of a workbook that is open in Excel.
    """
    is_private = any(part.startswith(("_", ".")) and "=" not in part for part in below(file, pattern))
    return not (is_private and file.endswith(".parquet")) and not PurePath(file).name.startswith("~$")


def partitions(file: str, pattern: str) -> dict[str, str | None]:
    """The columns that a file has in its folders' names, as in year=2026/."""
    pairs = (map(unquote, folder.split("=", 1)) for folder in below(file, pattern)[:-1] if "=" in folder[1:])
    return {key: None if value == "__HIVE_DEFAULT_PARTITION__" else value for key, value in pairs}
