"""`mvreport init`: a commented, working pipeline.yaml for a data file or for an example.

`sample` reads the file, and `columns` tells what each column is, with `clues` and `scales`. Then `identity`, `meanings`
(with `items`), `trial`, `joins` and `stages` (with `regression` and `screening`) fill in a `plan`, which
`writing` lays out. Every guess is both printed and written beside its option. On Windows, `launcher` adds a file to
double-click.
"""

import os
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from mvreport.commands.init import columns, identity, joins, launcher, meanings, sample, stages, trial, writing
from mvreport.commands.init.plan import Plan, Wishes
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
            study = columns.study(found, wishes)
            identity.identify(plan, study, wishes)
            scales = meanings.declare(plan, study, wishes)
            loaded = trial.try_out(plan, study, found, Path(work))
            if wishes.is_for_screening and loaded.electives:
                trial.join_electives(plan, loaded)
            joins.suggest(plan, study, found, wishes, folder, Path(work))
            stages.choose(plan, study, loaded, scales, wishes)
    is_japanese = re.search("[\u3040-\u9fff]", "".join(found.opened.names) if found else path.name)
    language = wishes.language or ("ja" if is_japanese else system_language())
    (folder / "pipeline.yaml").write_bytes(writing.pipeline_text(plan, language).encode())
    return Written(["pipeline.yaml"], language, plan.guesses, plan.problem)
