"""`screening`: from exam scores to a shortlist, with who is really ahead and a reason for everyone."""

from mvreport.stages.screening.stage import Screening

__all__ = ["Screening"]
