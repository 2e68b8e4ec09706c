"""What the printed formats share: which blocks they show, and tables cut to the size of a page."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import starmap
from typing import Literal

from mvreport.core.message import Person
from mvreport.core.words import Words
from mvreport.document.blocks import Block, Cards, Code, Paragraph, Part, Sentence
from mvreport.document.sections import Document, Section, walk, without, without_detail
from mvreport.document.tables import Cell, Table, Tag
from mvreport.writers.fonts import printable, text_width

Tone = Literal["", "accent", "warning"]  # a cell that has one is bold, in that colour
_TONES: dict[str, Tone] = {
    **dict.fromkeys(("clear", "proposed", "proposed_clear"), "accent"),
    **dict.fromkeys(("borderline", "proposed_borderline", "just_missed", "unsure", "tied", "flagged"), "warning"),
}
_PAGE_OF_ROWS = 50
_PADDING = 1.4  # of a cell, in ems
_WIDEST_TEXT, _WIDEST_HEADING = 11, 8  # in ems; a longer one wraps, so that it leaves room for other columns
_MANY_COLUMNS = 5  # beside so many, a column of sentences would be a tall, thin strip


def sections(document: Document, t: Words) -> list[Section]:
    """The first screen as a section, and then the others without their detail."""
    printed = (replace(own, blocks=without_detail(own.blocks)) for own in _for_paper(document))
    return [_front(document, t), *(section for section in printed if section.blocks or section.notes)]


def appendix(document: Document, t: Words) -> Iterator[Section]:
    """The detail that `sections` leaves out, but for tables that are only for looking things up in."""
    for section in _for_paper(document):
        printed = set(map(id, walk(without_detail(section.blocks))))
        if detail := without(section.blocks, lambda block: id(block) in printed or _is_listing(block)):  # noqa: B023
            yield replace(section, title=t("page.appendix"), subtitle=section.title, blocks=detail, notes=())


def _for_paper(document: Document) -> Iterator[Section]:
    for section in document.sections:
        if section.anchor != "changes" or section.conclusions:  # other changes are, as a rule, the author's own edits
            yield replace(section, blocks=without(section.blocks, lambda block: isinstance(block, Code | Cards)))


def _is_listing(block: Block) -> bool:
    rows = block.rows if isinstance(block, Table) else []
    return len(rows) > _PAGE_OF_ROWS or any(isinstance(cell, Person) for row in rows for cell in row)


def _front(document: Document, t: Words) -> Section:
    front, lead = document.front, document.front.lead or Section("", "", [])
    is_shared = any(section.anchor != lead.anchor for section, _ in front.conclusions)

    def told(section: Section, said: Sentence) -> Block:
        """After its section's title, unless the lead speaks alone. With no lead, each has its slide's message."""
        if not front.lead and section.slides and [said] == list(section.conclusions[:1]) and not said.flag:
            said = replace(said, text=section.slides[0].title)  # the sentence itself opens its section
        is_headed = is_shared or section.anchor != lead.anchor
        return replace(said, text=t("page.of_section", title=section.title, text=said.text)) if is_headed else said

    is_long = lead.answer and len(lead.answer.rows) > _PAGE_OF_ROWS // 2  # it would push the picture off the page
    exhibits: list[Block | None] = [lead.picture, lead.answer] if is_long else [lead.answer, lead.picture]
    blocks = [*starmap(told, front.conclusions), *filter(None, exhibits), *starmap(told, front.further)]
    blocks += [Paragraph(footnote, aside=True) for footnote in front.footnotes]
    return replace(lead, title=t("page.conclusions"), subtitle="", notes=document.notes, blocks=blocks)


def heading(of: Section | Part) -> str:
    return " · ".join(filter(None, [of.title, of.subtitle]))


def texts(table: Table) -> list[list[str]]:
    return [
        [printable(column.text(cell)) for column, cell in zip(table.columns, row, strict=True)] for row in table.rows
    ]


def lines(text: str, room: float) -> list[str]:
    """Breaks a list between its items to fit `room` ems. Left to itself, it would break inside a name or an id."""
    found = [""]
    for item in re.split("(?<=、)|(?<=, )", text):
        if found[-1] and text_width(found[-1] + item, 1.07) > room:
            found.append("")
        found[-1] += item
    return found


def tone(table: Table, cell: Cell) -> Tone:
    if isinstance(cell, Tag):
        return _TONES.get(cell.code, "")
    return "accent" if table.is_strong(cell) else ""


def _with_sentences_under(table: Table) -> tuple[Table, list[str]]:
    """Takes the last column out of a wide table if it holds sentences, so that each can go under its row."""
    if len(table.columns) < _MANY_COLUMNS or table.formats[-1] != "prose" or table.formats.count("prose") > 1:
        return table, []
    rest = replace(table, columns=table.columns[:-1], rows=[row[:-1] for row in table.rows])
    return rest, [printable(table.columns[-1].text(row[-1] or "")) for row in table.rows]


def parts(table: Table, room: float, t: Words) -> list[tuple[Table, list[str]]]:
    """A table as it is printed in `room` ems: its panels, each with the sentences that go under its rows."""
    figures, under = _with_sentences_under(table)
    first, *rest = _panels(figures, room, t)
    return [(first, under), *((panel, []) for panel in rest)]


def least_width(table: Table) -> float:
    """The ems in which a table is printed in one piece."""
    return sum(_least_widths(_with_sentences_under(table)[0]))


def _least_widths(table: Table) -> list[float]:
    """The least that each column needs, in ems. Headings and long text may wrap; numbers may not."""
    found = []
    for column, *cells in zip(table.columns, *texts(table), strict=True):
        words = max((text_width(word, 1.1) for word in column.heading.split()), default=0)
        top = min(max(words, text_width(column.heading, 1.1) / 2), _WIDEST_HEADING)
        widest = max((text_width(cell, 1.15 if column.is_text else 1.05) for cell in cells), default=0)
        limit = _WIDEST_TEXT if column.is_text else widest
        found.append(max(top, min(widest, limit)) + _PADDING)
    return found


def _panels(table: Table, room: float, t: Words) -> Iterator[Table]:
    """Splits a table that is wider than `room` ems into several, each with the column of names."""
    needs, groups = _least_widths(table), [[0]]
    for index in range(1, len(needs)):
        if len(groups[-1]) > 1 and sum(needs[own] for own in groups[-1]) + needs[index] > room:
            groups.append([0])
        groups[-1].append(index)
    for group in groups:
        is_first = group is groups[0]
        yield replace(
            table,
            caption=table.caption if is_first else t("page.continued", caption=table.caption),
            columns=[table.columns[index] for index in group],
            rows=[[row[index] for index in group] for row in table.rows],
            note=table.note if group is groups[-1] else "",
            titled=table.titled or not is_first,
        )


def spread_over(table: Table, room: float, fill: bool = False) -> list[float]:
    """Widths within `room` ems. Columns take only so much that nothing wraps, unless they are to `fill` it."""
    needs = _least_widths(table)
    whole = [max(text_width(text, 1.1) for text in own) for own in zip(table.headings, *texts(table), strict=True)]
    wishes = [max(widest + _PADDING - need, 0) + 1 for need, widest in zip(needs, whole, strict=True)]
    if (spare := room - sum(needs)) < 0:
        return [need * room / sum(needs) for need in needs]
    return [
        need + wish * min(room if fill else 1, spare / sum(wishes)) for need, wish in zip(needs, wishes, strict=True)
    ]
