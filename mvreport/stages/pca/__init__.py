"""`pca`: principal components, what they mean, and each row's scores.

Read `stage` first. It takes the numbers from `rows` (the passes) and `fit` (the model). `meaning` names one component,
`interpretation` judges them all, and `findings`, `overlap`, `remedies` and `supplementary` say so. `tables` and
`records` are what is stored. `present` builds the section from that, with `planes`, `details` and `advice`. `applied`
and `changes` serve `apply` and the comparison of runs.
"""

from mvreport.stages.pca.stage import Pca

__all__ = ["Pca"]
