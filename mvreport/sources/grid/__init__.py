"""Finds the table in a grid of text: its header, its rows, and the lines that are no data.

Start with `layout`. It asks `heading` for the lines at the top and `naming` for the columns' names. `foot` finds the
notes under the table. All work on the `Record` of `lines`.
"""
