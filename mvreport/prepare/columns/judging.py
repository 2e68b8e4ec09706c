"""What only a whole column can tell: its unit, its merged spellings, and whether NA or - is one of its values."""

from collections import Counter
from dataclasses import dataclass, field, replace

from mvreport.core.errors import DataError
from mvreport.core.message import Message, Person
from mvreport.core.names import fold
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.prepare.columns import labels, units
from mvreport.prepare.columns.column import Column
from mvreport.prepare.columns.opened import own_markers
from mvreport.prepare.columns.resolve import Resolver
from mvreport.prepare.entries import Marker, Merged
from mvreport.prepare.steps.frame import PassSummary
from mvreport.sources import cells, dates

MOST_TOLD = 10  # levels of one column


@dataclass
class Judged:
    columns: dict[str, Column]  # if any differs from how it was read, the files are read again
    merged: list[Merged] = field(default_factory=list)
    markers: list[Marker] = field(default_factory=list)


def judge(resolver: Resolver, columns: dict[str, Column], seen: PassSummary, ignored: list[str]) -> Judged:
    judged = Judged(dict(columns))
    for name, column in columns.items():
        declared = resolver.options.column(name)
        if column.as_numbers and name not in ignored:
            power = units.power_of(name, resolver.opened.name, seen.units.get(name, {}), declared.unit_of_cells)
            if any(seen.units.get(name, {})) and power != column.style.power:
                judged.columns[name] = replace(column, style=replace(column.style, power=power))
        if name in seen.dates:
            order = _date_order(name, seen.dates[name], declared.order)
            if seen.dates[name].doubtful and order != (column.style.order or dates.ORDERS[0]):
                judged.columns[name] = replace(column, style=replace(column.style, order=order))
        counts = seen.spellings[name].counts if name in seen.spellings else None
        if counts and column.renamed is None and not column.is_date:
            _judge_markers(resolver, name, counts, judged)
            _judge_spellings(resolver, name, counts, judged)
    return judged


def _date_order(name: str, evidence: dates.DateEvidence, declared: dates.Order | None) -> dates.Order:
    orders = [declared] if declared else evidence.orders
    if not orders or evidence.misfits[orders[0]]:
        examples = [Person(evidence.misfits[order][0]) for order in orders or ("mdy", "dmy")]
        raise DataError(Message("order.misfit" if declared else "order.mixed", column=name, cells=examples))
    if len(orders) == 1 or not evidence.doubtful:
        return orders[0]
    text = evidence.doubtful[0]
    answers = [
        Answer(
            Message("order.is", text=Person(text), day=Person(dates.year_first(text, order))),
            {"columns": {name: {"kind": "date", "order": order}}},
        )
        for order in orders
    ]
    raise Unanswered(Question(Message("order.doubt", column=name), answers))


def _judge_markers(resolver: Resolver, name: str, counts: Counter[str], judged: Judged) -> None:
    column, options = judged.columns[name], resolver.options
    if resolver.opened.is_extract:
        return
    settled = {
        *map(fold, [*(options.column(name).keep or []), *resolver.compared.get(name, [])]),
        *own_markers(options),
    }
    splits = name == resolver.needs.split_by or bool(options.combine and name == options.combine.names)
    for marker, count in labels.doubtful_markers(counts, cells.NO_LABEL - settled, splits).items():
        in_numbers = resolver.opened.writes_for_no_number(marker, options)
        is_kept = labels.is_real(marker, name, counts, in_numbers, splits)
        if is_kept and fold(marker) not in column.kept:
            judged.columns[name] = replace(judged.columns[name], kept=judged.columns[name].kept | {fold(marker)})
        if is_kept or not (in_numbers or column.as_numbers):
            judged.markers.append(Marker(column=name, text=marker, count=count, kept=is_kept))


def _judge_spellings(resolver: Resolver, name: str, counts: Counter[str], judged: Judged) -> None:
    column, declared = judged.columns[name], resolver.options.column(name)
    missing = (cells.NO_LABEL - column.kept) | own_markers(resolver.options)
    counts = Counter({text: count for text, count in counts.items() if fold(text) not in missing})
    levels = labels.merged(counts, declared.is_cased)
    is_grouped_by = bool(resolver.uses[name] - {"filter"})
    if not is_grouped_by:  # only the values that the filter names matter
        named = set(map(fold, resolver.compared.get(name, [])))
        levels = [spellings for spellings in levels if fold(spellings[0]) in named]
    if not (declared.case or declared.is_cased or resolver.opened.is_extract):
        for spellings in levels:
            labels.check_case(name, spellings, counts, is_grouped_by)
    if levels:
        judged.merged.append(Merged(column=name, count=len(levels), spellings=levels[:MOST_TOLD]))
