"""The `datasets` of a draft: their options, the order of their joins, and their columns."""

from collections.abc import Callable, Collection, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import fold, hint
from mvreport.core.options import Binder, as_list
from mvreport.pipeline.draft import Draft
from mvreport.pipeline.parse import parse
from mvreport.pipeline.text import Location
from mvreport.prepare.columns import needs
from mvreport.prepare.columns.opened import Prepared
from mvreport.prepare.options import Dataset
from mvreport.sources.header import Header

HeaderOf = Callable[[str, Dataset], Header | None]
Mistakes = Iterator[tuple[Location, Message]]


def parse_datasets(raw: Mapping[str, object], frames: Collection[str], draft: Draft) -> dict[str, Dataset]:
    for name in set(frames) - raw.keys():
        draft.note(("datasets",), Message("datasets.stray_frame", name=name, hint=hint(name, raw)))
    parsed = {name: parse(Dataset, spec, ("datasets", name), draft) for name, spec in raw.items()}
    datasets = {name: dataset for name, dataset in parsed.items() if dataset}
    for name, dataset in datasets.items():
        if name not in frames and not (dataset.path or dataset.sql):
            draft.note(("datasets", name), Message("datasets.no_source"))
        if dataset.combine and not dataset.id:
            draft.note(("datasets", name, "combine"), Message("datasets.combine_without_id"))
        for other in dataset.join or []:
            if other not in raw:
                draft.note(("datasets", name, "join"), Message("datasets.unknown", name=other, hint=hint(other, raw)))
            elif not dataset.id or not datasets.get(other, dataset).id:
                draft.note(("datasets", name, "join"), Message("datasets.join_without_id"))
    try:
        order = list(TopologicalSorter({name: dataset.join or [] for name, dataset in datasets.items()}).static_order())
    except CycleError as error:
        circle = error.args[1]
        draft.note(("datasets", circle[0], "join"), Message("datasets.circle", circle=" → ".join(circle)))
        return {}
    return {name: datasets[name] for name in order if name in datasets}


def unjoined(raw: Mapping[str, object]) -> list[str]:
    """The datasets that are not just joined to another. Where there is one, stages read it by default."""
    joined = [name for spec in raw.values() if isinstance(spec, dict) for name in as_list(spec.get("join"))]
    return [name for name in raw if name not in joined]


def bind_datasets(
    datasets: dict[str, Dataset], header_of: HeaderOf, draft: Draft
) -> tuple[dict[str, Prepared], dict[str, Binder]]:
    headers: dict[str, Prepared] = {}
    binders = {}
    for name, dataset in datasets.items():
        try:
            own = header_of(name, dataset)
        except DataError:
            if not draft.mistakes:  # the pipeline's own mistakes come first
                raise
            continue
        if own is None or not headers.keys() >= set(dataset.join or []):
            continue
        joined = {other: (headers[other], datasets[other].id) for other in dataset.join or []}
        header = Prepared.build(own, dataset, joined)
        headers[name], binders[name] = header, Binder(header.find, header.names)
        if bound := parse(Dataset, draft.data["datasets"][name], ("datasets", name), draft, binders[name]):
            datasets[name] = bound
            for location, message in (*_misplaced(bound, own, header), *_misdeclared(dataset, bound, own, header)):
                draft.note(("datasets", name, *location), message)
    return headers, binders


def _misplaced(dataset: Dataset, own: Header, header: Prepared) -> Mistakes:
    """Options that work on the file's own cells, and name a column that has none."""
    lender = {name: other for other, names in header.lent.items() for name in names}
    for key, column in (*(("id", part) for part in dataset.id_columns or []), ("name", dataset.name)):
        if column and column not in own.positions:
            yield (key,), Message("datasets.not_in_file", column=column)
    for key in ("rater", "names", "values") if dataset.combine else ():
        column = getattr(dataset.combine, key)
        if column and column not in own.positions and (key != "values" or column in lender):
            yield ("combine", key), Message("datasets.not_in_file", column=column)
    for name, declared in (dataset.columns or {}).items():
        if name in lender and (declared.values or declared.kind or declared.case or declared.keep):
            yield ("columns", name), Message("columns.joined", column=name, dataset=lender[name])
        if name in (dataset.id, dataset.name) and declared.values:
            yield ("columns", name), Message("columns.values_of_id", column=name)


def _misdeclared(typed: Dataset, dataset: Dataset, own: Header, header: Header) -> Mistakes:
    if len(typed.columns or {}) > len(dataset.columns or {}):
        yield ("columns",), Message("columns.twice")
    taken = set(map(fold, own.names))
    if clashes := [name for name in dataset.made if fold(name) in taken]:
        yield from ((("columns", name), Message("columns.taken", column=name)) for name in clashes)
        return
    try:
        parts = needs.parts(dataset, header)
        groups = {name: [column.within] for name, column in (dataset.columns or {}).items() if column.within}
        TopologicalSorter({name: [*parts.get(name, []), *groups.get(name, [])] for name in (*parts, *groups)}).prepare()
    except CycleError as error:
        circle = error.args[1]
        yield ("columns", circle[0]), Message("columns.circle", circle=" → ".join(reversed(circle)))
