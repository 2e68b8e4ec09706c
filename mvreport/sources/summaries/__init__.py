"""Which rows are data, and which only sum others up: totals, averages, counts and full marks.

A summary shows by its label (`claims`), its form (`profile`) and its numbers (`matches`). The `rule` leaves out a row
with two signs, and doubts a row with one. Each block is reduced to an `outline` as it is read, so that the rule sees a
file of any length whole. `review` runs all this for one file, and asks about the doubts.
"""
