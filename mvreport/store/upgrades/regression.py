"""What older formats stored otherwise for a `regression` stage."""

from mvreport.store.upgrades.step import Step

STEPS: list[Step] = []
