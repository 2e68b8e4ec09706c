"""What older formats stored otherwise for a `describe` stage."""

from mvreport.store.upgrades.step import WHOLE_FILE, Places, Records, Step


def _from_format_1(records: Records) -> None:
    records.view.setdefault("whole", [])


def _from_format_2(records: Records) -> None:
    records.view.setdefault("papers", {})


def _outdated_in_format_2(stored: Records, again: Records) -> Places:
    """Release 0.3 analyses the items of a sum too, tells of no pair of items, and compares groups more warily."""
    old, new = ([row[0] for row in records.sheet("scales").rows] for records in (stored, again))
    places = {"scales.csv": WHOLE_FILE} if old != new else {}
    if any(row["n"] < 5 for row in again.sheet("group_means").records):
        places["differences.csv"] = WHOLE_FILE
    return places | {"summary.json": ["findings"]} if new or places or again.sheet("differences").rows else {}


STEPS = [Step(1, _from_format_1), Step(2, _from_format_2, _outdated_in_format_2)]
