"""`mvreport init FILE`. The tables made here are synthetic."""

import re

import numpy as np
import pandas as pd
import pytest
import yaml
from files import text, xlsx
from helpers import SHARED, shared, table
from hypothesis import given, settings
from hypothesis import strategies as st

import mvreport
from mvreport.commands.init import Wishes, dataset_for, for_file, scales, stages_for
from mvreport.pipeline import draft
from mvreport.prepare.columns.opened import open_dataset
from mvreport.prepare.options import Dataset
from mvreport.sources.inputs import Inputs
from mvreport.sources.labels import short_labels

RANDOM = np.random.default_rng(3)


def init(project, data, *options):
    """The pipeline that was written, and what was printed."""
    path = project.write("data.csv", data) if isinstance(data, str | bytes | pd.DataFrame) else data
    done = project.cli("init", path, *options)
    assert done.code == 0, done.err
    return yaml.safe_load((project.folder / "pipeline.yaml").read_bytes()), done.out


def run(project):
    done = project.cli("run")
    assert done.code == 0, done.err
    return pd.read_csv(project.latest / "overview/columns.csv", index_col=0)


def uncomment(project, start, sign="#"):
    """Take the # off the lines that start so, and off those that go on under them."""
    written = (project.folder / "pipeline.yaml").read_text(encoding="utf-8")
    blocks = re.compile(rf"(?m)^( *)#{start}.*\n(\1#  .*\n)*")
    assert blocks.search(written)
    project.write("pipeline.yaml", blocks.sub(lambda block: re.sub(rf"(?m)^( *){sign}", r"\1", block[0]), written))


def classic(name, way="as it is", keep=()):
    frame = pd.read_csv(shared(f"classic/{name}.csv"), keep_default_na=False)
    if way == "renamed":
        return frame.rename(columns={old: f"v{i}x" for i, old in enumerate(frame) if old not in keep})
    return frame[frame.columns[::-1]] if way == "reordered" else frame


WAYS = ["as it is", "reordered", "renamed"]


@pytest.mark.parametrize("way", WAYS)
def test_race_is_a_category_and_smoking_a_predictor(project, way):
    frame = classic("birthwt", way, keep=["bwt"])
    low, race, smoke = ("v0x", "v3x", "v4x") if way == "renamed" else ("low", "race", "smoke")
    pipeline, _ = init(project, frame, "--y", "bwt")
    regression = pipeline["stages"]["regression"]
    assert smoke in regression["x"] and low not in regression["x"]
    run(project)
    terms = pd.read_csv(project.latest / "regression/coefficients.csv").iloc[:, 0]
    assert terms.str.contains(race).sum() == 2


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", ["airquality", "sleepstudy", "wine", "cars", "trees"])
def test_no_outcome_is_made_up(project, name, way):
    pipeline, printed = init(project, classic(name, way, keep=["target"]))
    assert "regression" not in pipeline["stages"] and "No column is evidently an outcome" in printed
    assert not {"Day", "Subject", "target"} & set(pipeline["stages"].get("components", {}).get("columns", []))


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(("name", "y"), [("sleepstudy", "Reaction"), ("chickweight", "weight")])
def test_repeated_measurements_are_noticed(project, name, y, way):
    pipeline, printed = init(project, classic(name, way, keep=[y]), "--y", y)
    assert "belong together" in printed and "combine" not in pipeline["datasets"]["data"]
    x = pipeline["stages"]["regression"]["x"]
    assert pipeline["stages"]["regression"]["cluster_by"] in ("Subject", "Chick", "v2x")
    run(project)
    assert "cluster_std_error" in pd.read_csv(project.latest / "regression/coefficients.csv")
    assert {"Days", "Time", "v1x"} & set(map(str, x)) and not re.search("Subject|Chick|v2x", str(x))


TABLES = [f"{path.parent.name}/{path.name}" for path in sorted(SHARED.glob("real/*.csv"))] + ["classic/uscereal.csv"]


@pytest.mark.parametrize("name", TABLES)
def test_init_and_run_use_exactly_the_real_rows(project, name):
    init(project, shared(name))
    run(project)
    assert project.account()["used"] == len(pd.read_csv(shared(name), sep=None, engine="python"))


def test_cars93_gets_a_pipeline_to_edit(project):
    _, printed = init(project, shared("classic/cars93.csv"))
    assert '"rotary" is not a number' in printed and project.cli("run").code == 3
    uncomment(project, "missing")
    assert run(project)["n"][["Price", "Cylinders"]].tolist() == [93, 92]


def test_the_shared_exports(project):
    init(project, shared("exports/likert-words.csv"))
    assert run(project)["mean"].tolist() == [3.375] * 3
    (project.folder / "pipeline.yaml").unlink()
    init(project, shared("exports/stray-word.csv"))
    uncomment(project, "missing")
    assert run(project)["n"].tolist() == [8, 8, 8, 7]


@pytest.mark.parametrize(
    ("answers", "numbers"),
    [
        (["Disagree", "Neutral", "agree", "Strongly Agree"], [2, 3, 4, 5]),
        (["Strongly disagree", "Disagree", "Agree", "Strongly agree"], [1, 2, 3, 4]),
        (["Strongly disagree", "Somewhat disagree", "Neutral", "Agree"], [1, 2, 3, 4]),
        (
            ["全くそう思わない", "あまりそう思わない", "どちらともいえない", "そう思う", "とてもそう思う"],
            [1, 2, 3, 4, 5],
        ),
        (["不満", "やや不満", "やや満足", "満足"], [1, 2, 3, 4]),
        (["Never", "Sometimes", "Always"], [1, 3, 5]),
        (["D", "C", "B", "A"], [1, 2, 3, 4]),
        (["C", "B-", "B+", "S"], [1, 1.7, 2.3, 4]),
        (["△", "〇", "◎"], [2, 3, 4]),
        (["不可", "可", "良", "優"], [1, 2, 3, 4]),
    ],
)
def test_scales(answers, numbers):
    values = scales.scale_of(answers).values(answers)
    assert [values[answer] for answer in answers] == numbers


def test_a_survey_with_long_questions(project):
    points = ["Very dissatisfied", "Dissatisfied", "Neutral", "Satisfied", "Very satisfied"]
    topics = ["your pay", "the people in your team", "the tools that you are given"]
    chosen = RANDOM.integers(5, size=(3, 40))
    frame = pd.DataFrame(
        {f"Overall, how satisfied are you with {t}?": np.take(points, c) for t, c in zip(topics, chosen, strict=True)}
    )
    frame.iloc[0, 0] = "Don't know"
    frame = frame.assign(Timestamp="2026/04/01 9:00", Dept=list("ABCD") * 10, Remote=["Yes", "No"] * 20)
    pipeline, printed = init(project, frame)
    assert [column["label"] for column in pipeline["datasets"]["data"]["columns"].values()] == topics
    assert "Very dissatisfied=1" in printed and "Categories: “Dept” and “Remote”" in printed
    assert run(project)["mean"].tolist() == pytest.approx([chosen[0, 1:].mean() + 1, *chosen[1:].mean(axis=1) + 1])


def test_labels_are_short_and_never_alike():
    texts = [
        "以下の項目について当てはまるものを選んでください [給与]",
        "Q7. " + "word " * 20,
        "x" * 90 + "1",
        "x" * 90 + "2",
        "勤続年数を教えてください（年）",
        "Please enter your years of service",
        "仕事の量が多すぎて時間内に終わらない",
        "age",
    ]
    labels = short_labels(dict(zip(texts, texts, strict=True)))
    assert list(labels.values()) == ["給与", "Q7" + " word" * 13 + "…", "勤続年数（年）", "years of service"]


@pytest.mark.parametrize("sign", ["#", "# ?"])
def test_a_forms_export_gets_its_reversed_items_and_scales_as_comments(project, sign):
    points = np.array(["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"])
    traits, signs = RANDOM.normal(size=(2, 1, 200)), np.array([[1], [1], [-1], [1]])
    chosen = np.clip(np.round(2 + traits * signs + 0.6 * RANDOM.normal(size=(2, 4, 200))), 0, 4).astype(int)
    frame = pd.DataFrame({"Sent": pd.date_range("2026-04-01 09:00", periods=200, freq="61s")})
    for topic, answers in zip(("work", "team"), chosen, strict=True):
        for number, own in enumerate(answers):
            frame[f"How far do you agree about your {topic}? [{topic}, item {number}]"] = points[own]
    pipeline, printed = init(project, frame)
    assert "id" not in pipeline["datasets"]["data"] and "“work, item 2” and “team, item 2” run against" in printed
    assert run(project)["mean"].tolist() == pytest.approx(chosen.mean(axis=2).ravel() + 1)
    for start in ('"?Scale 1', '"?Scale 2', "reverse", "scales", "rotate"):
        uncomment(project, start, sign)
    run(project)
    expected = np.where(signs < 0, 5 - chosen, 1 + chosen).mean(axis=(1, 2))
    assert pd.read_csv(project.latest / "scales/columns.csv")["mean"].tolist() == pytest.approx(expected)


def test_the_big_five_are_suggested_with_their_published_keys(project):
    init(project, shared("classic/bfi.csv"))
    written = (project.folder / "pipeline.yaml").read_text(encoding="utf-8")
    assert re.findall(r"(\w+): \{reverse: \[1, 6]}", written) == ["A1", "C4", "C5", "E1", "E2", "O2", "O5"]
    assert re.findall(r"(\w) scale: \{formula", written) == list("ACENO")


def test_unrelated_items_make_no_scale_and_a_day_is_still_an_id(project):
    frame = pd.DataFrame(RANDOM.integers(1, 6, (100, 12))).add_prefix("Q")
    pipeline, printed = init(project, frame.assign(Date=pd.date_range("2026-01-01", periods=100)))
    assert pipeline["datasets"]["data"]["id"] == "Date" and "scale" not in printed


def test_another_sheet_about_the_same_people_is_ready_to_join(project):
    sheet = interviews().drop(columns="No.")
    marks = table(40)[["a", "b"]].assign(受験番号=sheet["応募者ID"].unique())
    with pd.ExcelWriter(path := project.folder / "book.xlsx") as book:
        for name, frame in {"筆記": marks, "面接": sheet, "別件": table(9)[["id", "a"]]}.items():
            frame.to_excel(book, sheet_name=name, index=False)
    assert "シート「面接」にも同じID" in init(project, path)[1]
    for start in ("join", "面接"):
        uncomment(project, start)
    assert run(project)["n"].to_dict() == dict.fromkeys(["a", "b", "積極性", "協調性"], 40)


def interviews():
    ids = np.repeat([f"A{index:03}" for index in range(40)], 2)
    raters = np.ravel([RANDOM.choice(["佐藤", "鈴木", "高橋", "田中"], 2, replace=False) for _ in range(40)])
    grades = {name: RANDOM.choice(list("◎○△×"), 80) for name in ("積極性", "協調性")}
    more = {"面接官": raters, **grades, "所見": [f"所見{index}" for index in range(80)]}
    return pd.DataFrame({"No.": range(1, 81), "応募者ID": ids, "氏名": np.char.add("名", ids), **more})


@pytest.mark.parametrize("shuffled", [False, True])
def test_a_long_interview_sheet_ranks_each_person_once(project, shuffled):
    frame = interviews().sample(frac=1, random_state=1) if shuffled else interviews()
    pipeline, printed = init(project, frame, "--for", "screening")
    dataset = pipeline["datasets"]["data"]
    assert (dataset["id"], dataset["name"], dataset["combine"]) == ("応募者ID", "氏名", {"rater": "面接官"})
    assert dataset["columns"]["積極性"]["values"] == {"×": 1, "△": 2, "○": 3, "◎": 4}
    assert "80行は40名分のデータです" in printed and next(iter(pipeline["stages"])) == "hiring"
    assert run(project)["n"].tolist() == [40, 40]
    comments = re.findall("# (.*)", (project.folder / "pipeline.yaml").read_text(encoding="utf-8"))
    assert not [comment for comment in comments if re.search("[a-z]+ [a-z]+ [a-z]+ ", comment)]


def test_a_long_table_of_marks_is_spread(project):
    wide = table(12)[["id", "a", "b", "c"]]
    init(project, wide.melt("id", var_name="Subject", value_name="Score"))
    assert run(project)["mean"].tolist() == pytest.approx(wide[["a", "b", "c"]].mean())


def test_a_value_that_is_the_same_in_all_of_a_persons_rows_is_not_spread(project):
    long = table(12)[["id", "a"]].merge(pd.DataFrame({"Subject": ["art", "maths", "music"]}), how="cross")
    assert "combine" not in init(project, long)[0]["datasets"]["data"]


def test_one_repeated_id_is_left_to_be_corrected(project):
    frame = table(60)
    frame.loc[59, "id"] = frame["id"][3]
    pipeline, printed = init(project, frame)
    assert pipeline["datasets"]["data"]["id"] == "id" and "combine" not in pipeline["datasets"]["data"]
    assert "settle this" in printed and project.cli("run").code == 3


def test_screening_leads_with_points_and_keeps_attributes_out(project):
    frame = table(80).drop(columns=["y", "g"])
    frame = frame.assign(Age=RANDOM.integers(21, 40, 80), Gender=["F", "M"] * 40, Interview=list("ABCD") * 20)
    frame = frame.assign(Errors=RANDOM.integers(30, size=80), Role=["Sales", "Design", "Sales, Design", "Sales"] * 20)
    hiring = init(project, frame, "--for", "screening")[0]["stages"]["hiring"]
    assert (list(hiring["roles"]), hiring["applied_for"], hiring["fairness"]) == (
        ["Sales", "Design"],
        "Role",
        ["Gender"],
    )
    assert hiring["roles"]["Sales"] == {"seats": 4, "points": {"a": 1, "b": 1, "c": 1, "d": 1, "Interview": 25}}
    run(project)


@pytest.mark.parametrize("answers", [("Yes", "No"), ("gone", "here"), (2, 1), (1, 0)])
def test_a_two_valued_outcome_is_logistic(project, answers):
    frame = table(200)
    frame["y"] = np.where(frame["y"] > frame["y"].quantile(0.7), *answers)
    regression = init(project, frame, "--y", "Y")[0]["stages"]["regression"]
    assert regression["family"] == "logistic" and "g" in regression["x"]
    means = run(project)["mean"]
    if isinstance(answers[0], str):  # words stay words
        assert project.json("regression/summary.json")["event"] == answers[0]
    else:
        assert means["y"] == pytest.approx(answers[1] + 0.3)


@pytest.mark.parametrize("sign", ["#", "# ?"])
def test_what_is_written_as_a_comment_works_once_it_is_taken_up(project, sign):
    init(project, table(60).rename(columns={"y": "z", "id": "applicant id"}))
    for start in ("hiring", "minimum"):
        uncomment(project, start, sign)
    run(project)
    assert "hiring" in {folder.name for folder in project.latest.iterdir()}


@pytest.mark.parametrize("data", ["<html><table>", "a,b\n1,2\n3,4,5\n", b""])
def test_a_file_that_cannot_be_read_still_gets_a_pipeline(project, data):
    pipeline, printed = init(project, data)
    assert pipeline["datasets"]["data"] == {"path": (project.folder / "data.csv").as_posix()}
    assert "settle this" in printed
    assert "# Settle this first" in (project.folder / "pipeline.yaml").read_text(encoding="utf-8")


def test_proposed_options_are_taken_up_and_said(project):
    rows = table(20).to_numpy().tolist()
    pipeline, printed = init(project, xlsx(rows, more_sheets=[("first", rows)]))
    assert pipeline["datasets"]["data"].items() >= {"sheet": "first", "header": "none"}.items()
    assert printed.count("The pipeline assumes") == 2
    assert len(run(project)) == 5


def test_a_doubtful_row_stays_the_users_to_decide(project):
    init(project, text([["name", "a", "b"], ["Ann", 1, 5], ["Bob", 2, 7], ["Cy", 6, 6], ["Average", 9, 1]]))
    assert project.cli("run").code == 3
    uncomment(project, "skip_rows")
    assert run(project)["n"].tolist() == [3, 3]


def test_mistakes_on_the_command_line_write_nothing(project):
    path = project.write("data.csv", table())
    assert 'Did you mean "id"' in project.cli("init", path, "--y", "idd").err
    mistakes = ([path, "--focus", "a", "--y", "a"], ["--y", "a"], ["gone.csv"])
    assert [project.cli("init", *given).code for given in mistakes] == [2, 2, 3]
    assert not (project.folder / "pipeline.yaml").exists()


def test_the_language_can_be_chosen(project):
    pipeline, printed = init(project, table(), "--language", "ja")
    assert (pipeline["language"], pipeline["stages"]["overview"]["title"]["ja"]) == ("ja", "データの概要")
    assert "「y」を目的変数と推測しました" in printed


NAMES = st.text("aN#:,-[]{}'\"$%&*!|>?@`\\~é語 ", min_size=1, max_size=6).map(lambda name: " ".join(name.split()))


@settings(max_examples=15)
@given(
    st.lists(NAMES.filter(bool) | st.sampled_from(["null", "${x}", "<<", "No"]), min_size=2, max_size=2, unique=True)
)
def test_any_column_name_stays_text(tmp_path_factory, names):
    folder, names = tmp_path_factory.mktemp("init"), [names[0], names[1] + " 2"]
    frame = table(12)[["a", "b", "c"]].set_axis(["first", *names], axis=1)
    frame.to_parquet(folder / "data")
    for_file(folder / "data", folder, Wishes())
    assert draft.load(folder / "pipeline.yaml", None, None).data["stages"]["components"]["columns"][1:] == names


def test_electives_are_one_subject_of_a_screening(project):
    frame = table(30)[["id", "a", "b", "c"]]
    frame = frame.assign(b=frame["b"][::2], c=frame["c"][1::2])
    roles = {"r": {"seats": 3, "points": {"a": 1, "b": 1, "c": 1}}}
    assert "`one_of: [b, c]`" in project.refusal(frame, {"s": {"type": "screening", "roles": roles}})
    (project.folder / "pipeline.yaml").unlink()
    assert "look like electives" in project.cli("init", "data.csv", "--for", "screening").out
    scores = mvreport.run()["hiring"]["ranking"].set_index("id")["score"]
    assert scores.to_dict() == pytest.approx(frame.set_index("id").sum(axis=1).to_dict())


def opened(project, dataset):
    source = Inputs.find({"datasets": {"a": dataset}, "stages": {}}, {}, {}, project.folder, project.folder).datasets[
        "a"
    ]
    return open_dataset(source, Dataset.model_validate(dataset), project.folder)


def test_a_dataset_is_drafted_from_its_first_rows(project):
    project.write("data.csv", interviews())
    drafted = dataset_for({"path": "data.csv"}, Wishes(is_for_screening=True), opened(project, {"path": "data.csv"}))
    assert yaml.safe_load(drafted.text)["datasets"]["data"]["combine"] == {"rater": "面接官"}


def test_stages_follow_the_users_own_columns(project):
    project.write("data.csv", table(60).assign(grade=list("PQR") * 20))
    columns = {"b": {"kind": "ignore"}, "grade": {"values": {"P": "1", "Q": "2", "R": "5"}}}
    dataset = {"path": "data.csv", "id": "ID", "columns": columns | {"e": {"formula": "sum(c..d)"}}}

    def stages(wishes):
        return yaml.safe_load(stages_for(dataset, wishes, opened(project, dataset)).text)["stages"]

    assert stages(Wishes("e"))["regression"]["x"] == ["a", "y", "g", "grade"]
    (role,) = stages(Wishes(is_for_screening=True))["hiring"]["roles"].values()
    assert list(role["points"]) == ["a", "y", "grade", "e"]
    assert not (project.folder / "pipeline.yaml").exists()
