"""How names that people type are matched, sorted, suggested and turned into folder names."""

import difflib
import hashlib
import re
import unicodedata
from collections.abc import Iterable

from mvreport.core.message import Message, verbatim

_INVISIBLE = re.compile(r"[\s\u200b\ufeff]+")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_IDENTIFIER = re.compile(
    r"(.*[ _.\-]|.*[^\x00-\x7f])?(id|no\.?|code|uuid|zip|phone|tel)|#|index|row|seq|serial|unnamed: ?0"
    r"|(applicant|candidate|student|employee|exam|roll|serial|row|phone)[ _]?(id|number|num)"
    r"|.*(番号|コード|連番|通番|項番)"
)
_OF_SOMETHING = re.compile(r"\w[ _.\-](of|on|per|by|with|without|for)[ _.\-](.*[ _.\-])?(code|phone|tel|zip)$")
_PROTECTED = re.compile(
    r"性別|男女|^性$|年齢|年令|生年|誕生|本籍|国籍|出身地|出生地|人種|民族|宗教|信条|支持政党|障害|障がい|婚姻|配偶者|既婚|家族|扶養|妊娠"
    r"|(?<![a-z])(sex|gender|male|female|age|birth\w*|dob|race|ethnic\w*|nationality|citizenship|religio\w*"
    r"|disab\w*|marital|married|pregnan\w*|veteran)(?![a-z])"
)


def fold(name: str) -> str:
    """The form in which names are compared: without case, width, spaces or a closing full stop."""
    return fold_but_case(name).casefold()


def fold_but_case(name: str) -> str:
    # The wave dash of a workbook becomes a tilde in its cp932 export.
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).replace("〜", "~").rstrip(".。")


def is_among(name: str, names: Iterable[str]) -> bool:
    return fold(name) in map(fold, names)


def width_of(text: str) -> int:
    """In half-width characters, of which a Japanese one takes two."""
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def natural_order(text: str) -> str:
    """A sort key that puts b2 before b10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), text)


def words_of(name: str) -> str:
    """A name in lower case, with hireDate as two words."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name)).casefold().strip()


def is_identifier(name: str) -> bool:
    """Whether the name alone suggests one. In "lines of code" the last word is not what the column holds."""
    return _IDENTIFIER.fullmatch(words := words_of(name)) is not None and not _OF_SOMETHING.search(words)


def is_protected(name: str) -> bool:
    """Whether a column's name says that it holds an attribute which must not enter a hiring score."""
    return _PROTECTED.search(words_of(name)) is not None or _PROTECTED.search(fold(name)) is not None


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
