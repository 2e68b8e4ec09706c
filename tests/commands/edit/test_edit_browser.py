"""Whole jobs on the set-up page, in headless Chromium and against the real server, with no YAML typed."""

import http.client
import io
import shutil
import subprocess
from urllib.parse import urlsplit

import numpy as np
import pandas as pd
import pypdf
import pytest
import sample_files
from helpers import MVREPORT, Project, need

from mvreport.commands.edit import guards

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


@pytest.fixture(scope="module")
def browser():
    executable = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    need(executable, "needs Chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture
def address(project):
    with subprocess.Popen([*MVREPORT, "edit", "--no-open"], stdout=subprocess.PIPE, encoding="utf-8") as server:
        server.stdout.readline()
        yield server.stdout.readline().strip()
        server.terminate()


class User:
    def __init__(self, browser, address, locale):
        self.page, self.problems = browser.new_page(locale=locale), []
        self.page.set_default_timeout(120_000)
        self.page.on("console", lambda message: self.problems.append(message.text))
        self.page.on("pageerror", self.problems.append)
        self.page.on("request", lambda own: own.url.startswith(address) or self.problems.append(own.url))
        self.page.goto(address)

    def press(self, name, within=None, role="button"):
        with self.page.expect_navigation():
            (within or self.page.locator("main")).get_by_role(role, name=name).first.click()

    def tab_to(self, target):
        for _ in range(200):
            if target.evaluate("own => own === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        pytest.fail(f"the keyboard does not reach {target}")

    def enter(self, name):
        self.tab_to(self.page.get_by_role("button", name=name).first)
        with self.page.expect_navigation():
            self.page.keyboard.press("Enter")

    def look(self):
        """The screen passes axe with all its folds open, and fits a phone."""
        from axe_playwright_python.sync_playwright import Axe

        self.page.evaluate("document.querySelectorAll('details').forEach(own => own.open = true)")
        violations = Axe().run(self.page).response["violations"]
        assert [(own["id"], [node["html"] for node in own["nodes"][:3]]) for own in violations] == []
        self.page.set_viewport_size({"width": 360, "height": 700})
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 360
        self.page.set_viewport_size({"width": 1280, "height": 800})
        self.page.evaluate("document.querySelectorAll('details').forEach(own => own.open = false)")
        assert [own for own in self.problems if "Content Security Policy" not in str(own)] == []

    def conclusions(self):
        self.page.wait_for_selector(".result, .alert")
        return self.page.locator(".conclusions li").all_inner_texts()


def same_from_the_command(project, folder):
    shutil.copytree(project.folder, folder, ignore=shutil.ignore_patterns("outputs"), dirs_exist_ok=True)
    other = Project(folder)
    assert other.process("run").code == 0
    ours, theirs = (own.json("manifest.json") for own in (project, other))
    tables = [name for name in ours["outputs"] if name.endswith(".csv")]
    assert tables and [ours["outputs"][name] for name in tables] == [theirs["outputs"][name] for name in tables]
    return theirs["conclusions"]


def test_from_a_messy_workbook_to_two_rounds_with_feedback_sheets(project, browser, address, tmp_path_factory):
    sample_files.write(desktop := tmp_path_factory.mktemp("desktop"), "ja")
    user = User(browser, address, "ja-JP")
    page = user.page
    user.look()
    with page.expect_navigation():
        page.evaluate(DROP, ["採用試験.xlsx", list((desktop / "採用試験.xlsx").read_bytes())])
    user.press("筆記")
    user.press("面接")
    with page.expect_navigation():
        page.get_by_label("ファイルを選ぶ").set_input_files(desktop / "解答.csv")
    user.look()
    user.press("結合する")
    assert "「平均」" in page.inner_text("main")
    user.look()

    user.press("次へ")
    user.press("1列にまとめる")
    user.look()
    answers = page.locator(".card", has_text="問20")
    answers.get_by_label("最初の列").select_option("問1")
    answers.get_by_label("最後の列").select_option("問20")
    user.press("設定する", answers)
    page.get_by_label("「○」の点数").fill("２")
    page.get_by_label("新しい列の名前").fill("基礎")
    user.look()
    user.press("保存して戻る")

    user.press("次へ")
    user.look()
    user.press("選考を設定する")
    first, second = (page.locator(".card").nth(position) for position in (0, 1))
    first.get_by_label("職種名").fill("総合職")
    first.get_by_label("定員").fill("二十")
    for subject, points in {"教養": "2", "小論文": "1", "選択科目": "1", "基礎": "1"}.items():
        first.get_by_label(f"{subject}の配点").fill(points)
    first.get_by_label("同点のとき").first.select_option(label="教養")
    user.press("次へ")
    assert page.evaluate("document.activeElement.value") == "二十"
    user.look()
    first.get_by_label("定員").fill("20")
    user.press("次の選考を追加")
    second.get_by_label("定員").fill("5")
    second.get_by_label("評価の配点").fill("20")
    second.get_by_label("個人別").select_option(label="作る（合否は載せない）")
    user.press("次へ")
    user.press("レポートを作成")
    conclusions = user.conclusions()
    user.look()

    assert conclusions == same_from_the_command(project, tmp_path_factory.mktemp("again"))
    assert any("問7" in line for line in conclusions)  # its key is wrong
    written = pd.read_excel(desktop / "採用試験.xlsx", header=2, nrows=60, na_values="欠席", engine="calamine")
    right = (pd.read_csv(desktop / "解答.csv") == "○").sum(axis=1)
    totals = 2 * written["教養"].map(float) + written["小論文"] + written["法律"].fillna(written["経済"]) + 2 * right
    passed = written.assign(total=totals, first=written["教養"].map(float)).nlargest(20, ["total", "first"])
    second_round = pd.read_csv(project.latest / "final/ranking.csv")["受験番号"].str.normalize("NFKC")
    assert sorted(second_round) == sorted(f"A{row + 1:03}" for row in passed.index)
    page.get_by_text("個人別のフィードバック（20件）").click()
    sheet = page.locator(".files a").first
    pdf = pypdf.PdfReader(io.BytesIO(page.request.get(sheet.evaluate("own => own.href")).body()))
    assert sheet.inner_text().removesuffix(".pdf") in pdf.pages[0].extract_text()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="レポートを開く").click()
    opened.value.get_by_role("searchbox").or_(opened.value.get_by_role("combobox")).fill("A001")
    opened.value.wait_for_selector("#found article")  # the report's script runs in its sandbox


def test_from_a_survey_export_to_an_explained_outcome_by_keyboard(project, browser, address, tmp_path_factory):
    random = np.random.default_rng(0)
    points = random.integers(0, 5, (300, 3))
    words = np.array(["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"])
    stays = np.where(random.logistic(size=300) < 1.2 * (points[:, 1] - 2), "Yes", "No")
    rows = ["ResponseId,Q1,Q2,Q3,Q4", "Response ID,My pay is fair,My manager listens,I have good tools,I will stay"]
    rows.append(",".join(f'"{{""ImportId"":""QID{number}""}}"' for number in range(5)))
    rows += [",".join([f"R_{row:04}", *words[own], stays[row]]) for row, own in enumerate(points)]
    project.write("survey.csv", "\n".join(rows))

    user = User(browser, address, "en-GB")
    for button in ("survey.csv", "Next: Columns", "Next: Question"):
        user.enter(button)
    for label, typed in (("Outcome", "Q4"), ("Focus", "Q2")):
        user.tab_to(user.page.get_by_label(label))
        user.page.keyboard.type(typed)
    user.enter("Set up an explanation")
    user.look()
    user.tab_to(user.page.get_by_role("checkbox", name="Q3").first)
    user.page.keyboard.press("Space")
    user.enter("Next: Report")
    user.enter("Make the report")
    conclusions = user.conclusions()

    assert "My manager listens" in conclusions[0]
    assert conclusions == same_from_the_command(project, tmp_path_factory.mktemp("again"))
    model = project.json("manifest.json")["pipeline"]["stages"]["regression"]
    assert (model["family"], model["event"], model["x"], model["focus"]) == ("logistic", "Yes", ["Q1", "Q2"], ["Q2"])


def test_an_upload_past_the_limit_is_refused_before_it_is_sent(address):
    parts = urlsplit(address)
    assert parts.hostname == "127.0.0.1"
    connection = http.client.HTTPConnection(parts.netloc, timeout=60)
    connection.request("POST", f"{parts.path}dataset", headers={"Content-Length": str(guards.MOST_BYTES + 1)})
    assert connection.getresponse().status == 413
    connection.close()


def test_a_port_that_is_taken_is_a_sentence(project, address):
    refused = project.process("edit", "--no-open", "--port", urlsplit(address).port)
    assert refused.code == 74 and "cannot be used" in refused.err
