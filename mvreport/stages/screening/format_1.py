"""Screenings of format 1 judged people before the assignment, and with one pooled error for all subjects."""

from typing import cast

from mvreport.store import tables
from mvreport.store.stored import AnyStage

_JUDGED = {
    "ranking.parquet": [
        "status",
        "p_above_cut",
        "why",
        "strength",
        "strength_hensachi",
        "weakness",
        "weakness_hensachi",
    ],
    "shortlist.parquet": ["status"],
    "roles.csv": ["out", "borderline", "clear", "reliability", "error_sd"],
    "fairness.csv": ["verdict"],
}


def outdated(stored: AnyStage, again: AnyStage) -> dict[str, list[str]]:
    """Scores, ranks and proposals are still computed as they were, and so, as a rule, are pass rates."""
    if stored.format != 1:
        return {}
    changed = dict(_JUDGED)
    if again.view["totals"]:  # a total among the subjects was counted as one of them
        changed["summary.json"] = ["cronbach_alpha"]
    if stored.sheet("roles").column("reserve") != again.sheet("roles").column("reserve") and _has_ties(again):
        # A long tie for the last seat crowded the reserves out.
        changed["roles.csv"] = [*changed["roles.csv"], "reserve"]
        changed["ranking.parquet"] = [*changed["ranking.parquet"], "proposal"]
        changed["shortlist.parquet"] = tables.row_columns(again.row_tables["shortlist"])
    if "withheld" in (row.get("verdict") for row in stored.sheet("fairness").records):
        changed["fairness.csv"] = stored.sheet("fairness").columns  # small groups were never counted with another
    elif _has_ties(again):  # a tie for a seat counted as a pass
        changed["fairness.csv"] = ["passed", "rate", "impact_ratio", "p", "reference", "verdict"]
    elif not _all_against_the_highest(again):
        changed["fairness.csv"] = ["impact_ratio", "p", "reference", "verdict"]
    return changed


def uncounted_roles(stored: AnyStage) -> set[str]:
    """Roles that people named and that were not screened. Format 1 does not say how few named each."""
    told = [found.stored() for found in stored.findings if found.key == "screening.other_roles" and stored.format == 1]
    return {name for found in told for name in cast(list[str], found["values"]["roles"])}


def _has_ties(stage: AnyStage) -> bool:
    return any(stage.sheet("roles").column("tied"))


def _all_against_the_highest(stage: AnyStage) -> bool:
    rates = [((row["role"], row["step"], row["column"]), row) for row in stage.sheet("fairness").records]
    highest = {step: row["group"] for step, row in rates if row["verdict"] == "reference"}
    return all(row["reference"] in (None, highest.get(step)) for step, row in rates)
