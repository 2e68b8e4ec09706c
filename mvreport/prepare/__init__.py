"""From the batches of a source to the prepared table: typed, joined, filtered and checked blocks on disk.

Read `options` (what a user writes), `table` (what the stages get) and `load` (which does it all) first. Then, in the
order of the work:

1. What to read: `opened`, `needs`, `kinds` and `choice`.
2. What to do to each block: `plan` orders the `steps`, which change a `frame`. The larger ones are `formula` (parsed by
   `syntax`), `conditions` (with `times`), `join`, `combine` (with `raters`) and `adjust`.
3. Doing it: `passes` drives the blocks from `reading` to `spool` and `packing`.
4. What only the whole can tell: `judging` (with `units` and `labels`), `faults` (with `ids`), and the default
   `selection` (with `totals`).
5. What is kept: `record` draws up each column's `about` and the `account` with its `entries`. `extract` is for bundles.
"""
