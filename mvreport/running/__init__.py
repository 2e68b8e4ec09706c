"""One run: validate, read, drive the passes, compare, report and publish.

Not named `run`, which would hide the function `mvreport.run`.
"""
