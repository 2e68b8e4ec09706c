"""Names that a manager can repeat, for some of a model's columns. Components and types of row both take them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from mvreport.core.message import Message
from mvreport.core.resources import TEMPLATES
from mvreport.core.words import read_locale
from mvreport.prepare.about import About
from mvreport.stages.components import ComponentModel

COVERED = 0.75  # of the members must belong to a family that gives them its name
TAKEN = 0.6  # and this much of the family must be among the members
MOST_READ_COLUMNS = 500  # more names than this are codes, and not worth the time to read
_LONG_NAME = 32
_MOST_WORDS = 4  # a longer label is a sentence, and what sentences share is grammar
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-zß-ÿ]+|\d+|[^\W\dA-Za-z_]+")


def directions(columns: Sequence[str], about: Mapping[str, About]) -> np.ndarray:
    """−1 for a column in which lower is better, and otherwise 1."""
    return np.array([-1.0 if about.get(name, {}).get("better") == "lower" else 1.0 for name in columns])


@dataclass(frozen=True)
class Vocabulary:
    """`members` are positions among the model's columns, the strongest first."""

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
        return any("better" in self.about.get(name, {}) for name in self.model.columns)

    @cached_property
    def is_ability(self) -> bool:
        marks = sum(bool(subjects) for subjects in self._subjects)
        marked = all("out_of" in self.about.get(name, {}) for name in self.model.columns)
        return self.is_rated or marked or 2 * marks >= len(self.labels)

    @cached_property
    def is_one_kind(self) -> bool:
        """Whether a level across all the columns means something: marks, or measures in one unit or on one scale."""
        model, units = self.model, [self.about.get(name, {}).get("unit") for name in self.model.columns]
        if self.is_ability or all(units) or len(set(filter(None, units))) > 1:
            return self.is_ability or len(set(units)) == 1
        if len(model.columns) < 3:  # two may have one scale by chance
            return False
        if model.sd.max() <= 3 * model.sd.min() and model.low.max() < model.high.min():
            return True
        if model.low.min() <= 0:
            return False
        # The parts of one body keep their proportions, whatever unit each is measured in.
        relative = model.sd / model.mean
        return bool(relative.max() <= 2 * relative.min() and model.unrotated.loadings[:, 0].min() >= 0.8)

    def keys(self, members: Sequence[int]) -> np.ndarray:
        """−1 for each member that runs against most of the others, as a reversed item does, and otherwise 1."""
        rows = list(members)
        left, sizes, _ = np.linalg.svd(self.model.loadings[rows] * self.direction[rows, None], full_matrices=False)
        common = left[:, 0] * sizes[0]
        signs = np.sign(common) * (np.abs(common) >= 0.3)
        majority = np.sign(signs.sum()) or next(iter(signs[signs != 0]), 1)
        return np.where(signs == -majority, -1.0, 1.0)

    def scale_name(self, members: Sequence[int], merit: np.ndarray) -> Message | None:
        """The name of one scale, where the members' signs differ only because some of its items are reversed."""
        if len(members) < 3 or not (name := self.shared_name(members)):
            return None
        return name if abs(np.dot(self.keys(members), np.sign(merit[list(members)]))) == len(members) else None

    def name(self, members: Sequence[int], room: int = _LONG_NAME) -> Message:
        return self.shared_name(members) or self.strongest(members, room)

    def strongest(self, members: Sequence[int], room: int = _LONG_NAME) -> Message:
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
        subjects = [self._subjects[index] for index in members] if self._subjects else [frozenset[str]()]
        common = [theme for theme in _known().themes if all(theme in own for own in subjects)]
        return Message(f"theme.{common[0]}") if common else None

    def _stem(self, members: Sequence[int]) -> Message | None:
        for families in self._stems:
            stem = _best_family(members, families) or ""
            if len(stem) > 2 or not stem.isascii():
                return Message("name.stem", stem=stem)
            if stem and len(members) > 2:  # two are as soon named one by one
                return Message("name.lettered", stem=stem)
        return None

    @cached_property
    def _stems(self) -> list[dict[str, list[int]]]:
        """Among the labels, and among the columns' own names: each stem → the columns that have it."""
        if len(self.labels) > MOST_READ_COLUMNS:
            return []
        return [_families(texts) for texts in dict.fromkeys(map(tuple, (self.labels, self.model.columns)))]

    @cached_property
    def _subjects(self) -> list[frozenset[str]]:
        if len(self.labels) > MOST_READ_COLUMNS:
            return []
        return [
            _subjects(label) or _subjects(name) for label, name in zip(self.labels, self.model.columns, strict=True)
        ]


def _best_family(members: Sequence[int], families: Mapping[str, Collection[int]]) -> str | None:
    """The family that is most nearly these members. Among equals, the one with the longest name says most."""
    fits, chosen = [], set(members)
    for name, family in families.items():
        shared = len(chosen.intersection(family))
        if shared >= COVERED * len(chosen) and shared >= TAKEN * len(family):
            fits.append((shared / (len(chosen) + len(family)), len(name), name))
    return max(fits)[2] if fits else None


def _families(labels: Sequence[str]) -> dict[str, list[int]]:
    """A stem that every column has tells none apart."""
    stems = list(map(_stems, labels))
    counts = Counter(key for own in stems for key in own)
    families: dict[str, list[int]] = {}
    spelling: dict[str, str] = {}
    for index, own in enumerate(stems):
        for key in (key for key in own if 1 < counts[key] < len(labels)):
            families.setdefault(spelling.setdefault(key, own[key]), []).append(index)
    return families


def _stems(label: str) -> dict[str, str]:
    """Runs of its words, and either end of a word in a script without spaces: as compared → as written."""
    label = unicodedata.normalize("NFKC", label)
    words = list(_WORD.finditer(label))
    if len(words) > _MOST_WORDS:
        return {}
    telling = [word for word in words if not word[0].isdecimal() and word[0].casefold() not in _known().fillers]
    runs = [label[first.start() : last.end()] for i, first in enumerate(telling) for last in telling[i:]]
    # A letter or two name a scale only before an item's number. Elsewhere they are a unit or an initial.
    runs = [run for run in runs if not run.isascii() or len(run) > 2 or re.match(rf"{re.escape(run)}\W?_?\d", label)]
    for text in (word[0] for word in telling if unicodedata.east_asian_width(word[0][0]) == "W" and len(word[0]) < 16):
        ends = [end for size in range(2, len(text)) for end in (text[:size], text[-size:])]
        runs += [end for end in ends if end not in _known().fillers and not re.search("^[ぁ-んー]|[ぁ-ん]$", end)]
    return {run.casefold(): run for run in runs if run.count("(") == run.count(")")}


@dataclass(frozen=True)
class _Known:
    themes: list[str]  # that can give a name, the narrowest first
    subjects: dict[str, frozenset[str]]  # a subject → its themes
    fillers: frozenset[str]
    padding: re.Pattern[str]


@cache
def _known() -> _Known:
    """From every language at once, since a report's language need not be its columns'."""
    locales = [read_locale(path) for path in sorted((TEMPLATES / "locales/pca/themes").glob("*.yaml"))]
    subjects: dict[str, frozenset[str]] = {}
    for key, text in (entry for locale in locales for entry in locale.items() if entry[0].startswith("subjects.")):
        for subject in text.split():
            subjects[subject] = subjects.get(subject, frozenset()) | {key.removeprefix("subjects.")}
    fillers = frozenset(word for locale in locales for word in locale["labels.fillers"].split())
    around = "|".join(sorted((w for locale in locales for w in locale["labels.padding"].split()), key=len)[::-1])
    themes = [key.removeprefix("theme.") for key in locales[0] if key.startswith("theme.")]
    return _Known(themes, subjects, fillers | set(around.split("|")), re.compile(f"^({around})+|({around})+$"))


def _subjects(label: str) -> frozenset[str]:
    """The themes of a label that is just a subject, as "Maths score" and 数学IA are, and 社会保険料 is not."""
    letters = re.sub(r"[\W\d_]", "", unicodedata.normalize("NFKC", label).casefold())
    bare = _known().padding.sub("", letters)
    spellings = (letters, bare, bare.rstrip("iabc"))
    return next((_known().subjects[text] for text in spellings if text in _known().subjects), frozenset())
