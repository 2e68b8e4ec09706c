"""`describe`: each column by itself, and how the columns move together.

Read `stage` first. `spread` and `quartiles` sum up single columns, `pairs` their correlations, `items` the items of a
sum or a mean, and `groups` the categories and `by`. `records` is what is stored, and `present` builds the section.
"""

from mvreport.stages.describe.stage import Describe

__all__ = ["Describe"]
