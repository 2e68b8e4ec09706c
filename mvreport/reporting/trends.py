"""The section that sets a date's figures beside the last and the usual, under its alerts."""

from dataclasses import replace

from mvreport.core.message import Finding, Message
from mvreport.core.numbers import BLANK
from mvreport.core.words import Words
from mvreport.document.blocks import MOST_OPEN_ROWS, Block, Chart, Fold, Paragraph, Row, Sentence
from mvreport.document.plots import Lines, Series
from mvreport.document.sections import KeyFigure, Section, Slide
from mvreport.document.tables import Cell, Column, Table, Tag
from mvreport.reporting.tracks import FigureKey, TrackView, TrendsView, short_dates
from mvreport.store.trends import LEAST_DATES, rank

MOST_CHARTS, MOST_KEY_FIGURES = 3, 4  # what fits one screen
MOST_LINES = 6  # that can be told apart in one chart
MOST_FOLDED_ROWS = 200  # which keeps the index of many groups light
ALERT_PRIORITY = 9  # above every stage's, since an alert may mean that their data are wrong


def trends_section(trends: TrendsView, has_answer: bool) -> Section:
    """`has_answer` says that a stage proposes a decision, which keeps its place on the first screen."""
    t, alerts, views = trends.words, trends.alerts, _by_interest(trends.views)
    has_usual = any(view.track["low"] is not None for view in views)
    charts = _charts(trends)
    picture = charts[0] if charts and not has_answer else None
    steady = Finding("trend.steady", lead=True, dates=len(trends.dates) - 1)
    verdict = [Sentence.of(steady, t)] if has_usual and not alerts else []

    blocks: list[Block] = [*alerts, *verdict, Row(charts)]
    if views and not has_usual:
        blocks.append(Paragraph(t("trends.young", least=LEAST_DATES), aside=True))
    if views:
        blocks.append(_table(views[:MOST_OPEN_ROWS], trends))
    if rest := views[MOST_OPEN_ROWS:MOST_FOLDED_ROWS]:
        blocks.append(Fold(t("trends.others"), [replace(_table(rest, trends), titled=False)]))
    blocks.append(Fold(t("page.details"), [Paragraph(t("trends.method", count=trends.count))]))
    moved = [view.title for view in views if view.track["signal"]]
    title = t("trends.slide_moved", figure=moved[0]) if moved else t("trends.slide_alert" if alerts else "trends.slide")
    return Section(
        "trends",
        t("trends.title"),
        blocks,
        t("page.range", low=trends.dates[0], high=trends.dates[-1]),
        priority=ALERT_PRIORITY if alerts else 0,
        conclusions=alerts or verdict,
        figures=[] if has_answer else key_figures(trends),
        picture=picture,
        slides=[Slide(title, charts[0] if charts else None, alerts[:MOST_CHARTS])] if has_usual or alerts else [],
    )


def key_figures(trends: TrendsView) -> list[KeyFigure]:
    """Those under an alert, and then as many as there is room for. A figure is given for every group or for none."""
    t, figures, views = trends.words, [], _by_interest(trends.views)
    parted = {view.key for view in views[MOST_KEY_FIGURES:] if view.group} - {view.key for view in views[:1]}
    for view in (own for own in views[:MOST_KEY_FIGURES] if own.track["signal"] or own.key not in parted):
        usual, last = view.track["usual"], view.number(view.last)
        note = t("trends.last" if usual is None else "trends.last_usual", last=last, usual=view.number(usual))
        figures.append(KeyFigure(view.title, view.amount(view.value), note))
    return figures


def _by_figure(views: list[TrackView]) -> list[list[TrackView]]:
    """Gathers the tracks of each figure: its groups', then the whole's. Means come first."""
    figures: dict[FigureKey, list[TrackView]] = {}
    for view in views:
        figures.setdefault(view.key, []).append(view)
    in_order = sorted(figures.values(), key=lambda own: rank(own[0].track))
    return [sorted(own, key=lambda view: not view.group) for own in in_order]


def _by_interest(views: list[TrackView]) -> list[TrackView]:
    return sorted((view for figure in _by_figure(views) for view in figure), key=lambda view: not view.track["signal"])


def _charts(trends: TrendsView) -> list[Chart]:
    """The figures under an alert, each with its usual range. Without any, the first figures, for all groups at once."""
    if len(trends.dates) < LEAST_DATES:
        return []
    alerted = [[view] for view in trends.views if view.track["signal"]]
    usual = [[view for view in figure if view.group] or figure for figure in _by_figure(trends.views)]
    return [
        _alone(views[0], f"trend-{number}") if len(views) == 1 else _together(views, f"trend-{number}", trends.words)
        for number, views in enumerate((alerted or usual)[:MOST_CHARTS], 1)
    ]


def _alone(view: TrackView, name: str) -> Chart:
    signal, values = view.track["signal"], view.drawn
    low, high, usual = map(view.on_axis, (view.track["low"], view.track["high"], view.track["usual"]))
    band, flagged, caption = None, [], []
    if low is not None:
        band = [low] * len(values), [high] * len(values)
        caption.append(Message("trends.band"))
    if signal:
        flagged = [len(values) - 1]
        caption.append(Message("trends.flagged"))
    plot = Lines(view.axis, short_dates(view.dates), [Series(view.title, values, flagged)], band, usual, is_time=True)
    return Chart(name, view.title, view.stage.words.format([*caption, *_not_drawn([view])], "sentences"), plot)


def _together(views: list[TrackView], name: str, t: Words) -> Chart:
    first, shown = views[0], views[:MOST_LINES]
    series = [Series(view.group, view.drawn) for view in shown]
    plot = Lines(first.axis, short_dates(first.dates), series, is_time=True)
    caption = Message("trends.by_group" if len(shown) == len(views) else "trends.first_groups", count=len(shown))
    return Chart(name, first.name, t.format([caption, *_not_drawn(shown)], "sentences"), plot)


def _not_drawn(views: list[TrackView]) -> list[Message]:
    dates = sorted({view.dates[index] for view in views for index in view.off_the_scale})
    return [Message("trends.hidden", dates=dates)] if dates else []


def _table(views: list[TrackView], trends: TrendsView) -> Table:
    """Without the columns that no figure has a value in."""
    t, has_groups = trends.words, any(view.group for view in views)
    records = [_cells(view, has_groups, t) for view in views]
    keys = [key for key in records[0] if any(record[key] not in (None, BLANK) for record in records)]
    columns = [Column(t(key), "text" if key.endswith(("figure", "group", "state")) else "num") for key in keys]
    return Table(t("trends.table", date=trends.dates[-1]), columns, [[own[key] for key in keys] for own in records])


def _cells(view: TrackView, has_groups: bool, t: Words) -> dict[str, Cell]:
    """By the keys of their headings."""
    low, high = view.track["low"], view.track["high"]
    return {
        "trends.figure": view.stage.with_unit(view.name, *view.key[1:]),
        "column.group": view.group or t("trends.whole") if has_groups else None,
        "trends.now": view.number(view.value),
        "trends.before": view.number(view.last),
        "trends.usual": view.number(view.track["usual"]),
        "trends.range": None if low is None else t("page.range", low=view.number(low), high=view.number(high)),
        "trends.state": _state(view, t),
    }


def _state(view: TrackView, t: Words) -> Cell:
    low, high = view.track["low"], view.track["high"]
    if signal := view.track["signal"]:
        return Tag(t(f"signal.{signal['kind']}"), "flagged")
    if low is None or high is None or view.value is None:
        return None
    return t("signal.within" if low <= view.value <= high else "signal.outside")
