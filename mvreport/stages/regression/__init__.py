"""`regression`: a linear or logistic fit, what it says in the variables' own units, and how far to trust it.

spec, design, encoding   what to fit, and how a block's rows become its matrix
fitting, tasks           the passes over the rows, which give an `analysis`
checks, groups           what may be wrong with one analysis
diagnosis, remedies      refits that find the cause, and try what would mend it
effects, findings        the sentences, and the verdict
tables, present          what is stored, and the section that shows it
"""

from mvreport.stages.regression.stage import Regression

__all__ = ["Regression"]
