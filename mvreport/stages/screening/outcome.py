"""Everyone's status in one role, judged against the cut that the assignment leaves.

Every count, list and sentence of the report comes from an `Outcome`, so that they cannot disagree.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mvreport.stages.screening.cohort import Cohort
from mvreport.stages.screening.error import Exam, ScoreError, score_error
from mvreport.stages.screening.near_miss import near_misses
from mvreport.stages.screening.options import Role
from mvreport.stages.screening.proposal import Proposal
from mvreport.stages.screening.roles import Ranked

STATUSES = ("absent", "below_minimum", "out", "borderline", "clear", "elsewhere", "ranked")
FEW_BORDERLINE = 6  # sentences can name so many
FEW_CLEAR = 0.25  # of the proposed. With fewer clear, nearly the whole shortlist would be shown as in doubt


@dataclass
class Outcome:
    ranked: Ranked
    proposal: Proposal
    exam: Exam
    confidence: float

    @property
    def name(self) -> str:
        return self.ranked.name

    @property
    def role(self) -> Role:
        return self.ranked.role

    @property
    def cohort(self) -> Cohort:
        return self.ranked.cohort

    @cached_property
    def error(self) -> ScoreError:
        return score_error(self.ranked, self.exam)

    @cached_property
    def worth(self) -> np.ndarray:
        """Of one mark in each subject, with totals taken apart."""
        return self.exam.in_parts(self.ranked.scale.worth)

    @cached_property
    def contenders(self) -> np.ndarray:
        """The ranked people who have no seat elsewhere, best first."""
        return self.ranked.among(self.proposal.other_role < 0)

    @cached_property
    def last(self) -> int | None:
        """The lowest person to be proposed, or tied for a seat."""
        chosen = self.ranked.among(self.proposal.chosen)
        return int(chosen[-1]) if len(chosen) else None

    @cached_property
    def rival(self) -> int | None:
        """The first person who could have a seat and is not proposed."""
        waiting = self.ranked.among(self.ranked.eligible & ~self.proposal.proposed & (self.proposal.other_role < 0))
        return int(waiting[0]) if len(waiting) else None

    @property
    def is_full(self) -> bool:
        return bool(self.ranked.role.seats and self.proposal.chosen.sum() >= self.ranked.role.seats)

    @property
    def is_uncontested(self) -> bool:
        return self.rival is None and self.ranked.role.pass_mark is None

    @cached_property
    def cut(self) -> float | None:
        """The score of the cut line: midway between the last person in and the first out, or else the pass mark."""
        if self.last is None or self.rival is None:
            return self.ranked.role.pass_mark
        return float(self.ranked.placed[[self.last, self.rival]].mean())

    @cached_property
    def _across(self) -> tuple[float, float]:
        """The scores that the others, and that the proposed, are compared with. NaN where there is nobody."""
        placed, is_contested = self.ranked.placed, self.is_full or self.rival is not None
        last = placed[self.last] if self.last is not None and is_contested else np.nan
        return last, np.nan if self.rival is None else placed[self.rival]

    def above(self, first: int, second: int) -> float:
        """The probability that the first person is truly above the second."""
        assert self.error.noise
        return float(self.error.noise.probability(self.ranked.placed[first] - self.ranked.placed[second]))

    @cached_property
    def probability(self) -> np.ndarray:
        """Of being truly above the cut: above the nearest person across it, and at or above the pass mark."""
        ranked, noise, people = self.ranked, self.error.noise, self.contenders
        found = np.full(len(ranked.rank), np.nan)
        if noise is None:
            return found
        last, rival = self._across
        found[people] = noise.probability(ranked.placed[people] - np.where(self.proposal.proposed[people], rival, last))
        if ranked.role.pass_mark is not None:
            reaches = noise.reaches(ranked.score[people], ranked.role.pass_mark, ranked.center)
            found[people] = np.fmin(found[people], reaches)
        return found

    @property
    def band(self) -> list[float] | None:
        """The same rule for a chart: how far a band reaches down and up, so that only the borderline cross the cut."""
        ranked, noise, cut = self.ranked, self.error.noise, self.cut
        if cut is None or noise is None or not self.shows_statuses or not len(self.contenders):
            return None
        (last, rival), margin = self._across, noise.margin(self.confidence)
        out, clear = last - margin, rival + margin
        if ranked.role.pass_mark is not None:
            low, high = noise.decisive_scores(ranked.role.pass_mark, ranked.center, self.confidence)
            out, clear = np.fmax(out, low), np.fmax(clear, high)
        # Across a wide gap at the cut, even the nearest two are decided. Their bands still have a width.
        gaps = np.abs(ranked.score[self.contenders] - cut)
        reach = np.clip([clear - cut, cut - out], min(margin, gaps.min()) / 2, 2 * gaps.max() + ranked.spread)
        return None if np.isnan(reach).any() else (reach if self.role.points else 10 * reach / ranked.spread).tolist()

    @property
    def is_beaten(self) -> np.ndarray:
        return ~self.proposal.chosen & (self.probability <= 1 - self.confidence)

    @cached_property
    def status(self) -> np.ndarray:
        """Positions in `STATUSES`. The first case that fits holds. A reserve is still in the running, so never out."""
        cases = {
            "absent": self.ranked.absent,
            "below_minimum": np.isnan(self.ranked.rank),
            "ranked": self.ranked.eligible & self.role.is_ranking,
            "elsewhere": self.proposal.other_role >= 0,
            "clear": self.proposal.proposed & ((self.probability >= self.confidence) | self.is_uncontested),
            "out": self.is_beaten & ~self.proposal.reserve,
        }
        codes = list(map(STATUSES.index, cases))
        return np.select(list(cases.values()), codes, STATUSES.index("borderline")).astype(np.int8)

    def has(self, status: str) -> np.ndarray:
        return self.ranked.applied & (self.status == STATUSES.index(status))

    def having(self, status: str) -> np.ndarray:
        return self.ranked.among(self.has(status))

    @cached_property
    def shows_statuses(self) -> bool:
        """Whether the statuses are worth leading with.

        Where only the worst case of the error is known, and that leaves hardly anyone clear, they tell of what we do
        not know and not of the applicants.
        """
        if self.role.is_ranking or self.error.basis == "unknown":
            return False
        if self.error.basis == "known":
            return True
        is_few = self.has("borderline").sum() <= FEW_BORDERLINE
        return bool(is_few or self.has("clear").sum() >= FEW_CLEAR * self.proposal.proposed.sum() > 0)

    @cached_property
    def tie_broken(self) -> np.ndarray:
        """Those with the last seat's score, where a tie-break put some of them in and others out."""
        ranked = self.ranked
        if self.last is None or not ranked.role.tie_break:
            return np.zeros(len(ranked.rank), bool)
        level = (ranked.score == ranked.score[self.last]) & ranked.eligible & (self.proposal.other_role < 0)
        return level & (len(np.unique(ranked.rank[level])) > 1 and not self.proposal.proposed[level].all())

    @cached_property
    def near_misses(self) -> np.ndarray:
        """Who has no seat, and would make the cut here but for one blank or one narrowly missed minimum."""
        ranked, is_free = self.ranked, (self.proposal.other_role < 0) & (not self.role.is_ranking)
        bar = ranked.center if ranked.role.pass_mark is None else ranked.role.pass_mark
        return near_misses(ranked, self.exam, is_free, float(ranked.score[self.last]) if self.is_full else bar)
