"""One module for each stage type: its options, its tables and its findings. A new type is registered here."""

from mvreport.stages.apply import Apply
from mvreport.stages.base import Stage
from mvreport.stages.clusters import Clusters
from mvreport.stages.describe import Describe
from mvreport.stages.pca import Pca
from mvreport.stages.regression import Regression
from mvreport.stages.screening import Screening

STAGES: dict[str, type[Stage]] = {
    "describe": Describe,
    "pca": Pca,
    "clusters": Clusters,
    "regression": Regression,
    "screening": Screening,
    "apply": Apply,
}
