"""A plot is laid out once, as a `Drawing`. `svg` writes that for the page, and `raster` draws it as pixels.

`figure` makes a matplotlib `Figure` of it for the API. matplotlib is slow to import, so a run that writes only HTML
does without it.

Start with `drawing` and `layout`. The layouts themselves are in `summaries` and `points`, with the help of `axes` and
`labels`. `files` keeps what has been drawn, and saves it.
"""
