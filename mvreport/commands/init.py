"""`mvreport init`: a commented, working pipeline.yaml for a data file or for an example."""

import json
import os
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from mvreport.core import engine
from mvreport.core.errors import DataError, PipelineError
from mvreport.core.names import is_identifier, is_protected
from mvreport.core.resources import TEMPLATES
from mvreport.pipeline.models import Engine
from mvreport.prepare.load import Needs, Opened, load, open_dataset
from mvreport.prepare.options import Dataset
from mvreport.prepare.table import Table
from mvreport.sources import cells
from mvreport.sources.inputs import Inputs
from mvreport.sources.source import SAMPLE_ROWS

STARTER = TEMPLATES / "starter"
MOST_LISTED_COLUMNS = 40
_OUTCOME = re.compile(r"(?i)y|target|outcome|response|rating|result|performance|sales|price|.*(評価|業績|売上|価格)")
_RANK = re.compile(r"(?i)rank(ing)?|.*順位")
_RUNNING = re.compile(r"(?i)no\.?|#|index|row|seq|連番|通番|項番")
_NAME = re.compile(r"(?i)(full[ _]?)?name|氏\s*名|名前")


def example(name: str, folder: Path) -> list[str]:
    source = STARTER / ("exam.csv" if name == "exam" else "cohort.xlsx")
    data = folder / "inputs" / source.name
    if data.exists() and data.read_bytes() != source.read_bytes():
        raise PipelineError(f"{data} already exists. To analyse it, run: mvreport init {data}")
    data.parent.mkdir(exist_ok=True)
    shutil.copyfile(source, data)
    shutil.copyfile(STARTER / f"{name}.yaml", folder / "pipeline.yaml")
    return ["pipeline.yaml", data.as_posix()]


def for_file(path: Path, folder: Path) -> list[str]:
    options: dict[str, Any] = {"path": (path if path.is_absolute() else Path(os.path.relpath(path, folder))).as_posix()}
    with tempfile.TemporaryDirectory() as name:
        while True:
            try:
                facts = _study(options, folder, Path(tempfile.mkdtemp(dir=name)))
                break
            except (
                DataError
            ) as error:  # take the options that the reader proposes; the file says that they were guessed
                if error.proposal.keys() <= options.keys():
                    raise
                options |= error.proposal
    environment = jinja2.Environment(trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True)
    environment.filters["yaml"] = _yaml
    template = environment.from_string((STARTER / "pipeline.yaml.j2").read_text(encoding="utf-8"))
    (folder / "pipeline.yaml").write_bytes(
        template.render(options=options, title=path.name.split(".")[0] or path.name, **facts).encode()
    )
    return ["pipeline.yaml"]


def _yaml(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_yaml, value))}]"
    text = str(value).replace("${", "$${")
    return text if re.fullmatch(r"[\w./][\w./()（）%-]*", text) else json.dumps(text, ensure_ascii=False)


def _study(options: dict[str, Any], home: Path, work: Path) -> dict[str, Any]:
    source = Inputs.find({"datasets": {"data": options}, "stages": {}}, {}, {}, home, work).datasets["data"]
    dataset = Dataset.model_validate(options)
    opened = open_dataset(source, dataset, work)
    names = opened.header.names
    text = [name for name in names if opened.kind(name, dataset) in ("text", "figures", "code")]
    candidates = [name for name in names if is_identifier(name) or (name == names[0] and name in text)] + text[:1]

    # An exam number is a better id than "No."
    candidates.sort(key=lambda name: (not is_identifier(name), bool(_RUNNING.fullmatch(name))))

    def read(column: str | None) -> Table:
        with engine.start("threads", None, None, 0, engine.Progress(True)) as workers:
            folder = Path(tempfile.mkdtemp(dir=work))
            return load(
                opened,
                dataset.model_copy(update={"id": column}),
                Needs(default=True),
                workers,
                Engine().block_size,
                folder,
            ).table

    table, id_column = None, None
    for column in [column for column in dict.fromkeys(candidates) if _may_be_unique(opened, column)][:2]:
        try:
            table, id_column = read(column), column
            break
        except DataError:  # it repeats further down; a fault of any other kind comes up again below
            continue
    table = table or read(None)
    if not table.default:
        raise DataError(f"{options['path']} has no numeric column to analyse.")
    name = next((name for name in text if _NAME.fullmatch(name)), None)
    if id_column and not name and is_identifier(id_column):
        name = next((name for name in text if name != id_column and _may_be_unique(opened, name)), None)
    return {
        "id": id_column,
        "name": name if name != id_column else None,
        "language": "ja" if re.search("[\u3040-\u9fff]", "".join(names)) else "en",
        "protected": [name for name in names if is_protected(name)][:1],
        **_suggest_stages(table),
    }


def _may_be_unique(opened: Opened, column: str) -> bool:
    sample = opened.sources[0].sample(column)
    if sample is None:
        return True
    values = [text for text in sample if text and not cells.read_date(text)] or [text for text in sample if text]
    return len(set(values)) == len(values) > 0.9 * len(sample) and max(map(len, values)) <= 60


def _suggest_stages(table: Table) -> dict[str, Any]:
    """Measurements only: not ranks, codes such as 1 and 2 for sex, or columns that most rows lack."""
    sample = dict(zip(table.default, table.head(SAMPLE_ROWS).numbers(table.default), strict=True))

    def is_measure(name: str) -> bool:
        values = sample[name][~np.isnan(sample[name])]
        is_code = len(np.unique(values)) <= (2 if len(values) > 10 else 1)
        return not (is_code or _RANK.fullmatch(name) or is_protected(name) or len(values) < len(sample[name]) / 2)

    measures = [name for name in table.default if is_measure(name)]
    complete = int(np.sum(~np.isnan([sample[name] for name in measures]).any(axis=0))) if measures else 0
    rows = complete * table.rows // len(next(iter(sample.values())))
    y = next((name for name in measures if _OUTCOME.fullmatch(name)), measures[-1] if measures else "")
    others = [name for name in measures if name != y]
    return {
        "has_pca": len(measures) > 1 and complete > 2,
        "columns": measures if len(measures) <= MOST_LISTED_COLUMNS else None,
        "skipped": [name for name in table.default if name not in measures],
        "y": y,
        # Fewer than about four rows for each predictor would fit noise.
        "x": others if 0 < len(others) <= MOST_LISTED_COLUMNS and rows >= max(5, 4 * len(others)) else None,
        "examples": (others or table.default)[:2],
    }
