"""pipeline.yaml → a `Draft` of plain text values → frozen, validated options.

`text` parses, `parameters` fills in, and `draft` holds the outcome. `validate` then checks the `models`, `datasets` and
`stages`, and gathers every mistake with its line.
"""
