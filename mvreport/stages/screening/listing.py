"""The people whom the report lists: a bounded number, and always those that a sentence or a chart names."""

from typing import cast

import numpy as np
import pyarrow as pa

from mvreport.document.plots import Interval
from mvreport.stages.screening.findings import MOST_NAMED
from mvreport.stages.screening.outcome import STATUSES, Outcome
from mvreport.stages.screening.records import Carded, Changed, Listed, People, RolePeople, Wanted
from mvreport.stages.screening.second_look import close_call, close_pairs
from mvreport.stages.screening.what_if import Difference

CHARTED = 16
MOST_CHANGED, MOST_WANTED = 20, 100
# Shared among the roles, so that the report stays small however many there are.
REPORTED_ROWS, REPORTED_CARD_BARS = 600, 2500


def people(outcomes: list[Outcome], rankings: list[pa.Table], otherwise: list[list[Difference]], cards: int) -> People:
    cohort = outcomes[0].ranked.cohort
    rows = min(200, REPORTED_ROWS // len(outcomes))
    cards = min(cards, REPORTED_CARD_BARS // (len(outcomes) * len(cohort.subjects)))
    chosen = {outcome.ranked.name: outcome.among(outcome.proposal.chosen) for outcome in outcomes}
    return People(
        roles=[_role(*own, rows, cards) for own in zip(outcomes, rankings, otherwise, strict=True)],
        shortlists={
            role: dict(zip(cohort.text["id"].take(own).to_pylist(), cohort.who(own), strict=True))
            for role, own in chosen.items()
        },
        several=_several(outcomes),
    )


def _several(outcomes: list[Outcome]) -> list[Wanted]:
    cohort, wanted = outcomes[0].ranked.cohort, {own.ranked.name: own.ranked.within_seats for own in outcomes}
    seated = {own.ranked.name: own.proposal.chosen for own in outcomes if own.ranked.role.seats}
    several = np.flatnonzero(np.sum(list(wanted.values()), axis=0) > 1)
    several = several[np.argsort(cohort.id_order[several])][:MOST_WANTED]
    return [
        Wanted(
            who=who, roles=[r for r in wanted if wanted[r][person]], proposed=[r for r in seated if seated[r][person]]
        )
        for person, who in zip(several, cohort.who(several), strict=True)
    ]


def _role(outcome: Outcome, table: pa.Table, otherwise: list[Difference], rows: int, cards: int) -> RolePeople:
    ranked, cohort = outcome.ranked, outcome.ranked.cohort
    position = np.cumsum(ranked.applied) - 1  # of each person's row

    def records(people: np.ndarray) -> list[Listed]:
        own = table.take(position[people]).drop_columns([table.column_names[0], *cohort.text.keys() & {"name"}])
        return [cast(Listed, row | {"who": who}) for row, who in zip(own.to_pylist(), cohort.who(people), strict=True)]

    charted, pairs = _charted(outcome), close_pairs(outcome)
    deserving = outcome.among(outcome.proposal.chosen | (outcome.has("borderline") & bool(outcome.error.noise)))
    carded = deserving[: cards if len(cohort.subjects) > 1 else 0]
    return RolePeople(
        rows=records(_listed(outcome, np.append(charted, np.array(pairs, int)), rows)),
        cards=[
            Carded(**record, marks=cohort.marks[:, person].tolist(), profile=cohort.hensachi[:, person].tolist())
            for record, person in zip(records(carded), carded, strict=True)
        ],
        deserving=len(deserving),
        chart=_intervals(outcome, charted),
        cut=_cut(outcome),
        calls=[close_call(outcome, *pair) for pair in pairs],
        changed=[row for difference in otherwise for row in _changed(outcome, difference)],
    )


def _listed(outcome: Outcome, named: np.ndarray, most: int) -> np.ndarray:
    """In order of rank. Where not all fit, the shortlist and the borderline nearest the cut come first."""
    ranked, proposal = outcome.ranked, outcome.proposal
    unranked = np.flatnonzero(ranked.applied & np.isnan(ranked.rank))
    unranked = unranked[np.lexsort((ranked.cohort.id_order[unranked], ranked.absent[unranked]))]
    everyone = np.append(ranked.order, unranked)
    shortlist, borderline = outcome.among(proposal.chosen | proposal.reserve), outcome.having("borderline")
    steps_from_cut = np.abs(np.flatnonzero(outcome.has("borderline")[outcome.contenders]) - proposal.proposed.sum())
    nearest = borderline[np.argsort(steps_from_cut, kind="stable")]
    moved = (outcome.having("elsewhere"), outcome.among(proposal.chosen & ~ranked.within_seats))
    needed = np.concatenate([named, outcome.near_misses[: 2 * MOST_NAMED], *(own[: MOST_NAMED + 1] for own in moved)])
    wanted = np.concatenate([needed, shortlist[: most * 3 // 4], nearest[:most], shortlist[:most], everyone[:most]])
    kept = list(dict.fromkeys(wanted.tolist()))[: max(most, len(set(needed.tolist())))]
    return everyone[np.isin(everyone, kept)]


def _charted(outcome: Outcome) -> np.ndarray:
    """Those next to the cut line, and a spread from the last who are clear to the first who are out."""
    people, inside = outcome.contenders, int(outcome.proposal.proposed.sum())
    size = len(people)
    first = max(0, len(outcome.having("clear")) - 3)
    last = min(size - 1, size - len(outcome.having("out")) + 2)
    if size <= CHARTED or last - first < CHARTED or not outcome.error.noise:
        middle = first + last + 1 if outcome.error.noise else 2 * inside
        start = max(0, min((middle - CHARTED) // 2, size - CHARTED))
        return people[start : start + CHARTED]
    beside = np.clip(np.arange(inside - 3, inside + 3), 0, size - 1)
    ends = ((first, beside[0]), (last, beside[-1]))
    spread = (np.linspace(a, b, (CHARTED - len(beside)) // 2, endpoint=False) for a, b in ends)
    return people[np.unique(np.concatenate([beside, *spread]).round().astype(int))]


def _on_chart(outcome: Outcome, scores: np.ndarray) -> np.ndarray:
    return scores if outcome.ranked.role.points else outcome.ranked.hensachi(scores)


def _intervals(outcome: Outcome, people: np.ndarray) -> list[Interval]:
    ranked, noise = outcome.ranked, outcome.error.noise
    # Two bands of this half-width just touch when one person leads the other with the stated confidence.
    band = noise.margin(outcome.confidence) / 2 if noise and ranked.role.seats else np.nan
    values, lows, highs = (_on_chart(outcome, ranked.score[people] + shift) for shift in (0, -band, band))
    return [
        Interval(name=f"{ranked.rank[person]:.0f}. {who}", value=value, low=low, high=high, tone=_tone(outcome, person))
        for person, who, value, low, high in zip(people, ranked.cohort.who(people), values, lows, highs, strict=True)
    ]


def _tone(outcome: Outcome, person: int) -> str:
    """Where the error is unknown, the colours tell the proposal."""
    if outcome.error.noise or outcome.proposal.tied[person]:
        return STATUSES[outcome.status[person]]
    return "clear" if outcome.proposal.proposed[person] else "out"


def _cut(outcome: Outcome) -> float | None:
    if outcome.last is None or outcome.rival is None:
        return outcome.ranked.role.pass_mark
    return float(_on_chart(outcome, outcome.ranked.placed[[outcome.last, outcome.rival]]).mean())


def _changed(outcome: Outcome, difference: Difference) -> list[Changed]:
    ranked = outcome.ranked
    people = np.append(difference.only_now[:MOST_CHANGED], difference.only_then[:MOST_CHANGED])
    return [
        Changed(
            who=who, alternative=difference.alternative, is_in=bool(outcome.proposal.chosen[person]),
            rank=ranked.rank[person], other_rank=difference.rank[person],
        )
        for person, who in zip(people, ranked.cohort.who(people), strict=True)
    ]  # fmt: skip
