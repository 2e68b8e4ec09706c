"""`columns` and `combine`: from exports to the analysis table. pandas is the oracle, and all data are synthetic."""

import json
import shutil
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import everything_in, table, told
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import mvreport
from mvreport.core import engine
from mvreport.pipeline import draft
from mvreport.pipeline.validate import bind, validate
from mvreport.prepare.steps.formula import Formula
from mvreport.running.analysis import opener
from mvreport.running.loading import load_datasets
from mvreport.sources.inputs import Inputs


def prepared(datasets, block_size=400):
    """Each dataset is (its table, its options). Gives the last one's numbers as the stages get them, and its record."""
    with tempfile.TemporaryDirectory() as name, engine.start("threads", 2, None, 0, engine.Progress(False)) as workers:
        folder, specs = Path(name), {}
        for dataset, (frame, options) in datasets.items():
            frame.to_csv(folder / f"{dataset}.csv", index=False)
            specs[dataset] = {"path": str(folder / f"{dataset}.csv"), "id": "id"} | options
        stages = {"d": {"type": "describe", "data": dataset}}
        typed = draft.load({"datasets": specs, "stages": stages, "engine": {"block_size": block_size}})
        inputs, opened = Inputs.find(typed.data, {}, {}, folder, folder), {}
        pipeline = bind(validate(typed), typed, opener(inputs, folder, opened))
        loaded = load_datasets(pipeline, opened, workers, folder, None)[dataset]
        rows = loaded.table.head(loaded.table.rows)
        return pd.DataFrame(rows.matrix.T.copy(), rows.ids.to_pylist(), list(rows.schema.numeric)), loaded


def numbers(frame, **options):
    return prepared({"data": (frame, options)})[0]


def with_gaps(frame, columns, seed):
    random = np.random.default_rng(seed)
    return frame.assign(**{name: frame[name].mask(random.random(len(frame)) < 0.15) for name in columns})


def finite(values):
    return values.where(values.abs() < 1e100)


def compared(x, y, result):
    return result.astype(float).mask(x.isna() | y.isna())


BINARY = {
    "({} + {})": lambda x, y: x + y,
    "({} - {})": lambda x, y: x - y,
    "({} * {})": lambda x, y: x * y,
    "({} / {})": lambda x, y: finite(x / y),
    "({} >= {})": lambda x, y: compared(x, y, x.round(9) >= y.round(9)),
    "sum({}, {})": lambda x, y: pd.concat([x, y], axis=1).sum(axis=1, skipna=False),
    "mean({}, {})": lambda x, y: pd.concat([x, y], axis=1).mean(axis=1, skipna=False),
    "mean({}, {}, least=1)": lambda x, y: pd.concat([x, y], axis=1).mean(axis=1),
    "min({}, {})": lambda x, y: pd.concat([x, y], axis=1).min(axis=1, skipna=False),
    "max({}, {})": lambda x, y: pd.concat([x, y], axis=1).max(axis=1, skipna=False),
}
UNARY = {
    "(-{})": lambda x: -x,
    "({} ^ 2)": lambda x: x**2,
    "(2.5 * {})": lambda x: 2.5 * x,
    "abs({})": lambda x: x.abs(),
    "sqrt({})": lambda x: np.sqrt(x.where(x >= 0)),
    "log({})": lambda x: np.log(x.where(x > 0)),
}


def applied(operations, *arguments):
    def build(text, *parts):
        return text.format(*(part[0] for part in parts)), lambda f: operations[text](*(part[1](f) for part in parts))

    return st.builds(build, st.sampled_from(list(operations)), *arguments)


COLUMNS = st.sampled_from(["a", "1次", "x-y"]).map(
    lambda name: (f"`{name}`" if "-" in name else name, lambda f: f[name])
)
FORMULAS = st.recursive(COLUMNS, lambda inner: applied(UNARY, inner) | applied(BINARY, inner, inner), max_leaves=6)


@given(st.lists(FORMULAS, min_size=5, max_size=5), st.integers(0, 99))
def test_formulas_match_pandas(formulas, seed):
    frame = pd.DataFrame(np.random.default_rng(seed).integers(-4, 9, (60, 3)) / 2, columns=["a", "1次", "x-y"])
    frame = with_gaps(frame, frame.columns, seed).assign(id=[f"K{i}" for i in range(60)])
    found = numbers(frame, columns={f"f{i}": {"formula": text} for i, (text, _) in enumerate(formulas)})
    for i, (text, oracle) in enumerate(formulas):
        assert_allclose(found[f"f{i}"], oracle(frame), rtol=1e-9, atol=1e-12, err_msg=text)


@pytest.mark.parametrize(
    ("text", "value", "made"),
    [
        ("a + b * 2 - 1", 7, "sum"),
        ("-a ^ 2", -4, "formula"),
        ("a ^ b ^ a", 512, "formula"),
        ("a - b - 1", -2, "sum"),
        ("12 / a / b", 2, "formula"),
        ("（ａ＋ｂ）÷２", 2.5, "mean"),
        ("=MEAN(a、b)", 2.5, "mean"),
        ("round(mean(a, b))", 3, "mean"),
        ("round(a * 0.5025, 2)", 1.01, "sum"),
        ("round(-b * 5, -1)", -20, "sum"),
        ("a * 0.05 + 0.2 = b / 10", 1, "formula"),
        ("a / 20 + 0.2 - 0.3", 0, "sum"),
        ("0.7 * a + 0.3 * b", 2.3, "sum"),
    ],
)
def test_what_a_formula_means(text, value, made):
    formula = Formula.parse(text)
    assert formula.evaluate({"a": np.array([2.0]), "b": np.array([3.0])})[0].tolist() == [value]
    assert formula.made == made


@pytest.mark.parametrize(
    ("columns", "said"),
    [
        ({"f": {"formula": "__import__('os').mkdir('made')"}}, "cannot have"),
        ({"f": {"formula": "exec(a)"}}, 'no function "exec"'),
        ({"f": {"formula": "a.real"}}, 'no column "a.real"'),
        ({"f": {"formula": "a ** 2"}}, 'cannot have "*"'),
        ({"f": {"formula": "1 < a < 2"}}, 'cannot have "<"'),
        ({"f": {"formula": "(a + b"}}, "ends too soon"),
        ({"f": {"formula": "(" * 999 + "a" + ")" * 999}}, "levels deep"),
        ({"f": {"formula": "mean(a, b, least=3)"}}, "from 1 to 2"),
        ({"f": {"formula": "h + 1"}, "h": {"formula": "F * 2"}}, "in a circle"),
        ({"a": {"formula": "b * 2"}}, 'a column "a" already'),
        ({"aa": {"label": "x"}}, 'Did you mean "a"'),
        ({"a": {"adjust": "median", "within": "g"}}, "Add `out_of`"),
        ({"g": {"values": {"east": 1, "west": "two"}}}, '"two" is not a number'),
    ],
)
def test_mistakes_exit_2(project, columns, said):
    assert said in project.refusal(table(), dataset={"columns": columns}, code=2)
    assert not (project.folder / "made").exists()


def test_a_division_by_zero_is_counted_as_missing(project):
    frame = table(20).assign(b=[0, np.nan, 2, 4] * 5)
    columns = {"ratio": {"formula": "a / b"}, "back": {"formula": "1 / (a / b)"}}
    found = project.columns(frame, columns=columns)
    assert found["n"][["ratio", "back"]].tolist() == [10, 10]
    assert "“ratio” is missing in 5 rows where its formula has no answer" in told(project)
    assert "“ratio” was computed as a / b." in project.text()


GRADES = {"values": {"◎": 4, "○": 3, "△": 2, "×": 1, "保留": "missing"}}


def test_values_and_reverse():
    frame = table(6)[["id"]].assign(
        評価=["◎", "〇", " ○", "✕", "保留", "欠席"], Q=[1, 2, 3, 4, 5, 5], 点=[80, "欠席", *"5678"]
    )
    found = numbers(frame, columns={"評価": GRADES, "Q": {"reverse": [1, 5]}, "点": {"values": {"欠席": 0}}})
    assert_allclose(found.T, [[4, 3, 3, 1, np.nan, np.nan], [5, 4, 3, 2, 1, 1], [80, 0, 5, 6, 7, 8]])
    assert numbers(frame, columns={"評価": GRADES}, where={"評価": {"min": "○"}})["評価"].tolist() == [4, 3, 3]


def test_values_rename_a_category(project):
    frame = table(60).assign(sex=[1, 2, 2] * 20)
    stages = {"r": {"type": "regression", "y": "y", "x": ["sex"]}}
    fit = project.run(frame, stages, {"columns": {"sex": {"values": {1: "M", 2: "F"}}}})["r"]
    assert fit.coefficients["term"][1] == "sex[M]"


@pytest.mark.parametrize(
    ("cells", "declared", "said"),
    [
        (["◎", "○", "□"], GRADES, 'line 4, column "m": "□" is not among the column\'s `values`'),
        (["◎", "○", "7"], GRADES, 'line 4, column "m": "7" is not among'),
        ([1, 2, 3], {"values": {1: 10, 2: 20}}, '"3" is not among'),
        ([1, 2, 3], {"values": {1: "M", 2: "F"}, "kind": "category"}, '"3" is not among'),
        ([50, 201, 200], {"out_of": 200}, 'line 3, column "m": "201" is above the full marks of 200'),
        ([1, 5, 9], {"reverse": [1, 5]}, '"9" is outside the scale 1 to 5'),
        (["A", "B", "A"], {"out_of": 4}, "columns: {m: {values: {A: …, B: …}}}"),
    ],
)
def test_no_slip_becomes_a_silent_number(project, cells, declared, said):
    frame, stages = table(3).assign(m=cells), {"d": {"type": "describe", "columns": ["a", "m"]}}
    stages = {"r": {"type": "regression", "y": "y", "x": "m"}} if "kind" in declared else stages
    assert said in project.refusal(frame, stages, {"columns": {"m": declared}})


def test_a_filter_removes_a_row_before_it_is_faulted(project):
    frame = table(9).assign(m=[*range(8), 999])
    assert project.columns(frame, columns={"m": {"out_of": 10}}, where={"m": {"max": 10}})["n"]["m"] == 8


def electives(seed, rows=90):
    random = np.random.default_rng(seed)
    frame = table(rows, seed)[["id", "g"]].assign(
        subject=["物理", "化学"] * (rows // 2), mark=random.integers(1, 100, rows)
    )
    frame = with_gaps(frame, ["mark"], seed)
    return frame.assign(**{name: frame["mark"].where(frame["subject"] == name) for name in ("物理", "化学")})


@given(st.integers(0, 999), st.sampled_from([["subject"], ["g"], ["subject", "g"]]))
def test_adjusting_matches_pandas(seed, groups):
    frame = electives(seed)
    source = ({"one_of": ["物理", "化学"]} if "subject" in groups else {"formula": "mark"}) | {"out_of": 100}
    source |= {"within": "g"} if "g" in groups else {}
    columns = {
        "med": source | {"adjust": "median"},
        "std": source | {"adjust": "standard"},
        "both": {"formula": "med + std"},
    }
    found = numbers(frame, columns=columns, where={"id": {"not": "K00003"}})

    frame = frame.drop(3)
    marks, grouped = frame["mark"], frame.groupby(groups)["mark"]
    by_median = grouped.transform(lambda x: np.interp(x, [0, x.median(), 100], [0, 50, 100]))
    standard = (marks - grouped.transform("mean")) / grouped.transform("std") * marks.std() + marks.mean()
    assert_allclose(found[["med", "std", "both"]].T, [by_median, standard, by_median + standard], rtol=1e-10)


def test_the_published_median_example():
    marks = [100, 95, 85, 80, 75, 70, 65, 60, 55, 50, 0]
    frame = table(14)[["id"]].assign(物理=[*marks, None, None, None], 化学=[None] * 11 + [10, 20, 50])
    columns = {
        "化学": {"out_of": 50},
        "選択": {"one_of": ["物理", "化学"], "out_of": 100, "adjust": "median", "least_group": 3},
    }
    found = numbers(frame, columns=columns)["選択"].round(1).tolist()
    assert found == [100, 91.7, 75.0, 66.7, 58.3, 50, 46.4, 42.9, 39.3, 35.7, 0, 25, 50, 100]


def test_what_cannot_be_adjusted(project):
    frame, one_of = electives(0), {"one_of": ["物理", "化学"]}
    frame.loc[4, ["物理", "化学"]] = 50
    assert 'line 6, column "e": this row has a mark in 2 of' in project.refusal(
        frame, dataset={"columns": {"e": one_of}}
    )
    within = {"columns": {"a": {"adjust": "standard", "within": "g", "least_group": 1}}}
    assert '"alone" has 1 mark' in project.refusal(table(9).assign(g=["x"] * 8 + ["alone"]), dataset=within)
    assert 'line 10, column "g": is blank' in project.refusal(table(9).assign(g=["x"] * 8 + [""]), dataset=within)


def test_electives_are_pointed_to_one_of_and_then_give_way_to_it(project):
    frame = electives(0).drop(columns="mark").assign(a=table(90)["a"])
    project.run(frame)
    assert "one_of: [物理, 化学]" in told(project)
    for stage in ({"type": "pca"}, {"type": "regression", "y": "a"}):
        assert "one_of: [物理, 化学]" in project.refusal(frame, {"s": stage})
    assert list(project.columns(frame, columns={"e": {"one_of": ["物理", "化学"]}}).index) == ["a", "e"]
    assert "one_of" not in told(project)
    three = table(30).assign(**{name: lambda f, i=i: f["a"].where(f.index % 3 == i) for i, name in enumerate("pqr")})
    project.run(three)
    assert "one_of: [p, q, r]" in told(project)


def long_table(seed):
    random = np.random.default_rng(seed)
    pairs = pd.DataFrame([(f"K{i:02}", s) for i in range(25) for s in ("国語", "数学", "英語")], columns=["id", "科目"])
    frame = pairs.assign(
        得点=random.integers(0, 1000, len(pairs)) / 10, 年齢=lambda f: 20 + f["id"].str[1:].astype(int) % 7
    )
    return with_gaps(frame, ["得点"], seed).sample(frac=0.85, random_state=seed)


@given(st.integers(0, 999))
def test_combining_matches_pandas(seed):
    frame = long_table(seed)
    by_id = frame[frame["科目"] != "英語"].groupby("id", sort=False)["得点"]
    for how, expected in (("mean", by_id.mean()), ("sum", by_id.sum(min_count=1))):
        found = numbers(frame, combine=how, where={"科目": {"not": "英語"}})["得点"]
        pd.testing.assert_series_equal(found, expected, check_names=False, check_index_type=False)
    means = frame.groupby("id")["得点"].mean().round(9)
    assert set(numbers(frame, combine="mean", where={"得点": {"min": 50}}).index) == set(means.index[means >= 50])

    wide = frame.pivot(index="id", columns="科目", values="得点").assign(年齢=frame.groupby("id")["年齢"].first())
    wide["計"] = wide["国語"] + wide["数学"]
    spread = {"names": "科目", "values": "得点"}
    found, loaded = prepared({"data": (frame, {"combine": spread, "columns": {"計": {"formula": "国語 + 数学"}}})})
    assert_allclose(found.loc[wide.index, wide.columns], wide)
    assert set(loaded.table.default) == {"年齢", "国語", "数学", "英語"}


def test_blocks_that_a_filter_empties_pass_through_every_step():
    files = hiring_files()
    for _, options in files.values():
        options["where"] = {"id": [f"A{i:03}" for i in range(20, 40)]}
    files["interviews"][1]["combine"] = {"rater": "面接官"}
    pd.testing.assert_frame_equal(prepared(files, block_size=100)[0], prepared(files, block_size=10**6)[0])


def test_each_dead_end_of_a_long_table_names_the_way_out(project):
    frame, spread = long_table(0).dropna(), {"id": "id", "combine": {"names": "科目", "values": "得点"}}
    assert "`combine: mean`" in project.refusal(frame, dataset={"id": "id"})
    assert "again; it is first at data.csv, line 2" in project.refusal(pd.concat([frame, frame[:1]]), dataset=spread)
    stages = {"r": {"type": "regression", "y": "得点", "x": "科目"}}
    assert 'cannot keep "科目"' in project.refusal(frame, stages, {"id": "id", "combine": "mean"})
    capped = spread | {"columns": {"国語": {"out_of": 1}}}
    assert "(first at data.csv, line" in project.refusal(frame, dataset=capped)
    project.run(frame, dataset=spread)
    assert f"{len(frame)} rows were combined into {frame['id'].nunique()}" in project.text()


def test_what_stages_are_told_of_columns():
    survey = table(30)[["id"]].assign(Q1=[1, 2, 5] * 10, Q2=[4, 4, 1, 3, 2] * 6, a=table(30, 1)["a"])
    items = {"Q2": {"reverse": [1, 5]}, "a": {"out_of": 120}, "満足": {"formula": "mean(Q1, Q2, a)", "label": "満足度"}}
    own = {"b": {"unit": "秒", "better": "lower"}, "s": {"formula": "b + 2 * c"}, "q": {"formula": "b / c"}}
    datasets = {
        "survey": (survey, {"columns": items, "checks": {"range": {"Q1": [1, 5]}}}),
        "data": (table(30), {"join": "survey", "columns": own}),
    }
    _, loaded = prepared(datasets)
    about = loaded.table.schema.about
    assert about == loaded.account["columns"]
    assert about["満足"] == {"made": "mean", "parts": ["Q1", "Q2", "a (survey)"], "label": "満足度"}
    assert (about["b"], about["s"]["made"], about["q"]["made"]) == (own["b"], "sum", "formula")
    assert loaded.table.schema.ranges == {"Q1": (1, 5), "a (survey)": (0, 120)}
    assert loaded.table.default == [*"abcdy", "Q1", "Q2", "a (survey)", "q"]


def hiring_files():
    """An aptitude export, a long interview sheet and an exam with electives, each with its options."""
    random, ids = np.random.default_rng(5), [f"A{i:03}" for i in range(40)]
    answers = np.array(["1 - Never", "2 - Seldom", "3 - Sometimes", "4 - Often", "5 - Always"])
    aptitude = pd.DataFrame({"id": ids, **{q: answers[random.integers(0, 5, 40)] for q in ("Q1", "Q2", "Q3")}})[::-1]
    sheet = pd.DataFrame(
        [(i, f"面接官{(n + k) % 5}") for n, i in enumerate(ids) for k in (0, 1)], columns=["id", "面接官"]
    )
    sheet["評価"] = random.choice(list("◎○△×"), 80)
    exam = electives(5, 40).drop(columns=["mark", "subject", "g"]).assign(id=ids, 国語=random.integers(60, 200, 40))
    items = {"Q3": {"reverse": [1, 5]}, "適性": {"formula": "mean(Q1, Q2, Q3)"}}
    subjects = {"国語": {"out_of": 200}, "選択": {"one_of": ["物理", "化学"], "out_of": 100, "adjust": "median"}}
    subjects["総合"] = {"formula": "国語 + 選択 + 25 * 評価 + 10 * 適性", "unit": "点"}
    return {
        "aptitude": (aptitude, {"columns": items}),
        "interviews": (sheet, {"columns": {"評価": GRADES}, "combine": "mean"}),
        "data": (exam, {"join": ["interviews", "aptitude"], "columns": subjects}),
    }


def hiring_pipeline(project, files, stages, **settings):
    others = {name: {"path": project.write(f"{name}.csv", f).name, "id": "id"} | o for name, (f, o) in files.items()}
    return project.pipeline(None, stages, others.pop("data"), datasets=others, **settings)


def test_three_exports_become_one_table(project):
    files = hiring_files()
    aptitude, sheet, exam = (frame.set_index("id") for frame, _ in files.values())
    items = aptitude.map(lambda answer: int(answer[0])).assign(Q3=lambda f: 6 - f["Q3"])
    elective = exam[["物理", "化学"]].apply(lambda x: np.interp(x, [0, x.median(), 100], [0, 50, 100])).max(axis=1)
    total = (
        exam["国語"]
        + elective
        + 25 * sheet["評価"].map(GRADES["values"]).groupby("id").mean()
        + 10 * items.mean(axis=1)
    )
    assert_allclose(prepared(files)[0]["総合"], total)

    hiring_pipeline(project, files, {"d": {"type": "describe", "columns": ["総合", "適性"]}}, language=["en", "ja"])
    assert project.cli("run").code == 0
    for sentence in (
        "◎ → 4",
        "80 rows were combined into 40",
        "“Q3” was reversed",
        "equally able",
        "Joined with “aptitude”",
    ):
        assert sentence in project.text()
    assert "中央値補正法" in project.text("report.ja.html")
    assert "物理 (median" in project.text()


def test_preparing_on_dask(project):
    files, stages, tables = hiring_files(), {"d": {"type": "describe"}}, []
    files["interviews"][1]["combine"] = {"rater": "面接官"}
    for kind in ("threads", "dask"):
        hiring_pipeline(project, files, stages, engine={"type": kind, "workers": 1, "block_size": 300})
        assert project.cli("run", "--force").code == 0
        tables.append((project.latest / "d/columns.csv").read_bytes())
    assert tables[0] == tables[1]


def rounded(text):
    return f"{float(text):.8g}"


@pytest.mark.parametrize(("flags", "anonymize"), [([], False), (["--whole-inputs"], False), ([], True)])
def test_a_bundle_replays_what_was_prepared(project, flags, anonymize):
    files = hiring_files()
    files["interviews"][1]["combine"] = {"rater": "面接官"}
    files["data"][0]["型"] = ["AA", "Aa", "aa", "NA"] * 10
    files["data"][1]["columns"]["型"] = {"case": "exact", "keep": "NA", "label": "遺伝子型"}
    files["data"][1]["where"] = {"総合": {"missing": False}}
    stages = {
        "all": {"type": "pca", "components": 2},
        "scale": {"type": "describe", "columns": ["適性", "総合"]},
        "fit": {"type": "regression", "y": "総合", "x": ["型", {"category": "Q1"}]},
        "hiring": {"type": "screening", "roles": {"r": {"seats": 5, "points": {"総合": 1, "評価": 5}}}},
    }
    hiring_pipeline(project, files, stages, anonymize=anonymize)
    assert project.cli("run").code == 0
    assert project.cli("bundle", "-o", "bag.zip", *flags).code == 0
    for target in ("outputs/latest", "bag.zip"):
        assert (verified := project.cli("verify", target)).code == 0, verified.err

    shutil.unpack_archive("bag.zip", "bag")
    [pipeline] = Path("bag").glob("**/data/pipeline.yaml")
    again = mvreport.run(pipeline)  # as its recipient would, without what `verify` is told
    for name in stages:
        first, second = (
            json.loads((run / name / "summary.json").read_bytes(), parse_float=rounded)
            for run in (project.latest, again.folder)
        )
        if anonymize and not flags:  # such a bundle hides the order of the rows
            first["durbin_watson"] = second["durbin_watson"] = None
        assert first == second
    assert "遺伝子型" in str(json.loads((again.folder / "contents.json").read_bytes())["datasets"]["data"]["columns"])
    assert ("面接官0" in everything_in("bag")) == bool(flags)
