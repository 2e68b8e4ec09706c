"""`clusters`: types of row, by k-means on a PCA's scores.

Read `stage` first. It draws a `sample`, lets `stats.grouping` find the centres, and gives every row its type in `rows`.
`findings` names the types, `tables` and `records` are what is stored, and `present` builds the section. `model` sorts
new rows.
"""

from mvreport.stages.clusters.stage import Clusters

__all__ = ["Clusters"]
