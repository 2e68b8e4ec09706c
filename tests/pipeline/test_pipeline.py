"""Reading a pipeline, and what its mistakes are told as."""

import pytest
from helpers import BASE, DESCRIBE, table

from mvreport.pipeline import draft, validate
from mvreport.running import analysis

HEAD = "datasets:\n  d:\n    path: data.csv\nstages:\n"


def run(project, text, *arguments, data=BASE):
    project.write("data.csv", data)
    project.write("pipeline.yaml", text)
    return project.cli("run", *arguments)


def test_yaml_does_not_rewrite_names(project):
    names = ["No", "on", "010", "1:30", "2020"]
    result = run(
        project,
        HEAD + f"  s: {{type: describe, columns: [{', '.join(names)}]}}\n",
        data=f"{','.join(names)}\n1,2,3,4,5\n3,1,2,5,4\n",
    )
    assert result.code == 0
    assert project.json("manifest.json")["pipeline"]["stages"]["s"]["columns"] == names


def test_every_mistake_is_reported_at_once_with_its_line(project):
    text = """\
titel: x
language: jp
datasets:
  d:
    path: data.csv
    id: idd
stages:
  p:
    type: pca
    colums: [a, b]
    components: many
  r:
    type: regression
    y: a
    y: b
    x: [cc, {poly: a, degre: 2}, q.PC1]
  s:
    type: screenin
"""
    result = run(project, text, data=table())
    assert result.code == 2
    for expected in (
        'line 1: titel: Unknown key. Did you mean "title"?',
        'line 6: datasets.d.id: There is no column "idd". Did you mean "id"?',
        'line 10: stages.p.colums: Unknown key. Did you mean "columns"?',
        "line 11: stages.p.components: Give a count",
        "line 15: stages.r.y: This key is given twice, first on line 14",
        'line 16: stages.r.x[0]: There is no column "cc". Did you mean "c"?',
        'line 16: stages.r.x[1].degre: Unknown key. Did you mean "degree"?',
        'line 18: stages.s.type: There is no stage type "screenin". Did you mean "screening"?',
        'line 2: language: There is no language "jp". Did you mean "ja"?',
    ):
        assert expected in result.err
    assert "Traceback" not in result.err
    assert not result.out


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 8}]\n" for i in range(12))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "must hold `datasets:` and `stages:`"),
        ("stages:\n\t- x", "line 2"),
        ("title: 入社".encode("cp932"), "not UTF-8"),
        (BOMB, "aliases expanded"),
        ("a: " + "[" * 500 + "]" * 500, "30 levels deep"),
        (HEAD + "  s: {type: regression}", "stages.s.y: This is required"),
        (HEAD + "  s: {type: regression, y: y, x: [y]}", "is the outcome"),
        (HEAD + "  s: {type: regression, y: y, x: [q.PC1]}", 'no pca stage "q"'),
        (HEAD + "  s: {type: pca, columns: [a, A]}", "listed twice"),
        (HEAD + "  s: {type: pca, data: e}", 'no dataset "e"'),
        (HEAD + "  s: {type: describe}\ntitle: ${nme}\nparameters: {name: x}", 'Did you mean "name"?'),
        (HEAD + "  s: {type: describe}\ntitle: ${env:HOME}", "works only in"),
        (HEAD + "  s: {type: describe}\nreport: {formats: [xls]}", 'Did you mean "xlsx"?'),
        (HEAD + "  s: {type: describe}\nreport: html", "`key: value`"),
        (HEAD + "  s: {type: !!python/object/apply:os.getcwd []}", "no stage type"),
    ],
    ids=range(15),
)
def test_a_bad_pipeline_exits_2(project, text, message):
    result = run(project, text)
    assert result.code == 2
    assert message in result.err


def test_a_missing_data_file_exits_3_with_a_suggestion(project):
    result = run(project, HEAD.replace("data.csv", "dta.csv") + "  s: {type: describe}")
    assert result.code == 3
    assert 'Did you mean "data.csv"?' in result.err


def test_anchors_and_paths_relative_to_the_file(project):
    project.write("jobs/in/data.csv", BASE)
    text = "datasets: {d: {path: in/data.csv}}\nstages:\n  r: &r {type: regression, y: y, x: a}\n  s: {<<: *r, x: b}\n"
    assert project.cli("run", project.write("jobs/p.yaml", text)).code == 0
    assert '"b"' in (project.folder / "jobs/outputs/latest/s/coefficients.csv").read_text(encoding="utf-8")


def test_check_writes_nothing(project):
    project.pipeline(BASE)
    assert project.cli("check").code == 0
    assert sorted(path.name for path in project.folder.iterdir()) == ["data.csv", "pipeline.yaml"]


def test_several_datasets(project):
    project.write("other.csv", table(30))
    stages = {"one": DESCRIBE["d"] | {"data": "data"}, "two": {"type": "pca", "data": "other"}}
    results = project.run(BASE, stages, datasets={"other": {"path": "other.csv"}})
    assert (results["one"].summary["n"], results["two"].summary["n"]) == (5, 30)


def test_parameters_and_dates_fill_paths_and_titles(project):
    project.write("in/north-20260401.csv", BASE)
    text = "parameters: {branch: east}\ntitle: ${branch} on ${date}, $${kept}\n" + HEAD + "  s: {type: describe}"
    text = text.replace("data.csv", "in/${branch}-${date:%Y%m%d}.csv")
    assert run(project, text, "--set", "branch=north", "--date", "2026-04-01").code == 0
    assert "north on 2026-04-01, ${kept}" in project.text()
    assert run(project, text, "--set", "brunch=north").code == 2
    assert run(project, text, "--set", "branch=../north").code == 2


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r'"C:\Users\taro\入試.csv"', r"C:\Users\taro\入試.csv"),
        (r'"inputs\exam.csv"', r"inputs\exam.csv"),
        (r'"\\server\new\table.csv"', r"\\server\new\table.csv"),
        (r'"inputs\\exam.csv"', r"inputs\exam.csv"),
        (r'"\u5165\u8A66.csv"', "入試.csv"),
        (r"'inputs\exam.csv'", r"inputs\exam.csv"),
    ],
)
def test_a_windows_path_means_what_was_typed(project, typed, meant):
    for entry in (f"d:\r\n    path: {typed}  # here\r\n", f'd: {{path: {typed}, separator: "\\t"}}\n'):
        loaded = draft.load(project.write("pipeline.yaml", f"datasets:\n  {entry}"))
        assert loaded.data["datasets"]["d"]["path"] == meant
    assert loaded.data["datasets"]["d"]["separator"] == "\t"


def test_dates_lose_their_zeros_on_any_system(project):
    text = "title: ${date:%Y年%-m月%#d日 %m%%}\n" + HEAD + "  s: {type: describe}"
    assert run(project, text, "--set", "date=2026-04-01").code == 0
    assert "2026年4月1日 04%" in project.text()


def test_a_date_that_is_none_is_refused(project):
    refused = run(project, HEAD + "  s: {type: describe}", "--set", "date=banana")
    assert (refused.code, 'YYYY-MM-DD, not "banana"' in refused.err) == (2, True)


def test_a_pipeline_is_validated_once_a_run(project, monkeypatch):
    calls, real = [], validate.validate
    for module in (validate, analysis):
        monkeypatch.setattr(module, "validate", lambda *arguments: calls.append(1) or real(*arguments))
    for expected, settings in ((1, {}), (1, {}), (2, {"title": "New"})):
        project.run(BASE, **settings)
        assert len(calls) == expected


@pytest.mark.parametrize("datasets", ["x", "[x]", "{d: x}", "{d: {path: [x]}}", "{d: {}}"])
@pytest.mark.parametrize("stages", ["x", "{s: x}", "{s: {type: apply, model: [x]}}"])
def test_a_pipeline_of_any_shape_exits_2(project, datasets, stages):
    assert run(project, f"datasets: {datasets}\nstages: {stages}").code == 2


def test_a_repeated_item_is_told_in_japanese(project):
    project.pipeline("a,b\n1,2\n", {"s": {"type": "pca", "columns": ["a", "a"]}}, language="ja")
    assert "「a」が2回書かれています" in project.cli("check").err
