"""A new column option is five files. This adds `cap` to a copy of the source, and uses it."""

import os
import shutil

from helpers import ROOT, table

STEP = """
import numpy as np
from mvreport.prepare.steps.column_step import ColumnStep

class Cap(ColumnStep[float]):
    option = "cap"

    def change(self, values):
        return np.minimum(values, self.setting)
"""
EDITS = {
    "mvreport/prepare/options.py": {
        "    case: Literal": "    cap: float | None = None\n    case: Literal",
        "COMPUTING = (": 'COMPUTING = ("cap", ',
    },
    "mvreport/prepare/steps/plan.py": {
        "COLUMN_STEPS = (": "from mvreport.prepare.steps.cap import Cap\nCOLUMN_STEPS = (Cap, "
    },
    "templates/locales/preparing/en.yaml": {
        "  reversed:": '  cap: "{columns:q} was capped at {setting}."\n  reversed:'
    },
    "templates/locales/preparing/ja.yaml": {"  reversed:": '  cap: "{columns:q}の上限は{setting}です。"\n  reversed:'},
}


def test_a_new_option_is_computed_told_replayed_and_remembered_by_a_model(project, tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    for folder in ("mvreport", "templates"):
        shutil.copytree(ROOT / folder, source / folder)
    (source / "mvreport/prepare/steps/cap.py").write_text(STEP, encoding="utf-8")
    for name, edits in EDITS.items():
        text = (source / name).read_text(encoding="utf-8")
        for old, new in edits.items():
            text = text.replace(old, new)
        (source / name).write_text(text, encoding="utf-8")

    def command(*arguments):
        return project.process(*arguments, env=os.environ | {"PYTHONPATH": str(source)})

    stages = {"d": {"type": "describe", "columns": ["a"]}, "r": {"type": "regression", "y": "y", "x": ["a"]}}
    project.pipeline(table(), stages, {"columns": {"a": {"cap": 65}}})
    assert command("run").code == 0
    assert project.json("r/model.json")["recipes"] == {"a": {"cap": 65}}
    assert "“a” was capped at 65." in project.text()
    assert f"{table()['a'].clip(upper=65).mean():.1f}" in project.text()
    assert command("bundle", "latest", "-o", "b.zip").code == command("verify", "b.zip").code == 0
    project.pipeline(table(), {"s": {"type": "apply", "model": "outputs/latest/r"}})
    assert "`datasets: {data: {columns: {a: {cap: 65}}}}`" in command("run").err
