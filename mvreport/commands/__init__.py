"""The command line: its `arguments`, and the `actions` that they start. `init/` and `handoff/` are the larger ones."""
