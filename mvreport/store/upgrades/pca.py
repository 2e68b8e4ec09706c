"""What older formats stored otherwise for a `pca` stage."""

from mvreport.store.upgrades.step import Places, Records, Step


def _from_format_1(records: Records) -> None:
    """Format 1 rotated nothing, and labelled the outermost rows whether or not they had names."""
    records.summary.setdefault("rotated", False)
    records.view = {"column_groups": [], "spare": [], "identified": True} | records.view


def _outdated_in_format_2(stored: Records, again: Records) -> Places:
    """Release 0.3 names the components by other rules."""
    return {"summary.json": ["findings"], "view.json": ["names", "column_groups"]}


STEPS = [Step(1, _from_format_1), Step(2, outdated=_outdated_in_format_2)]
