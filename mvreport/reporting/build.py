"""Writes a run's reports, in each of its languages and formats."""

import logging
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

from mvreport.core.errors import import_extra
from mvreport.reporting.context import page_context
from mvreport.reporting.edition import Edition
from mvreport.store.locales import words_of
from mvreport.store.manifest import Manifest
from mvreport.store.stored import CUSTOM_TEMPLATES, Stored
from mvreport.writers.charts.files import save_svg
from mvreport.writers.html import Pages


class Said(TypedDict):
    """In the first language, for the manifest."""

    conclusions: list[str]
    changes: list[str]


def write_reports(folder: Path, manifest: Manifest) -> Said:
    run, said = Stored(folder), Said(conclusions=[], changes=[])
    for language in manifest["pipeline"]["language"]:
        words = words_of(folder, language)
        pages = Pages(folder / CUSTOM_TEMPLATES, words, Edition(run, manifest, words).suffix)
        for stored in run.with_groups():
            edition = Edition(stored, manifest, words)
            _write_formats(edition, pages)
            if not edition.suffix:
                _note_what_is_said(edition, said)
    return said


def _note_what_is_said(edition: Edition, said: Said) -> None:
    if group := edition.document.group:
        moved = [found for found in edition.stored.changed if found.severity != "info"]
        said["changes"] += [f"{group}: {edition.words.say(found)}" for found in moved]
    else:
        said["conclusions"] += [sentence.text for _, sentence in edition.document.conclusions]
        said["changes"] += map(edition.words.say, edition.stored.changed)


def _write_formats(edition: Edition, pages: Pages) -> None:
    document, folder, formats = (
        edition.document,
        edition.stored.folder,
        edition.manifest["pipeline"]["report"]["formats"],
    )

    def path(ending: str) -> Path:
        return folder / f"report{edition.suffix}.{ending}"

    with ThreadPoolExecutor(1) as pool:  # Arrow writes the attachments while Python fills the page
        attachments = [(section, own) for section in document.sections for own in section.attachments]
        written = [pool.submit(own.write, folder / section.folder / own.name) for section, own in attachments]
        svgs = {
            (section.anchor, chart.name): save_svg(chart, folder / section.folder, edition.suffix)
            for section in document.sections
            for chart in section.charts
        }
        context = page_context(edition, pages, svgs)
        path("html").write_bytes(pages.render(context).encode())
        for attachment in written:
            attachment.result()
    if "xlsx" in formats and edition.stages:
        from mvreport.writers.xlsx import write_xlsx

        write_xlsx(document, edition.words, path("xlsx"))
    if "pdf" in formats:
        weasyprint = import_extra("weasyprint", "pdf")
        logging.getLogger("fontTools").setLevel(logging.ERROR)
        # A template must not make the PDF fetch a URL or take in a local file.
        fetcher = weasyprint.URLFetcher(allowed_protocols=["data"])
        page = weasyprint.HTML(string=pages.render(context | {"pdf": True}), url_fetcher=fetcher)
        page.write_pdf(path("pdf"), font_config=weasyprint.text.fonts.FontConfiguration())
