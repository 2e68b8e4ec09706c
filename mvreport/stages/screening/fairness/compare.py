"""Compares the groups of a column: their pass rates at each step, and their scores."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, NotRequired, TypedDict

import numpy as np

from mvreport.stages.screening.fairness import groups
from mvreport.stages.screening.outcome import Outcome
from mvreport.stages.screening.proposal import over_all_roles
from mvreport.stats import selection

FOUR_FIFTHS = 0.8  # the impact ratio under which the US Uniform Guidelines see adverse impact
ALPHA = 0.05  # the usual level of significance, which those guidelines are applied with
LEAST_EXPECTED = 2  # passes in a group at equal rates; with fewer, its rate shows nothing
VISIBLE_GAP = 3  # points of 偏差値: a Cohen's d of 0.3, between his small and medium effects

Verdict = Literal["reference", "top_mean", "flagged", "lower", "watch", "few", "even", "withheld"]
Test = Callable[[int, int], float]  # two groups → the p of their difference


class Rate(TypedDict):
    role: str | None  # None for all roles together
    step: str
    column: str
    group: str | None
    n: int | None
    passed: int | None
    rate: float | None
    impact_ratio: float | None
    p: float | None
    reference: str | None
    verdict: Verdict
    tied: NotRequired[int]  # for a seat, and so not among those who passed
    with_small: NotRequired[int]


class Gap(TypedDict):
    """A group's mean 偏差値 in a role, against a higher group's."""

    role: str
    column: str
    group: str
    n: int
    mean_hensachi: float
    gap: float | None
    p: float | None
    reference: str
    verdict: Verdict
    subject: str | None  # that makes the most of the gap
    subject_gap: float | None
    with_small: NotRequired[int]


class Step(NamedTuple):
    outcome: Outcome | None  # None for all roles together
    name: str
    faced: np.ndarray
    passed: np.ndarray
    tied: np.ndarray | None = None


@dataclass
class Comparison:
    column: str
    rates: list[Rate] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    # (role, group) → the subject whose minimum stops the most of them, beyond what it does of the reference group
    barriers: dict[tuple[str | None, str | None], str] = field(default_factory=dict)

    @property
    def has_rates(self) -> bool:
        return any(row["p"] is not None for row in self.rates)

    def at_shortlist(self, role: str) -> list[Rate]:
        return [row for row in self.rates if row["n"] and (row["role"], row["step"]) == (role, "shortlist")]


def compare(outcomes: list[Outcome], column: str, least: int) -> Comparison:
    names, codes = groups.groups_of(outcomes[0].cohort.labels[column], column)
    found = Comparison(column)
    hidden = np.zeros(len(names), int)  # of each group, the people whom the roles' tables do not show apart
    largest = np.argsort(-_sizes(codes, names), kind="stable")
    for step in _steps(outcomes):
        own = np.where(step.faced, codes, -1)
        sizes = _sizes(own, names)
        # The table over all roles must not show what, less the roles' own, would leave a small group.
        gives_away = (hidden > 0) & (hidden < least) & (step.outcome is None)
        small = (sizes > 0) & ((sizes < least) | gives_away)
        if step.name == "shortlist":
            hidden[small] += sizes[small]
        shown = groups.protect(own, sizes, small, largest, least)
        rates = [] if step.outcome and step.outcome.role.is_ranking else list(_rates(step, column, names, shown))
        found.rates += rates
        if step.outcome and step.name == "shortlist":
            found.gaps += _gaps(step.outcome, column, names, shown, len(outcomes))
        elif step.outcome:
            found.barriers |= _barriers(step.outcome, rates, names, shown)
    return found


def _sizes(codes: np.ndarray, names: list[str]) -> np.ndarray:
    return np.bincount(codes[codes >= 0], minlength=len(names))


def _steps(outcomes: list[Outcome]) -> Iterator[Step]:
    pools = [outcome.ranked.applied & ~outcome.ranked.absent for outcome in outcomes]
    for outcome, pool in zip(outcomes, pools, strict=True):
        if outcome.role.minimum:
            yield Step(outcome, "minimum", pool, ~np.isnan(outcome.ranked.rank))
        yield Step(outcome, "shortlist", pool, outcome.proposal.proposed, outcome.proposal.tied)
    selecting = [pool for outcome, pool in zip(outcomes, pools, strict=True) if not outcome.role.is_ranking]
    if len(selecting) > 1:
        yield Step(None, "shortlist", np.any(selecting, axis=0), *over_all_roles([own.proposal for own in outcomes]))


def _reference(group: int, best: int, sizes: np.ndarray, levels: np.ndarray, test: Test) -> tuple[int, float]:
    """Whom a group is compared with, and the p of that: the best, unless it is so small that it hides a real gap.

    The best is picked after the fact, so every pair of groups counts as a test (Bonferroni).
    """
    pairs, above = math.comb(np.count_nonzero(sizes), 2), np.flatnonzero(levels > levels[group])
    largest = int(above[sizes[above].argmax()]) if len(above) else best
    tested = [(other, min(1.0, pairs * test(group, other))) for other in (best, largest)]
    return next((own for own in tested if own[1] < ALPHA), tested[0])


def _rates(step: Step, column: str, names: list[str], shown: groups.Disclosed) -> Iterator[Rate]:
    sizes, counts = _sizes(shown.codes, names), _sizes(shown.codes[step.passed], names)
    present = np.flatnonzero(sizes).tolist()
    best = max(present, key=lambda group: (counts[group] / sizes[group], sizes[group]), default=0)
    blank = Rate(
        role=step.outcome.name if step.outcome else None, step=step.name, column=column, group=None, n=None,
        passed=None, rate=None, impact_ratio=None, p=None, reference=None, verdict="withheld",
    )  # fmt: skip

    def fisher(a: int, b: int) -> float:
        return selection.fisher_exact(counts[a], sizes[a], counts[b], sizes[b])

    for group in present:
        n, passed = int(sizes[group]), int(counts[group])
        row = blank | {"group": names[group], "n": n, "passed": passed, "rate": passed / n, "reference": names[best]}
        row["verdict"] = "reference"
        if step.tied is not None and step.tied.any():
            row["tied"] = int(np.sum(shown.codes[step.tied] == group))
        if group != best:
            other, p = _reference(group, best, sizes, counts / np.maximum(sizes, 1), fisher)
            ratio = passed / n * sizes[other] / counts[other] if counts[other] else 1.0
            is_near = selection.ratio_above(FOUR_FIFTHS, passed, n, counts[other], sizes[other]) < ALPHA
            verdict = _rate_verdict(ratio, p, is_near, expected=n * counts.sum() / sizes.sum())
            row |= {"impact_ratio": ratio, "p": p, "reference": names[other], "verdict": verdict}
        yield row | {"with_small": 1} if group == shown.host else row
    if shown.has_withheld:  # not even their names: a rare answer may point to one person
        yield blank


def _rate_verdict(ratio: float, p: float, is_near: bool, expected: float) -> Verdict:
    """To find no gap is not to show that there is none. A group `is_near` where the counts rule out a wide one."""
    if p < ALPHA:
        return "flagged" if ratio < FOUR_FIFTHS else "lower"
    return "few" if expected < LEAST_EXPECTED else "watch" if ratio < FOUR_FIFTHS else "even" if is_near else "few"


def _gaps(outcome: Outcome, column: str, names: list[str], shown: groups.Disclosed, roles: int) -> Iterator[Gap]:
    ranked, sizes = outcome.ranked, _sizes(shown.codes, names)
    members = {group: np.flatnonzero(shown.codes == group) for group in np.flatnonzero(sizes > 1).tolist()}
    if len(members) < 2:
        return
    scores = {group: ranked.hensachi(ranked.score[people]) for group, people in members.items()}
    means = np.array([scores[group].mean() if group in scores else -np.inf for group in range(len(names))])
    best, subjects = int(means.argmax()), np.flatnonzero(outcome.worth)
    marks = {group: _means(ranked.cohort.marks[np.ix_(subjects, people)]) for group, people in members.items()}

    def welch(a: int, b: int) -> float:
        return roles * selection.welch(scores[a], scores[b])  # each role's scores are tested too

    for group, own in scores.items():
        row = Gap(
            role=ranked.name, column=column, group=names[group], n=len(own), mean_hensachi=means[group], gap=None,
            p=None, reference=names[best], verdict="top_mean", subject=None, subject_gap=None,
        )  # fmt: skip
        if group != best:
            other, p = _reference(group, best, np.where(sizes > 1, sizes, 0), means, welch)
            gap = means[other] - means[group]
            is_near = selection.welch(own + VISIBLE_GAP, scores[other]) / 2 < ALPHA  # one-sided
            row |= {"gap": gap, "p": p, "reference": names[other], "verdict": _gap_verdict(gap, p, is_near)}
            if row["verdict"] not in ("even", "few"):
                parts = np.nan_to_num(10 * outcome.worth[subjects] * (marks[other] - marks[group]) / ranked.spread)
                row |= {"subject": ranked.cohort.subjects[subjects[parts.argmax()]], "subject_gap": parts.max()}
        yield row | {"with_small": 1} if group == shown.host else row


def _gap_verdict(gap: float, p: float, is_near: bool) -> Verdict:
    if p < ALPHA:
        return "flagged" if gap >= VISIBLE_GAP else "lower"
    return "watch" if gap >= VISIBLE_GAP else "even" if is_near else "few"


def _means(marks: np.ndarray) -> np.ndarray:
    return np.ma.masked_invalid(marks).mean(axis=1).filled(np.nan)


def _barriers(
    outcome: Outcome, rates: list[Rate], names: list[str], shown: groups.Disclosed
) -> dict[tuple[str | None, str | None], str]:
    ranked = outcome.ranked

    def failing(name: str | None) -> np.ndarray:
        marks = ranked.cohort.marks[:, shown.codes == names.index(str(name))]
        return np.mean(marks < ranked.minimum[:, None], axis=1)

    return {
        (row["role"], row["group"]): ranked.cohort.subjects[
            np.argmax(failing(row["group"]) - failing(row["reference"]))
        ]
        for row in rates
        if row["verdict"] in ("flagged", "lower", "watch")
    }
