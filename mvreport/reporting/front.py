"""Chooses what the first screen shows, and takes that out of the section that leads it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from mvreport.document.blocks import Block, Sentence
from mvreport.document.sections import Conclusion, Front, Section, by_priority, walk, without

MOST_SECTIONS, MOST_SENTENCES, MOST_FIGURES = 8, 5, 4
MANY = 3


def lead_of(sections: Sequence[Section]) -> Section | None:
    return next((section for section in _in_line(sections) if section.picture or section.answer), None)


def _in_line(sections: Sequence[Section]) -> Iterator[Section]:
    """Those that may lead, in order. Among many analyses of one kind, none's figures stand for the whole report."""
    alike = Counter((section.type, section.priority) for section in sections if section.type)
    return takewhile(lambda section: alike[section.type, section.priority] < MANY, by_priority(sections))


def front_of(sections: Sequence[Section], conclusions: Sequence[Conclusion]) -> Front:
    """Sections that both the lead and some stage outrank add only a caution, which comes after the answer."""
    leading, lead = by_priority(sections), lead_of(sections)
    firsts = {own.sentence.text: own for own in reversed(conclusions)}  # stages on one table may say the same thing
    conclusions = [own for own in conclusions if firsts[own.sentence.text] is own]
    least = min((own.priority for own in (lead, next((own for own in leading if own.name), None)) if own), default=0)
    chosen = _choose([own for own in conclusions if own.section.priority >= least] or conclusions, lead)
    warned = {section.anchor for section, sentence in chosen if sentence.is_caution}
    further: dict[str, Conclusion] = {}
    for own in conclusions:
        if own.sentence.is_caution and own.section.anchor not in warned:
            further.setdefault(own.section.anchor, own)
    return Front(
        chosen,
        list(further.values()),
        next((section.figures for section in _in_line(sections) if section.figures), ())[:MOST_FIGURES],
        lead,
        list(dict.fromkeys(section.footnote for section in leading if section.footnote)),
    )


def _choose(conclusions: Sequence[Conclusion], lead: Section | None) -> list[Conclusion]:
    """Each section has its first sentence and its first caution. Cautions, then the lead and its like, fill up."""
    by_section: dict[str, list[int]] = {}
    for index, (section, _) in enumerate(conclusions):
        by_section.setdefault(section.anchor, []).append(index)
    chosen: set[int] = set()
    rest: list[int] = []
    for own in list(by_section.values())[:MOST_SECTIONS]:
        cautions = [index for index in own if conclusions[index].sentence.is_caution]
        chosen.update([own[0], *cautions[:1]])
        is_like_lead = not lead or conclusions[own[0]].section.type == lead.type
        rest += [index for index in (own if is_like_lead else cautions) if index not in chosen]
    rest.sort(key=lambda index: (not conclusions[index].sentence.is_caution, conclusions[index].section is not lead))
    return [conclusions[index] for index in sorted([*chosen, *rest[: max(MOST_SENTENCES - len(chosen), 0)]])]


def after_front(section: Section, front: Front) -> Section:
    """The lead goes on from the first screen, so it repeats none of it. Other sections keep their opening sentence."""
    if section is not front.lead:
        return section
    said = {sentence.text for _, sentence in (*front.conclusions, *front.further)}
    # A part is reached from the contents, and would mislead without its caution.
    said -= {own.text for own in walk(section.parts) if isinstance(own, Sentence) and own.is_caution}

    def is_shown(block: Block) -> bool:
        return block.text in said if isinstance(block, Sentence) else block in (section.picture, section.answer)

    return replace(section, blocks=without(section.blocks, is_shown))
