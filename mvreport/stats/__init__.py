"""Arrays in, arrays out: no files, words or charts.

Data matrices have one variable to a row, as in `numpy.cov`, so that each variable is contiguous. Large products use
`numpy.dot`, which lets other threads run; the `@` operator does not.
"""
