"""Reports in headless Chromium."""

import itertools
import shutil

import numpy as np
import pytest
from helpers import ANALYSES, Project, need, table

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


def test_tables_sort_and_search_and_points_have_names(browser, reports):
    page = browser.new_page()
    page.goto(reports["exam"].as_uri())
    scores = page.get_by_role("group", name="主成分得点", exact=True)
    scores.get_by_role("button", name="PC1").click()
    assert scores.locator("td:first-child").all_inner_texts() == ["No.5", "No.1", "No.3", "No.2", "No.4"]
    scores.get_by_role("button", name="PC1").click()
    assert scores.locator("td").first.inner_text() == "No.4"
    plot = page.get_by_role("img", name="主成分得点プロット")
    assert plot.locator("circle title").all_text_contents() == [f"No.{index}" for index in range(1, 6)]

    page.goto(reports["cohort"].as_uri())
    shortlist = page.locator(".table", has=page.get_by_role("searchbox")).filter(has_text="候補者と補欠").first
    shortlist.get_by_role("searchbox").fill("補欠")
    assert shortlist.locator("tbody tr:visible").count() == 3


def test_readable_without_javascript(browser, reports):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(reports["exam"].as_uri())
    assert all(text in page.inner_text("body") for text in ("コミュニケーション", "1,964.2585", "−71.56"))
