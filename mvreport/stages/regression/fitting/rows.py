"""One block's predictors, outcome and weights, and what each pass of the fit sums from them."""

from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from mvreport.core.engine import Tally
from mvreport.sources import cells
from mvreport.stages.regression.fitting.design import Design
from mvreport.stages.regression.fitting.encoding import Encoded, blanks
from mvreport.stages.regression.fitting.spec import Spec
from mvreport.stages.scan import Fault, Kept, Scan
from mvreport.stats import glm, ols, refine
from mvreport.stats.moments import Moments


@dataclass(frozen=True)
class Values:
    """The outcome's lowest and highest value, with a third between them if there is one."""

    found: tuple[float, ...] = ()

    @classmethod
    def of(cls, y: np.ndarray) -> "Values":
        if not len(y):
            return cls()
        low, high = y.min(), y.max()
        between = y[np.argmax((y > low) & (y < high))]
        return cls(tuple(sorted({float(low), float(between), float(high)})))

    def __add__(self, other: "Values") -> "Values":
        return Values.of(np.array(self.found + other.found))


@dataclass
class Gathered(Tally):
    moments: Moments
    values: Values


@dataclass(frozen=True)
class Reader:
    """How a block's rows become the predictors, the outcome and the weights."""

    spec: Spec
    design: Design
    groups: dict[str, list[str]] = field(default_factory=dict)  # the folded levels of `check_by` and `cluster_by`
    outcomes: tuple[str, ...] = ()  # those of an outcome in words
    event: float | None = None  # the outcome's value that counts as 1
    before: dict[int, np.ndarray] | None = None  # for differences: the last row before each block

    def keep(self, index: list[int]) -> "Reader":
        before = self.before and {block: row[[*index, -1]] for block, row in self.before.items()}
        return replace(self, design=self.design.keep(index), before=before)

    def spellings(self, columns: list[str], scan: Scan) -> dict[str, Counter[str]]:
        kept = Observed(self, scan).kept
        return {name: cells.spellings(kept.of(scan.rows.labels(name))) for name in columns}

    def last_row(self, scan: Scan) -> dict[int, np.ndarray]:
        block = Observed(self, scan)
        return {scan.block.index: np.append(block.x[:, -1], block.y[-1])} if len(block.kept) else {}

    def gather(self, scan: Scan) -> Gathered:
        block, spec = Observed(self, scan), self.spec
        if spec.exposure:  # its rates, each of which is as precise as its exposure is long
            exposure = np.exp(block.offset)
            return Gathered(Moments.of(np.vstack([block.x, block.y / exposure]), exposure), Values.of(block.y))
        if self.design.is_plain and not (spec.weights or spec.logged or spec.differences or self.outcomes):
            return Gathered(scan.moments([*self.design.names, spec.y], block.kept), Values.of(block.y))
        return Gathered(Moments.of(np.vstack([block.x, block.y]), block.weights), Values.of(block.y))

    def gradient(self, fit: ols.Fit, scan: Scan) -> np.ndarray:
        block = Observed(self, scan)
        x = list(map(refine.exact, block.x)) if self.spec.differences else block.exact_x()
        return refine.gradient(fit, x, block.y, block.weights)

    def step(self, fit: ols.Fit, scan: Scan) -> glm.Step:
        block = Observed(self, scan)
        return glm.step(self.spec.family.working, fit, block.x, block.y, block.offset)


class Observed(Encoded):
    """With the outcome, which new rows lack."""

    def __init__(self, reader: Reader, scan: Scan) -> None:
        spec, rows = reader.spec, scan.rows
        in_words = spec.y in rows.schema.text
        positive = filter(None, [spec.weights, spec.exposure, spec.y if spec.logged else None])
        faults: list[Fault] = [("not_positive", name, rows.numbers([name])[0] <= 0) for name in positive]
        faults += [blanks(scan, name) for name in filter(None, [spec.y if in_words else None, spec.cluster_by])]
        if spec.without:
            faults.append(("influential", spec.y, np.isin(scan.block.lottery, spec.without)))
        numbers = filter(None, [None if in_words else spec.y, *reader.design.numbers, spec.weights, spec.exposure])
        super().__init__(reader.design, scan, list(dict.fromkeys(numbers)), faults)

        self.weights = self.numbers([spec.weights])[0] if spec.weights else None
        self.offset = np.log(self.numbers([spec.exposure])[0]) if spec.exposure else np.zeros(len(self.kept))
        y = self.kept.of(
            cells.level_codes(rows.labels(spec.y), reader.outcomes) if in_words else rows.numbers([spec.y])[0]
        )
        self.y = np.log(y) if spec.logged else np.asarray(y if reader.event is None else y == reader.event, float)
        if reader.before is not None and len(self.kept):
            self._take_differences(reader.before.get(scan.block.index), spec.y)

    def _take_differences(self, before: np.ndarray | None, outcome: str) -> None:
        values = np.vstack([self.x, self.y])
        if before is None:
            is_first = np.arange(len(self.rows)) == self.kept.index[0]
            self.kept = Kept(self.kept.index[1:], [*self.kept.faults, ("first_row", outcome, is_first)])
        steps = np.diff(values if before is None else np.column_stack([before, values]))
        self.x, self.y = steps[:-1], steps[-1]
