"""Screenings of format 1 judged people before the assignment, and with one pooled error for all subjects."""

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
    if "withheld" in (row.get("verdict") for row in stored.sheet("fairness").records):
        changed["fairness.csv"] = stored.sheet("fairness").columns  # small groups were never counted with another
    elif not _all_against_the_highest(again):
        changed["fairness.csv"] = ["impact_ratio", "p", "reference", "verdict"]
    return changed


def _all_against_the_highest(stage: AnyStage) -> bool:
    rates = [((row["role"], row["step"], row["column"]), row) for row in stage.sheet("fairness").records]
    highest = {step: row["group"] for step, row in rates if row["verdict"] == "reference"}
    return all(row["reference"] in (None, highest.get(step)) for step, row in rates)
