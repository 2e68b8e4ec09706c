"""What older formats stored otherwise for a `regression` stage."""

from mvreport.store.upgrades.step import Records, Step


def upgraded_model(stored: object) -> object:
    """Before format 3, model.json did not name its family. Only a logistic model had an event."""
    if not isinstance(stored, dict):
        return stored
    return {"family": "linear" if stored.get("event") is None else "logistic"} | stored


def _from_format_1(records: Records) -> None:
    records.summary.setdefault("family", "linear")


STEPS = [Step(1, _from_format_1)]
