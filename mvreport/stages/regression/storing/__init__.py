"""What a run keeps. tables.py gives the summary, tables and model, and takes the view from chart_data.py.

answer.py has what is stored of the drivers and refits.
"""
