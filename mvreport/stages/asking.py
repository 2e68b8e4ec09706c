"""A question about one stage's options."""

from mvreport.core.errors import StageError
from mvreport.core.question import Question


class StageQuestion(StageError):
    """Its answers are options of the stage. Under `split_by` it fails only its group, whose data raised the doubt."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.message)
        self.question = question
