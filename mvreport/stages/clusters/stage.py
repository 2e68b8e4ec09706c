"""The `clusters` stage's options, and its steps from a sample to everyone's type."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

import numpy as np
from pydantic import ConfigDict, Field, PlainValidator

from mvreport.core.errors import Mistake
from mvreport.core.message import Message
from mvreport.stages.base import AnyResult, Context, Link, Made, Maker, Result, Stage, Steps, need_rows
from mvreport.stages.clusters import categories, findings, rows, sample, search, tables
from mvreport.stages.clusters.model import AppliedClusters, ClusterModel
from mvreport.stages.clusters.present import FORMATS, present
from mvreport.stages.clusters.records import People, Summary, View
from mvreport.stages.components import ComponentModel, has_names
from mvreport.stages.measures import Measure
from mvreport.stages.naming import Namer
from mvreport.stages.weights import tell_weights
from mvreport.stats.simulate import SEED
from mvreport.store.stored import AnyStage

MOST_CLUSTERS = 20


def _count(value: object) -> int | str:
    text = str(value).strip().lower()
    if text == "auto" or (text.isdecimal() and 2 <= int(text) <= MOST_CLUSTERS):
        return text if text == "auto" else int(text)
    raise Mistake(Message("clusters.bad_count", value=str(value), limit=MOST_CLUSTERS))


class Clusters(Stage):
    model_config = ConfigDict(serialize_by_alias=True)

    type: Literal["clusters"]
    source: str = Field(alias="from")
    """The pca stage whose kept scores are clustered."""
    count: Annotated[int | str, PlainValidator(_count, json_schema_input_type=int | Literal["auto"])] = "auto"
    """The number of clusters, from 2 to 20, or `auto` to choose among 2 to 8."""

    formats, application, main_column = FORMATS, AppliedClusters, "cluster"
    present, changes = staticmethod(present), staticmethod(findings.changes)
    names_rows = False

    def links(self) -> list[Link]:
        return [Link(self.source, ("from",), ComponentModel)]

    def run(self, context: Context) -> Steps[Result[Summary, View, People]]:
        source = context.results[self.source]
        components: ComponentModel = source.model
        values = yield from sample.gather(components.columns)
        need_rows(values.shape[1], 3, Message("clusters.purpose"), context.table)
        model, found = search.fit(components, values, self.count if isinstance(self.count, int) else None)
        task = partial(rows.assign, model, has_names(context.table), categories.named_categories(context))
        members: rows.Members = yield task
        assert members.points

        profiles, means = tables.profiles_of(components, members)
        n, namer = sum(profile.n for profile in profiles), Namer(components, context.table.schema.about)
        names = findings.names(profiles, namer)
        summary = Summary(
            n=n, count=len(profiles), natural=found.is_natural, natural_count=found.natural_count,
            components=model.centres.shape[1], explained=tables.explained(model, profiles, members.points),
            fitted_rows=len(found.chosen.labels), seed=SEED,
        )  # fmt: skip
        typical = [[row.who for row in near.rows] for _, near in sorted(members.typical.items())]
        told = [
            *categories.match(members.categories),
            *findings.verdict(summary, profiles, names, is_shaped=model.axes is not None),
            *findings.about_components(source.findings),
            *(findings.sentence(profile, name, namer) for profile, name in zip(profiles, names, strict=True)),
            *(findings.typical(cluster, who) for cluster, who in enumerate(typical, 1)),
        ]
        sheets = {"profiles": tables.profile_sheet(components, profiles), "counts": tables.counts_sheet(found)}
        model = replace(model, shares=np.array([profile.n / n for profile in profiles]))
        view = tables.view_of(model, profiles, names, means, source.view.get("names", []))
        result = Result(
            summary, view, People(sample=tables.points_of(members), typical=typical), told, sheets, model=model
        )
        tell_weights(result, context.table, members.points.effective_n)
        # Where the components lack the same rows, their stage has given the caution.
        return result.leaving_out(members.left_out, n, "rows.left_out" if n == components.n else None)

    @staticmethod
    def makes(column: str) -> Literal["label"] | None:
        return "label" if column == "cluster" else None

    def maker(self, made: Made, result: AnyResult) -> Maker:
        model: ClusterModel = result.model
        return model.labels

    @staticmethod
    def level_names(stored: AnyStage) -> dict[str, Message]:
        return {
            str(own["cluster"]): Message("clusters.level", cluster=own["cluster"], name=Message.load(own["name"]))
            for own in stored.view["types"]
        }

    @staticmethod
    def measures(stored: AnyStage) -> list[Measure]:
        return [Measure("clusters", "", stored.summary["count"])]

    @staticmethod
    def too_few(stored: AnyStage, least: int) -> set[tuple[str, ...]]:
        """The smallest clusters, until they have enough rows together: the totals would give one small cluster away."""
        hidden, count = set[str](), 0
        for own in sorted(stored.view["types"], key=lambda own: own["n"]):
            if own["n"] < least or 0 < count < least:
                hidden, count = hidden | {own["key"]}, count + own["n"]
        return {(key,) for key in hidden}
