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
    """Scores, ranks, proposals, pass rates and their tests are still computed as they were."""
    if stored.format != 1:
        return {}
    changed = dict(_JUDGED)
    if again.view["totals"]:  # a total among the subjects was counted as one of them
        changed["summary.json"] = ["cronbach_alpha"]
    rates = again.sheet("fairness").records
    highest = {
        (row["role"], row["step"], row["column"], row["group"]) for row in rates if row["verdict"] == "reference"
    }
    if any(
        row["group"] and (row["role"], row["step"], row["column"], row["reference"]) not in highest for row in rates
    ):
        changed["fairness.csv"] = ["impact_ratio", "p", "reference", "verdict"]  # each was against the highest rate
    return changed
