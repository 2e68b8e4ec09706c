"""How a pipeline prepares a column's numbers. A stored model keeps this, since it fits only numbers prepared alike."""

from collections.abc import Mapping
from typing import Any

from mvreport.core.records import strings_in
from mvreport.prepare.about import Recipes, lineage
from mvreport.prepare.options import COMPUTING, Dataset
from mvreport.prepare.table import Schema
from mvreport.sources import cells, notation


def recipe(name: str, dataset: Dataset) -> dict[str, Any]:
    """The options that change a column's numbers, and under `missing` the dataset's codes for no value."""
    column, options = dataset.column(name), {}
    if name in (dataset.columns or {}):
        keys = {*COMPUTING, "within"}
        keys |= {"out_of"} if column.adjust else set()
        keys |= {"values"} if column.numbers() else set()
        keys |= {"unit"} if notation.split_unit(notation.declared_unit(column.unit_of_cells or "") or "")[0] else set()
        options = column.model_dump(mode="json", include=keys, exclude_none=True)
    codes = [] if column.is_made else sorted(filter(cells.is_number, dataset.missing or []))
    return options | {"missing": codes} if codes else options


def without_cells(recipes: Recipes) -> Recipes:
    """The recipes with each `values` emptied, which still tells that the column had some."""
    return {name: own | {"values": {}} if "values" in own else own for name, own in recipes.items()}


def of_model(model: Mapping[str, object], schema: Schema) -> Recipes:
    """The recipes of the columns that a model names, and of their parts."""
    named = set(strings_in(model)) if schema.recipes else set()
    behind = set(lineage(schema.about, named))
    return {name: own for name, own in schema.recipes.items() if name in behind}
