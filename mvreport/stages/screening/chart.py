"""What a role's chart shows: a few people around the cut line, with bands that tell the same as their statuses."""

import numpy as np

from mvreport.document.plots import Interval
from mvreport.stages.screening.outcome import STATUSES, Outcome

CHARTED = 16
BESIDE_CUT = 3  # on each side, and as many again of those who are clear and of those who are out


def charted(outcome: Outcome) -> np.ndarray:
    """Those next to the cut line, and an even spread over the rest of the range that is in question."""
    people, inside = outcome.contenders, int(outcome.proposal.proposed.sum())
    size = len(people)
    if outcome.shows_statuses:
        first = max(0, len(outcome.having("clear")) - BESIDE_CUT)
        last = min(size - 1, size - len(outcome.having("out")) + BESIDE_CUT - 1)
    else:  # the proposed, and as many again
        first, last = 0, min(size - 1, 2 * int(outcome.proposal.chosen.sum()))
    if last - first < CHARTED:
        start = max(0, min((first + last + 1 - CHARTED) // 2, size - CHARTED))
        return people[start : start + CHARTED]
    below_cut = np.clip(outcome.proposal.tied.sum() + 1, BESIDE_CUT, CHARTED // 2)  # a short tie is shown whole
    beside = np.clip(np.arange(inside - BESIDE_CUT, inside + below_cut), 0, size - 1)
    count = (CHARTED - len(beside)) // 2
    above, below = (np.linspace(*ends, count, endpoint=False) for ends in ((first, beside[0]), (last, beside[-1])))
    return people[np.unique(np.concatenate([above, beside, below]).round().astype(int))]


def cut_line(outcome: Outcome) -> float | None:
    return None if outcome.cut is None else float(_on_axis(outcome, np.array(outcome.cut)))


def intervals(outcome: Outcome, people: np.ndarray) -> list[Interval]:
    ranked, scores = outcome.ranked, outcome.ranked.score[people]
    down, up = _reach(outcome, scores)
    # Someone who is held below another has a status that their own score does not explain.
    banded = np.where(ranked.placed[people] < scores, np.nan, scores)
    values, lows, highs = (_on_axis(outcome, own) for own in (scores, banded - down, banded + up))
    return [
        Interval(name=f"{ranked.rank[person]:.0f}. {who}", value=value, low=low, high=high, tone=_tone(outcome, person))
        for person, who, value, low, high in zip(people, ranked.cohort.who(people), values, lows, highs, strict=True)
    ]


def _reach(outcome: Outcome, scores: np.ndarray) -> tuple[float, float]:
    """How far a band goes down and up: so far that it crosses the cut line for just those who are in doubt."""
    cut, noise = outcome.cut, outcome.error.noise
    if cut is None or noise is None or not outcome.shows_statuses or not len(scores):
        return np.nan, np.nan
    out, clear = outcome.decisive_scores
    # Across a wide gap at the cut, even the nearest two are decided. Their bands still have a width, and do not meet.
    least = min(noise.margin(outcome.confidence) / 2, np.abs(scores - cut).min() / 2)
    most = 1.1 * np.ptp(np.append(scores, cut))  # a vast error must not squeeze the points into one spot
    down, up = np.clip([clear - cut, cut - out], least, most or np.inf)
    return down, up


def _on_axis(outcome: Outcome, scores: np.ndarray) -> np.ndarray:
    return scores if outcome.role.points else outcome.ranked.hensachi(scores)


def _tone(outcome: Outcome, person: int) -> str:
    """The status, or else the proposal in the same three colours."""
    if outcome.shows_statuses or outcome.proposal.tied[person]:
        return STATUSES[outcome.status[person]]
    return "clear" if outcome.proposal.proposed[person] else "out"
