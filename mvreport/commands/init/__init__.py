"""`mvreport init`: a commented, working pipeline.yaml for a data file or for an example.

A `study` holds the file's columns as a run resolves them, with the answer `scales`. Then `identity`, `meanings` (with
`items`), `trial`, `joins` and `stages` fill in a `plan`, which `writing` lays out. The stages are `screening` and
`regression`, which has its `outcome` and its `predictors`, less those `restating` the outcome. Every guess is printed,
and a question's answers are written as comments. On Windows, `launcher` adds files to double-click.

The set-up page calls `dataset_for` and `stages_for`, which write nothing.
"""

import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from mvreport.commands.init import identity, items, joins, launcher, meanings, screening, stages, trial, writing
from mvreport.commands.init.outcome import evident_outcome, outcome_of
from mvreport.commands.init.plan import Plan, Wishes
from mvreport.commands.init.predictors import count_days, find_groups
from mvreport.commands.init.study import Sampled, Study, study_of
from mvreport.core.errors import PipelineError
from mvreport.core.language import system_language
from mvreport.core.message import Message
from mvreport.core.question import Question, Value
from mvreport.core.resources import TEMPLATES
from mvreport.prepare.columns.opened import Opened

__all__ = ["Drafted", "Wishes", "dataset_for", "example", "for_file", "launcher", "stages_for"]
STARTER = TEMPLATES / "starter"


@dataclass
class Drafted:
    text: str  # of pipeline.yaml
    language: str
    guesses: list[Message] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    problem: Message | None = None  # what must be settled before the pipeline runs


def example(name: str, folder: Path) -> list[str]:
    source = STARTER / ("exam.csv" if name == "exam" else "cohort.xlsx")
    data = folder / "inputs" / source.name
    if data.exists() and data.read_bytes() != source.read_bytes():
        raise PipelineError(Message("init.example_exists", file=data.as_posix()))
    data.parent.mkdir(exist_ok=True)
    shutil.copyfile(source, data)
    shutil.copyfile(STARTER / f"{name}.yaml", folder / "pipeline.yaml")
    return ["pipeline.yaml", data.as_posix()]


def for_file(path: Path, folder: Path, wishes: Wishes) -> Drafted:
    plan = Plan((path if path.is_absolute() else Path(os.path.relpath(path, folder))).as_posix())
    with tempfile.TemporaryDirectory() as name:
        if study := trial.sample(plan, folder, work := Path(name)):
            scales = _declare(plan, study, wishes)
            joins.suggest(plan, study, folder, work)
            loaded = trial.load_whole(plan, study, folder, work)
            if wishes.is_about_people and loaded.electives:
                screening.join_electives(plan, loaded)
            stages.choose(plan, study, loaded, scales, wishes)
        else:
            stages.without_data(plan, wishes)
    drafted = _drafted(plan, _language(study.columns if study else [path.name], wishes))
    (folder / "pipeline.yaml").write_bytes(drafted.text.encode())
    return drafted


def dataset_for(dataset: Mapping[str, Value], wishes: Wishes, opened: Opened) -> Drafted:
    """What the first rows suggest adding to a dataset that can be read. It stands under `datasets.data`."""
    plan, study = _resumed(dataset, opened)
    _declare(plan, study, wishes)
    return _drafted(plan, _language(study.columns, wishes))


def stages_for(dataset: Mapping[str, Value], wishes: Wishes, opened: Opened, whole: bool = True) -> Drafted:
    """Stages for a dataset that the user has settled, judged by its `whole` file or by the first rows."""
    plan, study = _resumed(dataset, opened)
    _set_question(study, study.find(wishes.y) if wishes.y else None, wishes)
    with tempfile.TemporaryDirectory() as work:
        loaded = trial.load(plan, study, opened, Path(work)) if whole else trial.as_sampled(study)
    stages.choose(plan, study, loaded, [], wishes)
    return _drafted(plan, _language(study.columns, wishes))


def _resumed(dataset: Mapping[str, Value], opened: Opened) -> tuple[Plan, Study]:
    """The columns of joined datasets are not looked at."""
    plan = Plan(str(dataset.get("path")), assumed={key: value for key, value in dataset.items() if key != "join"})
    return plan, study_of(plan.options(), opened)


def _declare(plan: Plan, study: Study, wishes: Wishes) -> list[items.ItemScale]:
    items.mark_papers(plan, study, _language(study.columns, wishes), wishes.y)
    study.count_answers()
    study.y = study.find(wishes.y) if wishes.y else None
    identity.identify(plan, study, wishes)
    is_survey = not (wishes.is_about_people or "combine" in plan.options())
    _set_question(study, study.y or (evident_outcome(study) if is_survey else None), wishes)
    scales = list(items.find_scales(study)) if is_survey else []
    meanings.declare(plan, study, scales)
    return scales


def _set_question(study: Study, y: Sampled | None, wishes: Wishes) -> None:
    study.y = y
    if y:
        count_days(study, outcome_of(y).column)
    study.focus = [study.find(typed) for typed in wishes.focus]
    if y:
        find_groups(study, outcome_of(y).column)
    if study.focus and (not y or y.name in (own.name for own in study.focus)):
        raise PipelineError(Message("init.focus_needs_y"))


def _language(names: Iterable[str], wishes: Wishes) -> str:
    return wishes.language or ("ja" if re.search("[\u3040-\u9fff]", "".join(names)) else system_language())


def _drafted(plan: Plan, language: str) -> Drafted:
    return Drafted(writing.pipeline_text(plan, language), language, plan.guesses, plan.questions, plan.problem)
