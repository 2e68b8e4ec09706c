"""The `datasets` of a draft: their options, the order of their joins, and their columns."""

from collections.abc import Callable, Collection
from graphlib import CycleError, TopologicalSorter
from typing import Any

from mvreport.core.errors import DataError
from mvreport.core.names import hint
from mvreport.core.options import Binder
from mvreport.pipeline.draft import Draft
from mvreport.pipeline.parse import parse
from mvreport.prepare.options import Dataset
from mvreport.sources.header import Header

HeaderOf = Callable[[str, Dataset], Header | None]


def parse_datasets(raw: dict[str, Any], frames: Collection[str], draft: Draft) -> dict[str, Dataset]:
    for name in set(frames) - raw.keys():
        draft.note(("datasets",), f'A DataFrame was given for "{name}", which is no dataset. {hint(name, raw)}')
    parsed = {name: parse(Dataset, spec, ("datasets", name), draft) for name, spec in raw.items()}
    datasets = {name: dataset for name, dataset in parsed.items() if dataset}
    for name, dataset in datasets.items():
        if name not in frames and not (dataset.path or dataset.sql):
            draft.note(("datasets", name), "A dataset needs a `path`, or `sql` with `url`.")
        if dataset.join is None:
            continue
        if dataset.join not in raw:
            draft.note(("datasets", name, "join"), f'There is no dataset "{dataset.join}". {hint(dataset.join, raw)}')
        elif not dataset.id or not datasets.get(dataset.join, dataset).id:
            draft.note(("datasets", name, "join"), "Both datasets need an `id` to be joined on.")
    try:
        order = list(
            TopologicalSorter({name: [d.join] if d.join else [] for name, d in datasets.items()}).static_order()
        )
    except CycleError as error:
        circle = error.args[1]
        draft.note(("datasets", circle[0], "join"), f"These join each other in a circle: {' → '.join(circle)}.")
        return {}
    return {name: datasets[name] for name in order if name in datasets}


def bind_datasets(
    datasets: dict[str, Dataset], header_of: HeaderOf, draft: Draft
) -> tuple[dict[str, Header], dict[str, Binder]]:
    headers: dict[str, Header] = {}
    binders = {}
    for name, dataset in datasets.items():
        try:
            header = header_of(name, dataset)
        except DataError:
            if not draft.mistakes:  # the pipeline's own mistakes come first
                raise
            continue
        if header is None or (dataset.join and dataset.join not in headers):
            continue
        if dataset.join:
            header = header.joined(headers[dataset.join], dataset.join, datasets[dataset.join].id)
        headers[name], binders[name] = header, Binder(header.find)
        raw = draft.data["datasets"][name]
        datasets[name] = parse(Dataset, raw, ("datasets", name), draft, binders[name]) or dataset
    return headers, binders
