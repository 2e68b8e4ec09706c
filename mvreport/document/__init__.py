"""What a report says, as a typed value in one language. Stages build it, and every format is written from it.

Read `sections` for the whole, `blocks` for what a section is made of, and then `tables` and `plots`.
"""
