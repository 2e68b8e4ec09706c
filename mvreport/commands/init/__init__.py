"""`mvreport init`: a commented, working pipeline.yaml for a data file or for an example.

`sample` reads the file, and `study` holds its columns as a run resolves them, with the answer `scales`. Then
`identity`, `meanings` (with `items`), `trial`, `joins` and `stages` fill in a `plan`, which `writing` lays out. The
stages are `screening` and `regression`, which has its `outcome` and its `predictors`, less those `restating` the
outcome. Every guess is printed, and a question's answers are written as comments. On Windows, `launcher` adds a file to
double-click.
"""

import os
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from mvreport.commands.init import identity, items, joins, launcher, meanings, sample, stages, trial, writing
from mvreport.commands.init.outcome import evident_outcome, outcome_of
from mvreport.commands.init.plan import Plan, Wishes
from mvreport.commands.init.predictors import count_days
from mvreport.commands.init.study import study_of
from mvreport.core.errors import PipelineError
from mvreport.core.language import system_language
from mvreport.core.message import Message
from mvreport.core.resources import TEMPLATES

__all__ = ["Wishes", "Written", "example", "for_file", "launcher"]
STARTER = TEMPLATES / "starter"


@dataclass
class Written:
    files: list[str]
    language: str
    guesses: list[Message]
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


def for_file(path: Path, folder: Path, wishes: Wishes) -> Written:
    location = (path if path.is_absolute() else Path(os.path.relpath(path, folder))).as_posix()
    plan = Plan(title=path.name.split(".")[0] or path.name, path=location)
    with tempfile.TemporaryDirectory() as work:
        found = sample.read(plan, folder, Path(work))
        if found is None:
            stages.without_data(plan, wishes)
        else:
            _fill_in(plan, found, wishes, folder, Path(work))
    is_japanese = re.search("[\u3040-\u9fff]", "".join(found.opened.names) if found else path.name)
    language = wishes.language or ("ja" if is_japanese else system_language())
    (folder / "pipeline.yaml").write_bytes(writing.pipeline_text(plan, language).encode())
    return Written(["pipeline.yaml"], language, plan.guesses, plan.problem)


def _fill_in(plan: Plan, found: sample.Sample, wishes: Wishes, folder: Path, work: Path) -> None:
    study = study_of(found)
    study.y = study.find(wishes.y) if wishes.y else None
    identity.identify(plan, study, wishes)
    is_survey = not (wishes.is_for_screening or study.is_combined)
    study.y = study.y or (evident_outcome(study) if is_survey else None)
    if study.y:
        count_days(study, outcome_of(study.y).column)
    study.focus = [study.find(typed) for typed in wishes.focus]
    if study.focus and (not study.y or study.y.name in (own.name for own in study.focus)):
        raise PipelineError(Message("init.focus_needs_y"))
    scales = list(items.find_scales(study)) if is_survey else []
    meanings.declare(plan, study, scales)
    loaded = trial.try_out(plan, study, found, work)
    if wishes.is_for_screening and loaded.electives:
        trial.join_electives(plan, loaded)
    joins.suggest(plan, study, found, folder, work)
    stages.choose(plan, study, loaded, scales, wishes)
