"""The kinds of outcome that a regression can model. base.py says what a family is, and a new one is registered here."""

from mvreport.stages.regression.families.base import Family
from mvreport.stages.regression.families.count import Count
from mvreport.stages.regression.families.linear import Linear
from mvreport.stages.regression.families.logistic import Logistic
from mvreport.stages.regression.families.ordinal import Ordinal

FAMILIES: dict[str, Family] = {family.name: family for family in (Linear(), Logistic(), Count(), Ordinal())}
