"""Reports in headless Chromium."""

import io
import itertools
import json
import os
import re
import shutil
from functools import partial
from pathlib import Path
from urllib.parse import unquote

import numpy as np
import pypdf
import pytest
from helpers import ANALYSES, Project, need, table
from pages import Page

import mvreport
from mvreport.commands import init
from mvreport.writers import fonts


@pytest.fixture(scope="module")
def launch():
    executable = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    need(executable, "needs Chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield partial(playwright.chromium.launch, executable_path=executable)


@pytest.fixture(scope="module")
def browser(launch):
    return launch()


@pytest.fixture(scope="module", params=["own fonts", "no Liberation"])
def any_browser(request, browser, launch, tmp_path_factory):
    """With the machine's fonts, and with none but DejaVu Sans, which is far wider than Liberation Sans."""
    if request.param == "own fonts":
        return browser
    folder = tmp_path_factory.mktemp("fonts")
    shutil.copy(fonts.LATIN_FILE, folder)
    (folder / "fonts.conf").write_text(f"<fontconfig><dir>{folder}</dir><cachedir>{folder}</cachedir></fontconfig>")
    return launch(env={**os.environ, "FONTCONFIG_FILE": str(folder / "fonts.conf")})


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
    padded = table(120).assign(id=lambda f: [f"{7 * i % 281:03}" for i in f.index], name=people["name"])
    stages = ANALYSES | {"s": {"type": "screening", "roles": {"clerk": {"seats": 9, "points": {"a": 2, "b": 1}}}}}
    found["padded"] = project.run(padded, stages, {"id": "id", "name": "name"}, output="padded").report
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
def test_chart_labels_never_overlap_or_leave_the_chart(any_browser, reports, name):
    page = any_browser.new_page()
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
    # Walks along each arrow, and looks whether the point is inside a label's letters.
    covered, arrows = page.evaluate(
        """(_, arrows = [...document.querySelectorAll('svg path[stroke-width="1.3"]')]) => [arrows.flatMap(path => {
            const steps = Array.from({length: path.getTotalLength()}, (_, length) => path.getPointAtLength(length));
            return [...path.closest('svg').querySelectorAll('.label')].filter(label => {
                const {x, y, width, height} = label.getBBox();
                return steps.some(at => at.x > x && at.x < x + width && at.y > y + 1 && at.y < y + height - 1)
            }).map(label => label.textContent) }), arrows.length]"""
    )
    assert arrows and covered == []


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


@pytest.mark.parametrize("name", ["exam", "cohort", "english", "padded", "index", "crowded"])
def test_the_first_screen_has_the_answer_and_its_section_does_not_repeat_it(browser, reports, name):
    page = opened(browser, reports[name])
    front, is_hiring = page.locator("#conclusions"), name not in ("index", "crowded")
    shown = front.locator(".who" if is_hiring else "svg").last.bounding_box()
    assert shown["y"] + shown["height"] < 800
    assert 1 <= front.locator(".answer .finding").count() <= 5
    assert not (is_hiring and "PC1" in front.locator(".answer .finding").first.inner_text())
    exhibits = ":not(.warning) > summary, table, svg"
    below = page.locator(f"#{front.get_attribute('data-lead')}").locator(exhibits).all_text_contents()
    assert set(front.locator(exhibits).all_text_contents()).isdisjoint(below)
    assert page.locator("#dates").is_hidden()  # one date is no series
    page.locator("footer").scroll_into_view_if_needed()
    assert 0 <= page.get_by_role("navigation").bounding_box()["y"] < 200
    for link in page.locator("a[href]:not([href^='#'])").all():
        assert (reports[name].parent / unquote(link.get_attribute("href").partition("#")[0])).exists()


def test_tables_sort_and_a_tap_names_a_point(browser, reports):
    page = opened(browser, reports["exam"], has_touch=True)
    scores = page.get_by_role("group", name="主成分得点", exact=True)
    scores.get_by_role("columnheader", name="PC1").click()
    assert scores.locator("td:first-child").all_inner_texts() == ["No.5", "No.1", "No.3", "No.2", "No.4"]
    scores.get_by_role("columnheader", name="PC1").click()
    assert scores.locator("td").first.inner_text() == "No.4"
    page.locator("#stage-abilities").get_by_role("img", name="バイプロット").locator("circle").nth(2).tap()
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
        wanted = ["山田\u3000太郎", f"{score:.2f}"[1:-1], "Residual", *(f"Ranked {rank:,} " for rank in ranks)]
        assert [text for text in wanted if text not in story] == [], story
    assert "Nothing in this report matches" in search(page, "nobody")

    page = opened(browser, reports["exam"])
    assert "No.5" in search(page, "-71.56")
    assert "寄与率" in search(page, "寄与率")  # a heading, which is in no row
    assert "見つかりません" in search(page, "−71.56−14.32")  # two cells are not one text
    assert "scores.csv" in search(opened(browser, reports["beyond"]), "nobody")


HITS = """async texts => {
    const input = document.querySelector('#search input'), found = [];
    input.focus();
    for (const text of texts) {
        input.value = text;
        await input.oninput();
        found.push([...document.querySelectorAll('#found article')].map(hit => hit.firstChild.textContent));
    }
    return found }"""


@pytest.mark.parametrize("name", ["padded", "cohort"])
def test_everyone_is_the_only_hit_for_their_id_with_and_without_its_zeros(browser, reports, name):
    page = opened(browser, reports[name])
    labels = json.loads(page.locator("#names").text_content())
    ids = [re.search(r"\((\d+)\)$", label)[1] for label in labels]
    assert len(ids) >= 120 and any(own.startswith("0") for own in ids)
    for typed in (ids, [str(int(own)) for own in ids], [f"00{own}" for own in ids]):
        assert page.evaluate(HITS, typed) == [[label] for label in labels]
    assert page.evaluate(HITS, [labels[0].partition(" (")[0]])[0][0].startswith(labels[0].partition(" (")[0])


def test_every_word_on_the_page_is_found(browser, reports):
    page = opened(browser, reports["english"])
    page.evaluate(OPEN_ALL)
    words = sorted(set(re.findall(r"[^\W\d]{3,}", page.inner_text("main"))))
    assert len(words) > 300
    assert [word for word, hits in zip(words, page.evaluate(HITS, words), strict=True) if not hits] == []


def test_the_search_takes_the_keys_opens_a_row_and_closes_on_leaving(browser, reports):
    page = opened(browser, reports["padded"])
    panel, label = page.locator("#found"), "丁田 花子 (007)"
    search(page, "7")
    page.keyboard.press("ArrowDown")
    assert page.locator(":focus").inner_text() == label
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    panel.wait_for(state="hidden")
    page.wait_for_function("scrollY > 0")
    assert label in page.locator("tr.marked").inner_text()
    assert 0 < page.locator("tr.marked").bounding_box()["y"] < 800
    for leave in (lambda: page.keyboard.press("Escape"), lambda: page.locator("nav a").last.focus()):
        search(page, "7")
        leave()
        assert panel.is_hidden()


def test_a_report_leads_to_the_dates_beside_it_and_an_alert_to_its_group(browser, project):
    project.pipeline(None, {"d": {"type": "describe"}}, {"path": "${date}.csv"}, split_by="g", language=["ja", "en"])
    for day in (1, 2, 3):
        frame = table(300 + day)
        frame.loc[frame["g"] == "west", "d"] *= 1000 if day == 3 else 1
        project.write(f"2026-01-0{day}.csv", frame)
        project.cli("run", "--date", f"2026-01-0{day}")
    page = opened(browser, project.folder / "outputs/latest/report.en.html")
    assert page.get_by_role("link", name="Next date").count() == 0
    for link, date in (("Previous date", "2026-01-02"), ("Previous date", "2026-01-01"), ("Next date", "2026-01-02")):
        page.get_by_role("link", name=link).click()
        page.locator(".stamp", has_text=date).wait_for()
    page.get_by_role("link", name="Every date").click()
    assert "2026-01-02" in page.locator("html[lang=en] tr.marked").inner_text()
    for _ in ("from the landing page", "from the index of groups"):
        page.get_by_role("link", name="Open the group's report").first.click()
        assert page.locator("h1 .group").inner_text() == "west"
        page.get_by_role("link", name="All groups").click()
    assert "Mean of d" in Page(project.latest / "report.en.html").table("Main figures by group").heads
    copy = shutil.copy(project.latest / "report.en.html", project.folder)
    assert opened(browser, Path(copy)).get_by_role("link", name="Every date").count() == 0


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


CLIPPED = """[...document.querySelectorAll('.scroll td')].filter(cell => {
    const box = cell.getBoundingClientRect(), frame = cell.closest('.scroll').getBoundingClientRect();
    const head = cell.closest('table').rows[0].cells[cell.cellIndex];
    const isLabelled = head.offsetWidth ? Math.abs(head.getBoundingClientRect().left - box.left) < 1
        : cell.dataset.label === head.textContent;
    return box.right > Math.min(frame.right + 2, innerWidth) || cell.scrollWidth > cell.clientWidth + 1 || !isLabelled
}).map(cell => cell.textContent)"""
# The words that stand on two lines. Of Japanese, which breaks anywhere in a sentence, those in printed cells of names.
SPLIT = """() => {
    const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT), found = [];
    for (const range = new Range(); texts.nextNode();) {
        const node = texts.currentNode, isName = matchMedia('print').matches && node.parentElement.closest('th, .text');
        for (const word of node.data.matchAll(isName ? /\\p{L}{2,20}/gu : /[A-Za-z]{2,20}/g)) {
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            const lines = [...range.getClientRects()].map(part => part.top);
            const isInLongName = node.data.slice(Math.max(word.index - 20, 0), word.index + 20).includes('_');
            if (lines.at(-1) > lines[0] + 4 && !isInLongName && !node.parentElement.closest('svg')) found.push(word[0]);
        }
    }
    return found }"""
NEXT_FRAME = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


@pytest.mark.parametrize("name", NAMES)
def test_no_screen_or_paper_clips_a_cell_splits_a_word_or_shrinks_a_charts_text(any_browser, reports, name):
    page = opened(any_browser, reports[name])
    page.evaluate(OPEN_ALL)
    for medium, width in (("screen", 1280), ("screen", 844), ("screen", 320), ("print", 680)):
        page.emulate_media(media=medium)
        page.set_viewport_size({"width": width, "height": 800})
        page.evaluate(NEXT_FRAME)
        assert (width, page.evaluate(CLIPPED), page.evaluate(SPLIT)) == (width, [], [])
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        sizes = page.evaluate(
            """[...document.querySelectorAll('svg text')].map(text => parseFloat(getComputedStyle(text).fontSize)
                * text.closest('svg').getScreenCTM().a)"""
        )
        assert medium == "print" or min(sizes) >= 8


def printed(page):
    return [sheet.extract_text() for sheet in pypdf.PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages]


@pytest.mark.parametrize("name", ["english", "crowded"])
def test_print_has_what_is_open_and_loses_no_figure(browser, reports, name):
    page = opened(browser, reports[name])
    short = printed(page)
    assert reports[name].name in short[-1]
    page.evaluate(OPEN_ALL)
    search(page, "0007")
    whole = printed(page)
    assert len(short) < len(whole)
    cells = {cell for table in Page(reports[name]).tables for row in table.rows for cell in row}
    figures, text = [cell for cell in cells if re.fullmatch(r"[\d.,%]+|.*\(\d{4}\)", cell)], "".join(whole)
    assert len(figures) > 300
    assert [cell for cell in figures if cell[-6:].strip() not in text] == []


def test_readable_without_javascript(browser, reports):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(reports["exam"].as_uri())
    assert all(text in page.inner_text("body") for text in ("コミュニケーション", "1,964.2585", "−71.56"))
