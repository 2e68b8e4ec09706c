"""A fitted PCA, judged: which components are real, which are shaky, and what each is called."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.stages.components import FEW_ROWS, NAMED_COMPONENTS, SALIENT, WEAK, ComponentModel
from mvreport.stages.naming import Namer
from mvreport.stages.pca.fit import effective_rows
from mvreport.stages.pca.meaning import Kind, Meaning, clean_groups, meaning, rotated_meanings
from mvreport.stats.eigen import SAME_COMPONENT
from mvreport.stats.moments import Moments

DOMINANT = 0.5  # one component's or one column's share of the variance, or one row's share of a component
SECOND_LEAD, SECOND_LEAST = 2, 0.01  # a second axis has this many times the third's variance, and this share of all


@dataclass(frozen=True)
class Interpretation:
    model: ComponentModel
    moments: Moments
    overlap: Finding | None  # that the columns share little, or that one is a total
    namer: Namer
    above_noise: int  # by parallel analysis
    masked: bool  # the columns are related, but their unequal variances hide it
    varimax: np.ndarray | None  # the loadings after that rotation, whether or not the model has it
    one_row_makes: list[int]  # the plotted components of which one row has most
    is_distorted: bool  # one row or a few large values make a kept component

    @property
    def n(self) -> int:
        return effective_rows(self.moments)

    @property
    def is_rotated(self) -> bool:
        return self.model.rotation is not None

    @property
    def is_noise(self) -> bool:
        return self.above_noise == 0 and self.n >= FEW_ROWS and not self.masked

    @property
    def is_separate(self) -> bool:
        return self.overlap is not None and self.overlap.key == "pca.separate"

    @property
    def has_level(self) -> bool:
        """The first component is a level across the columns."""
        return self.meanings[0].kind == "overall"

    @cached_property
    def has_second_axis(self) -> bool:
        """Whether PC2 stands out from the rest, where a dominant PC1 leaves them too little to beat noise."""
        model, values = self.model, self.model.eigenvalues
        if self.above_noise != 1 or len(values) < 3 or self.n < FEW_ROWS or self.is_rotated or self.one_row_makes:
            return False
        is_sizeable = model.ratios[0] >= DOMINANT and model.ratios[1] >= SECOND_LEAST
        return bool(is_sizeable and values[1] >= SECOND_LEAD * values[2] and not self._is_close(1))

    @property
    def supported(self) -> int:
        """How many components are more than chance."""
        return self.above_noise + self.has_second_axis

    @cached_property
    def second_axis(self) -> Meaning | None:
        """The second axis's meaning, unless it is kept and its loadings give it one."""
        model = self.model.plotted
        if not self.has_second_axis or (self.model.kept > 1 and meaning(model.loadings[:, 1], self.namer).members):
            return None
        # It is too small for salient loadings, so its members are those with half of its largest weight.
        relative = model.vectors[:, 1] / np.abs(model.vectors[:, 1]).max()
        return meaning(2 * SALIENT * relative, self.namer, partial(self._relation, True))

    @cached_property
    def meanings(self) -> list[Meaning]:
        loadings = self.model.loadings
        if self.is_rotated:
            return rotated_meanings(loadings, self.namer)[:NAMED_COMPONENTS]
        first = self._first_meaning(loadings[:, 0])
        relation = partial(self._relation, first.kind == "overall" or first.name == self.namer.overall)
        later = [meaning(column, self.namer, relation) for column in loadings.T[1:NAMED_COMPONENTS]]
        return [first, *(self.second_axis if k == 0 and self.second_axis else own for k, own in enumerate(later))]

    def _first_meaning(self, loadings: np.ndarray) -> Meaning:
        """A component that follows a total is the overall result, whichever way each part counts."""
        found = meaning(loadings, self.namer, partial(self._relation, False))
        if not self.overlap or self.is_separate or found.kind == "overall":
            return found
        total = str(self.overlap.values["column"])
        follows = loadings[self.model.columns.index(total)] >= SAME_COMPONENT
        return replace(found, kind="overall", name=Message("name.total", column=total)) if follows else found

    def _relation(self, follows_level: bool, some: list[int], others: list[int]) -> Kind | None:
        """A contrast where each side's strongest two oppose both of the other's. Beside a level, else a balance."""
        pairs, split = [*some[:2], *others[:2]], len(some[:2])
        direction = self.namer.direction[pairs]
        between = (self.moments.select(pairs).correlation * np.outer(direction, direction))[:split, split:]
        return "contrast" if between.max() <= -WEAK else "balance" if follows_level else None

    @cached_property
    def groups(self) -> list[Meaning]:
        """The groups that a rotation sorts the variables into, where the components can be trusted."""
        is_trusted = self.above_noise >= self.model.kept and self.n >= FEW_ROWS and not self.is_distorted
        if not is_trusted or self.is_separate or self.varimax is None:
            return []
        return clean_groups(self.varimax, self.namer)

    @property
    def groups_say_more(self) -> bool:
        """Whether the components are something else than those groups."""
        plain = {frozenset(own.members) for own in self.meanings}
        return bool(self.groups) and (self.is_rotated or not plain <= {frozenset(g.members) for g in self.groups})

    def _is_close(self, k: int) -> bool:
        """Whether an eigenvalue is within sampling error of the next one (North's rule)."""
        own, following = self.model.eigenvalues[k : k + 2]
        return bool(own - following < np.sqrt(2 / self.n) * (own + following))

    @cached_property
    def degenerate(self) -> list[int]:
        """The named components that sampling could mix with a neighbour. A rotation is the same however they mix."""
        last = min(self.model.kept, self.above_noise, len(self.model.eigenvalues) - 1, NAMED_COMPONENTS)
        close = [] if self.is_rotated else list(filter(self._is_close, range(last)))
        return sorted({*close, *(k + 1 for k in close if k + 1 < len(self.meanings))})

    @cached_property
    def names(self) -> list[Message]:
        shaky = {*self.degenerate, *self.one_row_makes}
        if self.n >= FEW_ROWS and not self.is_rotated:  # with fewer rows, one caution covers them all
            shaky |= set(range(self.supported, self.model.kept))
        return [
            Message("name.tentative", name=own.name) if k in shaky and own.members else own.name
            for k, own in enumerate(self.meanings)
        ]
