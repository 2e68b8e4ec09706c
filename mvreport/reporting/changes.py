"""The section that compares a run with the one before."""

from collections.abc import Mapping

from mvreport.core.message import Finding
from mvreport.core.words import Words
from mvreport.document.blocks import Block, Fold, Paragraph, Part, Sentence
from mvreport.document.sections import Section
from mvreport.store.stored import Stored
from mvreport.store.trends import count_alerts, has_usual

# Between two runs these allow for sampling error only. The trends also know how much dates ordinarily differ.
_JUDGED_BY_TRENDS = (
    "change.rows",
    "change.mean",
    "change.more",
    "change.coefficient",
    "change.r_squared",
    "change.auc",
)


def changes_section(stored: Stored, titles: Mapping[str, str], t: Words) -> Section | None:
    if not (changes := stored.changes):
        return None
    is_judged = has_usual(stored.trends)
    moved, steady, cautions = list[Block](), list[Block](), list[Sentence]()
    for entry in changes["entries"]:
        title = titles[entry["stage"]] if entry["stage"] else t("data.title")
        told = [found for found in entry["findings"] if not (is_judged and found["key"].startswith(_JUDGED_BY_TRENDS))]
        sentences = [Sentence.of(Finding.read(found), t) for found in told]
        cautions += [sentence for sentence in sentences if sentence.is_caution]
        if own := [sentence for sentence in sentences if sentence.severity != "info"]:
            moved.append(Part(title, own))
        if own := [sentence for sentence in sentences if sentence.severity == "info"]:
            steady.append(Part(title, own))
    if is_judged and not moved:
        return None
    blocks = moved or [Paragraph(t("page.no_changes" if stored.stages else "page.no_changes_overall"))]
    leads = not is_judged and not count_alerts(stored.trends)  # otherwise the trends speak of the figures
    conclusions = cautions[:1] if is_judged else []
    if leads and cautions:
        conclusions = [Sentence.of(Finding("change.summary", "warning", lead=True, count=len(cautions)), t)]
    return Section(
        "changes",
        t("page.changes"),
        [*blocks, Fold(t("page.steady"), steady)] if steady else blocks,
        t("page.since", date=changes["since"]["date"], run=changes["since"]["id"]),
        priority=2 if leads else -2,
        conclusions=conclusions,
    )
