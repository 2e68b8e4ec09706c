"""What older formats stored otherwise for a `pca` stage."""

from mvreport.store.upgrades.step import Records, Step


def _from_format_1(records: Records) -> None:
    """Format 1 rotated nothing, and labelled the outermost rows whether or not they had names."""
    records.summary.setdefault("rotated", False)
    records.view = {"column_groups": [], "spare": [], "identified": True} | records.view


STEPS = [Step(1, _from_format_1)]
