"""`regression`: least squares, its checks, and what it says in the variables' own units."""

from mvreport.stages.regression.stage import Regression

__all__ = ["Regression"]
