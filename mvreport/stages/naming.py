"""Names that a manager can repeat, for some of a model's columns. Components and types of row both take them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mvreport.core.message import Message
from mvreport.prepare.about import About
from mvreport.stages import label_words
from mvreport.stages.components import ComponentModel, keying

COVERED = 0.75  # of the members must belong to a family that gives them its name
TAKEN = 0.6  # and this much of the family must be among the members
NEARLY_ALL = 0.8  # of the columns. Where more move together, that is an overall level
MOST_READ_COLUMNS = 500  # more names than this are codes, and not worth the time to read
WHOLE_NAME, SIDE_OF_A_NAME = 32, 16  # the characters of labels that a name has room for


def directions(columns: Sequence[str], about: Mapping[str, About]) -> np.ndarray:
    """−1 for a column in which lower is better, and otherwise 1."""
    return np.array([-1.0 if about.get(name, {}).get("better") == "lower" else 1.0 for name in columns])


@dataclass(frozen=True)
class Namer:
    """Names groups of a model's columns. `members` are positions among those columns, the strongest first."""

    model: ComponentModel
    about: Mapping[str, About]

    @cached_property
    def direction(self) -> np.ndarray:
        return directions(self.model.columns, self.about)

    @cached_property
    def labels(self) -> list[str]:
        given = (self.about.get(name, {}).get("label", name) for name in self.model.columns)
        return [label if isinstance(label, str) else next(iter(label.values())) for label in given]

    @cached_property
    def themes(self) -> dict[str, list[int]]:
        position = {name: index for index, name in enumerate(self.model.columns)}
        found = {theme: [position[c] for c in own if c in position] for theme, own in self.model.themes.items()}
        return {theme: members for theme, members in found.items() if members}

    def columns(self, members: Sequence[int]) -> list[str]:
        return [self.model.columns[index] for index in members]

    @cached_property
    def is_rated(self) -> bool:
        """Whether the pipeline says which way is better, so that the columns measure how well a row does."""
        return any("better" in self.about[name] for name in self.about.keys() & self.model.columns)

    @cached_property
    def is_ability(self) -> bool:
        subjects = sum(map(bool, self._built_in_themes))
        are_marks = all("out_of" in self.about.get(name, {}) for name in self.model.columns)
        return self.is_rated or are_marks or 2 * subjects >= len(self.model.columns)

    @property
    def can_be_overall(self) -> bool:
        """Two columns are as soon named one by one."""
        return len(self.model.columns) > 2 or self.is_ability

    @property
    def overall(self) -> Message:
        return Message("name.ability" if self.is_ability else "name.overall")

    def item_signs(self, members: Sequence[int]) -> np.ndarray:
        """−1 for each member that runs against most of the others, as a reversed item does, and otherwise 1."""
        rows = list(members)
        left, sizes, _ = np.linalg.svd(self.model.loadings[rows] * self.direction[rows, None], full_matrices=False)
        return keying(left[:, 0] * sizes[0])

    def scale_name(self, members: Sequence[int], merit: np.ndarray) -> Message | None:
        """The name of one scale, where the members' signs differ only because some of its items are reversed."""
        if len(members) < 3 or not (name := self.shared_name(members)):
            return None
        return name if abs(np.dot(self.item_signs(members), np.sign(merit[list(members)]))) == len(members) else None

    def name(self, members: Sequence[int], room: int = WHOLE_NAME) -> Message:
        return self.shared_name(members) or self.strongest(members, room)

    def strongest(self, members: Sequence[int], room: int = WHOLE_NAME) -> Message:
        first, *second = self.columns(members[:2])
        if second and sum(len(self.labels[index]) for index in members[:2]) <= room:
            return Message("name.pair", first=first, second=second[0])
        return self._stem(members[:2]) or Message("name.plain", what=first)

    def shared_name(self, members: Sequence[int]) -> Message | None:
        """The user's theme, a stem of their labels, or a built-in theme."""
        if theme := _best_family(members, self.themes):
            return Message("name.plain", what=theme)
        if len(members) < 2:
            return None
        if stem := self._stem(members):
            return stem
        for theme in label_words.THEMES if self._built_in_themes else ():
            if all(theme in self._built_in_themes[index] for index in members):
                return Message(f"theme.{theme}")
        return None

    def _stem(self, members: Sequence[int]) -> Message | None:
        for families in self._stems:
            stem = _best_family(members, families) or ""
            if len(stem) > 2 or not stem.isascii():
                return Message("name.stem", stem=stem)
            # Two are as soon named one by one. And the x of x1, x2 and y only numbers the columns of a table.
            if stem and len(members) > 2 and not self._is_numbering(families[stem], members):
                return Message("name.lettered", stem=stem)
        return None

    def _is_numbering(self, family: Collection[int], members: Sequence[int]) -> bool:
        return len(family) > COVERED * len(self.model.columns) and not set(members) <= set(family)

    @cached_property
    def _stems(self) -> list[dict[str, list[int]]]:
        """Among the labels, and among the columns' own names: each stem → the columns that have it."""
        if len(self.model.columns) > MOST_READ_COLUMNS:
            return []
        return [label_words.families(texts) for texts in dict.fromkeys(map(tuple, (self.labels, self.model.columns)))]

    @cached_property
    def _built_in_themes(self) -> list[frozenset[str]]:
        if len(self.model.columns) > MOST_READ_COLUMNS:
            return []
        texts = zip(self.labels, self.model.columns, strict=True)
        return [label_words.themes_of(label) or label_words.themes_of(name) for label, name in texts]


def _best_family(members: Sequence[int], families: Mapping[str, Collection[int]]) -> str | None:
    """The family that is most nearly these members. Among equals, the one with the longest name says most."""
    fits, chosen = [], set(members)
    for name, family in families.items():
        shared = len(chosen.intersection(family))
        if shared >= COVERED * len(chosen) and shared >= TAKEN * len(family):
            fits.append((shared / (len(chosen) + len(family)), len(name), name))
    return max(fits)[2] if fits else None
