"""What older formats stored otherwise for a `clusters` stage."""

from mvreport.store.upgrades.step import WHOLE_FILE, Places, Records, Step

_FILES = ("summary.json", "view.json", "people.json", "model.json", "members.parquet", "profiles.csv", "counts.csv")


def _from_format_2(records: Records) -> None:
    records.view.setdefault("is_shaped", False)


def _outdated_in_format_2(stored: Records, again: Records) -> Places:
    """Where the kept components hid some groups, format 2 tried one more. Today's search allows for their shape."""
    if again.view["is_shaped"] or stored.summary["components"] != again.summary["components"]:
        return dict.fromkeys(_FILES, WHOLE_FILE)
    return {"summary.json": ["findings"], "view.json": ["types.name", "axes"]}


STEPS = [Step(2, _from_format_2, _outdated_in_format_2)]
