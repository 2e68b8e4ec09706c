"""Makes one row of all that share an id. It is the one step of preparing that holds every row in memory."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core import arrow
from mvreport.core.engine import First
from mvreport.core.errors import DataError
from mvreport.core.message import Message, Person, listed
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.prepare import far_marks
from mvreport.prepare.blocks import ids
from mvreport.prepare.entries import Rater, Rating
from mvreport.prepare.options import Combine, Dataset
from mvreport.prepare.steps.formula import tidy
from mvreport.prepare.steps.frame import Frame
from mvreport.prepare.steps.join import respelt_ids
from mvreport.prepare.steps.made import unadjusted
from mvreport.sources import cells

MOST_RATERS = 2000


@dataclass
class Combined:
    numbers: dict[str, np.ndarray] = field(default_factory=dict)
    text: dict[str, pa.Array] = field(default_factory=dict)
    withdrawn: dict[str, np.ndarray] = field(default_factory=dict)
    varying: dict[str, Message] = field(default_factory=dict)  # columns that have no one value for an id → an example
    ratings: list[Rating] = field(default_factory=list)


class RowsById:
    """All rows, grouped by id in the order in which the ids first appear."""

    def __init__(self, frames: list[Frame]) -> None:
        self.frames = frames
        self.starts = np.cumsum([0, *map(len, frames)])
        self.ids = self.labels(str(frames[0].id_name))
        self.group = cells.distinct(ids.comparable(self.ids))[1].astype(np.int64)
        self.first = np.unique(self.group, return_index=True)[1]
        self.size = len(self.first)
        self._coded: dict[str, tuple[list[str], np.ndarray]] = {}

    def labels(self, column: str) -> pa.Array:
        return pa.concat_arrays([frame.labels(column) for frame in self.frames])

    def numbers(self, column: str) -> np.ndarray:
        return np.concatenate([frame.numbers[column] for frame in self.frames])

    def _codes(self, column: str) -> tuple[list[str], np.ndarray]:
        """A column's levels, and each row's position among them. The raters' are asked for with every mark."""
        if column not in self._coded:
            labels = self.labels(column)
            levels = cells.levels(cells.spellings(labels))
            self._coded[column] = list(levels.values()), cells.level_codes(labels, levels)
        return self._coded[column]

    def combine(self, how: Combine, marks: list[str], spread: dict[str, str], remarks: Collection[str]) -> Combined:
        """`marks` are the columns to average or sum. `spread` maps each level of `names` to its new column."""
        combined = Combined()
        for name in self.frames[0].numbers:
            values = self.numbers(name)
            if name not in marks:
                only = np.append(values, np.nan)[self._only(name, values, combined)]
                combined.numbers[name] = np.full(self.size, np.nan) if name in combined.varying else only
            elif how.rater:
                self._rate(name, values, how.rater, combined)
            else:
                combined.numbers[name] = self._total(values, how)
        for name in (name for name in self.frames[0].text if name not in (*marks, self.frames[0].id_name)):
            labels = self.labels(name)
            codes = self._codes(name)[1].astype(float)
            rows = self._only(name, np.where(codes < 0, np.nan, codes), combined)
            combined.text[name] = labels.take(arrow.array(rows, rows < 0))
            if name in combined.varying and name in remarks:
                combined.text[name] = self._all_of(labels)
        combined.text[str(self.frames[0].id_name)] = arrow.take(self.ids, self.first)
        if how.names and how.values:
            combined.numbers |= self._spread(how.names, how.values, spread)
        combined.withdrawn = dict(self._withdrawals(how, spread))
        return combined

    def _withdrawals(self, how: Combine, spread: dict[str, str]) -> Iterator[tuple[str, np.ndarray]]:
        """For each mark, the ids that withdrew in any of their rows."""
        for name in sorted({name for frame in self.frames for name in frame.withdrawn}):
            rows = np.concatenate([frame.withdrawn.get(name, np.zeros(len(frame), bool)) for frame in self.frames])
            if how.names and name == how.values:
                level = cells.level_codes(self.labels(how.names), spread)
                for position, column in enumerate(spread.values()):
                    yield column, np.bincount(self.group, rows & np.isin(level, (position, -1))) > 0
            else:
                yield name, np.bincount(self.group, rows) > 0

    def refuse_respelt_ids(self, options: Dataset) -> None:
        """097 and 97 would become two people, each with some of the marks."""
        bare = cells.distinct(ids.bare(arrow.take(self.ids, self.first), bool(options.id_parts)))[1]
        if len(rows := self.first[np.bincount(bare)[bare] > 1][: First.SIZE]) and not options.has_exact_ids:
            raise Unanswered(respelt_ids(Message("combine.respelt"), list(map(self._id_at, rows)), options))

    def refuse_short_sums(self, columns: list[str], how: Combine) -> None:
        """A skipped blank counts as 0, which may cost someone with fewer marks than others their seat."""
        withdrawn = dict(self._withdrawals(how, {}))
        for name in columns:
            is_blank = np.isnan(self.numbers(name))
            count = np.bincount(self.group, ~is_blank)
            is_short = (count > 0) & (count < count.max()) & ~withdrawn.get(name, np.False_)
            if rows := np.flatnonzero(is_blank & is_short[self.group]).tolist():
                ways = ({"how": "sum", "blanks": way} for way in ("skip", "missing"))
                answers = [Answer(Message(f"combine.blanks_{way['blanks']}"), {"combine": way}) for way in ways]
                doubt = Message("combine.short_sum", column=name, count=len(rows))
                cells = [self._id_at(row, name) for row in rows[: First.SIZE]]
                raise Unanswered(Question(doubt, [Answer(Message("combine.fill_in"), {}), *answers], cells))

    def _id_at(self, row: int, column: str | None = None) -> Message:
        return Message("join.id_at", place=self._place(row, column), id=Person(self.ids[row].as_py()))

    def refuse_far_marks(self, columns: list[str], options: Dataset) -> None:
        for name in columns:
            marks = self.numbers(name)
            if sound := far_marks.sound_range(marks, higher_is_better=options.column(name).better != "lower"):
                rows = np.flatnonzero((marks < sound[0]) | (marks > sound[1])).tolist()
                cells = [far_marks.cell(self._place(row, name), marks[row], sound) for row in rows]
                raise far_marks.stop(cells, {name: marks})

    def _all_of(self, labels: pa.Array) -> pa.Array:
        """Each id's different labels, in one text."""
        lists = arrow.table({"id": self.group, "label": labels.cast(pa.string())}).group_by("id", use_threads=False)
        distinct = lists.aggregate([("label", "distinct")]).sort_by("id")["label_distinct"]
        return cells.to_text(pc.binary_join(distinct, arrow.constant(" / ")).combine_chunks())

    def _total(self, values: np.ndarray, how: Combine) -> np.ndarray:
        """An id with nothing but blanks has no value, which is not zero."""
        count = np.bincount(self.group, ~np.isnan(values))
        total = np.bincount(self.group, values if how.blanks == "missing" else np.nan_to_num(values))
        return tidy(np.where(count > 0, total / np.maximum(count, 1) if how.how == "mean" else total, np.nan))

    def _only(self, name: str, values: np.ndarray, combined: Combined) -> np.ndarray:
        """Each id's first row that has a value, or -1. The column is noted if a later row says otherwise."""
        given = np.flatnonzero(~np.isnan(values))
        groups, first = np.unique(self.group[given], return_index=True)
        rows = np.full(self.size, -1)
        rows[groups] = given[first]
        if len(differing := given[values[given] != values[rows[self.group[given]]]]):
            row = int(differing[0])
            places = {"place": self._place(row, name), "first": self._place(int(rows[self.group[row]]))}
            combined.varying[name] = Message("combine.varies", column=name, id=Person(self.ids[row].as_py()), **places)
        return rows

    def _spread(self, names: str, values: str, spread: dict[str, str]) -> dict[str, np.ndarray]:
        level, marks = cells.level_codes(self.labels(names), spread), self.numbers(values)
        rows = np.flatnonzero((level >= 0) & ~np.isnan(marks))
        cell = level[rows] * self.size + self.group[rows]
        _, first, index = np.unique(cell, return_index=True, return_inverse=True)
        if len(again := np.flatnonzero(first[index] != np.arange(len(rows)))):
            pairs = zip(rows[again[:20]].tolist(), rows[first[index[again[:20]]]].tolist(), strict=True)
            problems = [self._twice(row, earlier, list(spread.values())[level[row]]) for row, earlier in pairs]
            raise DataError(Message("combine.twice", names=names, problems=listed(problems, len(again))))
        wide = np.full((len(spread), self.size), np.nan)
        wide[level[rows], self.group[rows]] = marks[rows]
        return dict(zip(spread.values(), wide, strict=True))

    def _twice(self, row: int, earlier: int, name: str) -> Message:
        row_id = Person(self.ids[row].as_py())
        return Message("combine.twice_at", place=self._place(row), id=row_id, name=name, first=self._place(earlier))

    def _rate(self, name: str, marks: np.ndarray, by: str, combined: Combined) -> None:
        from mvreport.prepare.steps import raters  # SciPy is slow to load

        names, rater = self._codes(by)
        if len(names) > MOST_RATERS:
            raise DataError(Message("combine.too_many_raters", column=by, most=MOST_RATERS))
        if np.isnan(marks).all():
            combined.numbers[name] = combined.numbers[unadjusted(name)] = np.full(self.size, np.nan)
            return
        fit = raters.fit(self.group, rater, marks, self.size, len(names))
        combined.numbers[name], combined.numbers[unadjusted(name)] = tidy(fit.adjusted), tidy(fit.plain)
        is_repeated = fit.counts.sum() > np.sum(~np.isnan(fit.plain))
        if is_repeated and np.allclose(fit.plain[self.group], marks, rtol=1e-12, atol=0, equal_nan=True):
            return  # no rater's mark, but such as an age, which is copied to each of a person's rows
        active = np.flatnonzero(fit.counts).tolist()
        panels = list(dict.fromkeys(fit.panel[active].tolist()))
        told = [
            Rater(
                name=names[i],
                count=int(fit.counts[i]),
                mean=float(fit.means[i]),
                harshness=float(fit.harshness[i]),
                panel=panels.index(fit.panel[i]) + 1,
            )
            for i in active
        ]
        rating = Rating(
            column=name, by=by, count=len(told), panels=len(panels), reliability=fit.reliability, raters=told
        )
        combined.ratings.append(rating)

    def _place(self, row: int, column: str | None = None) -> Message:
        block = int(np.searchsorted(self.starts, row, side="right")) - 1
        frame = self.frames[block]
        return frame.place.at(int(frame.lines[row - self.starts[block]]), column)

    def blocks(self, combined: Combined) -> Iterator[Frame]:
        """Each id goes to the block of its first row, and is known by that row's line."""
        edges = pairwise(np.searchsorted(self.first, self.starts).tolist())
        for frame, offset, (start, stop) in zip(self.frames, self.starts, edges, strict=False):
            if size := stop - start:
                lines, rows = frame.lines[self.first[start:stop] - offset], np.arange(1, size + 1, dtype=np.int32)
                block = Frame(frame.file, frame.place, frame.id_name, size, lines, rows, frame.spelt)
                block.withdrawn = {name: flags[start:stop] for name, flags in combined.withdrawn.items()}
                block.is_combined = True
                block.numbers = {name: values[start:stop] for name, values in combined.numbers.items()}
                block.text = {name: arrow.take(text, np.arange(start, stop)) for name, text in combined.text.items()}
                yield block
