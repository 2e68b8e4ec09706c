"""pins.json: what a run decided about its columns, so that a replay can be held to it."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NotRequired, TypedDict

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.records import misfit
from mvreport.prepare.about import About, Recipes, lineage
from mvreport.prepare.account import column_steps
from mvreport.prepare.entries import Treatment
from mvreport.prepare.table import ROW_NUMBER, Loaded, Schema, Table
from mvreport.sources.cells import CASED
from mvreport.store import tables, upgrades

PINS = "pins.json"
SPARE_ID = "(row)"  # an extract's row numbers, where the stages use a column called "row"


class StoredSchema(TypedDict):
    """The pin of one dataset that stages read. It holds only the columns that they use."""

    numeric: list[str]
    text: list[str]
    written: list[str]  # numeric, and also labels
    cased: list[str]  # labels in which case matters
    default: list[str]
    ranges: dict[str, list[float]]
    about: dict[str, About]
    anonymous: NotRequired[bool]  # the stages saw pseudonyms in the input's order, and sorted what they wrote
    # An extract holds these done, and its reports and models must still say so.
    treatments: NotRequired[list[Treatment]]
    recipes: NotRequired[Recipes]
    weights: NotRequired[str | None]
    runs: NotRequired[dict[str, list[str]]]  # what each run of columns, such as Q1..Q40, stood for


def numbering_column(pin: StoredSchema) -> str:
    """The column in which an extract numbers its rows, where the dataset has no id."""
    return SPARE_ID if ROW_NUMBER in (*pin["numeric"], *pin["text"]) else ROW_NUMBER


def with_parts(schema: Schema, columns: Iterable[str], read_only: bool = False) -> set[str]:
    """Adds the columns behind made ones. A stage reads the parts of a scale, and of a formula only their names."""
    found = lineage(schema.about, columns, _is_scale if read_only else bool)
    return {*found, *filter(None, (schema.about.get(name, {}).get("unadjusted") for name in found))}


def _is_scale(about: About) -> bool:
    return about.get("made") != "formula" and len(about.get("parts", [])) > 1


def stored_schema(table: Table, named: set[str]) -> StoredSchema:
    schema, used = table.schema, with_parts(table.schema, [*named, *table.default])
    labels, first = [name for name in (*schema.text, *schema.written) if name in used], table.head(1)
    pin: StoredSchema = {
        "numeric": [name for name in schema.numeric if name in used],
        "text": [name for name in labels if name in schema.text],
        "written": [name for name in labels if name not in schema.text],
        "cased": [name for name in labels if first.labels(name).type == CASED],
        "default": table.default,
        "ranges": {name: list(limits) for name, limits in schema.ranges.items() if name in used},
        "about": {name: about for name, about in schema.about.items() if name in used},
        "weights": schema.weights,
        "recipes": {name: recipe for name, recipe in schema.recipes.items() if name in used},
    }
    if schema.anonymous:
        pin["anonymous"] = True
    return pin


def treatments(loaded: Mapping[str, Loaded], name: str) -> Iterator[Treatment]:
    """What the column steps did in this dataset, and in those that are joined to it."""
    account = loaded[name].account
    yield from column_steps(account)
    for join in account.get("joins", []):
        yield from treatments(loaded, join["dataset"])


def read_pins(run: Path) -> dict[str, StoredSchema]:
    malformed = DataError(Message("folder.malformed", file=str(run / PINS)))
    try:
        pins = upgrades.run.pins(tables.read_json(run / PINS)) if (run / PINS).exists() else {}
    except ValueError as error:
        raise malformed from error
    if misfit(pins, dict[str, StoredSchema]) is not None:
        raise malformed
    if any(len(ends) != 2 for pin in pins.values() for ends in pin["ranges"].values()):
        raise malformed
    return pins
