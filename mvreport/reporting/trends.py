"""The section that sets a date's figures beside the last and the usual, and raises its alerts."""

from dataclasses import replace

from mvreport.core.message import Finding, Message
from mvreport.core.words import Words
from mvreport.document.blocks import Block, Chart, Fold, Paragraph, Row, Sentence
from mvreport.document.plots import Lines, Series
from mvreport.document.sections import KeyFigure, Section
from mvreport.document.tables import Cell, Column, Table, Tag
from mvreport.reporting.tracks import Line, Watched, short_dates
from mvreport.store.trends import LEAST_DATES, rank

MOST_CHARTS, MOST_LINES, MOST_ROWS, MOST_FOLDED_ROWS, MOST_KEY_FIGURES = 3, 6, 12, 200, 4
ALERT_PRIORITY = 9


def trends_section(watched: Watched, has_answer: bool) -> Section:
    """`has_answer` says that a stage proposes a decision, which keeps its place on the first screen."""
    t, alerts, lines = watched.words, watched.alerts, _by_interest(watched.lines)
    has_usual = any(line.track["low"] is not None for line in lines)
    charts = _charts(watched, MOST_CHARTS - has_answer) if len(watched.dates) >= LEAST_DATES else []
    verdict = [] if alerts or not has_usual else [_sentence("trend.steady", t, dates=len(watched.dates) - 1)]
    blocks: list[Block] = [*alerts, *verdict]
    blocks += [Row(others)] if (others := charts if has_answer else charts[1:]) else []  # the first is the picture
    blocks += [] if has_usual or not lines else [Paragraph(t("trends.young", least=LEAST_DATES), aside=True)]
    shown = _whole_figures(lines, MOST_ROWS)
    blocks += [_table(shown, watched)] if lines else []
    if rest := lines[len(shown) : MOST_FOLDED_ROWS]:
        blocks.append(Fold(t("trends.others"), [replace(_table(rest, watched), titled=False)]))
    blocks.append(Fold(t("page.details"), [Paragraph(t("trends.method", count=watched.count))]))
    return Section(
        "trends",
        t("trends.title"),
        blocks,
        t("page.range", low=watched.dates[0], high=watched.dates[-1]),
        priority=ALERT_PRIORITY if alerts else 0,
        conclusions=alerts or [*verdict, *([] if has_answer else _standing(lines, t))],
        figures=[] if has_answer else key_figures(watched),
        picture=None if has_answer else next(iter(charts), None),
    )


def key_figures(watched: Watched) -> list[KeyFigure]:
    t, figures = watched.words, []
    for line in _whole_figures(_by_interest(watched.lines), MOST_KEY_FIGURES):
        usual, last = line.track["usual"], line.number(line.last)
        note = t("trends.last" if usual is None else "trends.last_usual", last=last, usual=line.number(usual))
        figures.append(KeyFigure(line.title, line.amount(line.value), note))
    return figures


def _in_order(lines: list[Line]) -> list[Line]:
    """Means first, and each figure with all its groups together."""
    places: dict[tuple[str, str, str], int] = {}
    for line in lines:
        places.setdefault(_key(line), len(places))
    return sorted(lines, key=lambda line: (rank(line.track), places[_key(line)], not line.group))


def _by_interest(lines: list[Line]) -> list[Line]:
    return sorted(_in_order(lines), key=lambda line: not line.track["signal"])


def _whole_figures(lines: list[Line], most: int) -> list[Line]:
    """The first lines, without a last figure that would be there for only some of its groups."""
    first = lines[:most]
    if len(lines) > most and _key(cut := lines[most]) != _key(_in_order(lines)[0]):
        while first and _key(first[-1]) == _key(cut) and not first[-1].track["signal"]:
            first.pop()
    return first


def _key(line: Line) -> tuple[str, str, str]:
    return line.track["stage"], line.track["kind"], line.track["name"]


def _sentence(key: str, t: Words, **values: object) -> Sentence:
    return Sentence.of(Finding(key, lead=True, **values), t)


def _standing(lines: list[Line], t: Words) -> list[Sentence]:
    """The first mean in a sentence: for a few groups, each one's."""
    if not (first := next((line for line in lines if line.track["kind"] == "mean"), None)):
        return []

    def amounts(line: Line) -> dict[str, str]:
        return {
            "new": line.amount(line.value),
            "old": line.amount(line.last),
            "usual": line.amount(line.track["usual"]),
        }

    if not first.group:
        key = "trend.standing" if first.track["usual"] is None else "trend.standing_usual"
        return [_sentence(key, t, figure=first.subject, **amounts(first))]
    own = [line for line in lines if _key(line) == _key(first)]
    each = [Message("trends.each", group=line.group, **amounts(line)) for line in own]
    return (
        [_sentence("trend.standing_groups", t, figure=first.subject, each=each)] if len(own) <= MOST_KEY_FIGURES else []
    )


def _charts(watched: Watched, most: int) -> list[Chart]:
    """A figure with an alert is drawn with its usual range. Then come the others, each for a few groups at once."""
    by_figure: dict[tuple[str, str, str], list[Line]] = {}
    for line in _in_order(watched.lines):
        by_figure.setdefault(_key(line), []).append(line)
    chosen = [[line] for line in watched.lines if line.track["signal"]]
    for lines in by_figure.values():
        own = [line for line in lines if line.group] or lines
        chosen += [own[:MOST_LINES]] if own not in chosen else []
    return [
        lines[0].chart(f"trend-{number}") if len(lines) == 1 else _together(lines, f"trend-{number}", watched)
        for number, lines in enumerate(chosen[:most], 1)
    ]


def _together(lines: list[Line], name: str, watched: Watched) -> Chart:
    first, hidden = lines[0], sorted({index for line in lines for index in line.off_the_scale})
    series = [Series(line.group, line.drawn) for line in lines]
    plot = Lines(first.axis, short_dates(first.dates), series, is_time=True)
    count = sum(bool(line.group) and _key(line) == _key(first) for line in watched.lines)
    caption = [Message("trends.by_group" if count == len(lines) else "trends.first_groups", count=len(lines))]
    caption += [Message("trends.hidden", dates=[first.dates[index] for index in hidden])] if hidden else []
    return Chart(name, first.name, watched.words.format(caption, "sentences"), plot)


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
