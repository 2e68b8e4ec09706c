"""What mvreport draws itself: names in any script, logos of any kind, and pages that hold their text."""

import base64
import io
import re
import subprocess
import sys
import unicodedata
import zipfile

import numpy as np
import pypdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from helpers import BASE, table
from matplotlib import font_manager
from PIL import Image

import mvreport

PEOPLE = {"id": "id", "name": "name"}
RARE = "𠮷김민준"  # in neither of the fonts that come with mvreport


def screening(**options):
    return {"s": {"type": "screening", "roles": {"r": {"seats": 2, "points": {"a": 1}}}, **options}}


def named(*names):
    return table(len(names) + 3).assign(name=[*names, "Ann", "Bob", "Cy"])


def make_font(path, characters):
    """Each of its letters is a full square."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, -100))
    for corner in ((0, 900), (1000, 900), (1000, -100)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph()} | dict.fromkeys((f"u{ord(c):X}" for c in characters), pen.glyph())
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): f"u{ord(character):X}" for character in characters})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable({"familyName": path.stem, "styleName": "Regular", "psName": path.stem})
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)


@pytest.fixture
def installed(tmp_path_factory, monkeypatch):
    """A folder that stands for all the fonts of the machine."""
    folder = tmp_path_factory.mktemp("fonts")
    (folder / "damaged.ttf").write_bytes(b"no font")
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: list(map(str, folder.iterdir())))
    return folder


def pieces(path):
    """Each run of text in a PDF, as (page, left, baseline, font, text)."""
    found = []
    for number, page in enumerate(pypdf.PdfReader(path).pages):

        def visit(text, matrix, within, font, _, number=number):
            if text.strip():
                x, y = np.array([*within[4:], 1]) @ np.reshape(matrix, (3, 2))
                found.append((number, x, y, font["/BaseFont"].partition("+")[2], text.strip()))

        page.extract_text(visitor_text=visit)
    return found


def fonts_of(path, letters):
    return {font for *_, font, text in pieces(path) if set(text) & set(letters)}


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_vietnamese_name_on_a_japanese_sheet_is_set_in_a_font_that_places_accents(project, form):
    project.run(named(unicodedata.normalize(form, "Nguyễn Hương")), screening(feedback=True), PEOPLE, language="ja")
    own, other = sorted(project.latest.glob("s/feedback/*"))[:2]
    assert fonts_of(own, "NguyH") == {"DejaVuSans"}
    assert fonts_of(other, "An") == {"IPAexGothic"}


def test_letters_that_our_fonts_lack_come_from_an_installed_one(project, installed):
    make_font(installed / "Squares.ttf", RARE)
    project.run(named("𠮷田", "김민준"), screening(feedback=True), PEOPLE, report={"formats": ["png", "pdf"]})
    with Image.open(next(project.latest.glob("s/charts/*.png"))) as chart:
        is_ink = np.array(chart.convert("L")) < 128
    blocks = np.lib.stride_tricks.sliding_window_view(is_ink[::4, ::4], (11, 34))  # three squares of 12 points
    assert blocks.all(axis=(2, 3)).any()
    for path in (project.latest / "report.pdf", *sorted(project.latest.glob("s/feedback/*"))[:2]):
        assert fonts_of(path, RARE) == {"Squares"}


@pytest.mark.parametrize(("name", "code"), [("สมชาย", "U+0E0A THAI"), ("\ue123田", "U+E123")])
@pytest.mark.parametrize(("formats", "feedback"), [("html", True), ("pdf", False), ("png", False)])
def test_a_name_that_no_font_can_print_stops_the_run_until_one_is_installed(
    project, installed, name, code, formats, feedback
):
    run = (named(name), screening(feedback=feedback), PEOPLE)
    told = project.refusal(*run, report={"formats": formats})
    assert name in told and code in told and "Install a font" in told
    assert not [path for path in project.folder.rglob("*") if path.suffix in (".pdf", ".png")]
    make_font(installed / f"Mended{formats}{ord(name[0])}.ttf", name)
    assert project.run(*run, report={"formats": formats}).report.exists()


def test_a_missing_symbol_or_variant_form_stops_nothing(project, installed):
    project.run(named("葛\U000e0100城", "Di 🦄"), screening(feedback=True), PEOPLE, report={"formats": "png"})
    assert len(list(project.latest.glob("s/feedback/*"))) == 5


def test_ids_that_could_share_a_file_get_a_sheet_each_and_none_passes_for_anothers(project):
    ids = ["x-y-bd3c9047", "x/y", "ab", "AB", "ı", "I", "\u00e9", "E\u0301", "plain"]
    frame = table(len(ids)).assign(id=ids, name=[f"Person{row}" for row in range(len(ids))])
    project.run(frame, screening(feedback=True), PEOPLE)
    sheets = list(project.latest.glob("s/feedback/*"))
    names = [re.search(r"Person\d", pypdf.PdfReader(path).pages[0].extract_text())[0] for path in sheets]
    assert sorted(names) == frame["name"].tolist()
    on_windows = {unicodedata.normalize("NFD", path.stem).upper() for path in sheets}
    assert len(on_windows) == len(ids)
    assert on_windows & {own.upper() for own in ids} == {"PLAIN"}


def test_a_tall_table_of_few_rows_goes_on_to_the_next_page(project):
    frame = table(360).assign(name=lambda own: "A family name that is rather long " + own["id"])
    frame["wish"] = [f"role{row % 12}" for row in frame.index]
    roles = {f"role{number}": {"seats": 20, "points": {"a": 1}} for number in range(12)}
    project.run(frame, screening(roles=roles, applied_for="wish"), PEOPLE, report={"formats": "pdf"})
    foot = 19 / 25.4 * 72  # only the page's number stands in this margin
    in_margin = [text for _, _, y, _, text in pieces(project.latest / "report.pdf") if y < foot - 3]
    assert in_margin == [f"{number} / {len(in_margin)}" for number in range(1, len(in_margin) + 1)]


def test_a_long_word_wraps_within_its_column(project):
    word = "W" * 90
    project.run(table().rename(columns={"a": word}), report={"formats": "pdf"})
    text = "\n".join(page.extract_text() for page in pypdf.PdfReader(project.latest / "report.pdf").pages)
    lengths = list(map(len, re.findall("W+", text.replace("\u200b", ""))))
    assert sum(lengths) > 90 > max(lengths)


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def on_its_side():
    (exif := Image.Exif())[0x0112] = 6
    return saved(Image.new("RGB", (20, 60), "red"), "JPEG", exif=exif)


RED, GREY = (255, 0, 0, 255), (128, 128, 128, 255)
LOGOS = {
    "cmyk": (saved(Image.new("CMYK", (60, 20), (0, 255, 255, 0)), "JPEG"), RED),
    "16 bits": (saved(Image.new("I;16", (60, 20), 128 * 257), "PNG"), GREY),
    "grey and clear": (saved(Image.new("LA", (60, 20), (128, 100)), "PNG"), (128, 128, 128, 100)),
    "palette": (saved(Image.new("RGB", (60, 20), "red").quantize(), "PNG"), RED),
    "turned by its camera": (on_its_side(), RED),
    "unreadable profile": (saved(Image.new("RGB", (60, 20), "red"), "JPEG", icc_profile=b"none"), RED),
}


@pytest.mark.parametrize("kind", LOGOS)
def test_a_logo_has_its_colour_and_shape_in_every_format(project, kind):
    logo, colour = LOGOS[kind]
    project.write("logo", logo)
    project.run(BASE, report={"logo": "logo", "formats": ["pdf", "docx", "pptx"]})
    page = (project.latest / "report.html").read_text(encoding="utf-8")
    files = [base64.b64decode(re.search('class="logo" src="[^,]*,([^"]*)', page)[1])]
    for name, folder in (("docx", "word"), ("pptx", "ppt")):
        with zipfile.ZipFile(project.latest / f"report.{name}") as archive:
            files += [archive.read(own) for own in archive.namelist() if own.startswith(f"{folder}/media/image1.")]
    images = [Image.open(io.BytesIO(file)) for file in files]
    images.append(pypdf.PdfReader(project.latest / "report.pdf").pages[0].images[0].image)
    assert [image.size for image in images] == [(60, 20)] * 4
    for image in images:
        assert image.convert("RGBA").getpixel((30, 10)) == pytest.approx(colour, abs=3)


GROWTH = """
import mvreport, pathlib, psutil
path = pathlib.Path("pipeline.yaml")
for run in range(8):
    path.write_text(path.read_text().replace(f"run {run}", f"run {run + 1}"))
    mvreport.run(path)
    print(psutil.Process().memory_info().rss)
"""


def test_further_pdf_runs_in_one_process_take_no_further_memory(project):
    project.pipeline(table(), {"p": {"type": "pca"}}, title="run 0", report={"formats": "pdf"})
    output = subprocess.check_output([sys.executable, "-c", GROWTH], cwd=project.folder)
    megabytes = [int(line) / 2**20 for line in output.split()]
    assert megabytes[-1] - megabytes[2] < 25


def test_the_cohort_fits_twelve_pages_in_either_language_and_opens_on_who_is_proposed(project):
    project.cli("init", "--example", "cohort")
    text = (project.folder / "pipeline.yaml").read_text(encoding="utf-8")
    results = mvreport.run(project.write("pipeline.yaml", text.replace("[html, xlsx]", "[pdf]")))
    proposed = results["hiring"].ranking.query("proposal == 'proposed'")["受験番号"]
    for name in ("report.pdf", "report.en.pdf"):
        pages = pypdf.PdfReader(project.latest / name).pages
        assert len(pages) <= 12
        assert set(proposed) <= set(re.findall(r"\d{4}", pages[0].extract_text()))
