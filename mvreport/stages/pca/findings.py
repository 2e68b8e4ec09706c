"""What is worth saying about a PCA."""

from collections.abc import Iterable, Iterator

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.core.words import MOST_LISTED
from mvreport.stages.components import FEW_ROWS, SALIENT, ComponentModel, component_names
from mvreport.stages.pca.interpretation import DOMINANT, SECOND_LEAD, Interpretation
from mvreport.stages.pca.meaning import Meaning
from mvreport.stages.scan import Sample

OUTLIER_ALPHA = 0.01  # for the whole table, so that clean data seldom have one
UNIT_GAP = 5  # times the next column's variance: then the first component is little but that column
MOST_TOLD_COMPONENTS, MOST_TOLD_OUTLIERS, MOST_TOLD_REVERSED = 3, 5, 12  # what one sentence can carry


def _labels(components: Iterable[int]) -> list[str]:
    return [f"PC{k + 1}" for k in components]


def verdict(pca: Interpretation) -> list[Finding]:
    """What sums the columns up, the clearest account first."""
    model, names, kept = pca.model, pca.names, pca.model.kept
    values = {"columns": len(model.columns), "kept": kept, "share": model.shares.sum(), "n": model.n}
    parts = [
        Message("name.part", component=f"PC{k + 1}", name=names[k], ratio=model.shares[k])
        for k in range(kept if kept <= MOST_LISTED else MOST_TOLD_COMPONENTS)
    ]
    key = (
        "noise" if pca.is_noise else "summary_one" if kept == 1 else "summary" if kept == len(parts) else "summary_many"
    )
    # An overall level and what qualifies it are as good an account as groups are.
    groups_lead = pca.groups_say_more and not pca.has_level
    summary = Finding(
        f"pca.{key}", lead=not groups_lead, parts=parts, name=names[0], supported=pca.above_noise, **values
    )
    groups, overlap = list(_groups(pca)), [pca.overlap] if pca.overlap and not pca.is_noise else []
    if pca.is_separate and overlap:
        summary.lead = False
        return [*overlap, summary]
    return [*groups, summary, *overlap] if groups_lead else [summary, *groups, *overlap]


def _groups(pca: Interpretation) -> Iterator[Finding]:
    if not pca.groups_say_more:
        return
    groups, total = pca.groups, len(pca.model.columns)
    placed = sum(len(group.members) for group in groups)
    yield Finding(
        "pca.rotated_all" if placed == total else "pca.rotated_most", lead=True, count=len(groups), columns=total,
        placed=placed, groups=[Message("name.quoted", name=group.name) for group in groups],
        members=[group.members for group in groups], threshold=SALIENT,
    )  # fmt: skip
    against = {name for group in groups for name in group.against}
    if 0 < len(against) <= MOST_TOLD_REVERSED:
        yield Finding("pca.reversed_items", lead=True, columns=[c for c in pca.model.columns if c in against])


def _second_axis(pca: Interpretation) -> Iterator[Finding]:
    if not (what := pca.second_axis):
        return
    ratios = pca.model.ratios
    yield Finding(
        "pca.second", lead=True, component="PC2", name=what.name,
        positive=what.positive, negative=what.negative, ratio=ratios[1], rest=ratios[1] / (1 - ratios[0]),
        where=_where(what), dominant=DOMINANT, times=SECOND_LEAD,
    )  # fmt: skip


def _where(what: Meaning) -> Message:
    key = "name.high_low" if what.positive and what.negative else "name.high" if what.positive else "name.low"
    return Message(key, positive=what.positive, negative=what.negative)


def doubts(pca: Interpretation, scaled: bool) -> Iterator[Finding]:
    model, supported, kept = pca.model, pca.supported, pca.model.kept
    if not scaled:
        yield from _dominant_unit(model)
    counts = {"supported": pca.above_noise, "kept": kept}
    if pca.masked:
        yield Finding("pca.masked", "warning", lead=True)
    elif pca.n < FEW_ROWS and supported < kept:
        yield Finding("pca.few_rows", "warning", lead=True, n=pca.n, supported=supported, few=FEW_ROWS)
    elif 0 < supported < kept and pca.is_rotated:
        yield Finding("pca.beyond_rotated", "note", **counts)
    elif 0 < supported < kept:
        yield Finding("pca.beyond", "note", components=_labels(range(supported, kept)), **counts)
    elif pca.above_noise > kept:
        yield Finding("pca.more", "note", **counts)
    if pca.degenerate:
        yield Finding("pca.close", "note", components=_labels(pca.degenerate), n=pca.n)


def _dominant_unit(model: ComponentModel) -> Iterator[Finding]:
    shares = model.sd**2 / np.sum(model.sd**2)
    largest, runner_up = int(np.argmax(shares)), np.sort(shares)[-2]
    if shares[largest] > max(DOMINANT, UNIT_GAP * runner_up):
        column, share = model.columns[largest], shares[largest]
        yield Finding("pca.unit", "warning", lead=True, column=column, share=share, threshold=DOMINANT, gap=UNIT_GAP)


def meanings(pca: Interpretation) -> Iterator[Finding]:
    """A sentence for each named component, unless the data are noise.

    It leads where the name alone would mislead: a lone one's tells one side, and a balance holds only at one level.
    """
    for k, what in enumerate([] if pca.is_noise else pca.meanings):
        if what is pca.second_axis:
            continue
        # Listed a second time only where the sentence needs it, since a wide table has thousands.
        where = _where(what) if (key := _sentence_for(what)) == "mixed" else None
        is_lone = key == "mixed" and pca.above_noise == 1 and k == 0 and not pca.is_separate
        yield Finding(
            f"pca.{key}", component=f"PC{k + 1}", name=pca.names[k], kind=what.kind, positive=what.positive,
            negative=what.negative, where=where, ratio=pca.model.shares[k], threshold=SALIENT,
            lead=is_lone or (key == "balance" and k < min(pca.supported, MOST_TOLD_COMPONENTS)),
        )  # fmt: skip
    yield from _second_axis(pca)


def _sentence_for(what: Meaning) -> str:
    """The sentence's key. It tells of the values as they are, where a kind allows for which way is better."""
    if what.positive and what.negative and what.kind in ("contrast", "balance"):
        return what.kind
    return "mixed" if what.negative or what.against else what.kind


def ends(pca: Interpretation, sample: Sample) -> Iterator[Finding]:
    if pca.is_noise:
        return
    count = 1 if pca.model.n < 5 else 2 if pca.model.n < FEW_ROWS else 3
    for label in component_names(max(len(pca.names), 2 if pca.has_second_axis else 1)):
        scores = sample.columns[label]
        high, low, ordered = sample.top(scores, count), sample.top(-scores, count), np.sort(scores)
        gap = min(ordered[count] - ordered[count - 1], ordered[-count] - ordered[-count - 1])
        yield Finding(
            "pca.ends_tied" if gap < 1e-9 * np.ptp(scores) else "pca.ends", component=label, who_high=sample.who(high),
            who_low=sample.who(low), highest=scores[high], lowest=scores[low],
        )  # fmt: skip


def outliers(model: ComponentModel, sample: Sample, count: int) -> Iterator[Finding]:
    if count:
        who = sample.who(sample.top(sample.columns["oddness"], min(count, MOST_TOLD_OUTLIERS)))
        key = "pca.outliers" if count <= MOST_TOLD_OUTLIERS else "pca.many_outliers"
        yield Finding(key, "note", who=who, count=count, share=count / model.n, alpha=OUTLIER_ALPHA)
