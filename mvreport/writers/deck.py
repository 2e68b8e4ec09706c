"""Which slides a section makes: each has one message as its title, over a chart, a table or a few sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from mvreport.document.blocks import Block, Chart, Fold, Part, Row, Sentence
from mvreport.document.sections import Section
from mvreport.document.tables import Table

MOST_PARTS, MOST_BESIDE = 8, 3
Found = TypeVar("Found", Sentence, Chart, Table)


@dataclass(frozen=True)
class Slide:
    section: Section
    topic: str
    message: Sentence | str
    exhibit: Chart | Table | None
    beside: Sequence[Sentence] = ()


def slides_of(section: Section) -> Iterator[Slide]:
    """The section's first conclusion over its picture, its answer, and a slide for each part."""
    own = [block for block in section.blocks if not (isinstance(block, Part) and block.anchor)]
    if said := list({sentence.text: sentence for sentence in (*section.conclusions, *_open(own, Sentence))}.values()):
        exhibit = section.picture or _first(own, Chart) or _first(own, Table)
        yield _slide(section, section.title, said, exhibit)
    if section.answer:
        yield Slide(section, section.title, section.answer.caption, section.answer)
    for part in section.parts[:MOST_PARTS]:
        if said := _open(part.blocks, Sentence):
            exhibit = _first(part.blocks, Table) or _first(part.blocks, Chart)
            yield _slide(section, f"{section.title} · {part.title}", said, exhibit)


def _slide(section: Section, topic: str, said: list[Sentence], exhibit: Chart | Table | None) -> Slide:
    """A caution stays beside the message that it qualifies; a table leaves room for nothing else."""
    message, *rest = said
    cautions, others = [s for s in rest if s.is_caution], [s for s in rest if not s.is_caution]
    beside = cautions if isinstance(exhibit, Table) else cautions + others
    return Slide(section, topic, message, exhibit, beside[:MOST_BESIDE])


def _first(blocks: Sequence[Block], kind: type[Found]) -> Found | None:
    return next(iter(_open(blocks, kind)), None)


def _open(blocks: Sequence[Block], kind: type[Found]) -> list[Found]:
    """The blocks of one kind that the page shows without being asked."""
    found: list[Found] = []
    for block in blocks:
        if isinstance(block, kind):
            found.append(block)
        elif isinstance(block, Row | Part) or (isinstance(block, Fold) and block.open):
            found += _open(block.blocks, kind)
    return found
