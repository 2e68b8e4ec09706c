"""From the batches of a source to the prepared table: typed, joined, filtered and checked blocks on disk."""
