"""Names that a manager can repeat, for some of a model's columns. Components and types of row both take them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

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


class _Family(NamedTuple):
    name: Message
    label: str
    members: list[int]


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
        """The stage's themes. Without any, each sum or mean of a part of the columns serves as one."""
        position = {name: index for index, name in enumerate(self.model.columns)}
        given = self.model.themes or {
            name: about["parts"]
            for name, about in self.about.items()
            if about.get("made") in ("mean", "sum") and 1 < len(about["parts"]) <= NEARLY_ALL * len(position)
        }
        found = {theme: [position[c] for c in own if c in position] for theme, own in given.items()}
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
        """After the two strongest members, where a theme or a stem that is mostly among them counts as one."""
        first = self._family_of(members[0], members)
        if rest := [index for index in members if index not in first.members]:
            second = self._family_of(rest[0], rest)
            if len(first.label) + len(second.label) <= room:
                return Message("name.pair", first=first.name, second=second.name)
        return self._stem(members[:2]) or first.name

    def _family_of(self, member: int, members: Sequence[int]) -> _Family:
        """The member's theme or stem, if most of that is among the members, and otherwise the member alone."""
        for family in self._families:
            taken = len(set(members).intersection(family.members))
            if member in family.members and taken >= max(2, TAKEN * len(family.members)):
                return family
        return _Family(Message("name.plain", what=self.model.columns[member]), self.labels[member], [member])

    @cached_property
    def _families(self) -> list[_Family]:
        """The themes, and then the stems from the longest."""
        stems = {stem: own for found in self._stems for stem, own in found.items() if _is_word(stem)}
        return [
            *(_Family(Message("name.plain", what=theme), theme, own) for theme, own in self.themes.items()),
            *(_Family(Message("name.stem", stem=stem), stem, stems[stem]) for stem in sorted(stems, key=len)[::-1]),
        ]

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
            if _is_word(stem):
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
        # A stem is printed as it is in every language, so it cannot come from one language's label.
        labels = [self.about.get(name, {}).get("label") for name in self.model.columns]
        common = [own if isinstance(own, str) else name for own, name in zip(labels, self.model.columns, strict=True)]
        return [label_words.families(texts) for texts in dict.fromkeys(map(tuple, (common, self.model.columns)))]

    @cached_property
    def _built_in_themes(self) -> list[frozenset[str]]:
        if len(self.model.columns) > MOST_READ_COLUMNS:
            return []
        texts = zip(self.labels, self.model.columns, strict=True)
        return [label_words.themes_of(label) or label_words.themes_of(name) for label, name in texts]


def _is_word(stem: str) -> bool:
    return len(stem) > 2 or not stem.isascii()


def _best_family(members: Sequence[int], families: Mapping[str, Collection[int]]) -> str | None:
    """The family that is most nearly these members. Among equals, the one with the longest name says most."""
    fits, chosen = [], set(members)
    for name, family in families.items():
        shared = len(chosen.intersection(family))
        if shared >= COVERED * len(chosen) and shared >= TAKEN * len(family):
            fits.append((shared / (len(chosen) + len(family)), len(name), name))
    return max(fits)[2] if fits else None
