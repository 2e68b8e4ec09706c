"""A stored run → one `Document` for each language and group. Nothing here sees the data, or knows a stage's type."""
