"""What the tests share. All tables that are made here are synthetic."""

import base64
import gzip
import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml

import mvreport
from mvreport import cli
from mvreport.core.question import settled
from mvreport.core.words import Words

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared" / "data"
MVREPORT = [sys.executable, "-m", "mvreport"]
BASE = "y,a,b\n2,1,2\n4,2,1\n5,3,4\n4,4,3\n5,5,5\n"
EXAM = (ROOT / "inputs" / "exam.csv").read_text(encoding="utf-8")
SUBJECTS = ["教養", "専門", "英語", "面接", "論文"]
DESCRIBE = {"d": {"type": "describe"}}
ANALYSES = DESCRIBE | {"p": {"type": "pca", "components": 2}, "r": {"type": "regression", "y": "y", "x": ["a", "b"]}}


def need(present, reason):
    """A bare machine skips; CI must have everything."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def shared(name):
    need(SHARED.is_dir(), "needs the public data in ../shared")
    return SHARED / name


def table(rows=60, seed=0):
    """Four marks that share an ability, an outcome, and a group."""
    random = np.random.default_rng(seed)
    marks = np.round(60 + 10 * random.normal(size=(rows, 1)) + 6 * random.normal(size=(rows, 4)), 1)
    frame = pd.DataFrame(marks, columns=list("abcd"))
    frame.insert(0, "id", [f"K{index:05}" for index in range(rows)])
    frame["y"] = np.round(0.5 * frame["a"] - 0.2 * frame["b"] + 3 * random.normal(size=rows), 2)
    frame["g"] = random.choice(["east", "north", "west"], rows)
    return frame


def odd_table(random):
    n = random.choice([2, 3, 4, 6, 12, 40, 150])
    common = random.normal(size=n)
    kinds = [
        lambda: np.round(50 + 10 * common + 5 * random.normal(size=n)),
        lambda: np.round(50 + 10 * common + 5 * random.normal(size=n)),
        lambda: random.integers(0, 3, n).astype(float),
        lambda: random.lognormal(0, 2, n),
        lambda: np.full(n, 7.0) if random.random() < 0.5 else common,
    ]
    frame = pd.DataFrame({name: kinds[random.integers(5)]() for name in "abcdy"})
    frame = frame.mask(random.random(frame.shape) < random.choice([0, 0, 0.05, 0.3]))
    return frame.assign(g=random.choice(["p", "q", "r"], n, p=[0.6, 0.35, 0.05]), id=[f"K{i}" for i in range(n)])


@dataclass
class Exit:
    code: int
    out: str
    err: str


class Project:
    """A working folder, used the way a person uses one."""

    def __init__(self, folder, capsys=None):
        self.folder, self.capsys, self.latest = folder, capsys, folder / "outputs" / "latest"

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        content = content.to_csv(index=False) if isinstance(content, pd.DataFrame) else content
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def pipeline(self, data, stages=DESCRIBE, dataset=None, **settings):
        """`data` is a path, the content of data.csv, or None where `dataset` says where to read."""
        path = data if isinstance(data, Path) or data is None else self.write("data.csv", data)
        is_near = path and path.absolute().drive == self.folder.drive  # no relative path leads to another drive
        where = {"path": os.path.relpath(path, self.folder) if is_near else str(path)} if path else {}
        datasets = {"data": where | (dataset or {})} | settings.pop("datasets", {})
        text = yaml.safe_dump({"datasets": datasets, "stages": stages, **settings}, allow_unicode=True, sort_keys=False)
        return self.write("pipeline.yaml", text)

    def run(self, data, stages=DESCRIBE, dataset=None, **settings):
        return mvreport.run(self.pipeline(data, stages, dataset, **settings))

    def stage(self, data, dataset=None, **options):
        return self.run(data, {"s": options}, dataset)["s"]

    def columns(self, data, **dataset):
        return self.run(data, DESCRIBE, dataset)["d"]["columns"].set_index("variable")

    def refusal(self, data, stages=DESCRIBE, dataset=None, code=3, **settings):
        with pytest.raises(mvreport.MvreportError) as failure:
            self.run(data, stages, dataset, **settings)
        assert failure.value.exit_code == code, failure.value
        return str(failure.value)

    def question(self, data, stages=DESCRIBE, dataset=None, **settings):
        with pytest.raises(mvreport.DataError) as stop:
            self.run(data, stages, dataset, **settings)
        return stop.value.question

    def answer(self, question, position):
        """Runs the pipeline again, with the answer at this position given."""
        path = self.folder / "pipeline.yaml"
        options = settled(yaml.safe_load(path.read_bytes()), question.section, question.answers[position].options)
        return mvreport.run(self.write(path.name, yaml.safe_dump(options, allow_unicode=True, sort_keys=False)))

    def cli(self, *arguments):
        self.capsys.readouterr()
        code = cli.main(list(map(str, arguments)))
        return Exit(code, *self.capsys.readouterr())

    def process(self, *arguments, **options):
        done = subprocess.run(
            [*MVREPORT, *map(str, arguments)], cwd=self.folder, capture_output=True, encoding="utf-8", **options
        )
        return Exit(done.returncode, done.stdout, done.stderr)

    def json(self, name):
        return json.loads((self.latest / name).read_bytes())

    def account(self):
        return self.json("contents.json")["datasets"]["data"]

    def text(self, name="report.html"):
        return page_text(self.latest / name)


def told(project):
    return project.cli("check").out


def said(question):
    return Words("en").say(question.message)


def keys(stage, severity=None):
    return [found["key"] for found in stage.findings if severity in (None, found["severity"])]


def values(stage, key):
    return next(found["values"] for found in stage.findings if found["key"] == key)


def page_text(path):
    class Reader(HTMLParser):
        def __init__(self):
            super().__init__()
            self.parts = []

        def handle_data(self, data):
            if self.lasttag not in ("style", "script"):
                self.parts.append(data)

    reader = Reader()
    reader.feed(path.read_text(encoding="utf-8"))
    return " ".join(" ".join(reader.parts).split())


def everything_in(folder):
    """All text under a folder, also inside workbooks, PDFs and Parquet files."""
    import zipfile

    import pypdf

    parts = []
    for path in (path for path in Path(folder).resolve().rglob("*") if path.is_file()):
        parts += [str(path.relative_to(Path(folder).resolve())), path.read_bytes().decode(errors="ignore")]
        if path.suffix in (".xlsx", ".docx", ".pptx", ".zip"):
            with zipfile.ZipFile(path) as archive:
                parts += [archive.read(name).decode(errors="ignore") for name in archive.namelist()]
        elif path.suffix == ".parquet":
            parts.append(pd.read_parquet(path).to_csv())
        elif path.suffix == ".pdf":
            parts += [page.extract_text() for page in pypdf.PdfReader(path).pages]
        elif path.suffix == ".html":
            packed = re.findall(r'id="rosters">([^<]+)', parts[-1])
            parts += [str(json.loads(gzip.decompress(base64.b64decode(text)))) for text in packed]
    return "\n".join(parts)
