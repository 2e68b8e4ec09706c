"""The plain answer for one fairness column: the groups, their counts and rates, and the subject behind a gap."""

from mvreport.core.message import Finding, Message, Severity
from mvreport.stages.screening.fairness.compare import (
    ALPHA,
    FOUR_FIFTHS,
    LEAST_EXPECTED,
    VISIBLE_GAP,
    Comparison,
    Gap,
    Rate,
)

STARK_P = 0.1  # a wide gap this near to significance deserves a review
MOST_TOLD = 3  # gaps of one kind. The tables have the rest
_CONCERNS = ("flagged", "stark", "lower")  # the gravest first
_DOUBTS = ("watch", "few", "even")  # rates are called close only where every group's is
_SEVERITY: dict[str, Severity] = {"flagged": "warning", "stark": "warning", "even": "info"}


def fairness_findings(found: Comparison, least: int) -> list[Finding]:
    """The gravest gap in rates leads, or else the final step's widest. So does a wide or lone gap in scores."""
    compared = [row for row in found.rates if row["p"] is not None]
    if not compared and not found.gaps:
        return [Finding("screening.impact_unknown", "note", lead=True, column=found.column, least=least)]
    concerns = [row for row in compared if _kind(row) in _CONCERNS]
    concerns.sort(key=lambda row: (_CONCERNS.index(_kind(row)), row["p"]))
    rates = [_rates(row, found, lead=row is concerns[0]) for row in concerns[:MOST_TOLD]]
    if compared and not concerns:
        rates = [_without_concerns(compared, found)]

    gaps = [row for row in found.gaps if row["verdict"] in ("flagged", "lower")]
    gaps.sort(key=lambda row: (row["verdict"] != "flagged", row["p"]))
    is_news = not concerns or any(row["verdict"] == "flagged" for row in gaps)
    scores = [_scores(row, found, lead=is_news and row is gaps[0]) for row in gaps[:MOST_TOLD]]
    if found.gaps and not gaps:
        key = "alike" if all(row["verdict"] in ("top_mean", "even") for row in found.gaps) else "few"
        scores = [Finding(f"screening.scores_{key}", column=found.column, alpha=ALPHA, visible=VISIBLE_GAP)]
    return [*scores, *rates] if gaps and not concerns else [*rates, *scores]


def _without_concerns(compared: list[Rate], found: Comparison) -> Finding:
    """The final step's widest gap. Close rates over all roles must not hide wide gaps within them."""
    last = [row for row in compared if (row["role"], row["step"]) == (compared[-1]["role"], compared[-1]["step"])]
    lowest = min(last, key=lambda row: (_DOUBTS.index(row["verdict"]), row["impact_ratio"]))
    told = _rates(lowest, found, lead=True)
    wide = [row for row in compared if row["step"] == "shortlist" and row["verdict"] == "watch"]
    if (lowest["impact_ratio"] or 0) < FOUR_FIFTHS or not wide:
        return told
    widest, *others = sorted(wide, key=lambda row: row["impact_ratio"] or 0)
    opposite = [row for row in others if row["group"] == widest["reference"] and row["role"] != widest["role"]]
    gaps = [_role_gap(row, found) for row in (widest, *(opposite or others)[:1])]
    return Finding(f"screening.rates_{'cancel' if opposite else 'mask'}", "note", lead=True, gaps=gaps, **told.values)


def _role_gap(row: Rate, found: Comparison) -> Message:
    groups = {"group": _label(row), "than": _label(_best(row, found))}
    return Message("screening.role_gap", name=row["role"], ratio=row["impact_ratio"], **groups)


def under_better_points(now: Comparison, then: Comparison, role: str) -> tuple[list[dict[str, object]], list[Finding]]:
    """Each group's pass rate in this role, beside what it would be. The group that comes off worst is told."""
    old, new = ({row["group"]: row for row in own.at_shortlist(role)} for own in (now, then))
    if len(groups := [group for group in old if group in new]) < 2:
        return [], []
    flagged = [group for group in groups if new[group]["verdict"] == "flagged" != old[group]["verdict"]]
    gains = {group: (new[group]["rate"] or 0) - (old[group]["rate"] or 0) for group in flagged or groups}
    worst = min(gains, key=gains.__getitem__)
    key = f"screening.points_rate_{'flagged' if flagged else 'falls' if gains[worst] < 0 else 'same'}"
    rates = {"rate": old[worst]["rate"], "new_rate": new[worst]["rate"]}
    values = {"role": role, "column": now.column, "group": _label(old[worst]), **rates}
    kept = ("role", "column", "group", "with_small", "n", "rate")
    rows = [{key: old[group].get(key) for key in kept} | {"new_rate": new[group]["rate"]} for group in groups]
    return rows, [Finding(key, "warning" if flagged else "info", lead=bool(flagged), **values)]


def _kind(row: Rate) -> str:
    """A wide gap that the counts cannot quite prove is still worth a manager's attention."""
    is_stark = row["verdict"] == "watch" and (not row["passed"] or (row["p"] or 0) < STARK_P)
    return "stark" if is_stark else row["verdict"]


def _name(row: Rate | Gap) -> Message | str | None:
    return Message("screening.with_small", group=row["group"]) if row.get("with_small") else row["group"]


def _label(row: Rate | Gap) -> Message | str | None:
    """A group that is a bare number, such as an age, is told with its column's name."""
    is_number = str(row["group"])[0].isdecimal() and str(row["group"])[-1].isdecimal()
    return Message("screening.numbered", column=row["column"], group=_name(row)) if is_number else _name(row)


def _best(row: Rate, found: Comparison) -> Rate:
    place = (row["role"], row["step"], row["reference"])
    return next(other for other in found.rates if (other["role"], other["step"], other["group"]) == place)


def _rates(row: Rate, found: Comparison, lead: bool) -> Finding:
    low, high = (
        Message(
            "screening.share", group=_name(own), label=_label(own), passed=own["passed"], n=own["n"], rate=own["rate"]
        )
        for own in (row, _best(row, found))
    )
    where = Message(f"screening.at_{row['step']}" + ("" if row["role"] else "_overall"), role=row["role"])
    cause = _cause(row, found) if _kind(row) in _CONCERNS else None
    key = f"{_kind(row)}_because" if cause else _kind(row)
    return Finding(
        f"screening.rates_{key}", _SEVERITY.get(_kind(row), "note"), lead=lead, where=where,
        column=found.column, low=low, high=high, group=row["group"], reference=row["reference"],
        impact_ratio=row["impact_ratio"], p=row["p"], four_fifths=FOUR_FIFTHS, alpha=ALPHA, stark=STARK_P,
        expected=LEAST_EXPECTED, cause=cause,
    )  # fmt: skip


def _scores(row: Gap, found: Comparison, lead: bool) -> Finding:
    best = next(other for other in found.gaps if (other["role"], other["group"]) == (row["role"], row["reference"]))
    low, high = (Message("screening.group_of", group=_name(own), label=_label(own), n=own["n"]) for own in (row, best))
    return Finding(
        "screening.scores_differ", "warning" if row["verdict"] == "flagged" else "note", lead=lead, scored=row["role"],
        column=found.column, low=low, high=high, group=row["group"], reference=row["reference"], gap=row["gap"],
        p=row["p"], subject=row["subject"], alpha=ALPHA, visible=VISIBLE_GAP,
    )  # fmt: skip


def _cause(row: Rate, found: Comparison) -> Message | None:
    """The subject behind a gap in rates, where the marks point to one."""
    if row["step"] == "minimum":
        return Message("screening.cause_minimum", subject=found.barriers[row["role"], row["group"]])
    gaps = [gap for gap in found.gaps if gap["subject"] and gap["group"] == row["group"]]
    if gaps := [gap for gap in gaps if row["role"] in (None, gap["role"])]:
        widest = max(gaps, key=lambda gap: gap["gap"] or 0)
        # A clear gap in scores has a sentence of its own.
        return None if widest["verdict"] == "flagged" else Message("screening.cause_score", subject=widest["subject"])
    return None
