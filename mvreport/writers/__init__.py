"""A `Document` → one format each."""
