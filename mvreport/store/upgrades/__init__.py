"""Reads what earlier releases stored as today's records, so that nothing above `store` knows of older formats.

The files themselves are never changed. Each stage type has a module here with a `Step` for each format after which its
results changed. `run` holds what belongs to no stage.
"""

from mvreport.store.upgrades import clusters, describe, pca, regression, run, screening
from mvreport.store.upgrades.step import Places, Records, Step

_STEPS: dict[str, list[Step]] = {
    "clusters": clusters.STEPS,
    "describe": describe.STEPS,
    "pca": pca.STEPS,
    "regression": regression.STEPS,
    "screening": screening.STEPS,
}


def _steps(kind: str, version: int) -> list[Step]:
    """The steps that lead from this format to today's, in order."""
    return [step for step in (*run.STEPS, *_STEPS.get(kind, [])) if step.format >= version]


def upgrade(kind: str, version: int, records: Records) -> Records:
    for step in _steps(kind, version):
        step.upgrade(records)
    return records


def outdated(kind: str, version: int, stored: Records, again: Records) -> Places:
    """What a stage of this format computed by another method than today's, which gave `again`."""
    places: Places = {}
    for step in _steps(kind, version):
        for file, names in step.outdated(stored, again).items():
            places[file] = [*places.get(file, []), *names]
    return places


def texts(version: int) -> dict[str, str | None]:
    """Today's key of a text → the key of the one that a run of this format needs in its place, if it needs any."""
    steps = [step for kind in _STEPS for step in reversed(_steps(kind, version))]
    return {today: older for step in steps for today, older in step.texts.items()}
