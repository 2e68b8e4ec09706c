"""Which rows are people, and which only sum others up: totals, averages, counts and full marks.

`sieve` picks the few rows worth a second look, by their labels (`terms`) and their form. `figures` holds their numbers
against those of the rows that they could cover, `verdicts` weighs all that, and `review` runs it for one file.
"""
