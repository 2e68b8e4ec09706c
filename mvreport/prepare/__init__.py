"""From the batches of a source to the prepared table: typed, joined, filtered and checked blocks on disk.

Read `options` (what a user writes), `table` (what the stages get) and `load` (which does it all) first. The work is in
three folders: `columns` resolves what each column is, `steps` changes a block, and `blocks` drives them and keeps them
on disk. `faults` and `far_marks` stop at what the passes found.

What is kept: `record` draws up each column's `about`, its `recipes`, and the `account` with its `entries`. `extract` is
for bundles.
"""
