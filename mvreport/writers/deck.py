"""Which slides a section makes: each has one message as its title, over a chart, a table or a few sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from mvreport.document.blocks import Block, Chart, Fold, Part, Row, Sentence
from mvreport.document.sections import Document, Section, by_priority, walk
from mvreport.document.tables import Table

MOST_PARTS = 8  # of a section that get a slide each; the deck is meant to be short
MOST_BESIDE = 3  # sentences beside a chart, which is what fits at a size that a room can read
Found = TypeVar("Found", Sentence, Chart, Table)


@dataclass(frozen=True)
class Slide:
    section: Section
    topic: str
    message: Sentence | str
    exhibit: Chart | Table | None
    beside: Sequence[Sentence] = ()


def slides_of(document: Document) -> Iterator[Slide]:
    """The slides after the summary. Decisions come before their analyses, and a last round before the first."""
    for section in by_priority(document.sections):
        yield from _slides(section, is_lead=bool(document.front.lead and document.front.lead.anchor == section.anchor))


def _slides(section: Section, is_lead: bool) -> Iterator[Slide]:
    """The section's first conclusion over its picture, its answer, and a slide for each part.

    The summary has shown the lead's picture, so the lead goes on with its table.
    """
    own = [block for block in section.blocks if not (isinstance(block, Part) and block.anchor)]
    said = list({sentence.text: sentence for sentence in (*section.conclusions, *_open(own, Sentence))}.values())
    told: Sentence | str = section.answer_told
    if section.answer and not told:
        told = said.pop(1) if len(section.conclusions) > 1 else section.answer.caption
    chart, table = section.picture or _first(own, Chart), _first(own, Table)
    if said and not (is_lead and section.picture):
        yield _slide(section, section.title, said, chart or table)
    if section.answer:
        yield Slide(section, section.title, told, section.answer)
    elif chart and table and (is_lead or not section.name):  # of the other stages, the chart says enough
        yield Slide(section, section.title, table.caption, table)
    for part in section.parts[:MOST_PARTS]:
        if said := _open(part.blocks, Sentence):
            tables = (block for block in walk(part.blocks) if isinstance(block, Table))
            yield _slide(section, f"{section.title} · {part.title}", said, next(tables, _first(part.blocks, Chart)))


def _slide(section: Section, topic: str, said: list[Sentence], exhibit: Chart | Table | None) -> Slide:
    """Makes the first sentence the message. Cautions stay beside it, and beside a chart so do other sentences."""
    message, *rest = said
    cautions, others = [s for s in rest if s.is_caution], [s for s in rest if not s.is_caution]
    beside = cautions if isinstance(exhibit, Table) else cautions + others
    cut = set(map(_topic, beside[MOST_BESIDE:]))  # three of four like sentences would pass for all of them
    return Slide(
        section, topic, message, exhibit, [s for s in beside[:MOST_BESIDE] if s.is_caution or _topic(s) not in cut]
    )


def _topic(sentence: Sentence) -> str:
    return sentence.key.partition("_")[0]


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
