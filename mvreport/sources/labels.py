"""Short labels for columns that are named by a whole question.

A label drops what says nothing about its column: a grid's question, the words that many questions share, and "please
enter". It is not cut to the width of a chart, which shortens its own text, for sentences and tables show it too.
"""

import re
from collections import Counter
from itertools import takewhile

from mvreport.core.names import width_of

_LONG, _WIDEST = 32, 72  # in half-width characters: from where a name gets a label, and where a label is cut
_SHORTEST_PHRASE = 12
_MOST_COMPARED = 500  # texts, each with every other
_NUMBER = re.compile(r"(?i)((?:q|問|設問)? ?\d+(?:[-_.]\d+)?)[.:：．)）、\s]+")
_GRID = re.compile(r"(.{8,}?)(?:[\[［【](.+)[\]］】]|[?？.。:] - (.+))")  # a question, then its row
_REQUEST = re.compile(
    r"(?i)^(please (\w+ us|\w+)|what is) (your |the )?"
    r"|(を|について|があれば)、?[^を、]{0,8}(ください|下さい)。?"
    r"|は(どのくらい|どの程度|どれ|何)[^、]{0,6}すか[。？]?"
)
_TOKEN = re.compile(r"[!-~]+ ?|.")  # a word, or one character of Japanese


def short_labels(texts: dict[str, str]) -> dict[str, str]:
    """Column → its label, for those whose text is long and can be made shorter."""
    numbers, bodies = {}, {}
    for name, text in texts.items():
        if width_of(text) > _LONG or _REQUEST.search(text):
            number = _NUMBER.match(text)
            numbers[name] = f"{number[1]} " if number else ""
            bodies[name] = _own_part(text[number.end() :] if number else text)
    labels = {name: _cut(numbers[name] + body) for name, body in _without_shared_ends(bodies).items()}
    taken = Counter([*labels.values(), *texts])
    return {
        name: label
        for name, label in labels.items()
        if taken[label] == 1 and width_of(label) < width_of(texts[name]) - 2
    }


def grid_question(text: str) -> str:
    return match[1].strip() if (match := _GRID.fullmatch(text)) else ""


def _own_part(text: str) -> str:
    match = _GRID.fullmatch(text)
    return (match[2] or match[3]) if match else _REQUEST.sub("", text) or text


def _without_shared_ends(texts: dict[str, str]) -> dict[str, str]:
    """What tells "How satisfied are you with the pay?" from "How satisfied are you with your team?"."""
    if len(texts) > _MOST_COMPARED:
        return texts
    tokens = {name: _TOKEN.findall(text.rstrip("?？.。")) for name, text in texts.items()}
    shortened = {}
    for name, own in tokens.items():
        others = [other for other in tokens.values() if other != own]
        start, end = _shared(own, others), _shared(own[::-1], [other[::-1] for other in others])
        shortened[name] = "".join(own[start : len(own) - end]).strip(" 、,") or texts[name]
    return shortened


def _shared(own: list[str], others: list[list[str]]) -> int:
    """How many tokens it starts with in common with half of the others, if they make a phrase."""
    lengths = sorted(sum(takewhile(bool, map(str.__eq__, own, other))) for other in others)
    count = lengths[(len(lengths) - 1) // 2] if lengths else 0
    return count if width_of("".join(own[:count])) >= _SHORTEST_PHRASE else 0


def _cut(text: str) -> str:
    if width_of(text) <= _WIDEST:
        return text
    tokens = _TOKEN.findall(text)
    while len(tokens) > 1 and width_of("".join(tokens)) >= _WIDEST:
        tokens.pop()
    return "".join(tokens).rstrip(" 、,")[:_WIDEST] + "…"
