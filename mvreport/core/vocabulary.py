"""Words that people use in their files, such as 合計 and "n/a". Any file may hold those of any language."""

import re
from functools import cache

import yaml

from mvreport.core.resources import TEMPLATES


@cache
def _topic(topic: str) -> list[dict[str, list[str]]]:
    paths = sorted((TEMPLATES / "vocabulary" / topic).glob("*.yaml"))
    return [yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)) for path in paths]


@cache
def vocabulary(name: str) -> frozenset[str]:
    """For "rows.total", the lists named `total` in templates/vocabulary/rows/<language>.yaml."""
    topic, _, key = name.partition(".")
    if not (words := frozenset(word for lists in _topic(topic) for word in lists.get(key, []))):
        raise KeyError(name)
    return words


@cache
def _pattern(name: str) -> re.Pattern[str]:
    # Japanese has no spaces between words, so only Latin letters must not run on.
    bounded = (
        rf"(?<![a-z]){re.escape(word)}(?![a-z])" if word.isascii() else re.escape(word) for word in vocabulary(name)
    )
    return re.compile("|".join(bounded))


def mentions(text: str, name: str) -> bool:
    """Whether a word of this list stands anywhere in the text, which must be in lower case."""
    return _pattern(name).search(text) is not None
