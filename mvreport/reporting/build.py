"""Writes a run's reports, in each of its languages and formats."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import TypedDict

from mvreport.core.crew import Crew
from mvreport.reporting.brief import brief_of
from mvreport.reporting.context import page_context
from mvreport.reporting.edition import Edition
from mvreport.store.locales import words_of
from mvreport.store.manifest import Manifest
from mvreport.store.stored import CUSTOM_TEMPLATES, Stored
from mvreport.store.tables import write_json
from mvreport.store.trends import BRIEF
from mvreport.writers import pdf
from mvreport.writers.charts.files import Drawn, chart_path, standing_alone
from mvreport.writers.html import Pages


class Said(TypedDict):
    """In the first language, for the manifest."""

    conclusions: list[str]
    changes: list[str]
    alerts: list[str]


def write_reports(folder: Path, manifest: Manifest, crew: Crew | None = None) -> Said:
    run, languages, briefs = Stored(folder), manifest["pipeline"]["language"], {}
    said = Said(conclusions=[], changes=[], alerts=[])
    try:
        for language in languages:
            edition = _write_edition(folder, run, manifest, language, drawn := Drawn())
            briefs[language] = brief_of(edition, drawn)
            if language == languages[0]:
                said["conclusions"] = [sentence.text for _, sentence in edition.document.conclusions]
                said["alerts"] = [sentence.text for sentence in edition.trends.alerts]
                said["changes"] = list(map(edition.words.say, run.changed))
        if groups := [group.folder for group in run.groups.values()]:
            for changes in (crew or Crew()).map(partial(_write_group, folder, manifest), groups):
                said["changes"] += changes
    finally:
        _pages.cache_clear()
    write_json(folder / BRIEF, briefs, compact=True)
    return said


def _write_group(run: Path, manifest: Manifest, folder: Path) -> list[str]:
    """Returns what has changed in the group, in the first language."""
    stored = Stored(folder)
    first, *_ = (_write_edition(run, stored, manifest, own, Drawn()) for own in manifest["pipeline"]["language"])
    return [f"{first.document.group}: {first.words.say(own)}" for own in stored.changed if own.severity != "info"]


@cache
def _pages(run: Path, language: str, is_first: bool) -> Pages:
    """Compiled once for all the groups."""
    return Pages(run / CUSTOM_TEMPLATES, words_of(run, language), "" if is_first else f".{language}")


def _write_edition(run: Path, stored: Stored, manifest: Manifest, language: str, drawn: Drawn) -> Edition:
    pages = _pages(run, language, language == manifest["pipeline"]["language"][0])
    _write_formats(edition := Edition(run, stored, manifest, pages.words), pages, drawn)
    return edition


def _write_formats(edition: Edition, pages: Pages, drawn: Drawn) -> None:
    document, folder, suffix = edition.document, edition.stored.folder, edition.suffix
    with ThreadPoolExecutor(2) as pool:  # Arrow and Typst work beside Python
        jobs = [
            pool.submit(own.write, folder / section.folder / own.name)
            for section in document.sections
            for own in section.attachments
        ]
        for section in document.sections:
            for chart in section.charts:
                chart_path(folder / section.folder, chart, f"{suffix}.svg").write_bytes(
                    standing_alone(drawn.svg(section, chart))
                )
        if "pdf" in edition.formats:
            pdf.load_fonts()  # and so its libraries: two threads that load libraries at once may wait for each other
            jobs.append(pool.submit(_write_format, "pdf", edition, drawn))
        (folder / f"report{suffix}.html").write_bytes(pages.render(page_context(edition, pages, drawn)).encode())
        for name in (name for name in edition.formats if name != "pdf"):
            _write_format(name, edition, drawn)
        for job in jobs:
            job.result()
    for section in (section for section in document.sections if section.handouts):
        pdf.write_handouts(document, section, edition.words, folder / section.folder, suffix)


def _write_format(name: str, edition: Edition, drawn: Drawn) -> None:
    """Each writer's library is loaded only when its format is asked for."""
    document, t, folder = edition.document, edition.words, edition.stored.folder
    path, page = folder / f"report{edition.suffix}.{name}", f"report{edition.suffix}.html"
    match name:
        case "pdf":
            pdf.write_pdf(document, t, drawn, page, path)
        case "xlsx":
            from mvreport.writers.xlsx import write_xlsx

            write_xlsx(document, t, path)
        case "docx":
            from mvreport.writers.docx import write_docx

            write_docx(document, t, drawn, page, path)
        case "pptx":
            from mvreport.writers.pptx import write_pptx

            write_pptx(document, t, drawn, page, path)
        case "png":
            for section in document.sections:
                for chart in section.charts:
                    chart_path(folder / section.folder, chart, f"{edition.suffix}.png").write_bytes(
                        drawn.png(section, chart)
                    )
