"""A stored run → one `Document` for each language and group. Nothing here sees the data, or knows a stage's type.

Start with `build`, which writes each `edition`. An edition adds to the stages' own sections those of `trends` (from
`tracks`), `changes`, `groups`, `comparison` and `data`, and takes its first screen from `front` and its colour and
logo from `look`. `context` is what the page's templates see, and `brief` what a notice or the landing page may say.
"""
