"""What passes the gate of a report's first screen, for the notices and the landing page."""

from mvreport.document.sections import Conclusion
from mvreport.reporting.edition import Edition
from mvreport.reporting.front import MOST_SENTENCES
from mvreport.reporting.gate import Gate, passes
from mvreport.reporting.trends import key_figures
from mvreport.store.trends import Brief
from mvreport.writers.charts.files import ChartCache


def brief_of(edition: Edition, drawn: ChartCache) -> Brief:
    document, alerts = edition.document, edition.trends.alerts
    front = [sentence for _, sentence in document.front.conclusions]
    others = [conclusion for conclusion in document.conclusions if conclusion.sentence not in alerts]
    told = [sentence for _, sentence in _passing(others, Gate(edition.stored, edition.manifest["pipeline"]))]
    charts = [(own, chart) for own in document.sections if own.anchor == "trends" for chart in own.charts]
    most = max(len(front), MOST_SENTENCES)
    return Brief(
        title=document.title,
        report=f"report{edition.suffix}",
        accent=document.look.accent,
        alerts=[alert.text for alert in alerts],
        alert_links={alert.text: alert.target for alert in alerts if alert.target},
        conclusions=[sentence.text for sentence in sorted(told, key=lambda own: own not in front)[:most]],
        withheld=len(others) - len(told),
        comparisons=[sentence.text for sentence in told if sentence.key.startswith(("change.", "groups.changed"))],
        figures=[list(figure) for figure in key_figures(edition.trends)],
        charts=[[c.title, c.caption, drawn.svg(own, c)] for own, c in sorted(charts, key=lambda pair: pair[1].name)],
    )


def _passing(conclusions: list[Conclusion], gate: Gate) -> list[Conclusion]:
    hidden, closed = gate.hidden_names(gate.run), gate.withheld_stages(gate.run)

    def is_closed(conclusion: Conclusion) -> bool:
        section, sentence = conclusion
        # A sentence on what changed does not say which stage it is about. Their count names nothing.
        may_be_of_any = section.anchor == "changes" and sentence.key != "change.summary"
        return section.name in closed or (may_be_of_any and bool(closed))

    return [own for own in conclusions if not is_closed(own) and passes(own.sentence, hidden)]
