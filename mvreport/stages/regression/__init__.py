"""`regression`: a linear or logistic fit, what it says in the variables' own units, and how far to trust it.

Start with stage.py, whose `run` takes the first four packages in turn:

fitting/     the passes over the rows, which give a `Fitted` model
faults/      what is wrong with it, and other models that were tried as remedies
sentences/   the verdict, and what the model says
storing/     the summary, tables and chart data that a run keeps
section/     what the report shows, from what was stored alone

They share terms.py (the forms of `x` and `y`), records.py (the stored types), phrases.py (parts of sentences) and
model.py (a stored model, applied or compared).
"""

from mvreport.stages.regression.stage import Regression

__all__ = ["Regression"]
