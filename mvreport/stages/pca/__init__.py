"""`pca`: principal components, what they mean, and each row's scores."""

from mvreport.stages.pca.stage import Pca

__all__ = ["Pca"]
