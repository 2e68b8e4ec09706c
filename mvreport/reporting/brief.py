"""A report's first screen without individuals, for the messages and the landing page, which travel further."""

from mvreport.core.message import Message, Person
from mvreport.reporting.edition import Edition
from mvreport.reporting.trends import key_figures
from mvreport.stages import rare_names
from mvreport.store.series import LEAST_ROWS
from mvreport.store.stored import Stored
from mvreport.store.trends import Brief
from mvreport.writers.charts.files import Drawn


def brief_of(edition: Edition, drawn: Drawn) -> Brief:
    document, alerts, hidden = edition.document, edition.trends.alerts, _resting_on_few(edition.stored)
    front = [sentence for _, sentence in document.front.conclusions]
    others = [sentence for _, sentence in document.conclusions if sentence not in alerts]
    told = [sentence for sentence in others if not _points_to_someone(list(sentence.values.values()), hidden)]
    told = told if max(edition.stored.contents["rows"].values()) >= LEAST_ROWS else []
    charts = [(own, chart) for own in document.sections if own.anchor == "trends" for chart in own.charts]
    return Brief(
        title=document.title,
        report=f"report{edition.suffix}",
        accent=document.look.accent,
        alerts=[alert.text for alert in alerts],
        conclusions=[sentence.text for sentence in sorted(told, key=lambda own: own not in front)[: len(front)]],
        withheld=len(others) - len(told),
        comparisons=[sentence.text for sentence in others if sentence.key.startswith(("change.", "groups.changed"))],
        figures=[list(figure) for figure in key_figures(edition.trends)],
        charts=[[c.title, c.caption, drawn.svg(own, c)] for own, c in sorted(charts, key=lambda pair: pair[1].name)],
    )


def _resting_on_few(run: Stored) -> set[str]:
    """The names of small groups and rare categories."""
    names = {entry["name"] for entry in run.contents["groups"] if entry["rows"] < LEAST_ROWS}
    names.update(run.changes["missing_groups"] if run.changes else [])  # of whatever size they were
    return names.union(*(rare_names(stage, LEAST_ROWS) for stage in run.stages.values()))


def _points_to_someone(value: object, hidden: set[str]) -> bool:
    parts = list(value.values.values()) if isinstance(value, Message) else value
    if isinstance(parts, list):
        return any(_points_to_someone(part, hidden) for part in parts)
    return isinstance(value, Person) or (isinstance(value, str) and value in hidden)
