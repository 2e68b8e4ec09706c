"""What older formats stored otherwise for a `describe` stage."""

from mvreport.store.upgrades.step import Step

STEPS: list[Step] = []
