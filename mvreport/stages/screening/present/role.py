"""One role, as stored: its counts, its sentences, how it is scored, and its chart."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from mvreport.core.message import Finding, Message, Person
from mvreport.document import plots
from mvreport.document.blocks import Block, Chart, Paragraph
from mvreport.stages.screening.present.checks import is_check
from mvreport.stages.screening.present.reasons import total_spec
from mvreport.stages.screening.records import RolePeople, RoleView, Stored

# The findings that are told further down, by their topic. All others lead the part.
_TOPICS = {
    "near_miss": "near_miss",
    **dict.fromkeys(("unadjusted_differ", "unadjusted_same"), "unadjusted"),
    "raw_totals_differ": "raw_totals",
    **dict.fromkeys(("error_known", "error_bound", "error_bound_wide", "reliable", "unreliable"), "behind"),
    **dict.fromkeys(("robust", "sensitive", "held", "raw_totals_same"), "behind"),
}


@dataclass
class ShownRole:
    stored: Stored
    position: int

    @property
    def view(self) -> RoleView:
        return self.stored.view["roles"][self.position]

    @property
    def name(self) -> str:
        return self.view["name"]

    @property
    def anchor(self) -> str:
        return f"{self.stored.folder.name}-role-{self.position + 1}"

    @property
    def people(self) -> RolePeople | None:
        return self.stored.people["roles"][self.position] if self.stored.people else None

    @cached_property
    def counts(self) -> dict[str, float]:
        return self.stored.sheet("roles").records[self.position]

    @property
    def shows_statuses(self) -> bool:
        return self.view["shows_statuses"]

    @property
    def has_total(self) -> bool:
        return self.view["decimals"] is not None

    @property
    def total_format(self) -> str:
        return total_spec(self.view["decimals"] or 0)

    @cached_property
    def findings(self) -> list[Finding]:
        return [own for own in self.stored.findings if own.values.get("role") == self.name and not is_check(own)]

    def told(self, topic: str | None) -> list[Block]:
        found = (own for own in self.findings if _TOPICS.get(own.key.removeprefix("screening.")) == topic)
        return [*self.stored.sentences(found)]

    def scoring(self) -> Paragraph:
        rows = [(row[0], weight) for row in self.stored.sheet("weights").rows if (weight := row[self.position + 1])]
        role = self.stored.options["roles"][self.name]
        if written := list(role.get("points") or role.get("weights") or {}):  # in the formula's own order
            rows.sort(key=lambda row: written.index(row[0]) if row[0] in written else 0)
        weights = [Message("screening.weight", subject=subject, weight=weight) for subject, weight in rows]
        if component := self.view["component"]:
            name = component["name"] if isinstance(component["name"], str) else Message.load(component["name"])
            told = [Message("screening.by_component", component=component["component"], name=name)]
        elif self.has_total:
            told = [Message("screening.by_points", weights=weights)]
        else:
            told = [Message("screening.by_weights", weights=weights), *self._worth()]
        if self.counts["seats"] and (mark := self.counts.get("pass_mark")) is not None:
            told.append(Message("screening.with_pass_mark", mark=mark))
        told += [Message("screening.minimum", subject=name, mark=mark) for name, mark in self.view["minimum"].items()]
        if subjects := self.view["tie_break"]:
            told.append(Message("screening.by_tie_break", subjects=subjects))
        return Paragraph(self.stored.words.format(told, "sentences"), aside=True)

    def _worth(self) -> Iterator[Message]:
        rows = [row for row in self.stored.sheet("scoring").records if row["role"] == self.name]
        if len(rows) > 1:
            worths = [Message("screening.worth", subject=row["subject"], worth=row["mark_worth"]) for row in rows]
            yield Message("screening.worths", worths=worths)

    @cached_property
    def chart(self) -> Chart | None:
        if not self.people or not (rows := self.people["chart"]):
            return None
        t, named = self.stored.words, [row | {"name": Person(row["name"])} for row in rows]
        axis = t("column.total" if self.has_total else "column.hensachi")
        plot = plots.Intervals(named, axis, self.people["cut"], t("screening.cut_line"))
        legend = t.format(list(self._legend(rows, self.people["cut"])), "sentences")
        return self.stored.chart(f"role-{self.position + 1}", plot, "cut", legend, role=self.name)

    def _legend(self, rows: list[plots.Interval], cut: float | None) -> Iterator[Message]:
        if not self.shows_statuses:
            yield Message("screening.chart_proposed" if self.counts["tied"] else "screening.chart_untied")
            return
        yield Message("screening.chart_colours")
        bands = [(row["low"], row["high"], row.get("tone")) for row in rows if row["low"] is not None]
        if bands:
            key = "screening.chart_bands_bound" if self.view["undeclared"] else "screening.chart_bands"
            yield Message(key, confidence=self.stored.summary["confidence"])
            if any(tone == "borderline" and high and cut and high < cut for _, high, tone in bands):
                yield Message("screening.chart_reserves")
            if len(bands) < len(rows):
                yield Message("screening.chart_held")
