"""A screening's tables: everyone in the row tables, and a bounded number of people for the report."""

from collections import Counter

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.document.plots import Interval
from mvreport.stages.scan import row_table
from mvreport.stages.screening.cohort import Cohort
from mvreport.stages.screening.findings import close_calls
from mvreport.stages.screening.records import RankingRow, RolePeople
from mvreport.stages.screening.roles import Ranked
from mvreport.stats.assignment import PROPOSED, RESERVE, TIED

STATUSES = ("absent", "below_minimum", "out", "borderline", "clear")
CHARTED = 16


def _numbers(values: np.ndarray) -> pa.Array:
    return pa.array(values, from_pandas=True)  # NaN becomes null


def _subjects(cohort: Cohort, index: np.ndarray) -> pa.Array:
    return pa.array(cohort.subjects).take(pa.array(index, mask=index < 0))


def _named(cohort: Cohort) -> dict[str, pa.Array]:
    return {"name": cohort.text["name"]} if "name" in cohort.text else {}


def profiles(cohort: Cohort) -> dict[str, pa.Array]:
    """Each person's best and weakest subject, where they have two marks that differ."""
    values, people = np.round(cohort.hensachi, 9), np.arange(len(cohort))
    best, worst = (
        np.argmax(np.nan_to_num(values, nan=-np.inf), axis=0),
        np.argmin(np.nan_to_num(values, nan=np.inf), axis=0),
    )
    differs = values[best, people] > values[worst, people]
    columns = {}
    for key, index in (("strength", best), ("weakness", worst)):
        columns[key] = _subjects(cohort, np.where(differs, index, -1))
        columns[f"{key}_hensachi"] = _numbers(np.where(differs, values[index, people], np.nan))
    return columns


def ranking(ranked: Ranked, profile: dict[str, pa.Array], id_name: str) -> pa.Table:
    """A row for each person in the cohort, whether or not they applied for the role."""
    cohort, status, people = ranked.cohort, pa.array(ranked.status, pa.string()), np.arange(len(ranked.cohort))
    inside, is_ranked = ranked.rank <= ranked.role.seats, ~np.isnan(ranked.rank)
    # Why a person stands where they do. The first case that fits is told.
    cases = {
        "withdrawn": cohort.withdrawn,
        "no_marks": np.isnan(cohort.marks).all(axis=0),
        "absent": ranked.status == "absent",
        "below_minimum": ~is_ranked,
        "no_contest": np.full(len(cohort), len(ranked.order) <= ranked.role.seats),
        "held": (ranked.placed < ranked.score) & ~inside,
        "unrated": np.full(len(cohort), ranked.noise is None),
        "clear": ranked.status == "clear",
        "out": ranked.status == "out",
        "borderline_in": inside,
        "borderline_out": ~inside,
    }
    moves = [ranked.elsewhere.astype(bool) & is_ranked, ranked.chosen & ~inside]
    minimum = np.array([ranked.role.minimum.get(subject, np.nan) for subject in cohort.subjects])
    failed = ~is_ranked & ~cases["absent"]
    columns = {
        "role": pa.repeat(ranked.name, len(cohort)),
        "score": _numbers(ranked.score),
        "rank": _numbers(ranked.rank).cast(pa.int64()),
        "status": status,
        **_named(cohort),
        "hensachi": _numbers(ranked.hensachi(ranked.score)),
        "p_above_cut": _numbers(ranked.probability),
        "proposal": pa.array(ranked.proposal, pa.string()),
        "why": pa.array(list(cases)).take(np.select(list(cases.values()), range(len(cases)))),
        "move": pa.array(["elsewhere", "moved_up", None]).take(np.select(moves, (0, 1), 2)),
        "proposed_for": pa.array(ranked.elsewhere, pa.string()),
        "pool": pa.repeat(len(ranked.order), len(cohort)),
        "subject": _subjects(cohort, ranked.culprit),
        "mark": _numbers(np.where(failed, cohort.marks[ranked.culprit, people], np.nan)),
        "minimum": _numbers(np.where(failed, minimum[ranked.culprit], np.nan)),
    }
    return row_table(id_name, cohort.text["id"], columns | profile)


def applicants(cohort: Cohort, applied: np.ndarray, id_name: str) -> pa.Table:
    columns = _named(cohort) | {"roles": pa.array(applied.sum(axis=0))}
    for subject, marks, hensachi in zip(cohort.subjects, cohort.marks, cohort.hensachi, strict=True):
        columns |= {f"mark_{subject}": _numbers(marks), f"hensachi_{subject}": _numbers(hensachi)}
    return row_table(id_name, cohort.text["id"], columns)


def shortlist(table: pa.Table, wanted_by: np.ndarray) -> pa.Table:
    """A role's proposed people and reserves, best first."""
    id_name, *others = table.column_names
    kept = {name: table[name] for name in ("role", "rank", "status", "name", "hensachi", "proposal") if name in others}
    table = row_table(id_name, table[id_name], kept | {"roles_within_seats": pa.array(wanted_by)})
    return table.filter(pc.is_valid(table["proposal"])).sort_by(
        [("rank", "ascending"), (table.column_names[0], "ascending")]
    )


def funnel(ranked: Ranked) -> dict[str, object]:
    statuses, proposals = Counter(ranked.status[ranked.applied].tolist()), Counter(ranked.proposal.tolist())
    row: dict[str, object] = {"role": ranked.name, "seats": ranked.role.seats, "applied": statuses.total()}
    row |= {status: statuses[status] for status in STATUSES}
    row |= {kind: proposals[kind] for kind in (PROPOSED, TIED, RESERVE)}
    noise = ranked.noise
    return row | {
        "withdrawn": int(np.sum(ranked.cohort.withdrawn & ranked.applied)),
        "reliability": noise and noise.reliability,
        "error_sd": noise and np.sqrt(noise.variance),
    }


def _charted(ranked: Ranked) -> np.ndarray:
    """Positions in the ranking: those next to the cut line, and a spread from the last clear to the first out."""
    size, seats = len(ranked.order), ranked.role.seats
    first = max(0, min(len(ranked.having("clear")), seats) - 3)
    last = min(size - 1, max(size - len(ranked.having("out")), seats) + 2)
    if size <= CHARTED or last - first < CHARTED:
        start = max(0, min((first + last + 1 - CHARTED) // 2, size - CHARTED))
        return np.arange(start, min(start + CHARTED, size))
    beside = np.clip(np.arange(seats - 3, seats + 3), 0, size - 1)
    spread = (
        np.linspace(a, b, (CHARTED - len(beside)) // 2, endpoint=False)
        for a, b in ((first, beside[0]), (last, beside[-1]))
    )
    return np.unique(np.concatenate([beside, *spread]).round().astype(int))


def for_report(ranked: Ranked, table: pa.Table, confidence: float, most_rows: int, most_cards: int) -> RolePeople:
    cohort, order, seats = ranked.cohort, ranked.order, ranked.role.seats
    unranked = np.flatnonzero(ranked.applied & np.isnan(ranked.rank))
    unranked = unranked[np.lexsort((cohort.id_order[unranked], ranked.status[unranked] == "absent"))]
    listed = np.append(order, unranked)[:most_rows]

    def records(people: np.ndarray) -> list[RankingRow]:
        rows = table.take(people).drop_columns([table.column_names[0], *_named(cohort)]).to_pylist()
        return [row | {"who": who} for row, who in zip(rows, cohort.who[people], strict=True)]

    deserving = order[ranked.chosen[order] | (ranked.status[order] != "out")]
    carded = deserving[:most_cards]
    cards = [
        record | {"marks": cohort.marks[:, person], "profile": cohort.hensachi[:, person]}
        for record, person in zip(records(carded), carded, strict=True)
    ]
    near = order[_charted(ranked)]
    # Two bands of this half-width just touch when one person leads the other with the stated confidence.
    band = 10 * ranked.noise.margin(confidence) / 2 / ranked.spread if ranked.noise else np.nan
    chart: list[Interval] = [
        {
            "name": f"{ranked.rank[person]:.0f}. {cohort.who[person]}",
            "value": value,
            "low": value - band,
            "high": value + band,
            "tone": ranked.status[person],
        }
        for person, value in zip(near, ranked.hensachi(ranked.placed[near]), strict=True)
    ]
    cut = ranked.hensachi(ranked.placed[order[seats - 1 : seats + 1]]).mean() if len(order) > seats else None
    return {
        "rows": records(listed),
        "cards": cards,
        "deserving": len(deserving),
        "chart": chart,
        "cut": cut,
        "calls": close_calls(ranked, confidence),
    }
