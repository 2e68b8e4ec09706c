"""Which rows are people, and which only sum others up: totals, averages, counts and full marks.

Start with `review`, which runs the search for one file. `sieve` and `ends` pick the few rows that deserve a second
look, by their labels (`terms`), their form (`matching`) and their numbers. `figures` holds a row's numbers against
those of the rows that it could cover (`runs`), and `verdicts` weighs all that. `questions` words a conflict.
"""
