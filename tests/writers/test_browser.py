"""Reports in headless Chromium."""

import io
import itertools
import re
import shutil
from urllib.parse import unquote

import numpy as np
import pypdf
import pytest
from helpers import ANALYSES, Project, need, table
from pages import Page

import mvreport
from mvreport.commands import init


@pytest.fixture(scope="module")
def browser():
    executable = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    need(executable, "needs Chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    found = {}
    for name in ("exam", "cohort"):
        init.example(name, folder := tmp_path_factory.mktemp(name))
        found[name] = mvreport.run(folder).report
    project = Project(tmp_path_factory.mktemp("crowded"))
    frame = table(300)
    for index, noise in enumerate(np.random.default_rng(0).normal(size=(18, 300))):
        frame[f"a_very_long_column_name_without_any_space_{index}"] = frame["a"] + 4 * noise
    project.run(frame[:200], ANALYSES, split_by="g")
    split = project.run(frame, ANALYSES, split_by="g")
    people = table(2001).assign(name=lambda f: [chr(0x4E00 + i) + "田 花子" for i in f.index])
    people.loc[1234, "name"] = "山田\u3000太郎"
    roles = {f"role {i}": {"seats": 30, "weights": {"a": i, "b": 1, "c": 1}} for i in range(1, 6)}
    for name, rows in (("many", 2000), ("beyond", 2001)):
        stages = ANALYSES | {"s": {"type": "screening", "roles": roles}}
        found[name] = project.run(people[:rows], stages, {"id": "id", "name": "name"}, output=name).report
    return found | {
        "english": found["cohort"].with_name("report.en.html"),
        "index": split.report,
        "crowded": split.groups["east"].report,
    }


NAMES = ["exam", "cohort", "english", "index", "crowded"]
OPEN_ALL = "document.querySelectorAll('details').forEach(element => element.open = true)"


@pytest.mark.parametrize("name", NAMES)
def test_no_error_request_overflow_or_serious_accessibility_fault(browser, reports, name):
    from axe_playwright_python.sync_playwright import Axe

    page, problems = browser.new_page(), []
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", problems.append)
    page.on(
        "request",
        lambda request: request.url.startswith((reports[name].as_uri(), "data:")) or problems.append(request.url),
    )
    page.goto(reports[name].as_uri())
    page.evaluate(OPEN_ALL)
    for width in (1280, 720, 340):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert problems == []
    violations = Axe().run(page).response["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")] == []


@pytest.mark.parametrize("name", ["exam", "cohort", "crowded"])
def test_chart_labels_never_overlap_or_leave_the_chart(browser, reports, name):
    page = browser.new_page()
    page.goto(reports[name].as_uri())
    page.evaluate(OPEN_ALL)
    charts = page.evaluate(
        """[...document.querySelectorAll('svg')].map(svg => [svg, ...svg.querySelectorAll('text')]
            .map(element => ({text: element.textContent, ...element.getBoundingClientRect().toJSON()})))"""
    )
    assert len(charts) > 10
    for frame, *labels in charts:
        assert [a["text"] for a in labels if a["left"] < frame["left"] - 1 or a["right"] > frame["right"] + 1] == []
        for a, b in itertools.combinations(labels, 2):
            overlap = (
                min(a[high], b[high]) - max(a[low], b[low]) for low, high in (("left", "right"), ("top", "bottom"))
            )
            assert min(overlap) <= 1, (a["text"], b["text"])


@pytest.mark.parametrize("name", ["exam", "english"])
def test_charts_use_no_font_of_the_readers_machine(browser, reports, name):
    for path in (reports[name], next(reports[name].parent.glob("*/charts/*.svg"))):
        page = opened(browser, path)
        page.evaluate(OPEN_ALL)
        page.evaluate("document.fonts.ready.then(() => null)")
        tools = page.context.new_cdp_session(page)
        tools.send("DOM.enable")
        tools.send("CSS.enable")
        root = tools.send("DOM.getDocument")["root"]["nodeId"]
        labels = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": "svg text"})["nodeIds"][:60]
        used = [tools.send("CSS.getPlatformFontsForNode", {"nodeId": label})["fonts"] for label in labels]
        assert {font["isCustomFont"] for fonts in used for font in fonts} == {True}


def opened(browser, report, width=1280, **options):
    page = browser.new_page(viewport={"width": width, "height": 800}, **options)
    page.goto(report.as_uri())
    return page


@pytest.mark.parametrize("name", ["exam", "cohort", "english", "index"])
def test_the_first_screen_has_the_answer_and_a_picture(browser, reports, name):
    page = opened(browser, reports[name])
    sentences, picture = page.locator("#conclusions .finding:visible"), page.locator("#conclusions svg").bounding_box()
    assert 1 <= sentences.count() <= 5
    assert sentences.last.bounding_box()["y"] < 780
    assert picture["y"] + picture["height"] < 800
    page.locator("footer").scroll_into_view_if_needed()
    assert 0 <= page.get_by_role("navigation").bounding_box()["y"] < 200
    for link in page.locator("a:not([href^='#'])").all():
        assert (reports[name].parent / unquote(link.get_attribute("href"))).exists()


def test_tables_sort_and_a_tap_names_a_point(browser, reports):
    page = opened(browser, reports["exam"], has_touch=True)
    scores = page.get_by_role("group", name="主成分得点", exact=True)
    scores.get_by_role("columnheader", name="PC1").click()
    assert scores.locator("td:first-child").all_inner_texts() == ["No.5", "No.1", "No.3", "No.2", "No.4"]
    scores.get_by_role("columnheader", name="PC1").click()
    assert scores.locator("td").first.inner_text() == "No.4"
    page.locator("#stage-abilities").get_by_role("img", name="主成分得点プロット").locator("circle").nth(2).tap()
    assert page.get_by_role("tooltip").inner_text() == "No.3"


def test_a_value_under_a_limit_sorts_before_it(browser, reports):
    page = opened(browser, reports["exam"])
    cells = page.get_by_role("group", name="主成分得点", exact=True).locator("td:nth-child(2)")
    cells.evaluate_all(
        "cells => cells.forEach((cell, i) => cell.textContent = ['0.001', '<0.001', '–', '0.2', '0.001'][i])"
    )
    page.get_by_role("group", name="主成分得点", exact=True).get_by_role("columnheader", name="PC1").click()
    assert cells.all_inner_texts() == ["<0.001", "0.001", "0.001", "0.2", "–"]


def search(page, text):
    page.get_by_role("searchbox").fill("")
    page.locator("#found").wait_for(state="hidden")
    page.get_by_role("searchbox").fill(text)
    page.locator("#found").wait_for()
    return page.locator("#found").inner_text()


def test_one_search_finds_anyone_and_tells_their_whole_story(browser, reports):
    page, results = opened(browser, reports["many"]), mvreport.load(reports["many"].parent)
    assert reports["many"].stat().st_size < 3_000_000
    score, ranks = results["p"].scores["PC1"][1234], results["s"].ranking.query("id == 'K01234'")["rank"]
    for typed in ("山田太郎", "k01234 ", "Ｋ０１２３４"):
        story = search(page, typed)
        assert all(
            text in story
            for text in ("山田\u3000太郎", f"{score:.2f}"[1:-1], "Residual", *(f"Rank {rank:,}" for rank in ranks))
        )
    assert "Nothing in this report matches" in search(page, "nobody")

    page = opened(browser, reports["exam"])
    assert "No.5" in search(page, "-71.56")
    assert "見つかりません" in search(page, "−71.56−14.32")  # two cells are not one text
    assert "scores.csv" in search(opened(browser, reports["beyond"]), "nobody")


@pytest.mark.parametrize("name", ["exam", "english", "many", "beyond", "crowded"])
def test_every_labelled_point_has_a_row_in_a_table(browser, reports, name):
    unlisted = opened(browser, reports[name]).evaluate(
        """[...document.querySelectorAll('section[id^=stage-]')].flatMap(section => {
            const rows = [...section.querySelectorAll('tbody tr')].filter(row => row.cells.length > 2);
            const listed = new Set(rows.flatMap(row => [...row.cells].map(cell => cell.textContent)));
            const labels = [...section.querySelectorAll('svg .label')].map(label => label.textContent);
            return labels.filter(label => !label.includes('…') && !listed.has(label)) })"""
    )
    assert unlisted == []


@pytest.mark.parametrize("name", NAMES)
def test_on_a_phone_no_cell_is_clipped_or_parted_from_its_heading(browser, reports, name):
    page = opened(browser, reports[name], 390)
    page.evaluate(OPEN_ALL)
    page.wait_for_timeout(300)
    faults = page.evaluate(
        """[...document.querySelectorAll('.scroll td')].filter(cell => {
            const box = cell.getBoundingClientRect(), head = cell.closest('table').rows[0].cells[cell.cellIndex];
            const isLabelled = head.offsetWidth ? Math.abs(head.getBoundingClientRect().left - box.left) < 1
                : cell.dataset.label === head.textContent;
            return box.left < 0 || box.right > 390 || cell.scrollWidth > cell.clientWidth + 1 || !isLabelled
        }).map(cell => cell.textContent)"""
    )
    assert faults == []


def test_print_loses_nothing(browser, reports):
    page = opened(browser, reports["english"])
    page.evaluate(OPEN_ALL)
    search(page, "0007")
    printed = "".join("".join(sheet.extract_text() for sheet in pypdf.PdfReader(io.BytesIO(page.pdf())).pages).split())
    cells = {cell for table in Page(reports["english"]).tables for row in table.rows for cell in row}
    figures = [cell for cell in cells if re.fullmatch(r"[\d.,%]+|.*\(\d{4}\)", cell)]
    assert len(figures) > 500
    assert [cell for cell in figures if cell[-6:].strip() not in printed] == []


def test_readable_without_javascript(browser, reports):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(reports["exam"].as_uri())
    assert all(text in page.inner_text("body") for text in ("コミュニケーション", "1,964.2585", "−71.56"))
