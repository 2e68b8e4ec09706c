"""What is worth saying about a PCA, and about how it changed."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.stages.components import NAMED_COMPONENTS, SALIENT, ComponentModel
from mvreport.stages.measures import came_and_went
from mvreport.stages.pca.meaning import Meaning, meaning
from mvreport.stages.pca.records import Summary
from mvreport.stages.scan import Sample
from mvreport.stats import eigen
from mvreport.store.stored import AnyStage

FEW_ROWS = 30
OUTLIER_ALPHA = 0.01
DOMINANT = 0.5  # one column's share of the variance, or one row's share of a component
UNIT_GAP = 5  # times the next column's variance
STABLE = 0.8  # congruence that 9 bootstrap draws in 10 must reach
SAME_COMPONENT = 0.9
POOR_KMO = 0.5


@dataclass(frozen=True)
class Reading:
    """A fitted PCA with all that its wording depends on."""

    model: ComponentModel
    meanings: list[Meaning]
    supported: int  # by parallel analysis
    masked: bool  # the columns are related, but their unequal variances hide it
    stability: np.ndarray | None
    rotated: np.ndarray | None
    themes: dict[str, list[str]]

    @property
    def is_noise(self) -> bool:
        return self.supported == 0 and self.model.n >= FEW_ROWS and not self.masked

    @property
    def close(self) -> list[int]:
        """Supported components whose eigenvalue is within sampling error of the next one's (North's rule)."""
        values = self.model.eigenvalues
        pairs = range(min(self.model.kept, self.supported, len(values) - 1, NAMED_COMPONENTS))
        return [k for k in pairs if values[k] - values[k + 1] < np.sqrt(2 / self.model.n) * (values[k] + values[k + 1])]

    @property
    def blended(self) -> list[int]:
        """Both components of every close pair."""
        return sorted({*self.close, *(k + 1 for k in self.close)})

    @property
    def unstable(self) -> list[int]:
        if self.stability is None:
            return []
        shaky = np.flatnonzero(self.stability[: min(self.supported, NAMED_COMPONENTS)] < STABLE).tolist()
        return [k for k in shaky if k not in self.blended]

    def names(self) -> list[Message]:
        shaky = {*self.blended, *self.unstable}
        if self.model.n >= FEW_ROWS:  # with fewer, one caution covers them all
            shaky |= set(range(self.supported, self.model.kept))
        return [Message("name.tentative", name=m.name) if k in shaky else m.name for k, m in enumerate(self.meanings)]


def _labels(components: Iterable[int]) -> list[str]:
    return [f"PC{k + 1}" for k in components]


def model_findings(reading: Reading, summary: Summary) -> list[Finding]:
    model, names = reading.model, reading.names()
    kept, p = model.kept, len(model.columns)
    parts = [
        Message("name.part", component=f"PC{k + 1}", name=names[k], ratio=model.ratios[k]) for k in range(min(kept, 3))
    ]
    values = {
        "columns": p,
        "kept": kept,
        "share": model.ratios[:kept].sum(),
        "supported": reading.supported,
        "n": model.n,
    }
    key = "noise" if reading.is_noise else "summary_one" if kept == 1 else "summary" if kept <= 3 else "summary_many"
    found = [Finding(f"pca.{key}", lead=True, parts=parts, name=names[0], **values)]

    variances = model.sd**2 / np.sum(model.sd**2)
    largest = int(np.argmax(variances))
    runner_up = np.sort(variances)[-2]
    if not summary["scale"] and variances[largest] > max(DOMINANT, UNIT_GAP * runner_up):
        column, share = model.columns[largest], variances[largest]
        found.append(
            Finding("pca.unit", "warning", lead=True, column=column, share=share, threshold=DOMINANT, gap=UNIT_GAP)
        )
    if reading.masked:
        found.append(Finding("pca.masked", "warning", lead=True))
    elif model.n < FEW_ROWS and reading.supported < kept:
        found.append(
            Finding("pca.few_rows", "warning", lead=True, n=model.n, supported=reading.supported, few=FEW_ROWS)
        )
    elif 0 < reading.supported < kept:
        found.append(Finding("pca.beyond", "note", components=_labels(range(reading.supported, kept)), **values))
    elif reading.supported > kept:
        found.append(Finding("pca.more", "note", **values))
    if reading.close:
        found.append(Finding("pca.close", "note", components=_labels(reading.blended), n=model.n))
    if reading.unstable:
        found.append(Finding("pca.unstable", "note", components=_labels(reading.unstable), threshold=STABLE))
    if reading.rotated is not None and reading.supported > 1:
        groups = [meaning(column, model.columns, reading.themes) for column in reading.rotated.T[:NAMED_COMPONENTS]]
        members = [group.positive + group.negative for group in groups]
        # Worth a sentence only where the rotation really sorts the variables into separate groups.
        if all(members) and sum(map(len, members)) <= 1.25 * len({name for group in members for name in group}):
            quoted = [Message("name.quoted", name=group.name) for group in groups]
            found.append(Finding("pca.rotated", groups=quoted, members=members, threshold=SALIENT))
    if summary.get("kmo", 1) < POOR_KMO and reading.supported and p > 2:
        found.append(Finding("pca.kmo", "note", kmo=summary["kmo"], threshold=POOR_KMO))
    return found


def component_findings(reading: Reading, sample: Sample) -> list[Finding]:
    """Each component's meaning and who sits at its ends. Noise has neither."""
    model, found = reading.model, []
    for k, name in enumerate(reading.names()[: 0 if reading.is_noise else NAMED_COMPONENTS]):
        what, label = reading.meanings[k], f"PC{k + 1}"
        key = what.kind + ("_reversed" if what.negative and not what.positive else "")
        values = {"positive": what.positive, "negative": what.negative, "ratio": model.ratios[k], "threshold": SALIENT}
        found.append(Finding(f"pca.{key}", component=label, name=name, kind=what.kind, **values))
        scores, count = sample.columns[label], 1 if model.n < 5 else 2 if model.n < 30 else 3
        high, low = sample.top(scores, count), sample.top(-scores, count)
        ends = {
            "who_high": sample.who(high),
            "who_low": sample.who(low),
            "highest": scores[high],
            "lowest": scores[low],
        }
        ordered = np.sort(scores)
        gap = min(ordered[count] - ordered[count - 1], ordered[-count] - ordered[-count - 1])
        is_tied = gap < 1e-9 * np.ptp(scores)
        found.append(Finding("pca.ends_tied" if is_tied else "pca.ends", component=label, **ends))
    return found


def row_findings(model: ComponentModel, sample: Sample, outliers: int) -> list[Finding]:
    found: list[Finding] = []
    for k in range(min(model.kept, NAMED_COMPONENTS) if model.n >= 10 else 0):  # among fewer, someone always dominates
        shares = sample.columns[f"PC{k + 1}"] ** 2 / ((model.n - 1) * model.eigenvalues[k])
        row = sample.top(shares, 1)[0]
        if shares[row] > DOMINANT:
            values = {
                "who": sample.who([row])[0],
                "component": f"PC{k + 1}",
                "share": shares[row],
                "threshold": DOMINANT,
            }
            found.append(Finding("pca.one_row", "warning", lead=len(found) < 2, **values))
    if outliers:
        rows = sample.top(sample.columns["oddness"], min(outliers, 5))
        key = "pca.outliers" if outliers <= 5 else "pca.many_outliers"
        found.append(
            Finding(key, "note", who=sample.who(rows), count=outliers, share=outliers / model.n, alpha=OUTLIER_ALPHA)
        )
    return found


def changes(old: AnyStage, new: AnyStage) -> list[Finding]:
    """Components are paired by the congruence of their loadings, so a flip or a swap is not taken for drift."""
    sheets = [stage.sheet("loadings") for stage in (old, new)]
    before, after = ({row[0]: row[1 : NAMED_COMPONENTS + 1] for row in sheet.rows} for sheet in sheets)
    if before.keys() != after.keys():
        return came_and_went("columns", before, after)
    match = eigen.congruence(np.array([after[name] for name in after]), np.array([before[name] for name in after]))
    ratios, found = [stage.sheet("variance").records for stage in (old, new)], []
    counts = {"old": old.summary["components"], "new": new.summary["components"]}
    if counts["old"] != counts["new"]:
        found.append(Finding("change.component_count", "note", **counts))
    taken: set[int] = set()
    for k, row in enumerate(match):
        was = int(np.argmax(np.abs(row)))
        values = {"component": f"PC{k + 1}", "was": f"PC{was + 1}", "congruence": row[was], "threshold": SAME_COMPONENT}
        values |= {"old": ratios[0][was]["ratio"], "new": ratios[1][k]["ratio"]}
        if abs(row[was]) < SAME_COMPONENT or was in taken:
            if k < match.shape[1]:
                found.append(Finding("change.component_new", "warning", **values))
            continue
        taken.add(was)
        key = ("swapped" if was != k else "same") + ("_flipped" if row[was] < 0 else "")
        found.append(Finding(f"change.component_{key}", "info" if key == "same" else "note", **values))
    return found
