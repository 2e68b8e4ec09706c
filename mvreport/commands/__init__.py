"""What the commands other than `run` do: init, diff, bundle and verify."""
