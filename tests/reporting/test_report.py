"""The page, its sentences, and templates of one's own."""

import base64
import csv
import io
import re
import shutil
from xml.etree import ElementTree

import openpyxl
import pandas as pd
import pytest
from fontTools.ttLib import TTFont
from helpers import ANALYSES, BASE, DESCRIBE, EXAM, table
from pages import Page, text_of

from mvreport.core.numbers import number

CODE = ["<b>x</b>", "{{ 7*7 }}", "$a$", "=1+1", "../x", "{n:int}"]


def test_a_constant_in_a_template_is_worded_for_each_language(project):
    project.run(BASE, language=["ja", "en"])
    for name, yes in (("report.html", "はい"), ("report.en.html", "Yes")):
        assert f'data-yes="{yes}"' in (project.latest / name).read_text(encoding="utf-8")


def test_a_sentence_unfolds_to_its_rule_in_words(project):
    project.run(BASE, {"r": {"type": "regression", "y": "y", "x": "a"}})
    assert "Rule: Neither the test of all the slopes nor any one slope" in project.text()
    assert "regression.fit" not in project.text()


@pytest.mark.parametrize(
    ("value", "spec", "text"),
    [
        (-0.0004, "f2", "0.00"),
        (-1234.56, "num", "−1,235"),
        (0.6, "num", "0.6"),
        (0.59996, "num", "0.600"),
        (6e15, "num", "6e15"),
        (1.234e-7, "num", "1.23e−7"),
        (0.99999, "pct", ">99.9%"),
        (0.9, "pct", "90.0%"),
        (1e-9, "p", "<0.001"),
        (None, "num", "–"),
    ],
)
def test_numbers(value, spec, text):
    assert number(value, spec) == text


def test_japanese_stage_names_and_a_font_for_every_glyph(project):
    project.run(EXAM, {"科学": {"type": "pca"}, "化学": {"type": "describe"}}, language="ja")
    assert re.findall(r'id="stage-(.*?)"', (project.latest / "report.html").read_text(encoding="utf-8")) == [
        "科学",
        "化学",
    ]
    for name in ("report.html", "科学/charts/biplot.svg", "化学/charts/correlation.svg"):
        content = (project.latest / name).read_text(encoding="utf-8")
        font = TTFont(io.BytesIO(base64.b64decode(re.search(r"mvreport-ja;.*?base64,([\w+/=]+)", content)[1])))
        assert {ord(character) for character in content if character >= "\u3000"} <= font.getBestCmap().keys()


def test_text_that_looks_like_code_stays_text(project):
    frame = (
        table(6, seed=2)[list("abcdy")]
        .assign(e=[3, 1, 4, 1, 5, 9])
        .set_axis(CODE, axis=1)
        .assign(id=CODE, g=["../x", "=1+1"] * 3)
    )
    roles = {name: {"seats": 1, "weights": {name: 1, CODE[0]: 2}} for name in CODE}
    stages = {"../x": {"type": "pca"}, "<b>x</b>": {"type": "describe"}, "=1+1": {"type": "screening", "roles": roles}}
    results = project.run(frame, stages, {"id": "id"}, title="{{ 7*7 }}</title>", report={"formats": ["xlsx"]})
    assert all(name in project.text() for name in CODE)
    assert "<b>x</b>" not in (project.latest / "report.html").read_text(encoding="utf-8")
    chart = ElementTree.parse(next(project.latest.glob("*/charts/scores.svg")))
    assert set(CODE) <= {element.text for element in chart.iter() if element.tag.endswith("text")}
    cells = [cell for sheet in openpyxl.load_workbook(project.latest / "report.xlsx") for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if cell.value == "=1+1"} == {"s"}
    for path in results.folder.rglob("*.csv"):
        assert not any(
            cell.startswith("=")
            for row in csv.reader(path.read_text(encoding="utf-8-sig").splitlines())
            for cell in row
        )
    assert results["../x"].scores["id"].tolist() == results["../x"].loadings["variable"].tolist() == CODE

    split = project.run(frame, DESCRIBE, split_by="g")
    assert all(group.folder.parent == split.folder / "groups" for group in split.groups.values())
    assert sorted(path.name for path in project.folder.iterdir()) == ["data.csv", "outputs", "pipeline.yaml"]
    assert {path.name for path in split.folder.parent.iterdir()} == {results.folder.name, split.folder.name}


def test_a_persons_cell_shows_their_name_as_it_is(project):
    frame = table(10).assign(name=[f"<i>Lee, Ann</i> & {number}" for number in range(10)])
    page = Page(project.run(frame, {"p": {"type": "pca"}}, {"id": "id", "name": "name"}).report)
    assert "<i>Lee, Ann</i> & 3 (K00003)" in page.table("Component scores").column("Row")


def test_the_first_screen_says_once_what_two_stages_say_alike(project):
    frame = table(200).assign(a=lambda f: f["a"].mask(f.index < 60))
    stages = {"p": {"type": "pca", "columns": list("abcy")}, "r": {"type": "regression", "y": "y", "x": list("abc")}}
    front = Page(project.run(frame, stages).report, "conclusions")
    assert sum("were left out" in text_of(sentence) for sentence in front.root.iter("summary")) == 1


def test_none_of_many_models_lends_its_figures_or_its_picture_to_the_first_screen(project):
    stages = {y: {"type": "regression", "y": y, "x": ["a", "d"]} for y in "ybc"} | {"all": {"type": "describe"}}
    front = Page(project.run(table(), stages).report, "conclusions").root
    assert ([text_of(heading) for heading in front.iter("h3")], front.find(".//svg")) == (list("ybc"), None)
    assert front.find("dl") is None


def test_columns_named_like_our_own(project):
    frame = table(30).rename(columns={"a": "variable", "b": "PC1", "c": "items", "id": "residual"})
    stages = ANALYSES | {"r": {"type": "regression", "y": "y", "x": ["variable", "PC1"]}}
    results = project.run(frame, stages, {"id": "residual"}, report={"formats": "xlsx"})
    assert list(results["r"].residuals.columns[:3]) == ["residual (id)", "fitted", "residual"]
    assert list(results["d"].correlation.columns[:3]) == ["variable", "variable", "PC1"]


def test_templates_override_by_name_and_render_needs_no_data(project):
    project.write("mine/custom.css", "h1 { color: teal }")
    project.run(BASE, title="<T>", report={"templates": "mine"})
    (project.folder / "data.csv").unlink()
    (project.latest / "report.html").unlink()
    project.write(
        "mine/base.html.j2", '{% extends "builtin/base.html.j2" %}{% block footer %}Own {{ title }}{% endblock %}'
    )
    project.write("mine/locales/en.yaml", "page:\n  conclusions: In short\n")
    assert project.cli("render").code == 0
    page = (project.latest / "report.html").read_text(encoding="utf-8")
    assert all(text in page for text in ("color: teal", "Own &lt;T&gt;", "In short", "Summary of each column"))
    project.write("data.csv", BASE)
    assert project.cli("verify", "outputs/latest").code == 0


def test_a_template_sees_every_documented_name_and_loses_no_picture_with_the_conclusions(project):
    names = "title group language run pipeline version pdf front sections conclusions changes datasets overview stages"
    own = "".join(f"{{% do {name} == 1 %}}" for name in names.split())
    project.write(
        "mine/base.html.j2", f'{{% extends "builtin/base.html.j2" %}}{{% block conclusions %}}{own}{{% endblock %}}'
    )
    chart = 'stage.chart("scatter", "own", "Own", ["x", "y"], [1, 2], [3, 5], ["p", "q"], notable=[0, 1])'
    project.write("mine/stages/pca.html.j2", f'{{{{ {chart} }}}}{{% include "builtin/stages/pca.html.j2" %}}')
    page = Page(project.run(table(), {"p": {"type": "pca"}}, report={"templates": "mine"}).report)
    assert "q" in [text.text for text in page.chart("Own").texts]
    usual = Page(project.run(table(), {"p": {"type": "pca"}}, output="usual").report)
    assert len(list(page.root.iter("svg"))) == len(list(usual.root.iter("svg"))) + 1


def test_render_takes_up_templates_that_were_added_after_the_run(project):
    project.run(BASE)
    project.write("mine/custom.css", "h1 { color: teal }")
    project.pipeline(BASE, report={"templates": "mine"})
    assert project.cli("render").code == 0
    assert "color: teal" in (project.latest / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("template", ["{{ no_longer_given }}", "{{ [] | no_longer_a_filter }}"])
def test_a_run_of_another_version_opens_though_its_templates_no_longer_work(project, monkeypatch, template):
    project.write("mine/data.html.j2", "Own")
    project.run(BASE, report={"templates": "mine"})
    project.write("mine/data.html.j2", template)
    assert project.cli("render").code == 2
    monkeypatch.setattr("mvreport.store.program.code_digest", lambda: "of a later version")
    assert project.cli("render").code == project.cli("bundle", "--no-data", "-o", "b.zip").code == 0
    assert all(text in project.text() for text in ("Summary of each column", "built-in ones", "data.html.j2, line 1"))


def test_a_new_language_is_one_file(project):
    project.write("mine/locales/de.yaml", "page:\n  conclusions: Ergebnisse\n")
    project.run(BASE, language=["en", "de"], report={"templates": "mine"})
    assert "Ergebnisse" in project.text("report.de.html")


@pytest.mark.parametrize(
    "template",
    [
        "{{ t.__globals__.keys() }}",
        "{{ ''.__class__.__mro__ }}",
        "{% include '../../manifest.json' %}",
        "{{ stage.folder }}",
        "{% if %}",
    ],
)
def test_templates_are_sandboxed(project, template):
    project.write("mine/stages/describe.html.j2", "\n" + template)
    assert "stages/describe.html.j2, line 2" in project.refusal(BASE, report={"templates": "mine"}, code=2)


def test_a_large_screening_report_stays_under_2_mb(project):
    frame = table(20_000).assign(name=lambda f: [chr(0x4E00 + i % 6000) + "田 太郎" for i in f.index])
    roles = {f"職種{i}": {"seats": 300, "weights": {"a": i, "b": 1, "c": 1}} for i in range(1, 6)}
    project.run(
        frame, ANALYSES | {"s": {"type": "screening", "roles": roles}}, {"id": "id", "name": "name"}, language="ja"
    )
    assert (project.latest / "report.html").stat().st_size < 2_000_000
    assert len(pd.read_csv(project.latest / "s/reasons.csv")) == 100_000


def test_a_reversed_item_says_so_wherever_it_is_named(project):
    columns = {"a": {"reverse": [-500, 500], "label": "I feel tired"}}
    results = project.run(table(), {"r": {"type": "regression", "y": "y", "x": ["a"]}}, {"columns": columns})
    assert "“I feel tired (reversed)”" in results.conclusions[0]
    assert project.cli("bundle", "-o", "bag.zip").code == project.cli("verify", "bag.zip").code == 0
    shutil.unpack_archive(project.folder / "bag.zip", project.folder)
    assert "“I feel tired (reversed)”" in project.cli("run", "bag/data/pipeline.yaml").out
