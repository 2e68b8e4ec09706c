"""Puts a dataset's steps in order, and cuts them into passes wherever a step must first see every row.

The order is `values` and `reverse`, `combine`, `join`, `where`, `adjust`, `checks`. A made column exists as soon as its
parts do, and one whose part is to be adjusted waits for that.
"""

from dataclasses import dataclass, field, replace

from mvreport.prepare.columns import needs
from mvreport.prepare.columns.column import Column
from mvreport.prepare.entries import Treatment
from mvreport.prepare.options import Combine, Dataset
from mvreport.prepare.steps import checks
from mvreport.prepare.steps.adjust import LEAST_GROUP, MarkCounter
from mvreport.prepare.steps.frame import Step
from mvreport.prepare.steps.join import Lookup
from mvreport.prepare.steps.made import Compute, OneOf, unadjusted
from mvreport.prepare.steps.reverse import Reverse
from mvreport.prepare.steps.weights import Weighted
from mvreport.prepare.steps.where import Where
from mvreport.prepare.table import is_withdrawal_flag
from mvreport.sources.header import Header
from mvreport.sources.numeric import Style

COLUMN_STEPS = (Reverse,)  # in the order in which they apply


@dataclass
class Pass:
    steps: list[Step] = field(default_factory=list)
    made: list[str] = field(default_factory=list)
    # What follows it, if anything does.
    combines: list[str] | None = None  # the columns to average or sum
    adjusts: list[MarkCounter] = field(default_factory=list)


class Plan:
    def __init__(
        self,
        options: Dataset,
        header: Header,
        read: dict[str, Column],
        spread: list[str],
        lookups: list[Lookup],
        styles: dict[str, Style],
        is_screened: bool,
    ) -> None:
        """`styles` says how each column's cells are read, so that a filter's values can be read alike."""
        self.options, self.styles = options, styles
        self.formulas, self.parts = needs.formulas(options, header), needs.parts(options, header)
        self.struck_out = needs.struck_out(options, header)
        self.passes = [Pass()]
        self.treatments: list[Treatment] = []  # the records of the column steps
        self.numeric: list[str] = []  # so far
        self.labelled = [name for name, column in read.items() if column.as_labels and not is_withdrawal_flag(name)]
        self._waiting: list[str] = []  # to be adjusted
        self._adjusted: set[str] = set()  # and so perhaps past their full marks
        self._filters, self._ranges = dict(options.where), dict(options.checks.range)
        self._allowed = dict(options.checks.allowed)

        self._add_columns([name for name, column in read.items() if column.as_numbers])
        if options.combine:
            self._combine(options.combine, spread)
        for lookup in lookups:
            self._add(lookup)
            self.labelled += lookup.text
            self._adjusted |= {name for name in lookup.numeric if unadjusted(name) in lookup.numeric}
            self._add_columns(list(lookup.numeric))
        self._filter(self._present())
        while self._waiting:
            self._adjust()
        if options.weights_column:
            self._add(Weighted(options.weights_column, keeps_everyone=is_screened))
        self._check(self._present())
        assert not (self._filters or self._ranges or self._allowed), "a column was never read"
        if options.id and not options.combine:
            self._add(checks.Filled(options.id))

    def _add(self, step: Step) -> None:
        self.passes[-1].steps.append(step)

    def _style(self, name: str) -> Style:
        style = self.styles.get(name, Style())
        return replace(style, zone=self.options.timezone or style.zone)

    def _present(self) -> set[str]:
        return {*self.numeric, *self.labelled}

    def _is_summed_later(self) -> bool:
        return self.options.combine is not None and self.options.combine.how == "sum" and len(self.passes) == 1

    def _add_columns(self, names: list[str]) -> None:
        """These numeric columns exist from here on, and so do those that can be made from them."""
        self.numeric += names
        for name in names:
            self._apply_options(name)
        ready = set(self.numeric) - set(self._waiting)
        for name, parts in self.parts.items():
            if name not in self.numeric and ready.issuperset(parts):
                self._make(name)
                self._apply_options(name)
                ready |= {name} - set(self._waiting)

    def _apply_options(self, name: str) -> None:
        declared = self.options.column(name)
        for kind in COLUMN_STEPS:
            if (setting := getattr(declared, kind.option)) is not None:
                self._add(step := kind(name, setting, is_as_given=name not in self._adjusted))
                self.treatments.append(step.record)
                if unadjusted(name) in self.numeric:
                    self._add(kind(unadjusted(name), setting))
        if not self._is_summed_later():
            self._check_full_marks(name)
        if declared.adjust:
            self._waiting.append(name)

    def _check_full_marks(self, name: str) -> None:
        declared = self.options.column(name)
        # An elective with full marks of its own answers to those.
        has_own = declared.one_of and all(self.options.column(part).out_of for part in declared.one_of)
        if declared.out_of and name not in self._adjusted and not (has_own and declared.adjust):
            self._add(checks.AtMost(name, declared.out_of))

    def _make(self, name: str) -> None:
        parts, declared = self.parts[name], self.options.column(name)
        plain = {part: unadjusted(part) if unadjusted(part) in self.numeric else part for part in parts}
        versions = {name: {part: part for part in parts}}
        if list(plain.values()) != parts:  # it is made a second time, from the marks before raters were allowed for
            versions[unadjusted(name)] = plain
        for column, using in versions.items():
            if name in self.formulas:
                self._add(Compute(column, self.formulas[name].renamed(using.__getitem__)))
            else:
                self._add(OneOf(column, tuple(using.values()), keeps_subject=bool(declared.adjust)))
        self.numeric += versions
        self.passes[-1].made.append(name)
        if self._adjusted.intersection(parts):
            self._adjusted.add(name)

    def _combine(self, how: Combine, spread: list[str]) -> None:
        marks = [] if how.names else [name for name in self.numeric if name != how.rater]
        # Whatever has no average is filtered and checked row by row. So is a number that is picked by its value, such
        # as the round of an interview.
        picked = {name for name, condition in self._filters.items() if condition.choices and not condition.bounds}
        self._filter(self._present() - (set(marks) - picked))
        self._check(self._present() - set(marks if how.how == "sum" else []))
        self._add(checks.Filled(str(self.options.id)))
        if marks and how.rater:
            self._add(checks.Filled(how.rater, tuple(marks)))
        if how.names and how.values:
            self._add(checks.Filled(how.names, (how.values,)))
        self.passes[-1].combines = marks
        self.passes.append(Pass())
        self.labelled = [name for name in self.labelled if name not in marks]
        if how.rater:
            self.numeric += map(unadjusted, marks)
            self._adjusted.update(marks)
        if how.how == "sum":
            for name in marks:
                self._check_full_marks(name)
        self._add_columns(spread)

    def _adjust(self) -> None:
        ready = [name for name in self._waiting if (self.options.column(name).within or name) in self._present()]
        for name in ready:
            declared = self.options.column(name)
            assert declared.adjust
            subjects = {part: self.options.column(part).out_of for part in declared.one_of or []}
            has_own_scales = bool(subjects) and all(map(self.options.has_range, subjects))
            adjusting = MarkCounter(
                name,
                declared.adjust,
                subjects,
                declared.within,
                declared.out_of,
                least_group=declared.least_group or LEAST_GROUP,
                is_bounded=has_own_scales or self.options.has_range(name),
                higher_is_better=declared.better != "lower",
            )
            # A range is that of the marks as given, since adjusting could bring a slip within it.
            self._check({*subjects} if has_own_scales else {name, *subjects})
            if declared.within:
                self._add(checks.Filled(declared.within, (name,)))
            self._add(adjusting)
            self.passes[-1].adjusts.append(adjusting)
            self._waiting.remove(name)
            self._adjusted.add(name)
        self.passes.append(Pass())
        self._add_columns([])
        self._filter(self._present())

    def _filter(self, columns: set[str]) -> None:
        if due := {name: self._filters.pop(name) for name in list(self._filters) if name in columns}:
            reads = set(due)
            for name, parts in reversed(self.parts.items()):
                reads.update(parts if name in reads else [])
            self._add(Where(due, {name: self._style(name) for name in due}, frozenset(reads)))

    def _check(self, columns: set[str]) -> None:
        for name in [name for name in self._ranges if name in columns]:
            self._add(checks.InRange(name, *self._ranges.pop(name)))
        for name in [name for name in self._allowed if name in columns]:
            self._add(checks.Allowed(name, self._allowed.pop(name), self._style(name)))
