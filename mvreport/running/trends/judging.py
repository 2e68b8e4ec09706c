"""Judges a date's figures against the earlier dates', and stores with each report what it was compared with."""

from collections.abc import Mapping, Sequence

from mvreport.reporting.gate import Gate
from mvreport.running.trends.charts import charts_of
from mvreport.running.trends.checks import Absence, Evidence, alerts_of
from mvreport.store import tables
from mvreport.store.series import LEAST_ROWS, WHOLE, Point
from mvreport.store.trends import TRENDS, Track, Trends, rank

MOST_STEADY_TRACKS = 40  # in one report, which keeps trends.json small. Those with an alert are all stored


def write_trends(gate: Gate, point: Point, earlier: Sequence[Point], stale: Mapping[str, str]) -> None:
    run, rows = gate.run, {entry["name"]: entry["rows"] for entry in gate.run.contents["groups"]}
    if any(rows[name] >= LEAST_ROWS for name in gate.withheld_groups):  # the groups are people, now if not before
        earlier = [old._replace(parts={n: part for n, part in old.parts.items() if n == WHOLE}) for old in earlier]
    for group, trends in judge(point, earlier, set(rows), stale).items():
        if part := run if group == WHOLE else run.groups.get(group):
            tables.write_json(part.folder / TRENDS, trends, compact=True)


def judge(point: Point, earlier: Sequence[Point], groups: set[str], stale: Mapping[str, str]) -> dict[str, Trends]:
    """The trends of the whole and of each group. `groups` also names those that are too small for the series."""
    dates, charts = [*(old.date for old in earlier), point.date], list(charts_of(point, earlier))
    judged = {group: Trends(dates=dates, tracks=[], count=0, alerts=[]) for group in (WHOLE, *point.parts)}
    for chart in charts:
        judged[chart.group]["tracks"].append(chart.track)
    for alert in alerts_of(Evidence(point, earlier, {WHOLE, *groups}, stale, charts)):
        if isinstance(alert, Absence):
            judged[alert.group]["alerts"].append(alert.finding.stored())
        else:
            alert.chart.track["signal"] = alert.signal
    for trends in judged.values():
        trends["count"], trends["tracks"] = len(trends["tracks"]), _worth_showing(trends["tracks"])
    told = {group: trends for group, trends in judged.items() if trends["tracks"] or trends["alerts"]}
    return told and {WHOLE: judged[WHOLE]} | told


def _worth_showing(tracks: list[Track]) -> list[Track]:
    ranked = sorted((track for track in tracks if track["kind"] != "missing" or any(track["values"])), key=rank)
    return [track for index, track in enumerate(ranked) if index < MOST_STEADY_TRACKS or track["signal"]]
