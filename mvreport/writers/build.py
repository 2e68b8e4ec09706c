"""Writes a run's reports, in each of its languages and formats."""

import logging
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from mvreport import __version__
from mvreport.core.errors import import_extra
from mvreport.core.words import Words
from mvreport.store import tables
from mvreport.store.locales import words_of
from mvreport.store.stored import Stored, StoredStage
from mvreport.writers import groups
from mvreport.writers.page import Pages
from mvreport.writers.reasons import reason, reasons
from mvreport.writers.workbook import write_workbook


def write_reports(folder: Path, described: dict[str, Any]) -> dict[str, list[str]]:
    """`described` is the run's manifest so far. Returns the conclusions and changes, in the first language."""
    run, pipeline = Stored(folder), described["pipeline"]
    said: dict[str, list[str]] = {}
    overview = groups.overview(run) if run.groups else None
    for index, language in enumerate(pipeline["language"]):
        words, suffix = words_of(folder, language), f".{language}" if index else ""
        pages = Pages(folder, words, suffix)
        for stored in run.with_groups():
            context = _context(stored, described, words, pages, overview if stored is run else None)
            _write_formats(stored, context, pipeline["report"]["formats"], words, pages)
            if not index:
                said.setdefault("conclusions", [words.finding(found) for _, found in context["conclusions"]])
                group = stored.contents["group"]
                told = [found for found in stored.changed if not group or found["severity"] != "info"]
                said.setdefault("changes", []).extend(
                    f"{group}: " * bool(group) + words.finding(found) for found in told
                )
    return said


def _context(
    stored: Stored, described: dict[str, Any], words: Words, pages: Pages, overview: dict[str, Any] | None
) -> dict[str, Any]:
    """What the templates see; docs/templates.md lists it."""
    pipeline = described["pipeline"]
    stages = [_stage(stage, pipeline["stages"][name], pages) for name, stage in stored.stages.items()]
    # Decisions come before the analyses behind them.
    leading = sorted(stages, key=lambda stage: stage["type"] != "screening")
    conclusions: list[tuple[Any, Any]] = [
        (stage, found) for stage in leading for found in stage["findings"] if found["lead"]
    ]
    conclusions = conclusions or [(stage, found) for stage in stages for found in stage["findings"][:2]]
    if count := sum(found["severity"] == "warning" for found in stored.changed):
        conclusions.insert(0, (None, {"key": "change.summary", "severity": "warning", "values": {"count": count}}))
    return {
        "title": pipeline.get("title") or words("page.title"),
        "group": stored.contents["group"],
        "run": described["run"],
        "version": __version__,
        "pipeline": pipeline,
        "with_data": described.get("with_data", True),
        "suffix": pages.suffix,
        "stages": stages,
        "conclusions": conclusions + [(None, found) for found in (overview["findings"] if overview else [])],
        "changes": stored.changes,
        "datasets": stored.contents["datasets"],
        "rows": stored.contents["rows"],
        "overview": overview and overview | {"chart": pages.painter(stored.folder)},
        "reason": lambda row: reason(words, row),
        "pdf": False,
    }


def _stage(stage: StoredStage, options: dict[str, Any], pages: Pages) -> dict[str, Any]:
    return {
        "name": stage.name,
        "title": options.get("title") or stage.name,
        "type": stage.type,
        "anchor": stage.folder.name,
        "options": options,
        "summary": stage.summary,
        "findings": stage.summary["findings"],
        "view": stage.view,
        "people": stage.people,
        "sheet": lambda name: stage.sheet(name) if name in stage.sheet_names else None,
        "chart": pages.painter(stage.folder),
    }


def _write_formats(stored: Stored, context: dict[str, Any], formats: list[str], words: Words, pages: Pages) -> None:
    def path(ending: str) -> Path:
        return stored.folder / f"report{pages.suffix}.{ending}"

    with ThreadPoolExecutor(1) as pool:  # Arrow words the reasons while Python fills the page
        exports = [
            pool.submit(tables.write_rows_csv, stage.folder / f"reasons{pages.suffix}.csv", reasons(stage, words))
            for stage in stored.stages.values()
            if "ranking" in stage.row_tables
        ]
        path("html").write_bytes(pages.render(context).encode())
        for export in exports:
            export.result()
    if "xlsx" in formats and stored.stages:
        write_workbook(path("xlsx"), stored, words, context)
    if "pdf" in formats:
        weasyprint = import_extra("weasyprint", "pdf")
        logging.getLogger("fontTools").setLevel(logging.ERROR)
        # A template must not make the PDF fetch a URL or take in a local file.
        fetcher = weasyprint.URLFetcher(allowed_protocols=["data"])
        page = weasyprint.HTML(string=pages.render(context | {"pdf": True}), url_fetcher=fetcher)
        page.write_pdf(path("pdf"), font_config=weasyprint.text.fonts.FontConfiguration())
