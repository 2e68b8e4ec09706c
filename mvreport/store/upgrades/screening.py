"""What older formats stored otherwise for a `screening` stage.

Format 1 judged people before the assignment, and with one pooled error for all subjects.
"""

from collections import defaultdict
from typing import Any

from mvreport.core.message import Message
from mvreport.store.upgrades.step import WHOLE_FILE, Places, Records, Step

_REASONS = "clear borderline_in borderline_out out held unrated no_contest below_minimum absent withdrawn no_marks"
_TEXTS = {
    **{f"why.{key}": f"reason.{key}" for key in (*_REASONS.split(), "moved_up", "elsewhere", "profile")},
    "why.place": None,  # each reason gave the rank itself
    "screening.counts_note": "screening.funnel_note",
    "screening.counts_absent": None,
    "screening.fairness_ties": "screening.fairness_ties_passed",
    "screening.chart_bands": "screening.chart_pair_bands",
    "screening.chart_reserves": None,
    "screening.chart_held": None,
}
_VERDICT = ["status", "p_above_cut", "why", "strength", "strength_hensachi", "weakness", "weakness_hensachi"]
_JUDGED = {
    "people.json": [f"roles.{key}" for key in ("cards", "deserving", "chart", "cut")]
    + [f"roles.rows.{column}" for column in _VERDICT],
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
    for role in _roles(records):
        role["changed"] = []
    for found in records.summary["findings"]:
        if found["key"] == "screening.other_roles":  # it quoted cells, however few people wrote them
            found["people"] = ["roles"]


def _from_format_2(records: Records) -> None:
    records.view.setdefault("error_method", Message("screening.method_error").stored())
    records.summary.setdefault("people_proposed", None)
    records.summary.setdefault("people_tied", None)
    for role in records.view["roles"]:
        role.setdefault("shows_statuses", not role["undeclared"])
    for role, counts in zip(_roles(records), records.sheet("roles").records, strict=False):
        role.setdefault("second_look", _second_look(role, counts, records.summary["findings"]))


def _second_look(role: dict[str, Any], counts: dict[str, Any], findings: list[Any]) -> list[dict[str, object]]:
    """Four lists become one: the close calls, the borderline, those nearest the cut line, and the near misses."""
    spans = [own["values"] for own in findings if own["key"].startswith("screening.nearest")]
    ranks = [range(span["first"], span["last"] + 1) for span in spans if span["role"] == counts["role"]]
    calls: dict[str, list[dict[str, object]]] = defaultdict(list)
    for call in role.get("calls", []):
        compared = {"across": call["outside"], "p_ahead": call["probability"], "differences": call["subjects"]}
        calls[call["inside"]].append(compared)

    def is_in_doubt(row: dict[str, Any]) -> bool:
        is_listed = counts["reliability"] is not None or any(row["rank"] in own for own in ranks)
        return (row["status"] == "borderline" and is_listed) or row.get("remark") in ("near_blank", "near_minimum")

    alone: dict[str, object] = {"across": None, "p_ahead": None, "differences": []}
    people = [row["who"] for row in role["rows"] if row["who"] in calls or is_in_doubt(row)]
    return [{"who": who, **compared} for who in people for compared in calls.get(who, [alone])]


def _outdated_in_format_1(stored: Records, again: Records) -> Places:
    """Scores, ranks and proposals are still computed as they were, and so, as a rule, are pass rates."""
    changed = dict(_JUDGED)
    if again.view["totals"]:  # a total among the subjects was counted as one of them
        changed["summary.json"] = ["cronbach_alpha"]
    if stored.sheet("roles").column("reserve") != again.sheet("roles").column("reserve") and _has_ties(again):
        # A long tie for the last seat crowded the reserves out.
        changed["roles.csv"] = [*changed["roles.csv"], "reserve"]
        changed["ranking.parquet"] = [*changed["ranking.parquet"], "proposal"]
        changed["people.json"] = [*changed["people.json"], "roles.rows.proposal"]
        changed["shortlist.parquet"] = WHOLE_FILE
    if "withheld" in (row.get("verdict") for row in stored.sheet("fairness").records):
        changed["fairness.csv"] = WHOLE_FILE  # small groups were never counted with another
    elif _has_ties(again):  # a tie for a seat counted as a pass
        changed["fairness.csv"] = ["passed", "rate", "impact_ratio", "p", "reference", "verdict"]
    elif not _all_against_the_highest(again):
        changed["fairness.csv"] = ["impact_ratio", "p", "reference", "verdict"]
    return changed


def _outdated_in_format_2(stored: Records, again: Records) -> Places:
    """Where not all fit in the report, whom to list goes by who is in doubt. The rule for that has changed."""
    places = [] if all("shows_statuses" in role for role in stored.view["roles"]) else ["roles.chart"]
    listed, today = ([[row["rank"] for row in role["rows"]] for role in _roles(own)] for own in (stored, again))
    if listed != today and list(map(len, today)) != again.sheet("roles").column("applied"):
        places.append("roles.rows")
    return {"people.json": places}


def _roles(stage: Records) -> list[Any]:
    return stage.people["roles"] if stage.people else []


def _has_ties(stage: Records) -> bool:
    return any(stage.sheet("roles").column("tied"))


def _all_against_the_highest(stage: Records) -> bool:
    rates = [((row["role"], row["step"], row["column"]), row) for row in stage.sheet("fairness").records]
    highest = {step: row["group"] for step, row in rates if row["verdict"] == "reference"}
    return all(row["reference"] in (None, highest.get(step)) for step, row in rates)


STEPS = [Step(1, _from_format_1, _outdated_in_format_1, _TEXTS), Step(2, _from_format_2, _outdated_in_format_2)]
