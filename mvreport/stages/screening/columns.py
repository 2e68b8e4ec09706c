"""Which columns a screening reads, and what each is to it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.prepare.about import About
from mvreport.prepare.table import Table
from mvreport.stages.screening.options import ScreeningOptions

MOST_APPLICANTS, MOST_SUBJECTS = 250_000, 100
MOST_PARTS = 12  # a sum of more columns adds up the items of one test, and not subjects


@dataclass(frozen=True)
class Columns:
    subjects: list[str]
    sums: dict[str, list[str]]  # made subjects whose parts are all subjects too
    items: dict[str, list[str]]  # made subjects whose parts are the items of one test
    unadjusted: dict[str, str]  # marks that allow for their raters → the columns with the plain means
    rated: list[str]  # the columns behind the subjects that raters may have marked
    lower: set[str]  # where lower is better
    beside: list[str]  # numbers that are no subjects: items, tie-breaks, plain means and later performance
    labels: list[str]

    def direction(self, name: str) -> float:
        return -1.0 if name in self.lower else 1.0


def choose(options: ScreeningOptions, table: Table, behind_components: Iterable[str]) -> Columns:
    about, roles = table.schema.about, options.roles.values()
    named = {*(name for role in roles for name in role.subjects), *(options.subjects or []), *behind_components}
    tie_breaks = [name for role in roles for name in role.tie_break or []]
    for column in filter(options.is_barred, _with_parts([*sorted(named), *tie_breaks], about)):
        raise StageError(options.why_barred(column))

    named = set(_with_parts(named, about, only_subjects=True))
    subjects = [name for name in table.schema.numeric if name in named]
    if table.rows > MOST_APPLICANTS or len(subjects) > MOST_SUBJECTS:
        raise StageError(Message("screening.limits", applicants=MOST_APPLICANTS, subjects=MOST_SUBJECTS))
    lower = {*(options.lower_is_better or []), *(name for name in about if about[name].get("better") == "lower")}
    for subject in (subject for role in roles for subject in role.minimum if subject in lower):
        raise StageError(Message("screening.reversed_minimum", subject=subject))

    made = {name: about[name]["parts"] for name in subjects if about.get(name, {}).get("made") in ("sum", "mean")}
    sums = {name: parts for name, parts in made.items() if parts and named.issuperset(parts)}
    items = {name: parts for name, parts in made.items() if not _adds_subjects(about[name]) and len(parts) > 1}
    unadjusted = {n: about[n]["unadjusted"] for n in (*subjects, *tie_breaks) if "unadjusted" in about.get(n, {})}
    beside = [*tie_breaks, *(item for parts in items.values() for item in parts), *unadjusted.values()]
    beside = [name for name in dict.fromkeys([*beside, options.performance]) if name and name not in named]
    labels = list(filter(None, [options.applied_for, *(options.fairness or [])]))
    rated = [name for name in dict.fromkeys(_with_parts(subjects, about)) if "unadjusted" in about.get(name, {})]
    return Columns(subjects, sums, items, unadjusted, rated, lower, beside, labels)


def _adds_subjects(about: About) -> bool:
    return about.get("made") == "sum" and len(about["parts"]) <= MOST_PARTS


def _with_parts(names: Iterable[str], about: Mapping[str, About], only_subjects: bool = False) -> Iterator[str]:
    """These columns, and those that they are made of."""
    for name in names:
        yield name
        if name in about and (not only_subjects or _adds_subjects(about[name])):
            yield from _with_parts(about[name].get("parts", []), about, only_subjects)
