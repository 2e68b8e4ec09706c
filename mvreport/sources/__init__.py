"""A file, a query or a DataFrame → batches of cells.

`inputs` finds the bytes, `formats` opens them as a `Source`, `grid` finds the table, and `cells` reads each value.
"""
