"""Dates as people write them. All tables here are synthetic."""

import datetime

import pandas as pd
import pytest
from helpers import said, table
from hypothesis import given
from hypothesis import strategies as st

from mvreport.sources import dates

JANUARY_15 = [
    "平成31年1月15日",
    "H31.1.15",
    "Ｈ３１／１／１５",
    "15/01/2019",
    "1/15/2019",
    "15.1.2019",
    "15-Jan-19",
    "Jan 15, 2019",
    "15th January 2019",
    "2019年1月15日(火)",
    "20190115",
    "43480",
]


@pytest.mark.parametrize("text", JANUARY_15)
def test_one_day_in_many_forms(text):
    assert dates.year_first(text, None) == "2019-01-15"


def test_the_first_year_of_an_era_a_month_and_a_time_of_day():
    assert dates.year_first("令和元年5月1日", None) == "2019-05-01"
    assert dates.year_first("2026年4月", None) == "2026-04-01"
    assert dates.year_first("03/04/2026 18:30", "mdy") == "2026-03-04 18:30"


@pytest.mark.parametrize("text", ["H31", "1.2.3", "10-20", "3/4", "May", "31/31/2020", "Room 12 2020", "1.5"])
def test_what_is_no_date_stays_as_it_is(text):
    assert not dates.are_dates([text])
    assert dates.year_first(text, None) == text


@given(
    days=st.lists(st.dates(datetime.date(1960, 1, 1), datetime.date(2040, 1, 1)), min_size=1, max_size=30),
    form=st.sampled_from([("%d/%m/%Y", "dmy"), ("%m-%d-%Y", "mdy"), ("%d.%m.%Y", "dmy")]),
)
def test_the_true_order_is_always_among_those_that_fit(days, form):
    texts = [day.strftime(form[0]) for day in days]
    assert form[1] in dates.DateEvidence.of(texts).orders
    assert [dates.year_first(text, form[1]) for text in texts] == list(map(str, days))


def since_february(project, written, **column):
    dataset = {"columns": {"day": {"kind": "date", **column}}, "where": {"day": {"min": "2026-02-01"}}}
    return table(len(written)).assign(day=written), {"d": {"type": "describe"}}, dataset


@pytest.mark.parametrize("form", ["%d/%m/%Y", "%m/%d/%Y", "%y/%m/%d", "%d/%m/%y"])
def test_a_value_far_down_settles_the_order_of_all(project, form):
    days = pd.DatetimeIndex(
        [*pd.date_range("2026-01-01", periods=12)] * 200 + [*pd.date_range("2026-02-01", periods=20)]
    )
    results = project.run(*since_february(project, days.strftime(form)), engine={"block_size": 20_000})
    assert results["d"].summary["n"] == 20


def test_an_order_that_no_value_settles_is_asked_for(project):
    written = ["01/02/2026", "01/03/2026", "01/04/2026", "02/01/2026", "02/02/2026"]
    for position, rows in ((0, 4), (1, 2)):
        question = project.question(*since_february(project, written))
        assert "01/02/2026 is 2026-02-01" in said(question)
        assert project.answer(question, position)["d"].summary["n"] == rows


def test_two_orders_in_one_column_are_refused(project):
    written = ["13/02/2026", "02/14/2026", "02/02/2026"]
    assert "more than one order" in project.refusal(*since_february(project, written))
    assert "“02/14/2026”" in project.refusal(*since_february(project, written, order="dmy"))
