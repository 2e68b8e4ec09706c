"""PDF, Word, slides, the workbook and pictures: each a writer of the same document."""

import io
import re
import shutil
import zipfile

import docx
import jinja2
import numpy as np
import openpyxl
import pandas as pd
import pptx
import pypdf
import pytest
from helpers import ANALYSES, BASE, Project, everything_in, table
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import Page
from PIL import Image

import mvreport
from mvreport.document.tables import Column, Table
from mvreport.store import manifest
from mvreport.writers.compiled import CompiledTemplates
from mvreport.writers.slide_layout import Box, fit_table

FORMATS = ["xlsx", "pdf", "docx", "pptx", "png"]
STAGES = {
    "s": {
        "type": "screening",
        "title": {"ja": "選考", "en": "Hiring"},
        "roles": {"r": {"seats": 3, "weights": {"a": 1, "b": 1, "c": 1}}},
    },
    "r": ANALYSES["r"] | {"notes": "A note on the model."},
    "p": ANALYSES["p"],
}
ODD = '#read("/x") $a$ <b>&amp; =1+1 \\'


def logo():
    Image.new("RGB", (120, 40), "teal").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    project, frame = Project(tmp_path_factory.mktemp("formats")), table(30).assign(name=lambda f: "Person" + f["id"])
    frame.loc[frame[list("abc")].sum(axis=1).idxmax(), "name"] = f"{ODD}\x01"
    project.write("logo.png", logo())
    report = {"formats": FORMATS, "logo": "logo.png", "accent": "#FD0", "footer": {"ja": "社外秘", "en": "Internal"}}
    notes = "First paragraph.\n\nSecond."
    return project.run(
        frame, STAGES, {"id": "id", "name": "name"}, title=ODD, notes=notes, language=["en", "ja"], report=report
    )


def shape_texts(slide):
    for shape in slide.shapes:
        yield from [shape.text] if shape.has_text_frame else []
        yield from (cell.text for cell in shape.table.iter_cells()) if shape.has_table else []


def text_of(path):
    match path.suffix:
        case ".pdf":
            parts = [page.extract_text() for page in pypdf.PdfReader(path).pages]
        case ".docx":
            file = docx.Document(path)
            parts = [*file.element.xpath("//w:t/text()"), file.sections[0].footer.paragraphs[0].text]
        case ".pptx":
            parts = [text for slide in pptx.Presentation(path).slides for text in shape_texts(slide)]
        case _:
            parts = [str(cell) for sheet in openpyxl.load_workbook(path) for row in sheet.values for cell in row]
    return squeezed("".join(parts))


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("ending", ["xlsx", "pdf", "docx", "pptx"])
def test_each_format_has_the_conclusion_the_notes_and_the_users_text_as_text(results, ending):
    text, japanese = (text_of(results.folder / f"report{suffix}.{ending}") for suffix in ("", ".ja"))
    answer = "3 of 30 applicants are proposed" if ending == "pptx" else results.conclusions[0].replace("\x01", "")
    for expected in (answer, ODD, "Second.", "Internal", "Hiring"):
        assert squeezed(expected) in text
    assert all(expected in japanese for expected in ("結論", "社外秘", "選考"))


def test_the_page_has_the_logo_the_notes_and_a_readable_accent(results):
    page = results.report.read_text(encoding="utf-8")
    assert all(text in page for text in ('src="data:image/png', '<p class="notes">Second.', "A note on the model."))
    red, green, blue = bytes.fromhex(re.findall(r"--accent: #(\w+)", page)[-1])
    assert 140 > red > green > blue == 0


def test_the_pdf_has_bookmarks_page_numbers_and_the_coefficients(results):
    file = pypdf.PdfReader(results.folder / "report.pdf")
    assert [mark.title.split(" · ")[0] for mark in file.outline if not isinstance(mark, list)] == [
        "Conclusions",
        "Hiring",
        "r",
        "p",
        "Data",
    ]
    assert f"2 / {len(file.pages)}" in file.pages[1].extract_text()
    assert file.pages[0].images
    shown = Page(results.report, "stage-r").table("Coefficients")
    assert squeezed("".join(shown.rows[1][:6])) in text_of(results.folder / "report.pdf")


def test_word_has_real_headings_and_the_pages_tables(results):
    file = docx.Document(results.folder / "report.docx")
    assert "r · Regression" in [p.text for p in file.paragraphs if p.style.name == "Heading 1"]
    grids = [[[cell.text for cell in row.cells] for row in grid.rows] for grid in file.tables]
    shown = Page(results.report, "stage-r").table("Coefficients")
    assert [shown.heads, *shown.rows] in grids
    assert len(file.element.xpath("//w:tblHeader")) == len(file.element.xpath("//w:tbl[not(.//w:drawing)]"))


def test_word_sets_notes_apart_keeps_captions_with_their_charts_and_ends_on_the_method(results):
    file = docx.Document(results.folder / "report.docx")
    notes = [p.text for p in file.paragraphs if p.style.name == "Author Note"]
    assert notes == ["First paragraph.", "Second.", "A note on the model."]
    cells = file.element.xpath("//w:tc[.//w:drawing]")
    assert {(len(cell.xpath(".//w:drawing")), cell.p_lst[-1].style) for cell in cells} == {(1, "Caption")}
    headings = [p.text for p in file.paragraphs if p.style.name.startswith("Heading")]
    assert headings.index("Data") < headings.index("Appendix · Hiring") < headings.index("Method and further detail")


def test_each_slide_has_a_message_for_its_title_and_nothing_runs_off(results):
    deck = pptx.Presentation(results.folder / "report.pptx")
    assert 4 <= len(deck.slides) <= 12
    assert all(4 <= len(slide.shapes.title.text.split()) <= 18 for slide in list(deck.slides)[2:])
    assert not re.search("AIC|VIF|AUC|R²|yaml", text_of(results.folder / "report.pptx"))
    shapes = [shape for slide in deck.slides for shape in slide.shapes]
    assert any(shape.has_table for shape in shapes)
    assert all(s.left + s.width <= deck.slide_width and s.top + s.height <= deck.slide_height for s in shapes)


def test_a_note_on_a_slide_stands_clear_of_its_table_whatever_the_fonts(results):
    slides = pptx.Presentation(results.folder / "report.ja.pptx").slides
    grids = [(slide, shape) for slide in slides for shape in slide.shapes if shape.has_table]
    assert grids
    for slide, grid in grids:
        end = grid.top + sum(row.height for row in grid.table.rows)
        assert not [own for own in slide.shapes if own != grid and grid.top < own.top + own.height and own.top < end]
        assert all(cell.text_frame.paragraphs[0].line_spacing.pt >= 14 for cell in grid.table.iter_cells())


@pytest.mark.parametrize(("ending", "part", "expected"), [
    ("pptx", "ppt/presentation.xml", '<p:sldSz cx="12192000" cy="6858000" type="custom"/>'),
    ("pptx", "ppt/theme/theme1.xml", '<a:ea typeface="Yu Gothic"/>'),
    ("docx", "word/theme/theme1.xml", '<a:font script="Jpan" typeface="Yu Gothic"/>'),
    ("docx", "word/settings.xml", '"compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"'),
])  # fmt: skip
def test_office_is_told_the_size_the_japanese_font_and_the_mode(results, ending, part, expected):
    with zipfile.ZipFile(results.folder / f"report.{ending}") as file:
        assert expected in file.read(part).decode()


def test_tabs_are_named_in_whole_words_and_no_two_alike(project):
    names = ["p", "abilities_of_the_spring_intake", "abilities_of_the_autumn_intake"]
    project.run(table(), {name: {"type": "pca"} for name in names}, report={"formats": "xlsx"})
    book = openpyxl.load_workbook(project.latest / "report.xlsx")
    words = re.compile(r"[^\W_]+")
    for link in (cell for row in book.active for cell in row if cell.hyperlink):
        tab = re.sub(r" \(\d\)$", "", link.hyperlink.location[1:-4])
        assert tab.startswith(("p ", "abilities"))
        assert set(words.findall(tab)) <= set(words.findall(" ".join([link.value, *names])))
    assert "p Eigenvalues and contribution…" in book.sheetnames


def test_paper_has_no_yaml_and_no_long_table_of_rows(project):
    stages = {"p": {"type": "pca"}, "s": STAGES["s"]}
    project.run(table(200), stages, {"id": "id"}, report={"formats": ["pdf", "docx", "pptx"]})
    assert "reliability:" in project.text()
    for ending in ("pdf", "docx", "pptx"):
        text = text_of(project.latest / f"report.{ending}")
        assert "reliability:" not in text and "pipeline.yaml" not in text
        assert 3 <= len(set(re.findall(r"K\d{5}", text))) < 40


def test_the_workbook_opens_on_a_summary_that_links_its_sheets(results):
    book = openpyxl.load_workbook(results.folder / "report.xlsx")
    links = [cell.hyperlink.location for row in book.active for cell in row if cell.hyperlink]
    assert (book.active.title, links) == ("Summary", [f"'{name}'!A1" for name in book.sheetnames[1:]])


def test_the_workbooks_rows_are_the_stored_ones_in_any_reader(project):
    ids = ["a&b", "<i>", "_x0041_", " =1+1", "\x02z", "007"]
    frame = table(6).assign(id=ids).assign(a=lambda f: f["a"].mask(f.index == 5))
    stage = project.run(frame.to_parquet(), {"p": {"type": "pca"}}, {"id": "id"}, report={"formats": "xlsx"})["p"]
    for engine in ("calamine", "openpyxl"):
        sheet = pd.read_excel(project.latest / "report.xlsx", "p Component scores", engine=engine)
        assert sheet["id"].drop(index=[2, 4]).tolist() == ["a&b", "<i>", "=1+1"]
        assert sheet["PC1"].tolist() == pytest.approx(stage.scores["PC1"].tolist(), rel=1e-15)
        assert sheet["Outlier"].tolist() == stage.scores["outlier"].tolist()
    assert pd.read_excel(project.latest / "report.xlsx", "p Component scores", engine="calamine")["id"][2] == ids[2]


def test_a_figure_has_the_scores_on_real_axes_and_a_picture_has_print_resolution(results):
    axes = results["p"].figure("scores").axes[0]
    points = next(own.get_offsets() for own in axes.collections if len(own.get_offsets()) == 30)
    np.testing.assert_allclose(points, results["p"].scores[["PC1", "PC2"]])
    assert axes.get_xlabel().startswith("PC1")
    with pytest.raises(KeyError, match='Did you mean "scores"'):
        results["p"].figure("score")
    with Image.open(results.folder / "p/charts/scores.ja.png") as image:
        assert (round(image.info["dpi"][0]), image.width > 1500) == (300, True)


def test_rendered_again_every_format_has_the_same_bytes_and_verifies(project, results):
    shutil.copytree(results.folder.parents[2], project.folder, symlinks=True, dirs_exist_ok=True)
    (project.folder / "logo.png").unlink()
    assert project.cli("render").code == project.cli("verify", "latest").code == 0
    assert manifest.read(project.latest)["outputs"] == results.manifest["outputs"]
    assert project.cli("bundle", "--no-data", "-o", "bare.zip").code == 0
    shutil.unpack_archive("bare.zip")
    assert {f"report.{ending}" for ending in FORMATS[:-1]} <= {
        path.name for path in project.folder.glob("bare/data/results/*")
    }
    assert "PersonK" not in everything_in(project.folder / "bare")


def test_a_bundle_runs_with_its_logo(project):
    project.write("logo.png", logo())
    project.run(BASE, report={"logo": "logo.png"})
    project.cli("bundle", "-o", "b.zip")
    with zipfile.ZipFile("b.zip") as archive:
        archive.extractall()
    assert 'class="logo"' in mvreport.run("b/data").report.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("report", "message"), [({"logo": "data.csv"}, "PNG or JPEG"), ({"accent": "red;}"}, "Write the colour")]
)
def test_a_logo_that_is_no_picture_or_a_colour_that_is_none_is_a_mistake(project, report, message):
    assert message in project.refusal(BASE, report=report, code=2)


def test_an_authors_edits_stay_out_of_the_word_file(project):
    for columns in (["a", "b"], ["a", "c"]):
        project.run(table(), {"d": {"type": "describe", "columns": columns}}, report={"formats": "docx"})
    assert "Since the last run" in project.text()
    assert "Sincethelastrun" not in text_of(project.latest / "report.docx")


def tables_on_slides(path):
    shapes = (shape for slide in pptx.Presentation(path).slides for shape in slide.shapes)
    return [[[cell.text for cell in row.cells] for row in own.table.rows] for own in shapes if own.has_table]


def test_a_long_table_goes_on_over_slides_and_loses_no_row():
    rows = [[f"Person {number}", number] for number in range(40)]
    fitted = fit_table(Table("", [Column("Who", "text"), Column("Rank", "int")], rows), Box(0, 0, 870, 360))
    assert [row.cells for page in fitted.pages for row in page] == rows
    assert all(len(page) >= 10 and sum(row.height for row in fitted.heading + page) <= 360 for page in fitted.pages)


def test_a_list_of_names_on_a_slide_breaks_between_names():
    names = [f"吉田\u3000美咲 ({number:04})" for number in range(9)]
    fitted = fit_table(Table("", [Column("候補", "prose")], [["、".join(names)]]), Box(0, 0, 600, 360))
    [lines] = fitted.pages[0][0].texts
    assert len(lines) > 2
    assert [name for line in lines for name in line.rstrip("、").split("、")] == names


@settings(max_examples=40)
@given(st.lists(st.tuples(st.text("Wi 漢", max_size=400), st.floats(-1e9, 1e9)), max_size=70), st.integers(150, 360))
def test_no_table_outgrows_its_slide(rows, height):
    fitted = fit_table(Table("", [Column("Who", "prose"), Column("Mark")], rows), Box(0, 0, 870, height))
    assert sum(fitted.widths) <= 870.001
    assert all(sum(row.height for row in fitted.heading + page) <= height + 0.001 for page in fitted.pages)


def test_a_later_round_comes_first_on_the_slides(project):
    first = {"type": "screening", "title": "First", "roles": {"r": {"seats": 40, "points": {"a": 1}}}}
    last = {"type": "screening", "title": "Last", "from": "one", "roles": {"r": {"seats": 20, "points": {"b": 1}}}}
    results = project.run(table(120), {"one": first, "two": last}, {"id": "id"}, report={"formats": "pptx"})
    summary = tables_on_slides(project.latest / "report.pptx")[0]
    assert [row[0] for row in summary if row[0].strip()] == ["Last", "First"]
    assert {text.split(" – ")[0] for text in results.conclusions} == {"First", "Last"}


def test_an_alert_is_called_one_in_every_format(project):
    frame, report = table(), {"formats": ["xlsx", "pdf", "docx", "pptx"]}
    mvreport.run(project.pipeline(frame, report=report), date="2026-04-01")
    in_cents = project.pipeline(frame.assign(a=frame["a"] * 100), report=report)
    alert = squeezed(mvreport.run(in_cents, date="2026-04-02").alerts[0])
    for ending in report["formats"]:
        assert re.search(f"Alert:?{re.escape(alert)}", text_of(project.latest / f"report.{ending}")), ending
    assert '<b class="flag">Alert</b> The mean' in (project.latest / "report.html").read_text(encoding="utf-8")


def test_a_heading_in_the_workbook_stands_on_the_side_of_its_cells(results):
    sheet = openpyxl.load_workbook(results.folder / "report.xlsx")["r Coefficients"]
    sides = {(head.alignment.horizontal, cell.data_type) for head, cell in zip(sheet[1][:4], sheet[2][:4], strict=True)}
    assert sides == {("left", "s"), ("right", "n")}


def test_an_applicants_sheet_lacks_the_reports_footer(project):
    project.run(table(12), {"s": STAGES["s"] | {"feedback": True}}, {"id": "id"}, report={"footer": "Internal"})
    assert "Internal" not in text_of(next(project.latest.glob("s/feedback/*.pdf")))


def test_only_built_in_templates_are_kept_compiled_and_an_edit_is_seen(project, monkeypatch):
    def render(name):
        loader, cache = jinja2.FileSystemLoader(project.folder), CompiledTemplates(project.folder / "ours")
        return jinja2.Environment(loader=loader, bytecode_cache=cache).get_template(name).render()

    monkeypatch.setattr("sys.dont_write_bytecode", False)
    for text in ("first", "second"):
        for name in ("ours/a.j2", "theirs/a.j2"):
            project.write(name, text)
            assert render(name) == render(name) == text
    assert len(list(project.folder.rglob("*.cache"))) == 1


def test_a_damaged_template_cache_is_compiled_again(project, monkeypatch):
    def render():
        loader, cache = jinja2.FileSystemLoader(project.folder), CompiledTemplates(project.folder)
        return jinja2.Environment(loader=loader, bytecode_cache=cache).get_template("a.j2").render()

    monkeypatch.setattr("sys.dont_write_bytecode", False)
    project.write("a.j2", "right")
    render()
    [file] = project.folder.rglob("*.cache")
    whole = file.read_bytes()
    for damaged in (*(whole[:end] for end in range(0, 150, 5)), whole.replace(b"right", b"wrong")):
        file.write_bytes(damaged)
        assert render() == "right"


def test_a_pack_of_many_models_opens_on_their_messages_and_says_each_answer_once(project):
    stages = {y: {"type": "regression", "y": y, "x": [x]} for y, x in ("ab", "bc", "ca")}
    results = project.run(table(200), stages, report={"formats": ["docx", "pptx"]})
    text = text_of(project.latest / "report.docx")
    messages = [row[1] for row in tables_on_slides(project.latest / "report.pptx")[0]]
    assert len(messages) == 3 and all(squeezed(message) in text.partition("Regression")[0] for message in messages)
    assert text.count(squeezed(results.conclusions[0].partition(" – ")[2])) == 1
