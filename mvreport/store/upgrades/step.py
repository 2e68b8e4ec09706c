"""How a stage's stored results changed from one format to the next."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from mvreport.store.tables import Sheet

# A stage's file → its columns, or its keys joined by dots and without list positions, as in "roles.rows.status".
Places = dict[str, list[str]]
WHOLE_FILE = [""]


@dataclass
class Records:
    """One stage's results. They are untyped, since their shape is that of their format."""

    summary: dict[str, Any]  # with its findings
    view: dict[str, Any]
    people: dict[str, Any] | None  # a bundle without data has none
    sheet: Callable[[str], Sheet]  # reads a model table as it was stored


@dataclass(frozen=True)
class Step:
    format: int  # the last one with the old results
    # Changes the records in place. Doing so twice must do no harm: a bundle without data stores them upgraded.
    upgrade: Callable[[Records], None] = lambda records: None
    # Given the stored results and today's: where the two may differ, because the method has. `verify` then names the
    # place as not proven, where it would otherwise fail. What only one of the two has needs no entry.
    outdated: Callable[[Records, Records], Places] = lambda stored, again: {}
    # Today's key of a text → that of the text which is true of the old results, or None where nothing is to be said.
    texts: Mapping[str, str | None] = field(default_factory=dict)
