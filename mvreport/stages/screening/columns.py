"""Which columns a screening reads, and what each is to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import chain

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.prepare.about import About, lineage
from mvreport.prepare.account import propose_one_of
from mvreport.prepare.selection import never_together
from mvreport.prepare.table import Table
from mvreport.stages.screening.options import Role, ScreeningOptions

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
    in_roles = [name for role in roles for name in role.subjects]
    named = {*in_roles, *(options.subjects or []), *behind_components}
    tie_breaks = [name for role in roles for name in role.tie_break or []]
    _refuse_unscorable([*sorted(named), *tie_breaks], options, about)

    # A sum of subjects brings its parts along. The subjects keep the table's order.
    adds_subjects = partial(_adds_subjects, table)
    wanted = set(lineage(about, named, adds_subjects))
    subjects = [name for name in table.schema.numeric if name in wanted]
    if table.rows > MOST_APPLICANTS or len(subjects) > MOST_SUBJECTS:
        raise StageError(Message("screening.limits", applicants=MOST_APPLICANTS, subjects=MOST_SUBJECTS))
    lower = _lower_is_better(options, about)
    _refuse_electives(options.roles, table)

    # A made sum or mean is built of other subjects, or of the items of one test.
    made = {name: about[name]["parts"] for name in subjects if about.get(name, {}).get("made") in ("sum", "mean")}
    sums = {name: parts for name, parts in made.items() if parts and wanted.issuperset(parts)}
    items = {name: parts for name, parts in made.items() if len(parts) > 1 and not adds_subjects(about[name])}

    # A mark that allows for its raters has a twin, which holds their plain mean.
    plain_means = {name: own["unadjusted"] for name, own in about.items() if "unadjusted" in own}
    unadjusted = {name: plain_means[name] for name in (*subjects, *tie_breaks) if name in plain_means}
    rated = [name for name in lineage(about, subjects) if name in plain_means]

    also_read = [*tie_breaks, *chain.from_iterable(items.values()), *unadjusted.values(), options.performance]
    beside = [name for name in dict.fromkeys(also_read) if name and name not in wanted]
    labels = [name for name in (options.applied_for, options.rank_within, *(options.fairness or [])) if name]
    return Columns(subjects, sums, items, unadjusted, rated, lower, beside, labels)


def _refuse_unscorable(names: list[str], options: ScreeningOptions, about: Mapping[str, About]) -> None:
    """A protected or audited column must not order anyone, also not through a formula or an adjustment."""
    behind = lineage(about, names)
    for name in filter(options.is_unscorable, behind):
        raise StageError(options.why_unscorable(name))
    for name in behind:
        for group in filter(options.is_unscorable, lineage(about, about.get(name, {}).get("evened_by", []))):
            raise StageError(Message("adjust.protected", column=name, group=group))


def _lower_is_better(options: ScreeningOptions, about: Mapping[str, About]) -> set[str]:
    """By the stage's word or the dataset's. A minimum in such a subject would reject the best, and is refused."""
    lower = {name for name in about if about[name].get("better") == "lower"} | set(options.lower_is_better or [])
    if with_minimum := [subject for role in options.roles.values() for subject in role.minimum if subject in lower]:
        raise StageError(Message("screening.reversed_minimum", subject=with_minimum[0]))
    return lower


def _refuse_electives(roles: Mapping[str, Role], table: Table) -> None:
    """Nobody has a score in a role that adds up subjects which nobody sat together."""
    for name, role in roles.items():
        subjects = [subject for subject in role.points or role.weights or {} if subject in table.schema.numeric]
        if apart := never_together(table, subjects):
            raise StageError(Message("screening.electives", role=name, advice=propose_one_of(apart)), too_small=True)


def _adds_subjects(table: Table, about: About) -> bool:
    """Answers that are right or wrong are the items of one test, however few."""
    if about.get("made") != "sum" or len(about["parts"]) > MOST_PARTS:
        return False
    parts = [table.schema.numeric[part] for part in about["parts"]]
    return not {*table.profile.low[parts], *table.profile.high[parts]} <= {0, 1}
