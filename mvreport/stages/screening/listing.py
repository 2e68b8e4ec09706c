"""The people whom the report lists: a bounded number, and always those that a sentence or a chart names."""

from typing import cast

import numpy as np
import pyarrow as pa

from mvreport.stages.screening import chart
from mvreport.stages.screening.findings import MOST_NAMED
from mvreport.stages.screening.outcome import Outcome
from mvreport.stages.screening.records import Carded, Changed, Listed, People, RolePeople
from mvreport.stages.screening.second_look import entry, second_look
from mvreport.stages.screening.what_if import Difference

MOST_ROWS, MOST_CHANGED = 200, 20  # in one table of a page. The files have everyone
# Shared among the roles, so that the report stays small however many there are.
REPORTED_ROWS, REPORTED_CARD_BARS = 600, 2500


def people(
    outcomes: list[Outcome], rankings: list[pa.Table], differences: list[list[Difference]], cards: int
) -> People:
    cohort = outcomes[0].cohort
    rows = min(MOST_ROWS, REPORTED_ROWS // len(outcomes))
    cards = min(cards, REPORTED_CARD_BARS // (len(outcomes) * len(cohort.subjects)))
    chosen = {outcome.name: outcome.among(outcome.proposal.chosen) for outcome in outcomes}
    return People(
        roles=[_role(*own, rows, cards) for own in zip(outcomes, rankings, differences, strict=True)],
        shortlists={
            role: dict(zip(cohort.text["id"].take(own).to_pylist(), cohort.who(own), strict=True))
            for role, own in chosen.items()
        },
    )


def _role(outcome: Outcome, table: pa.Table, differences: list[Difference], rows: int, cards: int) -> RolePeople:
    ranked, cohort = outcome.ranked, outcome.cohort
    position = np.cumsum(ranked.applied) - 1  # of each person's row

    def records(people: np.ndarray) -> list[Listed]:
        own = table.take(position[people]).drop_columns([table.column_names[0], *cohort.text.keys() & {"name"}])
        return [cast(Listed, row | {"who": who}) for row, who in zip(own.to_pylist(), cohort.who(people), strict=True)]

    charted, in_doubt = chart.charted(outcome), second_look(outcome)
    deserving = outcome.among(outcome.proposal.chosen | (outcome.has("borderline") & bool(outcome.error.noise)))
    carded = deserving[: cards if len(cohort.subjects) > 1 else 0]
    return RolePeople(
        rows=records(_listed(outcome, np.append(charted, in_doubt), rows)),
        cards=[
            Carded(**record, marks=cohort.marks[:, person].tolist(), profile=cohort.hensachi[:, person].tolist())
            for record, person in zip(records(carded), carded, strict=True)
        ],
        deserving=len(deserving),
        chart=chart.intervals(outcome, charted),
        cut=chart.cut_line(outcome),
        second_look=[entry(outcome, person) for person in in_doubt],
        changed=[row for difference in differences for row in _changed(outcome, difference)],
    )


def _listed(outcome: Outcome, named: np.ndarray, most: int) -> np.ndarray:
    """In order of rank. Where not all fit, the shortlist and the borderline nearest the cut come first."""
    ranked, proposal = outcome.ranked, outcome.proposal
    unranked = np.flatnonzero(ranked.applied & np.isnan(ranked.rank))
    unranked = unranked[np.lexsort((ranked.cohort.id_order[unranked], ranked.absent[unranked]))]
    everyone = np.append(ranked.order, unranked)

    moved_away, moved_up = outcome.having("elsewhere"), outcome.among(proposal.proposed & ~ranked.within_seats)
    in_sentences = [own[: MOST_NAMED + 1] for own in (moved_away, moved_up)]
    needed = np.concatenate([named, *in_sentences])

    shortlist = outcome.among(proposal.chosen | proposal.reserve)
    by_priority = np.concatenate(
        [needed, shortlist[: most * 3 // 4], outcome.borderline_from_cut[:most], shortlist[:most], everyone[:most]]
    )
    kept = list(dict.fromkeys(by_priority.tolist()))[: max(most, len(np.unique(needed)))]
    return everyone[np.isin(everyone, kept)]


def _changed(outcome: Outcome, difference: Difference) -> list[Changed]:
    ranked = outcome.ranked
    kinds = ((difference.only_now, True, False), (difference.only_then, False, False), (difference.tied, False, True))
    return [
        Changed(
            who=who, alternative=difference.alternative, is_in=is_in, is_tied=is_tied, rank=ranked.rank[person],
            other_rank=difference.rank[person],
        )
        for people, is_in, is_tied in kinds
        for person, who in zip(people, ranked.cohort.who(people[:MOST_CHANGED]), strict=False)
    ]  # fmt: skip
