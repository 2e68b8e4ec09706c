"""A run among its pipeline's other dates.

`timeline` finds its series, and `points` its figures. `charts` puts each figure on a control chart, `checks` raises the
alerts, and `judging` stores both with the report. `earlier_runs` rebuilds a series that is absent.
"""
