"""What older formats stored otherwise for a `pca` stage."""

from mvreport.store.upgrades.step import Step

STEPS: list[Step] = []
