"""Works out what the stages need from each dataset, and loads them in the order of their joins."""

from collections.abc import Collection
from pathlib import Path

from mvreport.core import engine
from mvreport.core.question import asking_about
from mvreport.pipeline.validate import Pipeline
from mvreport.prepare.columns import needs as needed
from mvreport.prepare.columns.needs import Needs
from mvreport.prepare.columns.opened import Opened
from mvreport.prepare.load import load
from mvreport.prepare.steps.join import Joined
from mvreport.prepare.table import Loaded


def load_datasets(
    pipeline: Pipeline,
    opened: dict[str, Opened],
    workers: engine.Engine,
    scratch: Path,
    secret: bytes | None,
    replayed: Collection[str] = (),
    withdraws_anywhere: bool = False,
) -> dict[str, Loaded]:
    needs = {
        name: Needs(secret=secret, is_replay=name in replayed, withdraws_anywhere=withdraws_anywhere)
        for name in pipeline.datasets
    }
    for name in reversed(pipeline.datasets):  # whoever joins a dataset comes after it, and passes its needs on
        _add_stages(needs[name], name, pipeline)
        _add_weights(needs[name], name, pipeline, opened[name])
        for other, borrowed in pipeline.headers[name].lent.items():
            _pass_on(needs[name], needs[other], borrowed, name, pipeline)
    loaded: dict[str, Loaded] = {}
    for index, (name, dataset) in enumerate(pipeline.datasets.items()):
        lent = pipeline.headers[name].lent
        needs[name].joins = [Joined(other, loaded[other], names) for other, names in lent.items()]
        (folder := scratch / f"spool{index}").mkdir()
        with asking_about("datasets", name):
            loaded[name] = load(
                opened[name], dataset, needs[name], workers, pipeline.settings.engine.block_size, folder
            )
        if runs := pipeline.binders[name].runs:
            loaded[name].account["runs"] = runs
    return loaded


def _add_stages(need: Needs, name: str, pipeline: Pipeline) -> None:
    stages, split_by = [stage for stage in pipeline.stages.values() if stage.data == name], pipeline.settings.split_by
    for column, uses in pipeline.binders[name].uses.items():
        need.uses.setdefault(column, set()).update("label" if use == "key" else use for use in uses)
    need.keys.update(pipeline.binders[name].keys)
    need.default |= any(stage.takes_default_columns() for stage in stages)
    need.is_screened |= any(stage.heeds_withdrawals() for stage in stages)
    need.split_by = pipeline.headers[name].find(split_by) if split_by and stages else None


def _add_weights(need: Needs, name: str, pipeline: Pipeline, opened: Opened) -> None:
    """A file's own weight holds unless the pipeline says otherwise. A screening is about its rows alone."""
    if name not in pipeline.named:
        return
    if pipeline.datasets[name].weights is None and not need.is_screened:
        pipeline.datasets[name] = pipeline.datasets[name].model_copy(update={"weights": opened.sources[0].weight})
    if column := pipeline.datasets[name].weights_column:
        need.uses.setdefault(column, set()).add("number")
        pipeline.named[name].add(column)


def _pass_on(ours: Needs, theirs: Needs, borrowed: dict[str, str], name: str, pipeline: Pipeline) -> None:
    options, header = pipeline.datasets[name], pipeline.headers[name]
    theirs.is_joined = True
    theirs.default |= ours.default
    theirs.is_screened |= ours.is_screened
    for uses in (ours.uses, needed.own_uses(options, header)):
        for here in uses.keys() & borrowed.keys():
            theirs.uses.setdefault(borrowed[here], set()).update(uses[here])
    for compared in (ours.compared, needed.compared(options, header)):
        for here in compared.keys() & borrowed.keys():
            theirs.compared.setdefault(borrowed[here], []).extend(compared[here])
