"""Bundles: a run packed so that someone else can prove it.

Read `replay` first: a stored run's pipeline, rewritten to read known files only. `bundle` packs that in a `bag`, and
`verify` runs it and has `compare` hold the results against the stored ones.
"""
