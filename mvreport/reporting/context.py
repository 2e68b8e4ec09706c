"""What the page's templates see. docs/templates.md lists it."""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from mvreport import __version__
from mvreport.document.sections import Section
from mvreport.reporting.edition import Edition
from mvreport.stages.shown import Shown
from mvreport.writers.html import Pages


def page_context(edition: Edition, pages: Pages, svgs: dict[tuple[str, str], str]) -> dict[str, object]:
    document, stored, manifest = edition.document, edition.stored, edition.manifest
    # Exports and attachments read and write files, which no template may.
    sections = {
        section.anchor: replace(section, exports=(), rosters=(), attachments=()) for section in document.sections
    }
    stages = {
        name: _stage(stage, sections[f"stage-{stage.folder.name}"], pages) for name, stage in edition.stages.items()
    }
    return {
        "stamp": document.stamp,
        "svg": lambda section, chart: Markup(svgs[section.anchor, chart.name]),
        "sections": sections,
        "title": document.title,
        "group": document.group,
        "run": manifest["run"],
        "version": __version__,
        "pipeline": manifest["pipeline"],
        "with_data": manifest.get("with_data", True),
        "suffix": edition.suffix,
        "pdf": False,
        "stages": list(stages.values()),
        "conclusions": [(stages.get(section.name), sentence) for section, sentence in document.conclusions],
        "changes": stored.changes,
        "datasets": stored.contents["datasets"],
        "rows": stored.contents["rows"],
        "overview": edition.overview and vars(edition.overview) | {"chart": pages.painter(stored.folder)},
    }


def _stage(stage: Shown[Any, Any, Any], section: Section, pages: Pages) -> dict[str, object]:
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
        "matrix": lambda name, shown, width, strong: stage.matrix(name, shown, width, strong),
        "chart": pages.painter(stage.folder),
    }
