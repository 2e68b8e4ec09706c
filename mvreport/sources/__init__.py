"""A file, a query or a DataFrame → batches of cells.

Read `source` first: it is what every format provides. `inputs` finds the bytes, `formats` opens them, `grid` finds the
table among titles and notes, and `summaries` finds the rows that are no data. `cells` and `notation` read one value,
and `numeric` a whole column. `account` is what a run stores about all this.
"""
