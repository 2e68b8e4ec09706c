"""What column labels say: the stems that several share, and the school subjects or hiring tests that they name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from mvreport.core.resources import TEMPLATES
from mvreport.core.words import read_locale

_MOST_WORDS = 4  # a longer label is a sentence, and what sentences share is grammar
_LEAST_PART = 1 / 3  # of a label, for a stem that does not begin it. Less is a word such as "index"
_SENTENCE = re.compile("[、。?]|(ください|下さい|ですか|ますか)$")  # a name is no part of one
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-zß-ÿ]+|\d+|[^\W\dA-Za-z_]+")


@dataclass(frozen=True)
class BuiltIn:
    themes: list[str]  # that can give a name, the narrowest first
    subjects: dict[str, frozenset[str]]  # a subject → its themes
    fillers: frozenset[str]  # words that are no stem
    padding: re.Pattern[str]  # what may stand around a subject


@cache
def built_in() -> BuiltIn:
    """From every language at once, since a report's language need not be its columns'."""
    locales = [read_locale(path) for path in sorted((TEMPLATES / "locales/pca/themes").glob("*.yaml"))]

    def listed(key: str) -> list[str]:
        return [word for locale in locales for word in locale[key].split()]

    def keys_in(section: str) -> list[str]:
        return [key.removeprefix(f"{section}.") for key in locales[0] if key.startswith(f"{section}.")]

    subjects: dict[str, frozenset[str]] = {}
    for theme in keys_in("subjects"):
        for subject in listed(f"subjects.{theme}"):
            subjects[subject] = subjects.get(subject, frozenset()) | {theme}
    marks = listed("labels.marks")
    around = "|".join(sorted(marks + listed("labels.occasions"), key=len, reverse=True))
    padding = re.compile(f"^({around})+|({around})+$")
    return BuiltIn(keys_in("theme"), subjects, frozenset(marks + listed("labels.fillers")), padding)


def themes_of(label: str) -> frozenset[str]:
    """Of a label that is just a subject, as "Maths score" and 数学IA are, and 社会保険料 is not."""
    letters = re.sub(r"[\W\d_]", "", unicodedata.normalize("NFKC", label).casefold())
    bare, subjects = built_in().padding.sub("", letters), built_in().subjects
    return next((subjects[text] for text in (letters, bare, bare.rstrip("iabc")) if text in subjects), frozenset())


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
    label = re.sub("について|に関して", " ", unicodedata.normalize("NFKC", label))  # what stands before is the topic
    words = list(_WORD.finditer(label))
    if len(words) > _MOST_WORDS:
        return {}
    words = [word for word in words if not word[0].isdecimal() and word[0].casefold() not in built_in().fillers]
    runs = [label[first.start() : last.end()] for i, first in enumerate(words) for last in words[i:]]
    runs += [end for word in words for end in _ends(word[0])]
    return {run.casefold(): run for run in runs if _can_name(run, label)}


def _ends(word: str) -> list[str]:
    """Of a Japanese compound, such as 満足度 of 給与満足度. Hiragana at a cut is part of another word."""
    if unicodedata.east_asian_width(word[0]) != "W" or len(word) > 15:
        return []
    ends = [end for size in range(2, len(word)) for end in (word[:size], word[-size:])]
    return [end for end in ends if end not in built_in().fillers and not re.search("^[ぁ-んー]|[ぁ-ん]$", end)]


def _can_name(stem: str, label: str) -> bool:
    if stem.count("(") != stem.count(")"):
        return False
    if not stem.isascii():
        return not _SENTENCE.search(stem)
    if len(stem) <= 2:  # a letter or two name a scale only before an item's number, and are otherwise a unit
        return bool(re.match(rf"{re.escape(stem)}\W?_?\d", label))
    return label.startswith(stem) or len(stem) >= _LEAST_PART * len(label)
