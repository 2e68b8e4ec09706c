"""A report: its first screen, and its sections."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from mvreport.document.blocks import Block, Chart, Fold, Multiples, Part, Row, Sentence
from mvreport.document.tables import Export, Table


class KeyFigure(NamedTuple):
    label: str
    value: str
    note: str = ""


@dataclass(frozen=True)
class Attachment:
    """A file that a section adds to its folder in each language, such as a sentence for every applicant."""

    name: str
    write: Callable[[Path], None]


@dataclass(frozen=True)
class Handout:
    """One page for one person, as a file of its own."""

    name: str  # of the file, from the section's folder and without the ending
    title: str
    subtitle: str
    blocks: Sequence[Block]


class Slide(NamedTuple):
    title: str  # a claim that can be said aloud, in a line or two
    exhibit: Chart | Table | None
    points: Sequence[Sentence] = ()  # up to three, beside the exhibit


@dataclass(frozen=True)
class Section:
    anchor: str
    title: str
    blocks: Sequence[Block]
    subtitle: str = ""
    notes: Sequence[str] = ()  # the author's own paragraphs
    name: str = ""  # of its stage
    folder: str = ""  # of its charts and attachments, from the report's folder
    exports: Sequence[Export] = ()
    rosters: Sequence[Export] = ()  # a row or more for everyone, named in the first column, for the page's search
    everyone_in: Sequence[str] = ()  # the files that have every row
    attachments: Sequence[Attachment] = ()
    handouts: Callable[[], Iterable[Handout]] | None = None
    slides: Sequence[Slide] = ()  # the first one's title stands for the section on the deck's summary
    # What it offers to the first screen, which the section of the highest priority leads. Its blocks hold these
    # too, in case another leads; what the first screen takes from the lead is left out of the lead's blocks.
    priority: int = 0
    conclusions: Sequence[Sentence] = ()  # the most important first
    figures: Sequence[KeyFigure] = ()
    picture: Chart | None = None
    answer: Table | None = None  # a short table, such as who is proposed
    footnote: str = ""
    type: str = ""  # of its stage

    @property
    def parts(self) -> list[Part]:
        """The parts that the contents list."""
        return [block for block in self.blocks if isinstance(block, Part) and block.anchor]

    @property
    def charts(self) -> list[Chart]:
        found = [block for block in walk(self.blocks) if isinstance(block, Chart)]
        return list({chart.name: chart for chart in (*found, *filter(None, [self.picture]))}.values())


class Conclusion(NamedTuple):
    section: Section
    sentence: Sentence


@dataclass(frozen=True)
class Front:
    """The first screen, page or slide: the answer, and one picture."""

    conclusions: Sequence[Conclusion]
    further: Sequence[Conclusion]  # the first caution of each other section, which follows the answer
    figures: Sequence[KeyFigure]
    lead: Section | None  # whose picture and answer these are
    footnotes: Sequence[str]


@dataclass(frozen=True)
class Look:
    """The author's colour, footer and logo."""

    accent: str  # as #rrggbb, dark enough for text on white
    footer: str
    logo: bytes  # a PNG; empty for none


@dataclass(frozen=True)
class Document:
    title: str
    group: str | None
    stamp: str  # the date, and whether individuals are left out
    notes: Sequence[str]
    conclusions: Sequence[Conclusion]
    front: Front
    sections: Sequence[Section]
    look: Look

    @property
    def full_title(self) -> str:
        return f"{self.title} – {self.group}" if self.group else self.title


def by_priority(sections: Iterable[Section]) -> list[Section]:
    return sorted(sections, key=lambda section: -section.priority)


def paragraphs(text: str) -> list[str]:
    """Splits a text at its blank lines."""
    return [part.strip() for part in re.split(r"\n\s*\n", text) if part.strip()]


def walk(blocks: Sequence[Block]) -> Iterator[Block]:
    """Every block, and all that it holds, in reading order."""
    for block in blocks:
        yield block
        if isinstance(block, Fold | Part | Row):
            yield from walk(block.blocks)
        elif isinstance(block, Multiples):
            yield from block.charts


def without(blocks: Sequence[Block], is_unwanted: Callable[[Block], bool]) -> list[Block]:
    """Leaves blocks out at any depth, and with them a fold, row or part that held nothing else."""
    kept: list[Block] = []
    for block in blocks:
        if is_unwanted(block):
            continue
        if not isinstance(block, Fold | Part | Row):
            kept.append(block)
        elif inner := without(block.blocks, is_unwanted):
            kept.append(replace(block, blocks=inner))
    return kept


def without_detail(blocks: Sequence[Block]) -> list[Block]:
    """What paper and slides show."""
    return without(blocks, lambda block: isinstance(block, Fold) and not block.open)
