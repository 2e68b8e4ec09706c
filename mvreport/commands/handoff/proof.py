"""What `verify` has found out about each file. A file that nothing compared counts as not proven."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from mvreport.core.message import Message

MOST_ALIKE = 3  # files that are named one by one. More are named by a pattern, since a run may have thousands
_OWN_NAME = re.compile(r"(?<=^groups/)[^/]+|(?:(?<=/charts/)|(?<=/feedback/))[^/]+(?=\.\w+$)|part-\d+")
Places = dict[str, list[str]]  # a file → its columns or keys, or "" for the whole of it


@dataclass
class Proof:
    compared: set[str] = field(default_factory=set)
    numbers: int = 0
    problems: dict[str, Message] = field(default_factory=dict)  # the first difference in each file
    given: Places = field(default_factory=dict)  # what no replay can tell, such as the run before
    unproven: Places = field(default_factory=dict)  # results and reports that did not come out the same, with cause

    def fail(self, file: str, key: str, **values: object) -> None:
        self.problems.setdefault(file, Message(key, file=file, **values))


def enter(places: Places, file: str, place: str = "") -> None:
    own = places.setdefault(file, [])
    if place not in own:
        own.append(place)


def named(places: Places) -> list[Message | str]:
    """A line for each file, and never a cut list: whatever is missing from it counts as proven."""
    alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for file, names in sorted(places.items()):
        alike[_OWN_NAME.sub("*", file), *([] if "" in names else names)].append(file)
    return [
        Message("verify.places", file=file, names=names) if names else file
        for (pattern, *names), files in alike.items()
        for file in (files if len(files) <= MOST_ALIKE else [pattern])
    ]
