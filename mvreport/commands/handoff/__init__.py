"""Bundles: a run packed so that someone else can prove it.

Read `replay` first: a stored run's pipeline, rewritten to read known files only. `bundle` packs that in a `bag`.
`verify` runs it, holds the `results` against the stored ones, and makes the `reports` again. Both `compare` file by
file, and enter what they find in the `proof`.
"""
