"""A screening's tables: a row for everyone, and the counts that those rows add up to."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core import arrow
from mvreport.sources import cells
from mvreport.stages.scan import row_table
from mvreport.stages.screening.cohort import Cohort
from mvreport.stages.screening.outcome import STATUSES, Outcome
from mvreport.stages.screening.records import PROPOSED, RESERVE, TIED
from mvreport.stats.ranking import ranks_within
from mvreport.store.tables import Sheet


def _numbers(values: np.ndarray) -> pa.Array:
    return arrow.array(values, np.isnan(values))


def _words(words: Sequence[str], index: np.ndarray) -> pa.Array:
    return arrow.texts(words).take(arrow.array(index, index < 0))


def _first_case(cases: Mapping[str, np.ndarray], people: np.ndarray) -> pa.Array:
    return _words(list(cases), np.select([fits[people] for fits in cases.values()], range(len(cases)), -1))


def ranking(outcome: Outcome, roles: list[str], id_name: str, within: str | None) -> pa.Table:
    """A row for each person who applied for the role, in the order of the data."""
    ranked, proposal, cohort = outcome.ranked, outcome.proposal, outcome.cohort
    people, stopped_by = np.flatnonzero(ranked.applied), ranked.stopped_by[ranked.applied]
    failed = outcome.has("below_minimum")[people]
    moved_up = proposal.chosen & (ranked.rank > (ranked.role.seats or np.inf))
    text = {key: cohort.text[key] for key in ("id", "name") if key in cohort.text}
    if len(people) < len(cohort):  # otherwise all roles share one copy
        text = {key: arrow.take(values, people) for key, values in text.items()}
    columns = {
        "role": pa.repeat(arrow.constant(ranked.name), len(people)),
        "score": _numbers(ranked.score[people]),
        "rank": _numbers(ranked.rank[people]).cast(pa.int64()),
        "status": _words(STATUSES, outcome.status[people]),
        **({"name": text["name"]} if "name" in text else {}),
        "hensachi": _numbers(ranked.hensachi(ranked.score[people])),
        "p_above_cut": _numbers(outcome.probability[people]),
        "proposal": _first_case({PROPOSED: proposal.proposed, TIED: proposal.tied, RESERVE: proposal.reserve}, people),
        "why": _first_case(_whys(outcome), people),
        "move": _first_case({"elsewhere": outcome.has("elsewhere"), "moved_up": moved_up}, people),
        "proposed_for": _words(roles, proposal.other_role[people]),
        "pool": arrow.array(np.full(len(people), len(ranked.order))),
        "subject": _words(cohort.subjects, stopped_by),
        "mark": _numbers(np.where(failed, cohort.marks[stopped_by, people], np.nan)),
        "minimum": _numbers(np.where(failed, ranked.minimum[stopped_by], np.nan)),
        **dict(_profiles(outcome, people)),
        "remark": _first_case(_remarks(outcome), people),
        **(_within(arrow.take(cohort.labels[within], people), ranked.rank[people]) if within else {}),
    }
    return row_table(id_name, text["id"], columns)


def _within(labels: pa.Array, ranks: np.ndarray) -> dict[str, pa.Array]:
    """The role's own order, counted again in each group."""
    levels = cells.levels(cells.spellings(labels))
    groups = cells.level_codes(labels, levels)
    rank, size = ranks_within(ranks, groups)
    counts = {"rank_within": _numbers(rank).cast(pa.int64()), "pool_within": _numbers(size).cast(pa.int64())}
    return {"group": _words(list(levels.values()), groups), **counts}


def _whys(outcome: Outcome) -> dict[str, np.ndarray]:
    """Why a person stands where they do. The first case that fits is told."""
    ranked, proposal, cohort = outcome.ranked, outcome.proposal, outcome.cohort
    is_rated = outcome.error.noise is not None
    is_open = outcome.has("borderline") & ~outcome.is_beaten & is_rated
    inside = "proposed" if ranked.role.seats else "passed"
    return {
        "withdrawn": cohort.withdrawn,
        "no_marks": np.isnan(cohort.marks).all(axis=0),
        **{status: outcome.has(status) for status in ("absent", "below_minimum", "ranked", "elsewhere")},
        "no_contest": proposal.proposed & outcome.is_uncontested,
        "tied": proposal.tied,
        f"{inside}_clear": outcome.has("clear"),
        f"{inside}_open": proposal.proposed & is_open,
        inside: proposal.proposed,
        "reserve_open": proposal.reserve & is_open,
        "reserve": proposal.reserve,
        "short_open": ~ranked.eligible & is_open,
        "short": ~ranked.eligible,
        "missed_open": is_open,
        "missed_out": outcome.has("out"),
        "missed": ranked.applied,
    }


def _remarks(outcome: Outcome) -> dict[str, np.ndarray]:
    ranked, proposal = outcome.ranked, outcome.proposal
    is_near = np.zeros(len(ranked.rank), bool)
    is_near[outcome.near_misses] = True
    return {
        "near_blank": is_near & ranked.absent,
        "near_minimum": is_near,
        "has_seat": (proposal.other_role >= 0) & np.isnan(ranked.rank),
        "tie_broken": outcome.tie_broken,
        "tied_elsewhere": proposal.tied_elsewhere,
        "held": ranked.placed < ranked.score,
    }


def _profiles(outcome: Outcome, people: np.ndarray) -> Iterator[tuple[str, pa.Array]]:
    """Each person's best and weakest subject among those that the role scores, where two marks differ."""
    cohort, subjects, each = outcome.cohort, np.flatnonzero(outcome.worth), np.arange(len(people))
    subjects = subjects if len(subjects) else np.flatnonzero(outcome.ranked.scale.used)
    values = np.round(cohort.hensachi[np.ix_(subjects, people)], 9)
    is_blank = np.isnan(values)
    best, worst = np.where(is_blank, -np.inf, values).argmax(axis=0), np.where(is_blank, np.inf, values).argmin(axis=0)
    differs = values[best, each] > values[worst, each]
    for key, index in (("strength", best), ("weakness", worst)):
        yield key, _words(cohort.subjects, np.where(differs, subjects[index], -1))
        yield f"{key}_hensachi", _numbers(np.where(differs, values[index, each], np.nan))


def applicants(cohort: Cohort, applied: np.ndarray, id_name: str) -> pa.Table:
    columns = {"name": cohort.text["name"]} if "name" in cohort.text else {}
    columns["roles"] = arrow.array(applied.sum(axis=0))
    for subject, marks, hensachi in zip(cohort.subjects, cohort.marks, cohort.hensachi, strict=True):
        columns |= {f"mark_{subject}": _numbers(marks), f"hensachi_{subject}": _numbers(hensachi)}
    return row_table(id_name, cohort.text["id"], columns)


def shortlist(table: pa.Table, wanted_by: np.ndarray) -> pa.Table:
    """Of a role's ranking, the proposed people and the reserves, best first."""
    id_name, *others = table.column_names
    kept = {name: table[name] for name in ("role", "rank", "status", "name", "hensachi", "proposal") if name in others}
    table = row_table(
        id_name, table[id_name], kept | {"roles_within_seats": arrow.array(wanted_by), "score": table["score"]}
    )
    order = [("rank", "ascending"), (table.column_names[0], "ascending")]
    return table.filter(pc.is_valid(table["proposal"])).sort_by(order)


def sheets(outcomes: list[Outcome]) -> dict[str, Sheet]:
    cohort, roles = outcomes[0].cohort, [outcome.name for outcome in outcomes]
    marks = {"n": cohort.sat, "mean": np.nanmean(cohort.marks, axis=1), "sd": np.nanstd(cohort.marks, axis=1)}
    return {
        "roles": Sheet.from_records(list(map(_counts, outcomes))),
        "weights": Sheet.matrix(cohort.subjects, roles, np.array([own.ranked.scale.weights for own in outcomes]).T),
        "subjects": Sheet.of(variable=cohort.subjects, **marks),
        "scoring": Sheet.from_records([row for outcome in outcomes for row in _scoring(outcome)]),
    }


def _counts(outcome: Outcome) -> dict[str, object]:
    ranked, proposal, noise = outcome.ranked, outcome.proposal, outcome.error.noise
    people = {"applied": ranked.applied, **{status: outcome.has(status) for status in STATUSES[:-2]}}
    people |= {PROPOSED: proposal.proposed, TIED: proposal.tied, RESERVE: proposal.reserve}
    people |= {"withdrawn": ranked.cohort.withdrawn & ranked.applied}
    return {
        "role": ranked.name,
        "seats": ranked.role.seats,
        **{key: int(these.sum()) for key, these in people.items()},
        "reliability": noise and noise.reliability,
        "error_sd": noise and np.sqrt(noise.variance),
        "elsewhere": int(outcome.has("elsewhere").sum()),
        "pass_mark": ranked.role.pass_mark,
        "error_basis": outcome.error.basis,
    }


def _scoring(outcome: Outcome) -> Iterator[dict[str, object]]:
    """For each subject behind a role's score: what one mark adds to the role's 偏差値, and its error."""
    ranked, errors = outcome.ranked, outcome.error.subjects
    worth = np.where(outcome.worth != 0, outcome.worth, ranked.scale.worth)
    for index in sorted({*np.flatnonzero(outcome.worth).tolist(), *errors}):
        error = errors.get(index)
        yield {
            "role": ranked.name,
            "subject": ranked.cohort.subjects[index],
            "mark_worth": 10 * worth[index] / ranked.spread,
            "error_sd": error and np.sqrt(error.variance),
            "error_source": error and f"from_{error.source}",
        }
