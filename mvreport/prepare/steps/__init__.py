"""What is done to each block. `reading` turns its cells into a `frame`, and `plan` orders the steps that change it.

Each option has its step: `reverse` (a `column_step`), `made` (with `formula` and `syntax`), `combine` (with `raters`),
`join`, `where` (with `conditions` and `times`), `adjust` and `checks`.
"""
