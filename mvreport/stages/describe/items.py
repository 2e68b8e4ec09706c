"""Item analysis of the columns that add up or average others: a questionnaire's scale, or an exam paper."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress
from typing import Self

import numpy as np

from mvreport.core.message import Finding, Severity
from mvreport.prepare.table import Table
from mvreport.stages.components import KEYED, keying
from mvreport.stats.moments import Moments
from mvreport.stats.reliability import cronbach_alpha

GOOD_ALPHA = 0.7  # the customary least for a scale
WEAK_ITEM = 0.1  # the item-rest correlation under which test makers customarily rewrite an item
ONE_SIDED_Z = 1.645  # 5%: a look at the key costs little, so the evidence need not be strong
WIDEST_RATING = 10  # from the lowest answer to the highest. A sum of wider parts, such as costs, is no scale


@dataclass(frozen=True)
class Scale:
    name: str
    items: list[str]
    moments: Moments  # of the rows that have every item
    covariance: np.ndarray  # of what each item adds to the total
    full_marks: np.ndarray  # of each item, as far as anyone reached them
    is_paper: bool  # most items are right or wrong
    is_rating: bool

    @classmethod
    def of(cls, name: str, moments: Moments, table: Table) -> Self:
        about = table.schema.about[name]
        items, index = about["parts"], [table.schema.numeric[item] for item in about["parts"]]
        weights = np.array([about.get("weights", {}).get(item, 1) for item in items])
        low, high = table.profile.low[index], table.profile.high[index]
        # No column varies more than one whose values all lie at its two ends (Bhatia and Davis).
        widest = (moments.mean - low) * (high - moments.mean)
        is_right_or_wrong = (low == 0) & (np.diag(moments.covariance) >= widest * (1 - 1e-9)) | (low == high)
        is_paper = len(items) > 2 and weights.min() > 0 and is_right_or_wrong.mean() > 0.5
        is_rating = about["made"] == "mean" or (len(items) > 2 and high.max() - low.min() <= WIDEST_RATING)
        covariance = moments.covariance * np.outer(weights, weights)
        return cls(name, items, moments, covariance, high, is_paper, is_rating)

    @property
    def share_right(self) -> np.ndarray:
        return self.moments.mean / np.where(self.full_marks > 0, self.full_marks, 1)

    @property
    def alpha(self) -> float:
        return cronbach_alpha(self.covariance)

    @property
    def _rest_variance(self) -> np.ndarray:
        """The variance of the total without each item."""
        variance = self.covariance.sum() - 2 * self.covariance.sum(axis=1) + np.diag(self.covariance)
        return np.where(variance > 1e-12 * np.trace(self.covariance), variance, np.nan)

    @property
    def item_rest(self) -> np.ndarray:
        """Each item's correlation with the total of the others."""
        own = np.diag(self.covariance)
        return (self.covariance.sum(axis=1) - own) / np.sqrt(np.where(own > 0, own, np.nan) * self._rest_variance)

    @property
    def alpha_without(self) -> np.ndarray:
        rest, own = len(self.items) - 1, np.diag(self.covariance)
        return (rest / (rest - 1) if rest > 1 else np.nan) * (1 - (own.sum() - own) / self._rest_variance)

    def findings(self) -> Iterator[Finding]:
        if self.is_paper:
            yield from self._paper_findings()
        elif self.is_rating and not np.isnan(self.alpha):
            yield self._scale_finding()

    def _scale_finding(self) -> Finding:
        as_counted = self.moments.correlation * np.sign(self.covariance * self.moments.covariance)
        turn = item_keying(as_counted, self.moments.effective_n)
        if backward := list(compress(self.items, turn < 0)):
            better = cronbach_alpha(self.covariance * np.outer(turn, turn))
            return self._finding("backward", "warning", names=backward, better=better, keyed=KEYED)
        return self._finding("scale") if self._is_good else self._finding("scale_loose", "note")

    def _paper_findings(self) -> Iterator[Finding]:
        is_against = self.item_rest < -ONE_SIDED_Z / np.sqrt(self.moments.effective_n - 1)
        if against := list(compress(self.items, is_against)):
            yield self._finding("check_key", "warning", names=against)
        if unsolved := list(compress(self.items, self.full_marks == 0)):
            yield self._finding("unsolved", "warning", names=unsolved)
        if not np.isnan(self.alpha):
            yield self._finding("paper", lead=True) if self._is_good else self._finding("paper_loose", lead=True)
        if weak := list(compress(self.items, ~is_against & (np.round(self.item_rest, 2) < WEAK_ITEM))):
            yield self._finding("weak_items", "note", names=weak, least=WEAK_ITEM)

    @property
    def _is_good(self) -> bool:
        return round(self.alpha, 2) >= GOOD_ALPHA

    def _finding(self, key: str, severity: Severity = "info", lead: bool = False, **more: object) -> Finding:
        values = {"column": self.name, "items": len(self.items), "alpha": self.alpha, "threshold": GOOD_ALPHA}
        return Finding(f"describe.{key}", severity, lead=lead or severity == "warning", **values, **more)


def item_keying(correlation: np.ndarray, n: float) -> np.ndarray:
    """−1 for each reversed item. They are found by their first component, since several hide each other in a sum."""
    values, vectors = np.linalg.eigh(np.nan_to_num(correlation))
    # Among unrelated items, chance alone makes a first component, and turns some of them round.
    is_shared = values[-1] > (1 + np.sqrt(len(correlation) / n)) ** 2
    return keying(vectors[:, -1] * np.sqrt(values[-1])) if is_shared else np.ones(len(correlation))


def items_of(columns: list[str], table: Table) -> dict[str, list[str]]:
    """Each of these columns that adds up or averages several others → those."""
    about = {name: table.schema.about.get(name, {}) for name in columns}
    return {
        name: own["parts"] for name, own in about.items() if own.get("made") in ("sum", "mean") and own["parts"][1:]
    }
