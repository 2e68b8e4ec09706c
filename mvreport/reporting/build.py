"""Writes a run's reports, in each of its languages and formats."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypedDict

from mvreport.core.errors import PipelineError
from mvreport.core.pool import ProcessPool
from mvreport.reporting.brief import brief_of
from mvreport.reporting.context import page_context
from mvreport.reporting.edition import Edition
from mvreport.store import program
from mvreport.store.locales import words_of
from mvreport.store.manifest import Manifest
from mvreport.store.stored import CUSTOM_TEMPLATES, Stored
from mvreport.store.tables import write_json
from mvreport.store.trends import BRIEF
from mvreport.writers.charts.files import ChartCache
from mvreport.writers.html import Templates


class Headlines(TypedDict):
    """What the manifest keeps of a report, in its first language."""

    conclusions: list[str]
    changes: list[str]
    alerts: list[str]


def write_reports(folder: Path, manifest: Manifest, pool: ProcessPool | None = None, pdf: bool = True) -> Headlines:
    """Without `pdf`, no PDF file is written, and every other file is as it would be beside them."""
    groups = [group.folder for group in Stored(folder).groups.values()]
    each = pool.map if pool and groups else map
    said, *of_groups = each(partial(_write_part, folder, manifest, pdf), [folder, *groups])
    said["changes"] += [change for own in of_groups for change in own["changes"]]
    return said


def _write_part(run: Path, manifest: Manifest, pdf: bool, folder: Path) -> Headlines:
    """Writes the reports of the run itself, or of one group, of which only the changes are told."""
    stored, languages = Stored(folder), manifest["pipeline"]["language"]
    first, *_ = editions = [Edition(run, stored, manifest, words_of(run, language)) for language in languages]
    charts, t = [_write(edition, pdf) for edition in editions], first.words
    if folder != run:
        changes = [f"{stored.contents['group']}: {t.say(own)}" for own in stored.changed if own.severity != "info"]
        return Headlines(conclusions=[], changes=changes, alerts=[])
    write_json(folder / BRIEF, dict(zip(languages, map(brief_of, editions, charts), strict=True)), compact=True)
    alerts = [alert.text for alert in first.trends.alerts]
    return Headlines(conclusions=first.conclusions_as_text(), changes=first.changes_as_text(), alerts=alerts)


def _write(edition: Edition, pdf: bool) -> ChartCache:
    """Writes every file of one edition, and returns its charts."""
    document, folder, charts = edition.document, edition.stored.folder, ChartCache()

    def write_page() -> None:
        charts.save(document, folder, edition.suffix, "svg")
        (folder / edition.file_name("html")).write_bytes(_page(edition, charts).encode())

    # Typst and matplotlib stay on this thread: the C library keeps a heap for each, which they would fill in turn.
    with ThreadPoolExecutor(2) as pool:
        files = [(own, folder / section.folder) for section in document.sections for own in section.attachments]
        jobs = [pool.submit(own.write, place / own.name) for own, place in files]
        if pdf and "pdf" in edition.formats:
            from mvreport.writers.pdf import prepare_report

            typeset = prepare_report(
                document, edition.words, charts, edition.file_name("html"), folder / edition.file_name("pdf")
            )
            jobs.append(pool.submit(write_page))
            typeset()
        else:
            write_page()
        for name in edition.formats:
            _write_format(name, edition, charts)
        for job in jobs:
            job.result()
    for section in document.sections:
        if pdf and section.handouts:
            from mvreport.writers.pdf import write_handouts

            write_handouts(document, section, edition.words, folder / section.folder, edition.suffix)
    return charts


def _page(edition: Edition, charts: ChartCache) -> str:
    """Fills the run's own templates. Where those of another release fail, the built-in ones stand in, and say so."""
    t = edition.words
    own = Templates(edition.run / CUSTOM_TEMPLATES, t, edition.suffix)
    context = page_context(edition, own, charts)
    try:
        return own.render(context)
    except PipelineError as error:
        if edition.manifest["code"] == program.code_digest():
            raise
        notes = [t("templates.replaced", problem=error.message), *edition.document.notes]
        return Templates(None, t, edition.suffix).render(context | {"notes": notes})


def _write_format(name: str, edition: Edition, charts: ChartCache) -> None:
    """Writes an Office file or the PNG charts. A writer's library is loaded only when it is needed."""
    document, t, folder = edition.document, edition.words, edition.stored.folder
    path, page = folder / edition.file_name(name), edition.file_name("html")
    match name:
        case "xlsx":
            from mvreport.writers.xlsx import write_xlsx

            write_xlsx(document, t, path)
        case "docx":
            from mvreport.writers.docx import write_docx

            write_docx(document, t, charts, page, path)
        case "pptx":
            from mvreport.writers.pptx import write_pptx

            write_pptx(document, t, charts, path)
        case "png":
            charts.save(document, folder, edition.suffix, "png")
