"""Blocks on disk. `passes` drives them through the steps of a plan, and `spool` writes them for the stages.

`packing` holds their numbers, and `ids` finds repeated ids among them.
"""
