"""How names that people type are matched, sorted, suggested and turned into folder names."""

import difflib
import hashlib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from mvreport.core.message import Message, verbatim
from mvreport.core.vocabulary import mentions, vocabulary

_INVISIBLE = re.compile(r"[\s\u200b\ufeff]+")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_NOTE = re.compile(r" ?[(\[].*[)\]]$")  # such as a unit
_WORD = re.compile(r"[a-z]+|[0-9]+|[^\x00-\x7f\W]+|#")


def fold(name: str) -> str:
    """The form in which names are compared: without case, width, spaces or a closing full stop."""
    return name.lower() if name.isalnum() and name.isascii() else fold_but_case(name).casefold()


@lru_cache(maxsize=1 << 14)
def fold_but_case(name: str) -> str:
    # The wave dash of a workbook becomes a tilde in its cp932 export.
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).replace("〜", "~").rstrip(".。")


def is_among(name: str, names: Iterable[str]) -> bool:
    return fold(name) in map(fold, names)


def width_of(text: str) -> int:
    """A text's width in half-width characters, of which a Japanese one takes two."""
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def natural_order(text: str) -> str:
    """A sort key that puts b2 before b10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), text)


def words_of(name: str) -> str:
    """A name in lower case, with hireDate as two words."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name)).casefold().strip()


@lru_cache(maxsize=64)
def _bare(name: str) -> str:
    """Its words, with a space between them: 社員No.(旧) is "社員 no"."""
    return " ".join(_WORD.findall(_NOTE.sub("", words_of(name))))


def is_named(name: str, words: str) -> bool:
    """Whether the whole name is in this list of templates/vocabulary/names."""
    return _bare(name) in vocabulary(f"names.{words}")


def ends_in(name: str, words: str) -> bool:
    """Whether the name's last word, which says what a column holds, is in this list."""
    return _ending(name, words) is not None


def _ending(name: str, words: str) -> str | None:
    last = _bare(name).rpartition(" ")[2]
    endings = [last] if last.isascii() else [last[start:] for start in range(len(last))]
    return next((ending for ending in endings if ending in vocabulary(f"names.{words}")), None)


def speaks_of(name: str, words: str) -> bool:
    """Whether a word of this list stands anywhere in the name."""
    return mentions(words_of(name), f"names.{words}")


def subject_of(name: str) -> str:
    """What a key or a name belongs to: "school" in "school id", "schoolid" and "school name"."""
    bare = _bare(name)
    if ending := _ending(name, "key") or _ending(name, "personal_name"):
        return bare.removesuffix(ending).strip()
    stems = (bare.removesuffix(word).strip() for word in sorted(vocabulary("names.number")) if bare.endswith(word))
    return next((stem for stem in stems if any(is_named(stem, own) for own in ("person", "group", "numbered"))), bare)


def is_identifier(name: str) -> bool:
    """Whether the name alone suggests one. In "lines of code" the last word is not what the column holds."""
    if ends_in(name, "key"):
        is_thing = ends_in(name, "code") or ends_in(name, "phone")
        return not is_thing or vocabulary("names.link").isdisjoint(_bare(name).split()[1:])
    return is_named(name, "counter") or (subject_of(name) != _bare(name) and not ends_in(name, "personal_name"))


def is_protected(name: str) -> bool:
    """Whether a column's name says that it holds an attribute which must not enter a hiring score."""
    return speaks_of(name, "protected") or speaks_of(fold(name), "protected") or is_named(name, "protected_alone")


def closest(name: str, choices: Iterable[str], cutoff: float = 0.5) -> str | None:
    folded = {fold(choice): choice for choice in choices}
    matches = difflib.get_close_matches(fold(name), folded, n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None


def hint(name: str, choices: Iterable[str]) -> Message:
    """A "did you mean" for a name that was not found, or else the choices."""
    choices = list(choices)
    if match := closest(name, choices):
        return Message("hint.near", name=match)
    shown = choices if len(choices) <= 20 else [*choices[:20], "…"]
    return Message("hint.choices", names=shown) if choices else verbatim("")


def folder_names(names: Iterable[str]) -> dict[str, str]:
    """A distinct, harmless folder name and anchor for each name: the name itself wherever that is safe."""
    folders: dict[str, str] = {}
    taken: set[str] = set()
    for name in names:
        safe = re.sub(r"[^\w\-]+", "-", name).strip("-_")[:50]
        if safe != name or not safe or fold(safe) in taken or _WINDOWS_DEVICE.fullmatch(safe):
            safe = f"{safe or 'x'}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"
        while fold(safe) in taken:  # another name may be this one's hashed form
            safe += "-x"
        taken.add(fold(safe))
        folders[name] = safe
    return folders
