"""Short labels for columns that are named by a whole question."""

import re
import unicodedata
from collections import Counter
from itertools import takewhile

_WIDEST = 32  # in half-width characters
_NUMBER = re.compile(r"(?i)((?:q|問|設問)? ?\d+(?:[-_.]\d+)?)[.:：．)）、\s]+")
_ITEM = re.compile(r".{8,}?(?:[\[［【](.+)[\]］】]|[?？.。:] - (.+))")  # a grid's question, then its row
_TOKEN = re.compile(r"[!-~]+ ?|.")


def short_labels(texts: dict[str, str]) -> dict[str, str]:
    """Column → its label, for those whose text is too long for a chart."""
    long = {name: text for name, text in texts.items() if _width(text) > _WIDEST}
    numbers = {name: match[1] if (match := _NUMBER.match(text)) else "" for name, text in long.items()}
    bodies = {name: _own_part(_NUMBER.sub("", text, 1) if numbers[name] else text) for name, text in long.items()}
    labels = {name: _cut(f"{numbers[name]} {body}".strip()) for name, body in _without_shared_ends(bodies).items()}
    taken = Counter([*labels.values(), *texts])
    return {name: label for name, label in labels.items() if taken[label] == 1}


def _own_part(text: str) -> str:
    match = _ITEM.fullmatch(text)
    return match[1] or match[2] if match else text


def _without_shared_ends(texts: dict[str, str]) -> dict[str, str]:
    """What tells "How satisfied are you with the pay?" from "How satisfied are you with your team?"."""
    tokens = {name: _TOKEN.findall(text.rstrip("?？.。")) for name, text in texts.items()}
    shortened = {}
    for name, own in tokens.items():
        start = _shared(own, [other for other in tokens.values() if other != own])
        end = _shared(own[::-1], [other[::-1] for other in tokens.values() if other != own])
        shortened[name] = "".join(own[start : len(own) - end]).strip(" 、,") or texts[name]
    return shortened


def _shared(own: list[str], others: list[list[str]]) -> int:
    """How many tokens it starts with in common with half of the others, if they make a phrase."""
    lengths = sorted(sum(takewhile(bool, map(str.__eq__, own, other))) for other in others)
    count = lengths[(len(lengths) - 1) // 2] if lengths else 0
    return count if _width("".join(own[:count])) >= 12 else 0


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def _cut(text: str) -> str:
    tokens = _TOKEN.findall(text)
    if _width(text) <= _WIDEST:
        return text
    while len(tokens) > 1 and _width("".join(tokens)) > _WIDEST - 1:
        tokens.pop()
    return "".join(tokens).rstrip(" 、,")[:_WIDEST] + "…"
