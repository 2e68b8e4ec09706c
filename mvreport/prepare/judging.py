"""What only a whole column can tell: its unit, its merged spellings, and whether NA or - is one of its values."""

from collections import Counter
from dataclasses import dataclass, field, replace

from mvreport.core.names import fold
from mvreport.prepare import labels, units
from mvreport.prepare.choice import Chooser
from mvreport.prepare.entries import Marker, Merged
from mvreport.prepare.frame import Seen
from mvreport.prepare.opened import own_markers
from mvreport.prepare.reading import How
from mvreport.sources import cells

MOST_TOLD = 10  # levels of one column


@dataclass
class Judged:
    columns: dict[str, How]  # if any differs from how it was read, the files are read again
    merged: list[Merged] = field(default_factory=list)
    markers: list[Marker] = field(default_factory=list)


def judge(chooser: Chooser, columns: dict[str, How], seen: Seen, ignored: list[str]) -> Judged:
    judged = Judged(dict(columns))
    for name, how in columns.items():
        declared = chooser.options.column(name)
        if how.numbers and name not in ignored:
            power = units.power_of(name, chooser.opened.name, seen.units.get(name, {}), declared.unit)
            if any(seen.units.get(name, {})) and power != how.style.power:
                judged.columns[name] = replace(how, style=replace(how.style, power=power))
        counts = seen.spellings[name].counts if name in seen.spellings else None
        if counts and how.renamed is None and not how.is_date:
            _judge_markers(chooser, name, counts, judged)
            _judge_spellings(chooser, name, counts, judged)
    return judged


def _judge_markers(chooser: Chooser, name: str, counts: Counter[str], judged: Judged) -> None:
    how, options = judged.columns[name], chooser.options
    if chooser.opened.is_extract:
        return
    settled = {*map(fold, [*(options.column(name).keep or []), *chooser.compared.get(name, [])]), *own_markers(options)}
    splits = name == chooser.needs.split_by or bool(options.combine and name == options.combine.names)
    for marker, count in labels.doubtful_markers(counts, cells.NO_LABEL - settled, splits).items():
        in_numbers = chooser.opened.writes_for_no_number(marker, options)
        is_kept = labels.is_real(marker, name, counts, in_numbers, splits)
        if is_kept and fold(marker) not in how.kept:
            judged.columns[name] = replace(judged.columns[name], kept=judged.columns[name].kept | {fold(marker)})
        if is_kept or not (in_numbers or how.numbers):
            judged.markers.append(Marker(column=name, text=marker, count=count, kept=is_kept))


def _judge_spellings(chooser: Chooser, name: str, counts: Counter[str], judged: Judged) -> None:
    how, declared = judged.columns[name], chooser.options.column(name)
    missing = (cells.NO_LABEL - how.kept) | own_markers(chooser.options)
    counts = Counter({text: count for text, count in counts.items() if fold(text) not in missing})
    levels = labels.merged(counts, declared.is_cased)
    is_grouped_by = bool(chooser.uses[name] - {"filter"})
    if not is_grouped_by:  # only the values that the filter names matter
        named = set(map(fold, chooser.compared.get(name, [])))
        levels = [spellings for spellings in levels if fold(spellings[0]) in named]
    if not (declared.case or declared.is_cased or chooser.opened.is_extract):
        for spellings in levels:
            labels.check_case(name, spellings, counts, is_grouped_by)
    if levels:
        judged.merged.append(Merged(column=name, count=len(levels), spellings=levels[:MOST_TOLD]))
