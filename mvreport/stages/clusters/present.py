"""The section of a `clusters` stage."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.message import Message, Person
from mvreport.core.numbers import column_spec
from mvreport.document import plots
from mvreport.document.blocks import Block, Chart, Fold, Paragraph, Row
from mvreport.document.sections import KeyFigure, Section, Slide
from mvreport.document.tables import Cell, Column, Table
from mvreport.stages.base import MOST_SHOWN_COLUMNS
from mvreport.stages.clusters.records import People, Summary, View
from mvreport.stages.components import largest_first
from mvreport.stages.scan import records_of
from mvreport.stages.shown import Shown
from mvreport.store.tables import read_rows

Stored = Shown[Summary, View, People]
ALL_LABELLED = 16
_WEIGHTS = "weights.effective"
FORMATS = {
    **dict.fromkeys(("cluster", "clusters"), "int"),
    **dict.fromkeys(("row_share", "between_share"), "pct"),
    **dict.fromkeys(("silhouette", "valley"), "f2"),
    "cluster_key": "text",
    "valley_p": "p",
}


def present(stored: Stored) -> Section:
    t, summary = stored.words, stored.summary
    charts, types = [*_score_plot(stored), *_profile_chart(stored)], _types(stored)
    told = [found for found in stored.findings if found.key not in ("clusters.list", "clusters.typical", _WEIGHTS)]
    blocks: list[Block] = list(stored.sentences(found for found in told if found.severity != "note"))
    if charts:
        blocks.append(Row(charts))
    if stored.view["types"]:
        blocks += [types, Fold.if_long(_means(stored))]
    blocks += stored.sentences(found for found in told if found.severity == "note")
    blocks += [*_members(stored), _details(stored)]
    kind = t("clusters.natural" if summary["natural"] else "clusters.segments")
    heading = stored.column("cluster", "prose")
    return stored.section(
        blocks,
        rosters=stored.roster("members", ["cluster"], partial(_by_name, stored), {"cluster": heading}),
        figures=[
            KeyFigure(t("column.clusters"), t.format(summary["count"]), kind),
            KeyFigure(t("column.used"), t.format(summary["n"])),
        ],
        picture=charts[0 if summary["natural"] else -1] if charts else None,
        answer=types if stored.view["types"] else None,
        slides=[_slide(stored, charts[-1])] if stored.view["types"] else [],
    )


def _slide(stored: Stored, profiles: Chart) -> Slide:
    key = "clusters.slide_natural" if stored.summary["natural"] else "clusters.slide_segments"
    told = [found for found in stored.findings if found.key.startswith(("clusters.category", "clusters.type_"))]
    told = told if len(told) <= 3 else [found for found in told if found.key == "clusters.category"]
    return Slide(stored.words(key, **stored.summary), profiles, stored.sentences(told))


def _title(stored: Stored, cluster: int) -> str:
    return stored.words("clusters.type", cluster=cluster)


def _names(stored: Stored) -> dict[int, str]:
    return {
        own["cluster"]: stored.words("clusters.named", cluster=own["cluster"], name=Message.load(own["name"]))
        for own in stored.view["types"]
    }


def _by_name(stored: Stored) -> Iterator[pa.Table]:
    """Each row's type, in words."""
    named = _names(stored)
    names = arrow.texts(named.get(number) or _title(stored, number) for number in range(stored.summary["count"] + 1))
    for part in read_rows(stored.row_tables["members"]):
        yield part.set_column(part.column_names.index("cluster"), "cluster", names.take(part["cluster"]))


def _types(stored: Stored) -> Table:
    t, typical = stored.words, stored.people["typical"] if stored.people and not stored.is_nameless else []
    columns = [stored.column("cluster", "text"), Column(t("clusters.name"), "prose")]
    columns += [stored.column("n"), stored.column("row_share")]
    rows: list[list[Cell]] = []
    shares = {row[1]: row[3] for row in stored.sheet("profiles").rows}
    for own in stored.view["types"]:
        name, share = t.format(Message.load(own["name"])), shares[own["key"]]
        rows.append([_title(stored, own["cluster"]), name, own["n"], share])
        if typical:
            rows[-1].append(Person(t.format(list(map(Person, typical[own["cluster"] - 1])), "all")))
    if typical:
        columns.append(Column(t("clusters.typical"), "text"))
    return Table(t("clusters.types"), columns, rows)


def _means(stored: Stored) -> Table:
    t, view = stored.words, stored.view
    columns = [stored.column("variable"), *(Column(_title(stored, own["cluster"])) for own in view["types"])]
    rows: list[list[Cell]] = []
    for index, name in enumerate(view["variables"]):
        unit = stored.about.get(name, {}).get("unit")
        label = t("clusters.with_unit", name=name, unit=unit) if unit else t.name(name)
        rows.append([label, *(own["means"][index] for own in view["types"]), view["means"][index]])
    file = stored.file_of("profiles")
    note = stored.noted("", file if len(rows) < len(stored.sheet("profiles").columns) - 4 else "")
    return Table(t("table.profiles"), [*columns, Column(t("clusters.everyone"))], rows, note, file)


def _labelled(stored: Stored) -> list[int]:
    assert stored.people
    who, typical = stored.people["sample"]["who"], stored.people["typical"]
    return list(range(len(who))) if len(who) <= ALL_LABELLED else [who.index(own[0]) for own in typical]


def _score_plot(stored: Stored) -> list[Chart]:
    if not stored.people:
        return []
    t, view, sample = stored.words, stored.view, stored.people["sample"]
    axes = [t("clusters.axis", component=f"PC{k}", ratio=ratio) for k, ratio in enumerate(view["plane"], 1)]
    for k, name in enumerate(map(Message.load, view["axes"])):
        axes[k] = t("clusters.named_axis", component=f"PC{k + 1}", name=name, ratio=view["plane"][k])
    names = _names(stored)
    classes = [names.get(cluster) or _title(stored, cluster) for cluster in sample["cluster"]]
    plot = plots.Plane(
        [*axes, ""][:2], sample["PC1"], sample["PC2"], sample["who"], classes=classes, named=_labelled(stored)
    )
    more = [t("clusters.spare")] if view["has_spare"] else []
    if (count := stored.summary["components"]) > 2:
        more = [t("clusters.hidden_axes", count=count)]
    if (drawn := len(sample["who"])) < stored.summary["n"]:
        more.append(t("clusters.sampled", shown=drawn, n=stored.summary["n"]))
    return [stored.chart("scores", plot, "cluster_scores", t.format(more, "sentences"))]


def _profile_chart(stored: Stored) -> list[Chart]:
    t, view = stored.words, stored.view
    if not view["types"]:
        return []
    profiles = np.array([own["profile"] for own in view["types"]])
    shown = np.sort(largest_first(np.abs(profiles).max(axis=0))[:MOST_SHOWN_COLUMNS])
    series = [
        plots.Series(name, own[shown].tolist()) for name, own in zip(_names(stored).values(), profiles, strict=True)
    ]
    plot = plots.Lines(t("clusters.standard"), [t.name(view["variables"][index]) for index in shown], series, mark=0)
    more = t("clusters.some_variables", count=len(shown)) if len(shown) < len(view["variables"]) else ""
    return [stored.chart("profiles", plot, "cluster_profiles", more)]


def _members(stored: Stored) -> list[Block]:
    if not stored.people:
        return []
    t, sample = stored.words, stored.people["sample"]
    if len(rows := records_of(sample)) < stored.summary["n"]:
        return [Paragraph(t("clusters.members_file", file=stored.file_of("members")), aside=True)]
    axes = ["PC1", "PC2"][: len(stored.view["plane"])]
    formats = dict.fromkeys(axes, column_spec(sample["PC1"], 2))
    rows.sort(key=lambda row: row["cluster"])
    table = stored.table(t("table.members"), ["who", "cluster", *axes], rows, source="members", formats=formats)
    return [Fold.if_long(table)]


def _details(stored: Stored) -> Fold:
    t, summary = stored.words, stored.summary
    key = "clusters.method_shaped" if stored.view["is_shaped"] else "clusters.method"
    method = [t(key, components=summary["components"], explained=summary["explained"])]
    if summary["fitted_rows"] < summary["n"]:
        method.append(t("clusters.fitted_on", rows=summary["fitted_rows"]))
    if stored.options.get("count", "auto") == "auto":
        method.append(t("clusters.chosen_natural" if summary["natural"] else "clusters.chosen_segments"))
    counts = stored.stored_table("counts", stored.sheet("counts").columns, t("clusters.counts_note"))
    weights = stored.sentences(found for found in stored.findings if found.key == _WEIGHTS)
    return stored.details([Paragraph(t.format(method, "sentences")), *weights, counts])
