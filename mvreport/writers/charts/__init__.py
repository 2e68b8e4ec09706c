"""A plot is laid out once, as a `Drawing`. `figure` draws that with matplotlib, and `svg` writes it for the page.

A matplotlib `Figure` takes about 30 ms a chart and a third of a second to import, so a run that writes only HTML does
without it.
"""
