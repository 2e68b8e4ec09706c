"""`describe`: each column by itself, and how the columns move together."""

from mvreport.stages.describe.stage import Describe

__all__ = ["Describe"]
