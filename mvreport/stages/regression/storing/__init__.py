"""What a run keeps. tables.py gives the summary, the tables and the model, and view.py the numbers of the charts."""
