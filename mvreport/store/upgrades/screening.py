"""What older formats stored otherwise for a `screening` stage.

Format 1 judged people before the assignment, and with one pooled error for all subjects.
"""

from typing import Any

from mvreport.core.message import Message
from mvreport.store.upgrades.step import WHOLE_FILE, Places, Records, Step

_REASONS = "clear borderline_in borderline_out out held unrated no_contest below_minimum absent withdrawn no_marks"
_TEXTS = {
    **{f"why.{key}": f"reason.{key}" for key in (*_REASONS.split(), "moved_up", "elsewhere", "profile")},
    **dict.fromkeys(("why.place", "why.cut")),  # each reason gave the rank itself
    "screening.counts_note": "screening.funnel_note",
    "screening.counts_absent": None,
    "screening.fairness_ties": "screening.fairness_ties_passed",
    "screening.chart_bands": "screening.chart_pair_bands",
    "screening.chart_reserves": None,
    "screening.chart_held": None,
}
_VALIDITY = ("valid", "invalid", "validity_unclear", "validity_unknown")
_CLOSE_OVERALL = ("findings.screening.rates_mask", "findings.screening.rates_cancel")
_VERDICT = ["status", "p_above_cut", "why", "strength", "strength_hensachi", "weakness", "weakness_hensachi"]
_ASSIGNED = {
    **dict.fromkeys(("shortlist.parquet", "roles.csv", "fairness.csv", "validity.csv"), WHOLE_FILE),
    "people.json": ["shortlists", "roles.cut"],
    "ranking.parquet": ["status", "p_above_cut", "proposal", "why", "move", "proposed_for", "remark"],
    "summary.json": ["findings", "proposed", "people_proposed", "people_tied"],
    "view.json": ["roles.shows_statuses"],
}
_ITEMS = {
    **dict.fromkeys(("subjects.csv", "weights.csv", "scoring.csv", "view.json"), WHOLE_FILE),
    "ranking.parquet": [*_VERDICT, "remark", "subject"],
    "shortlist.parquet": ["status"],
    "roles.csv": ["out", "borderline", "clear", "reliability", "error_sd", "error_basis"],
    "score_gaps.csv": ["subject", "subject_gap"],
    "summary.json": ["findings", "cronbach_alpha"],
}
_JUDGED = {
    "people.json": ["roles.cut"],
    "ranking.parquet": _VERDICT,
    "shortlist.parquet": ["status"],
    "roles.csv": ["out", "borderline", "clear", "reliability", "error_sd"],
    "fairness.csv": ["verdict"],
}


def _from_format_1(records: Records) -> None:
    method = "screening.method_declared" if records.view.get("declared_errors") else "screening.method_estimated"
    records.view |= {"totals": [], "rated": [], "error_method": Message(method).stored()}
    for role in records.view["roles"]:
        role |= {"decimals": None, "tie_break": [], "undeclared": [], "shows_statuses": True}
    for found in records.summary["findings"]:
        if found["key"] == "screening.other_roles":  # it quoted cells, however few people wrote them
            found["people"] = ["roles"]


def _from_format_2(records: Records) -> None:
    records.view.setdefault("error_method", Message("screening.method_error").stored())
    records.summary.setdefault("people_proposed", None)
    records.summary.setdefault("people_tied", None)
    for role in records.view["roles"]:
        role.setdefault("shows_statuses", not role["undeclared"])
    for found in records.summary["findings"]:
        for group in (own for own in map(found["values"].get, ("low", "high")) if isinstance(own, dict)):
            group["values"].setdefault("label", group["values"]["group"])
    for role in _roles(records):
        bands = (
            [own["value"] - own["low"], own["high"] - own["value"]] for own in role["chart"] if own["low"] is not None
        )
        role |= {"band": next(bands, None), "what_if": []}


def _outdated_in_format_1(stored: Records, again: Records) -> Places:
    """Scores, ranks and proposals are still computed as they were, and so, as a rule, are pass rates."""
    changed = dict(_JUDGED)
    if again.view["totals"]:  # a total among the subjects was counted as one of them
        changed["summary.json"] = ["cronbach_alpha"]
    if stored.sheet("roles").column("reserve") != again.sheet("roles").column("reserve") and _has_ties(again):
        # A long tie for the last seat crowded the reserves out.
        changed["roles.csv"] = [*changed["roles.csv"], "reserve"]
        changed["ranking.parquet"] = [*changed["ranking.parquet"], "proposal"]
        changed["shortlist.parquet"] = WHOLE_FILE
    if "withheld" in (row.get("verdict") for row in stored.sheet("fairness").records):
        changed["fairness.csv"] = WHOLE_FILE  # small groups were never counted with another
    elif _has_ties(again):  # a tie for a seat counted as a pass
        changed["fairness.csv"] = ["passed", "rate", "impact_ratio", "p", "reference", "verdict"]
    elif not _all_against_the_highest(again):
        changed["fairness.csv"] = ["impact_ratio", "p", "reference", "verdict"]
    return changed


def _outdated_in_format_2(stored: Records, again: Records) -> Places:
    changed: Places = {}
    # Validity also counted those with a seat in another role, and took higher performance for better in any case.
    old, new = ([(row["n"], row["r"] > 0) for row in own.sheet("validity").records] for own in (stored, again))
    if old != new:
        changed = {"validity.csv": WHOLE_FILE, "summary.json": [f"findings.screening.{key}" for key in _VALIDITY]}
    for sheet in ("fairness", "score_gaps"):  # groups were called alike, however few their people
        then, now = ([row.get("verdict") for row in own.sheet(sheet).records] for own in (stored, again))
        if ("even", "few") in zip(then, now, strict=False):
            told = [*changed.get("summary.json", []), *_CLOSE_OVERALL]
            changed |= {f"{sheet}.csv": ["verdict"], "summary.json": told}
    if set(again.view["subjects"]) < set(stored.view["subjects"]):  # a few right-or-wrong items passed for subjects
        changed |= _ITEMS
    return changed | _ASSIGNED if _has_swaps(stored, again) else changed


def _has_swaps(stored: Records, again: Records) -> bool:
    """Among equally good ways to share people out among the roles, another solver made the choice."""
    old, new = (list(map(set, (own.people or {}).get("shortlists", {}).values())) for own in (stored, again))
    weights = list(zip(*again.sheet("weights").rows, strict=True))  # a role to a row
    has_twins = len(set(weights)) < len(weights)
    return old != new and (has_twins or set().union(*old) == set().union(*new))


def _roles(stage: Records) -> list[Any]:
    return stage.people["roles"] if stage.people else []


def _has_ties(stage: Records) -> bool:
    return any(stage.sheet("roles").column("tied"))


def _all_against_the_highest(stage: Records) -> bool:
    rates = [((row["role"], row["step"], row["column"]), row) for row in stage.sheet("fairness").records]
    highest = {step: row["group"] for step, row in rates if row["verdict"] == "reference"}
    return all(row["reference"] in (None, highest.get(step)) for step, row in rates)


STEPS = [
    Step(1, _from_format_1, _outdated_in_format_1, _TEXTS),
    Step(2, _from_format_2, _outdated_in_format_2),
]
