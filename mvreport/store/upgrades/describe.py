"""What older formats stored otherwise for a `describe` stage."""

from mvreport.store.upgrades.step import WHOLE_FILE, Places, Records, Step


def _from_format_1(records: Records) -> None:
    records.view.setdefault("whole", [])


def _from_format_2(records: Records) -> None:
    records.view.setdefault("papers", {})


def _outdated_in_format_2(stored: Records, again: Records) -> Places:
    """Release 0.3 tells of a total and not of its items, leaves tiny groups untested, and pairs no sparse column."""
    places: Places = {}
    if again.sheet("scales").rows or again.sheet("differences").rows:
        places |= {"summary.json": ["findings"], "view.json": ["histograms", "whole"]}
    if len(stored.sheet("scales").rows) != len(again.sheet("scales").rows):
        places["scales.csv"] = WHOLE_FILE
    if any(row["n"] < 5 for row in again.sheet("group_means").records):
        places["differences.csv"] = WHOLE_FILE
    if any(found["key"] == "describe.sparse" for found in again.summary["findings"]):
        places |= dict.fromkeys(("correlation.csv", "covariance.csv", "left_out.parquet"), WHOLE_FILE)
        places["summary.json"] = ["findings", "n_complete", "left_out"]
    return places


STEPS = [Step(1, _from_format_1), Step(2, _from_format_2, _outdated_in_format_2)]
