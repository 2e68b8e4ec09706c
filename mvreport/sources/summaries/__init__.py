"""Which rows are data, and which only sum others up: totals, averages, counts and full marks.

A summary shows by its label (`claims`), its form (`profile`) and its numbers (`matches`). The rule is in `verdicts`:
two signs leave a row out, and one is a `question`. The `inspector` reduces each block to an `outline` as it is read,
so that the `judge` sees a file of any length whole. `review` runs all this for one file.
"""
