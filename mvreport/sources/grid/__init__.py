"""Finds the table in a grid of text: its header, its rows, and the lines that are no data."""
