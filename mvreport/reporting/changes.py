"""The section that compares a run with the one before."""

from collections.abc import Mapping

from mvreport.core.message import Finding
from mvreport.core.words import Words
from mvreport.document.blocks import Block, Fold, Paragraph, Part, Sentence
from mvreport.document.sections import Section
from mvreport.store.stored import Changes


def changes_section(changes: Changes, titles: Mapping[str, str], t: Words, is_index: bool) -> Section:
    moved, steady, cautions = list[Block](), list[Block](), 0
    for entry in changes["entries"]:
        title = titles[entry["stage"]] if entry["stage"] else t("data.title")
        sentences = [Sentence.of(Finding.read(found), t) for found in entry["findings"]]
        cautions += sum(sentence.is_caution for sentence in sentences)
        for blocks, is_steady in ((moved, False), (steady, True)):
            if own := [sentence for sentence in sentences if (sentence.severity == "info") == is_steady]:
                blocks.append(Part(title, own))
    blocks = moved or [Paragraph(t("page.no_changes_overall" if is_index else "page.no_changes"))]
    summary = [Sentence.of(Finding("change.summary", "warning", lead=True, count=cautions), t)] if cautions else []
    return Section(
        "changes",
        t("page.changes"),
        [*blocks, Fold(t("page.steady"), steady)] if steady else blocks,
        t("page.since", date=changes["since"]["date"], run=changes["since"]["id"]),
        priority=2,
        conclusions=summary,
    )
