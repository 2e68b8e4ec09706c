"""`regression`: what drives an outcome, by how much, how well that predicts, and how far to trust it.

Start with stage.py, whose `run` takes these packages in turn:

families/   the kinds of outcome, each in one module
fitting/    the passes over the rows, which give a `Fitted` model
answer/     its drivers, their effects and its accuracy; what refits do to them; and the sentences
storing/    the summary, tables and chart data that a run keeps
section/    what the report shows, from what was stored alone

They share terms.py (the forms of `x` and `y`), records.py (the stored types), units.py and model.py (a stored model,
applied or compared).
"""

from mvreport.stages.regression.stage import Regression

__all__ = ["Regression"]
