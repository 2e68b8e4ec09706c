"""What each column is: its `Column`, which `resolve` works out once from the file, the pipeline and the `needs`.

`opened` samples the file, and `kinds` tells what its cells look like. Once every block is read, `judging` settles what
only the whole column can tell: its `units`, and its `labels`.
"""
