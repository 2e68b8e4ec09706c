"""What older formats stored otherwise for a `describe` stage."""

from mvreport.store.upgrades.step import Records, Step


def _from_format_1(records: Records) -> None:
    records.view.setdefault("whole", [])


STEPS = [Step(1, _from_format_1)]
