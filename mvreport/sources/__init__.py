"""A file, a query or a DataFrame → typed blocks.

`inputs` finds the bytes, `formats` opens them as a `Source`, and `load` reads every source once into a `Table`.
"""
