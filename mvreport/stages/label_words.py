"""What column labels say: the stems that several share, and the school subjects or hiring tests that they name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache

from mvreport.core.vocabulary import vocabulary

THEMES = ("languages", "humanities", "quantitative", "sciences", "interpersonal")  # the narrowest first
_MOST_WORDS = 4  # a longer label is a sentence, and what sentences share is grammar
_LEAST_PART = 1 / 3  # of a label, for a stem that does not begin it. Less is a word such as "index"
_LONGEST_COMPOUND = 15  # characters. A longer run without spaces is a phrase
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-zß-ÿ]+|\d+|[^\W\dA-Za-z_]+")


@cache
def _fillers() -> frozenset[str]:
    return vocabulary("subjects.marks") | vocabulary("subjects.fillers")


@cache
def _any_of(*lists: str) -> str:
    """A pattern for the words of these lists, the longest first."""
    return "|".join(sorted((word for name in lists for word in vocabulary(f"subjects.{name}")), key=len, reverse=True))


def themes_of(label: str) -> frozenset[str]:
    """The themes of a label that is just a subject, as "Maths score" and 数学IA are, and 社会保険料 is not."""
    letters = re.sub(r"[\W\d_]", "", unicodedata.normalize("NFKC", label).casefold())
    around = _any_of("marks", "occasions")
    bare = re.sub(f"^({around})+|({around})+$", "", letters)
    for text in (letters, bare, bare.rstrip("iabc")):
        if found := frozenset(theme for theme in (*THEMES, "other") if text in vocabulary(f"subjects.{theme}")):
            return found
    return frozenset()


def families(labels: Sequence[str]) -> dict[str, list[int]]:
    """Each stem → the positions of the labels that have it. A stem that all have tells none apart."""
    stems = list(map(_stems, labels))
    counts = Counter(key for own in stems for key in own)
    found: dict[str, list[int]] = {}
    first_spelling: dict[str, str] = {}
    for index, own in enumerate(stems):
        for key, spelling in own.items():
            if 1 < counts[key] < len(labels):
                found.setdefault(first_spelling.setdefault(key, spelling), []).append(index)
    return found


def _stems(label: str) -> dict[str, str]:
    """Runs of its words, and either end of a word in a script without spaces: as compared → as written."""
    label = re.sub(_any_of("after_topic"), " ", unicodedata.normalize("NFKC", label))
    words = list(_WORD.finditer(label))
    if len(words) > _MOST_WORDS:
        return {}
    words = [word for word in words if not word[0].isdecimal() and word[0].casefold() not in _fillers()]
    runs = [label[first.start() : last.end()] for i, first in enumerate(words) for last in words[i:]]
    runs += [end for word in words for end in _ends(word[0])]
    return {run.casefold(): run for run in runs if _can_name(run, label)}


def _ends(word: str) -> list[str]:
    """Either end of a Japanese compound, as 満足度 of 給与満足度. Hiragana at a cut belongs to another word."""
    if unicodedata.east_asian_width(word[0]) != "W" or len(word) > _LONGEST_COMPOUND:
        return []
    ends = [end for size in range(2, len(word)) for end in (word[:size], word[-size:])]
    return [end for end in ends if end not in _fillers() and not re.search("^[ぁ-んー]|[ぁ-ん]$", end)]


def _can_name(stem: str, label: str) -> bool:
    if stem.count("(") != stem.count(")"):
        return False
    if not stem.isascii():
        return not re.search(f"[、。?]|({_any_of('sentence_ends')})$", stem)
    if len(stem) <= 2:  # a letter or two name a scale only before an item's number, and are otherwise a unit
        return bool(re.match(rf"{re.escape(stem)}\W?_?\d", label))
    return label.startswith(stem) or len(stem) >= _LEAST_PART * len(label)
