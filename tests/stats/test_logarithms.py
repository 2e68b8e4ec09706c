"""The choice of logarithms, on synthetic rows whose true form is known."""

import numpy as np
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st

from mvreport.stats.logarithms import better_logs


@settings(max_examples=10)
@given(seed=st.integers(0, 10**6), unit=st.sampled_from([1e-4, 1, 1e6]))
def test_the_true_form_is_found_in_any_unit(seed, unit):
    a, b, error = np.random.default_rng(seed).normal(size=(3, 300))
    x = np.array([np.exp(a), 5 + b]) * unit
    power = better_logs(x, unit * np.exp(1.7 * a + b / 2 + error / 5), [0, 1])
    assert (power.outcome, power.columns) == (True, (0,))
    assert better_logs(x, unit * (50 + np.exp(a) + 3 * b + error), [0, 1]) is None


def test_the_evidence_is_the_gain_in_aic_less_the_cost_of_the_logarithm():
    a, error = np.random.default_rng(0).normal(size=(2, 200))
    y = np.exp(a + error / 3)
    plain, logged = (sm.OLS(outcome, sm.add_constant(a)).fit().aic for outcome in (y, np.log(y)))
    assert np.isclose(better_logs(a[None], y, [0]).evidence, plain - logged - 2 * np.log(y).sum() - 4)
