"""The checks behind the alerts, on synthetic figures: one fault gives one alert."""

from hypothesis import given
from hypothesis import strategies as st

from mvreport.running.trends.judging import judge
from mvreport.store.series import WHOLE, Figure, Part, Point


def part(rows=400, mean=50.0, unit=1.0, slope=2.0):
    figures = [
        Figure("data", "rows", "", "", rows, 0, 1),
        Figure("d", "mean", "a", "", mean * unit, 10 * unit, 0.05),
        Figure("r", "estimate", "a", "", slope / unit, 1 / unit, 0.05),
    ]
    return Part(["a"], figures)


def alerts(history, stale=()):
    """Each as its group with its finding's key, or with its figure's kind and its own."""
    *earlier, now = (Point(f"2026-01-{day:02}", "", parts) for day, parts in enumerate(history, 1))
    found = set()
    for group, trends in judge(now, earlier, set(now.parts), dict(stale)).items():
        found |= {(group, alert["key"]) for alert in trends["alerts"]}
        found |= {(group, track["kind"], track["signal"]["kind"]) for track in trends["tracks"] if track["signal"]}
    return found


@given(st.integers(1, 20), st.sampled_from([0.001, 0.01, 0.1, 10, 1000]))
def test_a_wrong_unit_explains_the_models_of_its_own_group_only(dates, unit):
    steady = {WHOLE: part(), "east": part(), "west": part()}
    now = steady | {"east": part(unit=unit), "west": part(slope=200)}
    assert alerts([*[steady] * dates, now]) == {("east", "mean", "unit"), ("west", "estimate", "jump")}


def test_a_group_that_is_gone_explains_the_rows_of_the_whole():
    steady = [{WHOLE: part(800), "east": part(), "west": part()}] * 8
    assert alerts([*steady, steady[0] | {WHOLE: part(100)}]) == {(WHOLE, "rows", "jump")}
    assert alerts([*steady, {WHOLE: part(100), "east": part()}]) == {(WHOLE, "trend.group_gone")}


def test_stale_data_explain_a_jump_that_was_told_before():
    history = [{WHOLE: part()}] * 8 + [{WHOLE: part(mean=80)}] * 2
    assert alerts(history) == {(WHOLE, "mean", "jump")}
    assert alerts(history, {"data": "2026-01-09"}) == {(WHOLE, "trend.stale")}
