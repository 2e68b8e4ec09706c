"""What the page's templates see. docs/templates.md lists it."""

import base64
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from mvreport import __version__
from mvreport.document.sections import Conclusion, Front, Section
from mvreport.document.tables import Link
from mvreport.reporting.edition import Edition
from mvreport.reporting.groups import group_findings, group_rows
from mvreport.stages.shown import Shown
from mvreport.writers.charts.files import ChartCache
from mvreport.writers.html import Templates
from mvreport.writers.search import index_of


def page_context(edition: Edition, pages: Templates, charts: ChartCache) -> dict[str, object]:
    document, stored, manifest = edition.document, edition.stored, edition.manifest
    sections = {section.anchor: _without_files(section) for section in document.sections}
    stages = {
        name: _stage(stage, sections[f"stage-{stage.folder.name}"], pages) for name, stage in edition.stages.items()
    }
    return {
        "file": edition.file_name("html"),
        "stamp": document.stamp,
        "notes": document.notes,
        "front": _front(document.front),
        "accent": document.look.accent,
        "footer": document.look.footer,
        "logo": _data_url(document.look.logo),
        "links": _links(edition),
        "search": index_of(document.sections),
        "svg": lambda section, chart: Markup(charts.svg(section, chart)),
        "sections": sections,
        "title": document.title,
        "group": document.group,
        "run": manifest["run"],
        "pdf": False,  # the page is never the source of the PDF, but templates may ask
        "version": __version__,
        "pipeline": manifest["pipeline"],
        "stages": list(stages.values()),
        "conclusions": [(stages.get(section.name), sentence) for section, sentence in document.conclusions],
        "changes": stored.changes,
        "datasets": stored.contents["datasets"],
        "overview": _overview(edition, pages) if edition.is_index else None,
    }


def _without_files(section: Section) -> Section:
    """No template may read or write files."""
    return replace(section, exports=(), rosters=(), attachments=(), handouts=None)


def _front(front: Front) -> Front:
    def each(conclusions: Sequence[Conclusion]) -> list[Conclusion]:
        return [Conclusion(_without_files(section), sentence) for section, sentence in conclusions]

    lead = front.lead and _without_files(front.lead)
    return replace(front, conclusions=each(front.conclusions), further=each(front.further), lead=lead)


def _data_url(image: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(image).decode()}" if image else ""


def _links(edition: Edition) -> list[Link]:
    t, suffix = edition.words, edition.suffix
    links = [Link(t("page.all_groups"), f"../../report{suffix}.html")] if edition.document.group else []
    others = [language for language in edition.manifest["pipeline"]["language"] if language != t.language]
    links += [Link(t.label("language", other), f"report{edition.suffix_of(other)}.html") for other in others]
    return links + [Link(t(f"page.as_{name}"), f"report{suffix}.{name}") for name in edition.formats if name != "png"]


def _overview(edition: Edition, pages: Templates) -> dict[str, object]:
    run, compared = edition.stored, (own for own in edition.document.sections if own.name)
    sections = [{"name": own.name, "anchor": own.anchor.removeprefix("stage-")} for own in compared]
    chart = pages.painter(run.folder)
    return {"findings": group_findings(run), "rows": group_rows(run), "sections": sections, "chart": chart}


def _stage(stage: Shown[Any, Any, Any], section: Section, pages: Templates) -> dict[str, object]:
    """Plain values and functions only: the stage itself would hand a template its folder."""
    return {
        "name": stage.name,
        "title": section.title,
        "type": stage.type,
        "anchor": stage.folder.name,
        "options": stage.options,
        "summary": stage.summary,
        "findings": stage.sentences(),
        "view": stage.view,
        "people": stage.people or {},
        "section": section,
        "sheet": lambda name: stage.sheet(name) if name in stage.sheet_names else None,
        "chart": pages.painter(stage.folder),
    }
