"""What older formats stored otherwise for a `describe` stage."""

from mvreport.store.upgrades.step import WHOLE_FILE, Places, Records, Step


def _from_format_1(records: Records) -> None:
    records.view.setdefault("whole", [])


def _from_format_2(records: Records) -> None:
    records.view.setdefault("papers", {})


def _outdated_in_format_2(stored: Records, again: Records) -> Places:
    """Release 0.3 analyses the items of a sum too, and no longer tells of their pairs."""
    old, new = ([row[0] for row in records.sheet("scales").rows] for records in (stored, again))
    return ({"summary.json": ["findings"]} if new else {}) | ({"scales.csv": WHOLE_FILE} if old != new else {})


STEPS = [Step(1, _from_format_1), Step(2, _from_format_2, _outdated_in_format_2)]
