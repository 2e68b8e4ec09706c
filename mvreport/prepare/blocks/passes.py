"""Drives a dataset's blocks through the passes of its plan."""

from dataclasses import dataclass, field, replace
from functools import partial, reduce
from itertools import pairwise
from operator import add
from pathlib import Path

from mvreport.core.engine import Engine
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.prepare import faults
from mvreport.prepare.blocks.spool import Job, Spool, Task
from mvreport.prepare.columns.column import Column
from mvreport.prepare.columns.judging import Judged, judge
from mvreport.prepare.columns.opened import own_markers
from mvreport.prepare.columns.resolve import Resolver
from mvreport.prepare.entries import Adjustment, Rating
from mvreport.prepare.steps.combine import RowsById
from mvreport.prepare.steps.frame import Frame, PassSummary, Step
from mvreport.prepare.steps.join import Lookup
from mvreport.prepare.steps.plan import Pass, Plan
from mvreport.prepare.steps.reading import Reader
from mvreport.prepare.table import ROW_NUMBER, Schema
from mvreport.sources.header import Header
from mvreport.sources.numeric import Style


@dataclass
class Outcome:
    plan: Plan
    spool: Spool
    judged: Judged
    seen: PassSummary  # over all passes
    wordy: list[str]  # columns that were taken for numbers on trust, and hold text
    varying: list[str] = field(default_factory=list)  # columns that `combine` could not keep
    combined: tuple[int, int] | None = None  # rows before and after
    ratings: list[Rating] = field(default_factory=list)
    adjustments: list[Adjustment] = field(default_factory=list)


class Preparation:
    def __init__(self, resolver: Resolver, header: Header, engine: Engine, block_size: int, folder: Path) -> None:
        self.resolver, self.columns, self.header = resolver, resolver.columns(), header
        self.opened, self.options, self.needs = resolver.opened, resolver.options, resolver.needs
        self.engine, self.block_size, self.folder = engine, block_size, folder
        self.lookups = [
            Lookup.build(joined, folder / f"joined{i}.arrow", self.options) for i, joined in enumerate(self.needs.joins)
        ]
        self.profiled = [name for name, column in self.columns.items() if column.as_numbers]

    def run(self) -> Outcome:
        self._refuse_people_as_columns()
        outcome = self._read()
        last, passes = outcome.seen, outcome.plan.passes
        for done, following in pairwise(passes):
            faults.check_flaws(self.opened.name, last, self.columns, outcome.wordy, with_checks=True)
            parked, first_steps = self._between(done, last, outcome)
            task = Task([*first_steps, *following.steps], outcome.spool if following is passes[-1] else None)
            last = reduce(
                add, self.engine.map(task.resume, parked, self._progress("progress.preparing")), PassSummary()
            )
            outcome.seen += last
        faults.check_flaws(self.opened.name, last, self.columns, outcome.wordy, with_checks=False)
        if not last.whole:
            raise faults.no_rows(self.opened.name, outcome.seen)
        return outcome

    def _refuse_people_as_columns(self) -> None:
        """No copy of a report could withhold the names of its columns."""
        name = self.options.combine and self.options.combine.names
        if name and name in (self.options.id, self.options.name):
            raise DataError(Message("cells.names_rows", column=name, dataset=self.opened.name))
        if name and self.columns[name].is_personal and not self.needs.is_replay:
            answer = Answer(Message("combine.no_people"), {"columns": {name: {"kind": "category"}}})
            raise Unanswered(
                Question(Message("combine.people", column=name), [Answer(Message("combine.other_names"), {}), answer])
            )

    def _progress(self, key: str) -> Message:
        return Message(key, dataset=self.opened.name)

    def _read(self) -> Outcome:
        """The files are read again where their whole changes which rows are data, or what a cell means."""
        columns, wordy = {name: column for name, column in self.columns.items() if column.is_read}, list[str]()
        while True:
            plan = Plan(
                self.options,
                self.header,
                columns,
                [*self.opened.spread.values()],
                self.lookups,
                self.styles(columns),
                self.needs.is_screened,
            )
            spool = self._spool(plan)
            task = Task(plan.passes[0].steps, spool if len(plan.passes) == 1 else None)
            reader = Reader(columns, own_markers(self.options), self.options.id_columns or [], self.needs.withdrawals)
            profiled = self.profiled if self.options.where or len(plan.passes) > 1 or self._on_trust() else None
            read = partial(task.read, reader, profiled)
            seen = reduce(add, self.engine.map(read, self._jobs(), self._progress("progress.reading")), PassSummary())
            settled = [source.settle(seen.evidence.get(file)) for file, source in enumerate(self.opened.sources)]
            if not all(settled):
                continue
            wordy += (found := self._wordy(seen))
            if in_use := [name for name in found if name in self.resolver.uses]:  # so they are wanted as labels
                columns = columns | {name: replace(columns[name], as_numbers=False, as_labels=True) for name in in_use}
                self.profiled = [name for name in self.profiled if name not in in_use]
                continue
            faults.check_flaws(self.opened.name, seen, self.columns, wordy, with_checks=False)
            judged = judge(self.resolver, columns, seen, wordy)
            if all(column is columns[name] for name, column in judged.columns.items()):
                return Outcome(plan, spool, judged, seen, wordy)
            columns = judged.columns

    def _jobs(self) -> list[Job]:
        jobs: list[Job] = []
        for file, (source, names) in enumerate(zip(self.opened.sources, self.opened.spellings, strict=True)):
            decimals = {name: source.decimal(names[name]) for name in self.profiled}
            for part in source.parts(self.block_size):
                jobs.append(Job(self.folder / str(len(jobs)), file, source.place, part, names, decimals))
        return jobs

    def styles(self, columns: dict[str, Column]) -> dict[str, Style]:
        styles = {name: column.style for name, column in columns.items()}
        if self.options.combine and self.options.combine.values in styles:
            styles |= dict.fromkeys(self.opened.spread.values(), styles[str(self.options.combine.values)])
        for joined in self.needs.joins:
            styles |= joined.by_names_here(joined.loaded.styles)
        return styles

    def _spool(self, plan: Plan) -> Spool:
        options, needs = self.options, self.needs
        categories = [name for name in plan.numeric if options.column(name).kind == "category"]
        if misused := [name for name in categories if "number" in needs.uses.get(name, set())]:
            raise DataError(Message("cells.declared_otherwise", column=misused[0]))
        numeric = [name for name in plan.numeric if name not in categories]
        # A default selection is read without a copy if it is one run of columns, and it seldom holds a made sum.
        sums = {name for name, formula in plan.formulas.items() if formula.made != "formula"}
        numeric.sort(key=lambda name: (name in sums, name in plan.parts))
        # The id and the name are labels like any other only where a stage or a check asks for them.
        unasked = [name for name in (options.id, options.name) if not needs.uses.get(str(name), set()) - {"name"}]
        labelled = [name for name in (*plan.labelled, *categories) if name not in unasked]
        fields = {name: f"text{i}" for i, name in enumerate(labelled)}
        index = {name: i for i, name in enumerate(numeric)}
        schema = Schema(
            index,
            {name: stored for name, stored in fields.items() if name not in index},
            options.id or ROW_NUMBER,
            tuple(source.place for source in self.opened.sources),
            anonymous=bool(needs.secret),
            ordered=options.ordered,
            written={name: stored for name, stored in fields.items() if name in index},
        )
        unique = list(dict.fromkeys(filter(None, [options.id, *(options.checks.unique or [])])))
        return Spool(schema, options.name, unique, needs.split_by, needs.secret)

    def _on_trust(self) -> list[str]:
        """Columns with nothing in their first rows, which no stage asked for as numbers."""
        blank = (name for name in self.profiled if self.columns[name].kind == "blank")
        return [name for name in blank if self.resolver.uses.get(name, set()) <= {"label", "filter"}]

    def _wordy(self, seen: PassSummary) -> list[str]:
        strays = {name: seen.flaws["stray", name].count for name in self._on_trust() if ("stray", name) in seen.flaws}
        counts = dict(zip(self.profiled, seen.as_read.count, strict=True)) if seen.as_read else {}
        return [name for name, count in strays.items() if counts[name] * 4 < count]

    def _between(self, done: Pass, seen: PassSummary, outcome: Outcome) -> tuple[list[str], list[Step]]:
        """What needs every row: the blocks for the next pass, and the steps that it starts with."""
        if done.combines is not None:
            return self._combine(done.combines, seen, outcome), []
        if not seen.parked:
            raise faults.no_rows(self.opened.name, outcome.seen)
        fitted = [adjusting.fit(seen, self.needs) for adjusting in done.adjusts]
        outcome.adjustments += [record for _, record in fitted]
        return seen.parked, [step for step, _ in fitted]

    def _combine(self, marks: list[str], seen: PassSummary, outcome: Outcome) -> list[str]:
        assert self.options.combine
        if not (frames := [frame for frame in map(Frame.resume, seen.parked) if len(frame)]):
            raise faults.no_rows(self.opened.name, seen)
        gathered = RowsById(frames)
        if not self.needs.is_replay:
            gathered.refuse_respelt_ids(self.options)
        uses = self.resolver.uses if self.needs.asks_about_people else {}
        scored = [name for name in marks if "number" in uses.get(name, ())]
        if self.options.combine.how != "sum":
            gathered.refuse_far_marks([name for name in scored if not self.options.has_range(name)], self.options)
        elif not self.options.combine.blanks:
            gathered.refuse_short_sums(scored, self.options.combine)
        remarks = [name for name, column in self.columns.items() if column.is_remark]
        combined = gathered.combine(self.options.combine, marks, self.opened.spread, remarks)
        if lost := sorted(self._needed_whole(outcome.plan) & combined.varying.keys()):
            raise DataError(combined.varying[lost[0]])
        outcome.varying, outcome.ratings = list(combined.varying), combined.ratings
        outcome.combined = (len(gathered.group), gathered.size)
        blocks = enumerate(gathered.blocks(combined))
        return [block.park(str(self.folder / f"combined{index}")).parked[0] for index, block in blocks]

    def _needed_whole(self, plan: Plan) -> set[str]:
        """The columns that are used once the rows are combined, and so need one value for each id."""
        uses, checks = self.needs.uses, self.options.checks
        needed = {name for name in uses if uses[name] - {"filter", "name"}}
        needed |= {*self.needs.compared, *(checks.unique or [])}
        needed |= {part for later in plan.passes[1:] for name in later.made for part in plan.parts[name]}
        return needed | {column.within for column in (self.options.columns or {}).values() if column.within}
