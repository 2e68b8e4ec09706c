"""The section that sets a date's figures beside the last and the usual, and raises its alerts."""

from dataclasses import replace

from mvreport.core.message import Finding, Message
from mvreport.core.words import Words
from mvreport.document.blocks import Block, Chart, Fold, Paragraph, Row, Sentence
from mvreport.document.plots import Lines, Series
from mvreport.document.sections import KeyFigure, Section
from mvreport.document.tables import Cell, Column, Table, Tag
from mvreport.reporting.tracks import Line, Watched, short_dates
from mvreport.store.trends import LEAST_DATES

MOST_CHARTS, MOST_LINES, MOST_ROWS, MOST_FOLDED_ROWS, MOST_KEY_FIGURES = 4, 6, 12, 200, 4
ALERT_PRIORITY = 9


def trends_section(watched: Watched, has_answer: bool) -> Section:
    """`has_answer` says that a stage proposes a decision, which keeps its place on the first screen."""
    t, alerts, lines = watched.words, watched.alerts, _by_interest(watched.lines)
    has_usual = any(line.track["low"] is not None for line in lines)
    charts = _charts(lines, t) if len(watched.dates) >= LEAST_DATES else []
    verdict = [] if alerts or not has_usual else [_sentence("trend.steady", t, dates=len(watched.dates) - 1)]
    standing = [_standing(line, t) for line in lines if not line.track["signal"] and line.track["kind"] == "mean"]
    blocks: list[Block] = [*alerts, *verdict, Row(charts[1:] if not has_answer else charts)]
    blocks += [] if has_usual or not lines else [Paragraph(t("trends.young", least=LEAST_DATES), aside=True)]
    blocks += [_table(lines[:MOST_ROWS], watched)] if lines else []
    if rest := lines[MOST_ROWS:MOST_FOLDED_ROWS]:
        blocks.append(Fold(t("trends.others"), [replace(_table(rest, watched), titled=False)]))
    blocks.append(Fold(t("page.details"), [Paragraph(t("trends.method", count=watched.count))]))
    return Section(
        "trends",
        t("trends.title"),
        blocks,
        t("page.range", low=watched.dates[0], high=watched.dates[-1]),
        priority=ALERT_PRIORITY if alerts else 0,
        conclusions=alerts or [*verdict, *standing[: 0 if has_answer else 1]],
        figures=[] if has_answer else key_figures(watched),
        picture=None if has_answer else next(iter(charts), None),
    )


def key_figures(watched: Watched) -> list[KeyFigure]:
    t, figures = watched.words, []
    for line in _by_interest(watched.lines)[:MOST_KEY_FIGURES]:
        usual, last = line.track["usual"], line.number(line.last)
        note = t("trends.last" if usual is None else "trends.last_usual", last=last, usual=line.number(usual))
        figures.append(KeyFigure(line.title, line.amount(line.value), note))
    return figures


def _by_interest(lines: list[Line]) -> list[Line]:
    """Alerts first. Then the figures in their stored order, each with all its groups together."""
    places: dict[tuple[str, str, str], int] = {}
    for line in sorted(lines, key=lambda line: not line.group):
        places.setdefault(_key(line), len(places))
    return sorted(lines, key=lambda line: (not line.track["signal"], places[_key(line)], not line.group))


def _key(line: Line) -> tuple[str, str, str]:
    return line.track["stage"], line.track["kind"], line.track["name"]


def _sentence(key: str, t: Words, **values: object) -> Sentence:
    return Sentence.of(Finding(key, lead=True, **values), t)


def _standing(line: Line, t: Words) -> Sentence:
    usual = line.track["usual"]
    amounts = {"new": line.amount(line.value), "old": line.amount(line.last), "usual": line.amount(usual)}
    sentence = _sentence(
        "trend.standing" if usual is None else "trend.standing_usual", t, figure=line.subject, **amounts
    )
    return replace(sentence, text=line.in_group(sentence.text))


def _charts(lines: list[Line], t: Words) -> list[Chart]:
    """A figure with an alert is drawn with its usual range. A steady one is drawn for a few groups at once."""
    together: dict[object, list[Line]] = {}
    for index, line in enumerate(lines):
        together.setdefault(index if line.track["signal"] or not line.group else _key(line), []).append(line)
    charts: list[Chart] = []
    for first, *others in list(together.values())[:MOST_CHARTS]:
        name = f"trend-{len(charts) + 1}"
        if not others or len(others) >= MOST_LINES:
            charts.append(first.chart(name))
            continue
        own = [line.chart(name).plot for line in (first, *others)]
        series = [
            Series(line.group, plot.series[0].values)
            for line, plot in zip((first, *others), own, strict=True)
            if isinstance(plot, Lines)
        ]
        plot = Lines("%" if first.is_share else first.unit, short_dates(first.dates), series)
        charts.append(Chart(name, first.name, t("trends.by_group"), plot))
    return charts


def _table(lines: list[Line], watched: Watched) -> Table:
    t = watched.words
    has_groups, has_usual = any(line.group for line in lines), any(line.track["usual"] is not None for line in lines)
    columns = [Column(t("trends.figure"), "text"), *[Column(t("column.group"), "text")] * has_groups]
    columns += [Column(t("trends.now")), Column(t("trends.before"))]
    columns += [Column(t("trends.usual")), Column(t("trends.range"))] * has_usual
    rows: list[list[Cell]] = []
    for line in lines:
        low, high = line.track["low"], line.track["high"]
        reach = None if low is None else t("page.range", low=line.number(low), high=line.number(high))
        row: list[Cell] = [t("trends.with_unit", figure=line.name, unit=line.unit) if line.unit else line.name]
        row += [line.group or t("trends.whole")] * has_groups + [line.number(line.value), line.number(line.last)]
        row += [line.number(line.track["usual"]), reach] * has_usual
        rows.append([*row, _state(line, t)])
    caption = Message("trends.table", date=watched.dates[-1])
    return Table(t.say(caption), [*columns, Column(t("trends.state"), "text")], rows)


def _state(line: Line, t: Words) -> Cell:
    low, high = line.track["low"], line.track["high"]
    if signal := line.track["signal"]:
        return Tag(t(f"signal.{signal['kind']}"), "flagged")
    if low is None or high is None or line.value is None:
        return None
    return t("signal.within" if low <= line.value <= high else "signal.outside")
