"""What older formats stored otherwise for a `regression` stage."""

from mvreport.store.upgrades.step import Places, Records, Step


def upgraded_model(stored: object) -> object:
    """Before format 3, model.json did not name its family. Only a logistic model had an event."""
    if not isinstance(stored, dict):
        return stored
    return {"family": "linear" if stored.get("event") is None else "logistic"} | stored


def _from_format_1(records: Records) -> None:
    records.summary |= {"family": "linear", "verdict": None, "remedy": None} | records.summary
    records.view |= {"dates": [], "support": _unvouched(records)} | records.view


def _unvouched(records: Records) -> list[dict[str, object]]:
    """Format 1 did not count the rows of each level, so none of its categories is taken to have enough."""
    terms = [row["term"] for row in records.sheet("coefficients").records if "[" in row["term"]]
    told = [found["values"] for found in records.summary["findings"]]
    levels = [str(values[key]) for values in told for key in ("level", "reference") if key in values]
    return [{"rows": 0, "names": ["(Intercept)", *levels, *terms]}] if terms else []


def _from_format_2(records: Records) -> None:
    """Format 2 had no drivers, and its findings were ordered by their keys."""
    summary = records.summary
    summary.setdefault("held_out", None)
    records.view.setdefault("drivers", [])
    records.view.setdefault("is_chance", summary["family"] == "logistic")
    for found in [own for own in summary["findings"] if own["key"].startswith("regression.remedy")][-1:]:
        found["lead"] = True
    summary["findings"].sort(
        key=lambda found: (found["key"] == "regression.verdict_sound", found["lead"] and ".fit" in found["key"])
    )


def _outdated_in_format_2(stored: Records, again: Records) -> Places:
    """Faults were judged by rules of their own, and a separated reference level stayed the reference."""
    places = {
        "summary.json": ["verdict", "remedy", "findings"],
        "view.json": ["support", "basis"],
        "people.json": ["classes"],
    }
    terms = [records.sheet("coefficients").column("term") for records in (stored, again)]
    if stored.summary.get("separated") and terms[0] != terms[1]:
        places["view.json"] += ["comparable"]
        places |= {"coefficients.csv": [""], "terms.csv": [""], "model.json": [""], "people.json": [""]}
        places["summary.json"].append("condition")
    return places


STEPS = [Step(1, _from_format_1), Step(2, _from_format_2, _outdated_in_format_2)]
