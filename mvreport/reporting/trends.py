"""The section that sets a date's figures beside the last and the usual, under its alerts."""

from dataclasses import replace

from mvreport.core.message import Finding, Message
from mvreport.core.words import Words
from mvreport.document.blocks import Block, Chart, Fold, Paragraph, Row, Sentence
from mvreport.document.plots import Lines, Series
from mvreport.document.sections import KeyFigure, Section
from mvreport.document.tables import Cell, Column, Table, Tag
from mvreport.reporting.tracks import FigureKey, Line, Watched, short_dates
from mvreport.store.trends import LEAST_DATES, rank

MOST_CHARTS, MOST_LINES, MOST_ROWS, MOST_FOLDED_ROWS, MOST_KEY_FIGURES = 3, 6, 12, 200, 4
ALERT_PRIORITY = 9


def trends_section(watched: Watched, has_answer: bool) -> Section:
    """`has_answer` says that a stage proposes a decision, which keeps its place on the first screen."""
    t, alerts, lines = watched.words, watched.alerts, _by_interest(watched.lines)
    has_usual = any(line.track["low"] is not None for line in lines)
    charts = _charts(watched, MOST_CHARTS - 1 if has_answer else MOST_CHARTS)
    picture = charts.pop(0) if charts and not has_answer else None
    verdict = [_sentence("trend.steady", t, dates=len(watched.dates) - 1)] if has_usual and not alerts else []

    blocks: list[Block] = [*alerts, *verdict]
    if charts:
        blocks.append(Row(charts))
    if lines and not has_usual:
        blocks.append(Paragraph(t("trends.young", least=LEAST_DATES), aside=True))
    if lines:
        shown = _whole_figures(lines, MOST_ROWS)
        blocks.append(_table(shown, watched))
        if rest := lines[len(shown) : MOST_FOLDED_ROWS]:
            blocks.append(Fold(t("trends.others"), [replace(_table(rest, watched), titled=False)]))
    blocks.append(Fold(t("page.details"), [Paragraph(t("trends.method", count=watched.count))]))
    standing = [] if has_answer else _standing(lines, t)
    return Section(
        "trends",
        t("trends.title"),
        blocks,
        t("page.range", low=watched.dates[0], high=watched.dates[-1]),
        priority=ALERT_PRIORITY if alerts else 0,
        conclusions=alerts or [*verdict, *standing],
        figures=[] if has_answer else key_figures(watched),
        picture=picture,
    )


def key_figures(watched: Watched) -> list[KeyFigure]:
    t, figures = watched.words, []
    for line in _whole_figures(_by_interest(watched.lines), MOST_KEY_FIGURES):
        usual, last = line.track["usual"], line.number(line.last)
        note = t("trends.last" if usual is None else "trends.last_usual", last=last, usual=line.number(usual))
        figures.append(KeyFigure(line.title, line.amount(line.value), note))
    return figures


def _by_figure(lines: list[Line]) -> list[list[Line]]:
    """Each figure's lines: its groups', then the whole's. Means come first."""
    figures: dict[FigureKey, list[Line]] = {}
    for line in lines:
        figures.setdefault(line.key, []).append(line)
    in_order = sorted(figures.values(), key=lambda own: rank(own[0].track))
    return [sorted(own, key=lambda line: not line.group) for own in in_order]


def _by_interest(lines: list[Line]) -> list[Line]:
    return sorted((line for figure in _by_figure(lines) for line in figure), key=lambda line: not line.track["signal"])


def _whole_figures(lines: list[Line], most: int) -> list[Line]:
    """The first lines, without a last figure that would be there for only some of its groups."""
    first = lines[:most]
    if len(lines) > most and (parted := lines[most].key) != _by_figure(lines)[0][0].key:
        while first and first[-1].key == parted and not first[-1].track["signal"]:
            first.pop()
    return first


def _sentence(key: str, t: Words, **values: object) -> Sentence:
    return Sentence.of(Finding(key, lead=True, **values), t)


def _standing(lines: list[Line], t: Words) -> list[Sentence]:
    """The first mean in a sentence: for a few groups, each one's."""
    if not (first := next((line for line in lines if line.track["kind"] == "mean"), None)):
        return []
    if not first.group:
        key = "trend.standing" if first.track["usual"] is None else "trend.standing_usual"
        return [_sentence(key, t, figure=first.subject, **_amounts(first))]
    each = [Message("trends.each", group=line.group, **_amounts(line)) for line in lines if line.key == first.key]
    if len(each) > MOST_KEY_FIGURES:
        return []
    return [_sentence("trend.standing_groups", t, figure=first.subject, each=each)]


def _amounts(line: Line) -> dict[str, str]:
    return {"new": line.amount(line.value), "old": line.amount(line.last), "usual": line.amount(line.track["usual"])}


def _charts(watched: Watched, most: int) -> list[Chart]:
    """A figure with an alert is drawn with its usual range. Then come the others, each for a few groups at once."""
    if len(watched.dates) < LEAST_DATES:
        return []
    chosen = [[line] for line in watched.lines if line.track["signal"]]
    for figure in _by_figure(watched.lines):
        lines = [line for line in figure if line.group] or figure
        if lines not in chosen:
            chosen.append(lines)
    return [
        _alone(lines[0], f"trend-{number}") if len(lines) == 1 else _together(lines, f"trend-{number}", watched.words)
        for number, lines in enumerate(chosen[:most], 1)
    ]


def _alone(line: Line, name: str) -> Chart:
    signal, values = line.track["signal"], line.drawn
    low, high, usual = map(line.on_axis, (line.track["low"], line.track["high"], line.track["usual"]))
    band, flagged, caption = None, [], []
    if low is not None:
        band = [low] * len(values), [high] * len(values)
        caption.append(Message("trends.band"))
    if signal:
        flagged = [index for index in range(signal["since"], len(values)) if values[index] is not None]
        caption.append(Message("trends.flagged"))
    plot = Lines(line.axis, short_dates(line.dates), [Series(line.title, values, flagged)], band, usual, is_time=True)
    return Chart(name, line.title, line.setting.words.format([*caption, *_not_drawn([line])], "sentences"), plot)


def _together(lines: list[Line], name: str, t: Words) -> Chart:
    first, shown = lines[0], lines[:MOST_LINES]
    series = [Series(line.group, line.drawn) for line in shown]
    plot = Lines(first.axis, short_dates(first.dates), series, is_time=True)
    caption = Message("trends.by_group" if len(shown) == len(lines) else "trends.first_groups", count=len(shown))
    return Chart(name, first.name, t.format([caption, *_not_drawn(shown)], "sentences"), plot)


def _not_drawn(lines: list[Line]) -> list[Message]:
    dates = sorted({line.dates[index] for line in lines for index in line.off_the_scale})
    return [Message("trends.hidden", dates=dates)] if dates else []


def _table(lines: list[Line], watched: Watched) -> Table:
    t, formats = watched.words, {"trends.figure": "text"}
    if any(line.group for line in lines):
        formats["column.group"] = "text"
    formats |= {"trends.now": "num", "trends.before": "num"}
    if any(line.track["usual"] is not None for line in lines):
        formats |= {"trends.usual": "num", "trends.range": "num"}
    formats["trends.state"] = "text"
    columns = [Column(t(key), spec) for key, spec in formats.items()]
    rows = [[cells[key] for key in formats] for cells in (_cells(line, t) for line in lines)]
    return Table(t("trends.table", date=watched.dates[-1]), columns, rows)


def _cells(line: Line, t: Words) -> dict[str, Cell]:
    """By the keys of their headings."""
    low, high = line.track["low"], line.track["high"]
    return {
        "trends.figure": t("trends.with_unit", figure=line.name, unit=line.unit) if line.unit else line.name,
        "column.group": line.group or t("trends.whole"),
        "trends.now": line.number(line.value),
        "trends.before": line.number(line.last),
        "trends.usual": line.number(line.track["usual"]),
        "trends.range": None if low is None else t("page.range", low=line.number(low), high=line.number(high)),
        "trends.state": _state(line, t),
    }


def _state(line: Line, t: Words) -> Cell:
    low, high = line.track["low"], line.track["high"]
    if signal := line.track["signal"]:
        return Tag(t(f"signal.{signal['kind']}"), "flagged")
    if low is None or high is None or line.value is None:
        return None
    return t("signal.within" if low <= line.value <= high else "signal.outside")
