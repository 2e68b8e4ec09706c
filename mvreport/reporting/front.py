"""Chooses what the first screen shows."""

from collections.abc import Sequence

from mvreport.document.sections import Conclusion, Front, Section, by_priority

MOST_SENTENCES, MOST_FROM_LEAD, MOST_FIGURES = 5, 3, 4


def front_of(sections: Sequence[Section], conclusions: Sequence[Conclusion]) -> Front:
    leading = by_priority(sections)
    lead = next((section for section in leading if section.picture or section.answer), None)
    figures = next((section.figures for section in leading if section.figures), ())
    chosen = _choose(conclusions)
    return Front(
        [found for index, found in enumerate(conclusions) if index in chosen],
        [found for index, found in enumerate(conclusions) if index not in chosen],
        figures[:MOST_FIGURES],
        lead,
        list(dict.fromkeys(section.footnote for section in leading if section.footnote)),
    )


def _choose(conclusions: Sequence[Conclusion]) -> set[int]:
    """The first section has its say, and then each other one a sentence, but never without its first caution."""
    by_section: dict[str, list[int]] = {}
    for index, (section, _) in enumerate(conclusions):
        by_section.setdefault(section.anchor, []).append(index)
    chosen: set[int] = set()
    of_shown_sections: list[int] = []
    for own in by_section.values():
        cautions = [index for index in own if conclusions[index].sentence.is_caution]
        wanted = {own[0], *cautions[:1]}
        if not chosen:
            wanted.update([index for index in own if index not in wanted][: MOST_FROM_LEAD - len(wanted)])
        if len(chosen) + len(wanted) <= MOST_SENTENCES:
            chosen |= wanted
            of_shown_sections += own
    rest = sorted(
        set(of_shown_sections) - chosen, key=lambda index: (not conclusions[index].sentence.is_caution, index)
    )
    return chosen | set(rest[: MOST_SENTENCES - len(chosen)])
