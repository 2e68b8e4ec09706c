"""The control chart, on series whose truth is known."""

import numpy as np
import pytest
import statsmodels.api as sm
import trends as benchmark
from hypothesis import given
from hypothesis import strategies as st

from mvreport.stats import control


def judged(values, error=0.1):
    return control.judge(np.array(values, float), np.full(len(values), error), 1.0, 0.004)


def steady(count, seed=0):
    return np.random.default_rng(seed).normal(10, 0.1, count)


def test_a_drift_has_the_start_and_the_origin_of_least_squares():
    ramp = np.maximum(np.arange(20) - 13, 0)
    values = steady(20) - 0.5 * ramp
    move = judged(values).move
    assert (move.kind, move.since) == ("drift", 14)
    assert move.origin == pytest.approx(sm.OLS(values, sm.add_constant(ramp)).fit().params[0])


def test_a_drift_from_the_first_date_is_found():
    assert judged(steady(8) - 0.2 * np.arange(8)).move.kind == "drift"


def test_a_jump_is_told_for_four_dates_and_is_then_the_usual():
    values = steady(24) + 3 * (np.arange(24) >= 12)
    moves = [judged(values[:end]).move for end in range(12, 25)]
    assert [move and (move.kind, move.since) for move in moves] == [None, *[("jump", 12)] * 4, *[None] * 8]
    assert judged(values).usual == pytest.approx(13, abs=0.1)


@pytest.mark.parametrize("length", [1, 2, 3])
def test_an_excursion_that_ended_raises_nothing_and_hides_nothing(length):
    values = steady(20)
    values[10 : 10 + length] += 50
    assert not any(judged(values[:end]).move for end in range(11 + length, 21))
    assert judged([*values, 11.5]).move.kind == "jump"


def test_a_jump_against_a_drift_is_found():
    values = steady(20) - 0.3 * np.maximum(np.arange(20) - 5, 0)
    assert judged([*values, 14]).move == control.Move("jump", 20, pytest.approx(5.8, abs=0.2))


def test_weekends_become_ordinary():
    values = steady(70) - 3 * (np.arange(70) % 7 >= 5)
    assert not any(judged(values[end - 27 : end]).move for end in range(27, 71))


@given(st.integers(0, 10**6), st.integers(2, 27), st.floats(-1e3, 1e3), st.sampled_from([-1000, -1, 0.001, 7]))
def test_a_verdict_does_not_depend_on_the_unit(seed, count, offset, factor):
    values = steady(count, seed) + np.maximum(np.arange(count) - seed % 27, 0) * 0.2
    plain = judged(values)
    other = control.judge(values * factor + offset, np.full(count, 0.1 * abs(factor)), abs(factor), 0.004)
    assert (plain.move and plain.move.since) == (other.move and other.move.since)
    assert other.reach == pytest.approx(plain.reach * abs(factor))


@pytest.mark.parametrize("rows", [50, 50_000])
def test_the_rates_of_the_simulation(rows):
    case, random = benchmark.Case(rows, 0.1), np.random.default_rng(0)
    assert np.mean([alert for _ in range(6) for alert in benchmark.false_alerts(case, random)]) <= 0.05
    assert np.mean([benchmark.catches_drift(case, random, 10) for _ in range(30)]) >= 0.9
    assert all(benchmark.catches_unit(case, random) for _ in range(30))
