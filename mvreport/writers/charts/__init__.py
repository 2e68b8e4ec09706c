"""A plot is laid out once, as a `Drawing`. `figure` draws that with matplotlib, and `svg` writes it for the page.

A matplotlib `Figure` takes about 30 ms a chart and a third of a second to import, so a run that writes only HTML does
without it.

Start with `drawing` and `layout`. The layouts themselves are in `summaries` and `points`, with the help of `axes` and
`labels`. `files` keeps what has been drawn, and saves it.
"""
