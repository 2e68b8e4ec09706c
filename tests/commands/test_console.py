"""What the commands print, and in which language."""

import json
import os
import re
import subprocess
import sys

import pytest
from helpers import BASE, DESCRIBE, MVREPORT, table

import mvreport
from mvreport.commands.actions import ACTIONS

JAPANESE = re.compile("[ぁ-んァ-ン一-鿿]")
ENGLISH = re.compile(r"(?<!\S)(the|is|not|of|show|usage|rows|should|report)[ :]", re.IGNORECASE)


def is_japanese(text):
    return bool(JAPANESE.search(text)) and not ENGLISH.search(text)


def test_every_command_speaks_the_pipelines_first_language(project):
    project.pipeline(table(), language=["ja", "en"])
    commands = "history, check, run, run, history, render, bundle -o b.zip, verify b.zip, verify none, init, diff"
    for command in commands.split(", "):
        result = project.cli(*command.split())
        assert is_japanese(result.out + result.err), command
    assert "完了" in project.cli("history").out
    assert json.loads(project.cli("run", "--json").out)["status"] == "done"


@pytest.mark.parametrize(
    "arguments",
    [
        *(f"{name} --help" for name in ("", *ACTIONS)),
        *("", "rnu", "run --frce", "run --date", "run --date x", "run --set x", "run --force=1", "run --d", "bundle"),
        "bundle -o b.zip --no-data --whole-inputs",
    ],
)
def test_help_and_complaints_follow_the_system_without_a_pipeline(project, monkeypatch, capsys, arguments):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    with pytest.raises(SystemExit) as ended:
        project.cli(*arguments.split())
    said = "".join(capsys.readouterr())
    assert ended.value.code == (0 if "help" in arguments else 2)
    assert is_japanese(said), said
    assert "argument" not in said


@pytest.mark.parametrize(
    "line",
    [
        "keep: 0",
        "keep: many",
        "keep: 1.5",
        "anonymize: perhaps",
        "title: [a]",
        "report: x",
        "titel: x",
        "title: [",
        "engine: x",
    ],
)
def test_mistakes_are_japanese_also_through_the_python_api(project, line):
    path = project.pipeline(BASE, language="ja")
    path.write_text(path.read_text() + line)
    with pytest.raises(mvreport.PipelineError) as failure:
        mvreport.run()
    assert is_japanese(str(failure.value))
    assert project.cli("run").err == f"mvreport: {failure.value}\n"


def test_run_and_check_tell_what_was_left_out(project):
    frame = table().assign(total=lambda f: f["a"] + f["b"] + f["c"] + f["d"])[["id", *"abcd", "total"]]
    project.pipeline(frame, dataset={"id": "id"})
    [notice] = json.loads(project.cli("run", "--json").out)["notices"]
    assert "total" in notice
    for command in (["check"], ["run"], ["run", "--force"]):
        assert notice in project.cli(*command).out
    assert project.cli("run", "--quiet").out == ""


def test_output_survives_a_cp932_pipe(project):
    project.pipeline(
        table().rename(columns={"a": "R² – café 英語"}),
        {"r": {"type": "regression", "y": "y", "x": ["R² – café 英語"]}},
    )
    done = subprocess.run([*MVREPORT, "run"], env=os.environ | {"PYTHONIOENCODING": "cp932"}, capture_output=True)
    assert "R^2 - cafe 英語" in done.stdout.decode("cp932")


def test_a_library_may_import_pandas_under_the_command(project):
    code = "import atexit, runpy; atexit.register(__import__, 'pandas'); runpy.run_module('mvreport', {}, '__main__')"
    assert subprocess.run([sys.executable, "-c", code, "history"], capture_output=True).stderr == b""


def test_the_progress_line_has_no_escape_codes(project, monkeypatch):
    monkeypatch.setattr("mvreport.core.engine.Progress.DELAY", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    project.pipeline(table(), DESCRIBE, engine={"block_size": 500})
    said = project.cli("run").err
    assert re.fullmatch(r"([^\x1b\r]+%\r +\r)+", said)
