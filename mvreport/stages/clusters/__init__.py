"""`clusters`: types of row, by k-means on a PCA's scores."""

from mvreport.stages.clusters.stage import Clusters

__all__ = ["Clusters"]
