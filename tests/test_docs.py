"""The manual's pipelines and commands are run, so that they cannot go stale."""

import os
import re
import shlex
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import docx
import jsonschema
import pandas as pd
import pptx
import pypdf
import pytest
import sample_files
import yaml
from helpers import ROOT, table

from mvreport.pipeline.schema import json_schema

PAGES = [ROOT / "README.md", ROOT / "README.ja.md", *sorted((ROOT / "docs").rglob("*.md"))]
COHORT = ROOT / "templates/starter/cohort.xlsx"


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"))


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def is_runnable(kind, text):
    return (
        kind in ("sh", "bat", "css", "jinja")
        or (kind == "python" and "import mvreport" in text)
        or (kind == "yaml" and "jobs:" not in text)
    )


@pytest.mark.parametrize("page", [page for page in PAGES if any(is_runnable(*b) for b in blocks(page))], ids=name_of)
def test_a_pages_examples_run_in_order(project, monkeypatch, page):
    project.write("inputs/cohort.xlsx", COHORT.read_bytes())
    shutil.copy(COHORT, "scores.xlsx")
    if page.parent.name == "guides":
        sample_files.write(project.folder, "ja" if page.name.endswith(".ja.md") else "en")
    marks = (
        table(120).rename(columns={"a": "maths", "b": "english", "c": "essay", "g": "branch"}).assign(course="standard")
    )
    with closing(sqlite3.connect("marks.db")) as connection:
        pd.concat([marks.assign(day="2026-04-01"), marks[10:].assign(day="2026-04-02")]).to_sql("marks", connection)
    monkeypatch.setenv("MARKS_URL", "sqlite:///marks.db")

    for kind, text in filter(lambda block: is_runnable(*block), blocks(page)):
        if named := re.match(r"\W+ (my_templates/\S+)", text):
            project.write(named[1], text)
        elif kind == "yaml":
            if "stages:" not in text:  # lines to add
                text += (project.folder / "pipeline.yaml").read_text(encoding="utf-8")
            jsonschema.validate(yaml.safe_load(text), json_schema())
            project.write("pipeline.yaml", text)
            assert project.cli("run", "--date", "2026-04-01").code == 0, text
        elif kind == "python":
            exec(text, {})
        else:
            for line in text.splitlines():
                run_command(project, line)
    assert project.latest.exists()


def run_command(project, line):
    if line.startswith(("py -m pip ", "py -m venv ")):  # installs on Windows
        return
    if "mvreport edit" in line:  # serves until it is stopped, and has browser tests
        return
    if loop := re.fullmatch(r"for (\w+) in (.*); do (.*); done", line):
        for value in loop[2].split():
            run_command(project, loop[3].replace(f"${loop[1]}", value))
        return
    program, *arguments = shlex.split(line.removeprefix("py -m "), comments=True)
    if program == "mvreport":
        result = project.cli(*arguments)
        assert result.code == 0, (line, result.err)
    elif program == "cp":
        shutil.copy(*arguments)
    elif program == "cd":
        os.chdir(arguments[0])
    elif line.startswith("python -m zipfile"):
        zipfile.main(arguments[2:])
    else:  # the two install commands: CI runs the one, and test_install.py does the work of the other
        assert line in (ROOT / ".ci/run").read_text() or line.endswith(
            "constraints.txt . && .venv/bin/mvreport run --open"
        )


def test_the_guides_two_rounds_give_what_it_promises(project):
    sample_files.write(project.folder)
    pipelines = [text for kind, text in blocks(ROOT / "docs/guides/screening.ja.md") if kind == "yaml"]
    project.write("pipeline.yaml", next(text for text in pipelines if "from:" in text).replace("pptx]", "pptx, docx]"))
    printed = project.cli("run").out
    assert "応募者60名のうち24名が候補" in printed and "前の選考を通過した24名のうち、8名が候補" in printed
    assert len(list(project.latest.glob("一次選考/feedback/*.pdf"))) == 60

    def text(path):
        return "".join(pypdf.PdfReader(path).pages[0].extract_text().split())

    sheet = text(min(project.latest.glob("最終選考/feedback/*.pdf")))
    assert "前の選考を通過した方の中で" in sheet
    adjusted, causes = re.search("平均です。(.*)は、(.*)による違い", sheet).groups()
    assert set(causes.split("、")) == {"試験日", "選んだ科目", "採点者"}
    assert set(adjusted.split("、")) == {"小論文", "選択科目", "評価"}
    paragraphs = [own.text for own in docx.Document(project.latest / "report.docx").paragraphs]
    assert any("応募者60名" in text for text in paragraphs)
    slides = pptx.Presentation(project.latest / "report.pptx").slides
    assert any("8名" in slide.shapes.title.text for slide in slides)
    assert "「問7」は、「基礎」のほかの問題がよくできた人ほど間違えています" in project.text()


def test_init_says_which_sheet_it_passed_over_and_keeps_an_outcomes_words(project):
    sample_files.write(project.folder)
    assert "シート「面接」にも同じIDがあります" in project.cli("init", "採用試験.xlsx").out
    (project.folder / "pipeline.yaml").unlink()
    project.cli("init", "社員.csv", "--y", "在籍状況")
    printed = project.cli("run").out
    assert "在籍状況" in printed.splitlines()[0] and "「退職」" in printed and "「1」" not in printed


def test_the_schema_is_current_and_catches_a_mistake(project):
    assert project.cli("schema").out == (ROOT / "docs/pipeline.schema.json").read_text(encoding="utf-8")
    for name in ("exam", "cohort"):
        pipeline = yaml.safe_load((ROOT / f"templates/starter/{name}.yaml").read_bytes())
        jsonschema.validate(pipeline, json_schema())
    pipeline["stages"]["abilities"]["scales"] = True
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(pipeline, json_schema())


def test_the_reference_is_current_and_has_every_option():
    manual = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    printed = subprocess.run([sys.executable, ROOT / "docs/reference.py"], capture_output=True, check=True).stdout
    assert printed.decode() == manual
    schema = json_schema()
    options = {key for model in (schema, *schema["$defs"].values()) for key in model["properties"]}
    assert [key for key in options if f"| `{key}` |" not in manual] == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
