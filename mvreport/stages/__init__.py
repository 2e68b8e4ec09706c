"""One folder for each stage type: its options, computation, findings and presentation. A new type is registered here.

Read `base` first (what a stage is), then `scan` (a block, as its tasks see it) and `shown` (its stored results, as
`present` sees them). `describe` is the simplest whole stage.
"""

import pkgutil
from collections import UserDict

from mvreport.stages.base import Stage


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
