"""What is worth saying about a PCA."""

from collections.abc import Iterable, Iterator

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.stages.components import SALIENT, ComponentModel
from mvreport.stages.pca.meaning import ABILITY_SHARE, Meaning
from mvreport.stages.pca.reading import DOMINANT, FEW_ROWS, SECOND_LEAD, STABLE, Reading
from mvreport.stages.pca.records import Summary
from mvreport.stages.scan import Sample

OUTLIER_ALPHA = 0.01
UNIT_GAP = 5  # times the next column's variance
POOR_KMO = 0.5
MOST_TOLD_REVERSED = 12


def _labels(components: Iterable[int]) -> list[str]:
    return [f"PC{k + 1}" for k in components]


def verdict(reading: Reading) -> list[Finding]:
    """What sums the columns up, the clearest account first."""
    model, names, kept = reading.model, reading.names, reading.model.kept
    values = {"columns": len(model.columns), "kept": kept, "share": model.shares.sum(), "n": model.n}
    parts = [
        Message("name.part", component=f"PC{k + 1}", name=names[k], ratio=model.shares[k]) for k in range(min(kept, 3))
    ]
    key = "noise" if reading.is_noise else "summary_one" if kept == 1 else "summary" if kept <= 3 else "summary_many"
    # An overall level and what qualifies it are as good an account as groups are.
    groups_lead = reading.groups_say_more and reading.meanings[0].kind != "overall"
    summary = Finding(
        f"pca.{key}", lead=not groups_lead, parts=parts, name=names[0], supported=reading.above_noise, **values
    )
    groups = list(_groups(reading))
    return [*groups, summary] if groups_lead else [summary, *_second_axis(reading), *groups]


def _groups(reading: Reading) -> Iterator[Finding]:
    if not reading.groups_say_more:
        return
    groups, total = reading.groups, len(reading.model.columns)
    placed = sum(len(group.members) for group in groups)
    yield Finding(
        "pca.rotated_all" if placed == total else "pca.rotated_most", lead=True, count=len(groups), columns=total,
        placed=placed, groups=[Message("name.quoted", name=group.name) for group in groups],
        members=[group.members for group in groups], threshold=SALIENT,
    )  # fmt: skip
    against = {name for group in groups for name in group.against}
    if 0 < len(against) <= MOST_TOLD_REVERSED:
        yield Finding("pca.reversed_items", lead=True, columns=[c for c in reading.model.columns if c in against])


def _second_axis(reading: Reading) -> Iterator[Finding]:
    if not (what := reading.second_axis):
        return
    ratios = reading.model.ratios
    is_shape = reading.meanings[0].kind == "overall" and reading.words.is_one_kind and not reading.words.is_ability
    yield Finding(
        "pca.second_shape" if is_shape else "pca.second", lead=True, component="PC2", name=what.name,
        positive=what.positive, negative=what.negative, ratio=ratios[1], rest=ratios[1] / (1 - ratios[0]),
        where=_where(what), dominant=DOMINANT, times=SECOND_LEAD,
    )  # fmt: skip


def _where(what: Meaning) -> Message:
    key = "name.high_low" if what.positive and what.negative else "name.high" if what.positive else "name.low"
    return Message(key, positive=what.positive, negative=what.negative)


def doubts(reading: Reading, summary: Summary) -> Iterator[Finding]:
    model, supported, kept = reading.model, reading.supported, reading.model.kept
    variances = model.sd**2 / np.sum(model.sd**2)
    largest, runner_up = int(np.argmax(variances)), np.sort(variances)[-2]
    if not summary["scale"] and variances[largest] > max(DOMINANT, UNIT_GAP * runner_up):
        column, share = model.columns[largest], variances[largest]
        yield Finding("pca.unit", "warning", lead=True, column=column, share=share, threshold=DOMINANT, gap=UNIT_GAP)
    counts = {"supported": reading.above_noise, "kept": kept}
    if reading.masked:
        yield Finding("pca.masked", "warning", lead=True)
    elif model.n < FEW_ROWS and supported < kept:
        yield Finding("pca.few_rows", "warning", lead=True, n=model.n, supported=supported, few=FEW_ROWS)
    elif 0 < supported < kept and reading.is_rotated:
        yield Finding("pca.beyond_rotated", "note", **counts)
    elif 0 < supported < kept:
        yield Finding("pca.beyond", "note", components=_labels(range(supported, kept)), **counts)
    elif reading.above_noise > kept:
        yield Finding("pca.more", "note", **counts)
    if reading.blended:
        yield Finding("pca.close", "note", components=_labels(reading.blended), n=model.n)
    if reading.unstable:
        yield Finding("pca.unstable", "note", components=_labels(reading.unstable), threshold=STABLE)
    if summary.get("kmo", 1) < POOR_KMO and supported and len(model.columns) > 2:
        yield Finding("pca.kmo", "note", kmo=summary["kmo"], threshold=POOR_KMO)


def meanings(reading: Reading) -> Iterator[Finding]:
    """Noise has none."""
    for k, what in enumerate([] if reading.is_noise else reading.meanings):
        if what is reading.second_axis:
            continue
        component, is_ability = f"PC{k + 1}", what.kind == "overall" and reading.words.is_rated
        key = "ability" if is_ability else _sentence_for(what)
        # Listed a second time only where the sentence needs it, since a wide table has thousands.
        where = _where(what) if key in ("ability", "mixed", "trade_off") else None
        yield Finding(
            f"pca.{key}", component=component, name=reading.names[k], kind=what.kind, positive=what.positive,
            negative=what.negative, where=where, ratio=reading.model.shares[k], threshold=SALIENT, least=ABILITY_SHARE,
        )  # fmt: skip
        members = set(what.members)
        if is_ability and (apart := [name for name in reading.model.columns if name not in members]):
            yield Finding("pca.apart", component=component, columns=apart, threshold=SALIENT)


def _sentence_for(what: Meaning) -> str:
    """A kind allows for which way is better, and a sentence tells of the values as they are."""
    if what.positive and what.negative:
        return "contrast" if what.kind == "contrast" else "mixed"
    if what.kind == "contrast":
        return "trade_off"
    return what.kind + ("_reversed" if what.negative else "")


def ends(reading: Reading, sample: Sample) -> Iterator[Finding]:
    n = reading.model.n
    count = 1 if n < 5 else 2 if n < 30 else 3
    for label in _labels(range(0 if reading.is_noise else max(len(reading.names), 2 * reading.has_second_axis))):
        scores = sample.columns[label]
        high, low, ordered = sample.top(scores, count), sample.top(-scores, count), np.sort(scores)
        gap = min(ordered[count] - ordered[count - 1], ordered[-count] - ordered[-count - 1])
        yield Finding(
            "pca.ends_tied" if gap < 1e-9 * np.ptp(scores) else "pca.ends", component=label, who_high=sample.who(high),
            who_low=sample.who(low), highest=scores[high], lowest=scores[low],
        )  # fmt: skip


def outliers(model: ComponentModel, sample: Sample, count: int) -> Iterator[Finding]:
    if count:
        who = sample.who(sample.top(sample.columns["oddness"], min(count, 5)))
        key = "pca.outliers" if count <= 5 else "pca.many_outliers"
        yield Finding(key, "note", who=who, count=count, share=count / model.n, alpha=OUTLIER_ALPHA)
