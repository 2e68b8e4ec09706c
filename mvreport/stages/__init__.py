"""One folder for each stage type: its options, computation, findings and presentation. A new type is registered here.

Read `base` first (what a stage is), then `scan` (a block, as its tasks see it) and `shown` (its stored results, as
`present` sees them). `describe` is the simplest whole stage.
"""

import pkgutil
from collections import UserDict

from mvreport.stages.base import Stage
from mvreport.store.stored import AnyStage


class _Registry(UserDict[str, type[Stage] | str]):
    """A type is imported when it is first asked for, so that a run loads only those that it uses."""

    def __getitem__(self, name: str) -> type[Stage]:
        kind = self.data[name]
        return pkgutil.resolve_name(f"{__name__}.{kind}") if isinstance(kind, str) else kind


STAGES = _Registry(
    describe="describe:Describe",
    pca="pca:Pca",
    clusters="clusters:Clusters",
    regression="regression:Regression",
    screening="screening:Screening",
    apply="apply:Apply",
)


def rare_names(stored: AnyStage, least: int) -> set[str]:
    """The names in a stage's results that rest on fewer rows than this, whichever column each is from."""
    return {rare[-1] for rare in STAGES[stored.type].too_few(stored, least)}
