"""One role's part of the section: who is proposed, then who is worth a second look, and the rest folded away."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from mvreport.core.message import Finding, Message, Person
from mvreport.core.numbers import number
from mvreport.document import plots
from mvreport.document.blocks import Bar, Block, Card, Cards, Chart, Fold, Paragraph, Part, Row
from mvreport.document.tables import Table, Tag
from mvreport.stages.screening.present_checks import is_check
from mvreport.stages.screening.reasons import Stored, reasons_of, total_spec
from mvreport.stages.screening.records import Changed, RolePeople, RoleView

MOST_OPEN = 40  # rows in a fold that starts open
SHORT_LIST = 12  # so few applicants stand in one table
# The findings that are told further down, by their topic. All others lead the part.
_TOPICS = {
    "near_miss": "near_miss",
    **dict.fromkeys(("unadjusted_differ", "unadjusted_same"), "unadjusted"),
    "raw_totals_differ": "raw_totals",
    **dict.fromkeys(("error_known", "error_bound", "error_bound_wide", "reliable", "unreliable"), "behind"),
    **dict.fromkeys(("robust", "sensitive", "held", "raw_totals_same"), "behind"),
}
Record = Mapping[str, object]


@dataclass
class RolePart:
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
    def is_rated(self) -> bool:
        """Without an estimate of the error, statuses and probabilities would only be noise on the page."""
        return self.counts["reliability"] is not None

    @property
    def shows_statuses(self) -> bool:
        return self.view.get("shows_statuses", self.is_rated)

    @property
    def has_total(self) -> bool:
        return self.view.get("decimals") is not None

    @cached_property
    def rows(self) -> list[Record]:
        rows = self.people["rows"] if self.people else []
        worded = zip(rows, reasons_of(self.stored, self.position, rows), strict=True)
        return [{**row, "applicant": Person(row["who"]), "total": row["score"], "reason": why} for row, why in worded]

    def part(self) -> Part:
        t, seats = self.stored.words, self.counts["seats"]
        is_short = len(self.rows) <= SHORT_LIST
        listed = [row for row in self.rows if row["proposal"] or is_short]
        blocks: list[Block] = [
            *self._told(None),
            self._scoring(),
            *([Row([self.chart])] if self.chart else []),
            *self._shortlist(listed, "screening.everyone" if is_short else "screening.shortlist"),
            *([] if is_short else self._second_look()),
            *self._told("near_miss"),
            *([] if is_short else self._near_misses()),
            *self._changed("unadjusted"),
            *self._changed("raw_totals"),
            *self._close_calls(),
            *self._rest([row for row in self.rows if not (row["proposal"] or is_short)]),
            *self._cards(),
            *([Fold(t("screening.behind"), behind)] if (behind := self._told("behind")) else []),
        ]
        cut = (
            t("screening.seats", seats=int(seats)) if seats else t("screening.pass_mark", mark=self.counts["pass_mark"])
        )
        return Part(t.name(self.name), blocks, cut, self.anchor)

    @cached_property
    def _findings(self) -> list[Finding]:
        return [own for own in self.stored.findings if own.values.get("role") == self.name and not is_check(own)]

    def _told(self, topic: str | None) -> list[Block]:
        found = (own for own in self._findings if _TOPICS.get(own.key.removeprefix("screening.")) == topic)
        return [*self.stored.sentences(found)]

    def _scoring(self) -> Paragraph:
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
        if subjects := self.view.get("tie_break"):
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
        if not self.shows_statuses and self.stored.format > 1:
            yield Message("screening.chart_proposed" if self.counts["tied"] else "screening.chart_untied")
            return
        yield Message("screening.chart_colours")
        bands = [(row["low"], row["high"], row.get("tone")) for row in rows if row["low"] is not None]
        if bands and "shows_statuses" not in self.view:  # an older run, whose bands compared two people
            yield Message("screening.chart_pair_bands", confidence=self.stored.summary["confidence"])
        elif bands:
            yield Message("screening.chart_bands_bound" if self.view["undeclared"] else "screening.chart_bands")
            if any(tone == "borderline" and high and cut and high < cut for _, high, tone in bands):
                yield Message("screening.chart_reserves")
            if len(bands) < len(rows):
                yield Message("screening.chart_held")

    def _table(
        self, caption: str, keys: Sequence[str], rows: Sequence[Record], whole: float, titled: bool = True
    ) -> Table:
        """`whole` is how many rows there are, of which the report may list only some."""
        stored = self.stored
        hidden = set() if self.shows_statuses or stored.format == 1 else {"status", "p_above_cut"}
        hidden |= {"hensachi"} if self.has_total else {"total"}
        hidden |= {key for key in ("p_above_cut", "weakness") if all(row[key] is None for row in rows)}
        everyone = stored.workbook or stored.path(f"reasons{stored.suffix}.csv")
        note = stored.words("screening.some_listed", shown=len(rows), total=int(whole), file=everyone)
        return stored.table(
            caption, [key for key in keys if key not in hidden], rows, note=note * (len(rows) < whole), titled=titled,
            formats={"total": total_spec(self.view.get("decimals") or 0)},
        )  # fmt: skip

    def _ranking(self, caption: str, rows: Sequence[Record], whole: float, titled: bool = True) -> Table:
        keys = ["applicant", "rank", "total", "proposal", "status", "hensachi", "p_above_cut", "reason"]
        return self._table(caption, keys, rows, whole, titled)

    @property
    def _shortlisted(self) -> float:
        return self.counts["proposed"] + self.counts["tied"] + self.counts["reserve"]

    def _shortlist(self, rows: list[Record], key: str) -> list[Table]:
        whole = self.counts["applied"] if key == "screening.everyone" else self._shortlisted
        return [self._ranking(self.stored.words(key), rows, whole)] if rows else []

    def _second_look(self) -> Iterator[Block]:
        """Those nearest the cut line, and then everyone who is borderline, on either side of it, in one place."""
        t, count = self.stored.words, int(self.counts["borderline"])
        rows = [row for row in self.rows if row["status"] == "borderline"]
        keys = ["applicant", "rank", "total", "proposal", "hensachi", "p_above_cut", "weakness"]
        nearest = next((own.values for own in self._findings if own.key.startswith("screening.nearest")), None)
        if nearest:
            first, last, whole = (cast(int, nearest[key]) for key in ("first", "last", "count"))
            near = [row for row in rows if first <= cast(int, row["rank"]) <= last]
            title = t("screening.nearest", count=whole)
            yield Fold(title, [self._table(title, keys, near, whole, False)], len(near) <= MOST_OPEN)
        if rows and self.is_rated:
            title = t("screening.second_look" if self.shows_statuses else "screening.second_look_bound", count=count)
            yield Fold(title, [self._table(title, keys, rows, count, False)], len(rows) <= MOST_OPEN and not nearest)

    def _near_misses(self) -> list[Table]:
        rows = [row for row in self.rows if row.get("remark") in ("near_blank", "near_minimum")]
        return (
            [self.stored.table(self.stored.words("screening.near_misses"), ["applicant", "reason"], rows)]
            if rows
            else []
        )

    def _changed(self, alternative: str) -> list[Block]:
        rows = [
            {**row, "applicant": Person(row["who"]), "effect": f"{alternative}_{_effect(row)}"}
            for row in (self.people.get("changed", []) if self.people else [])
            if row["alternative"] == alternative
        ]
        told, title = self._told(alternative), self.stored.words(f"screening.{alternative}")
        table = self.stored.table(title, ["applicant", "effect", "rank", "other_rank"], rows, titled=False)
        return [*told, Fold(title, [table])] if rows else told

    def _close_calls(self) -> list[Fold]:
        rows = [
            {
                "pair": Person(
                    self.stored.words(
                        "screening.versus", inside=Person(call["inside"]), outside=Person(call["outside"])
                    )
                ),
                "p_ahead": call["probability"],
                "differences": Person(self.stored.words.format(list(map(Message.load, call["subjects"])))),
            }
            for call in (self.people["calls"] if self.people else [])
        ]
        title = self.stored.words("screening.calls")
        return [Fold(title, [self.stored.table(title, list(rows[0]), rows, titled=False)])] if rows else []

    def _rest(self, rows: list[Record]) -> list[Fold]:
        title = self.stored.words("screening.rest")
        return (
            [Fold(title, [self._ranking(title, rows, self.counts["applied"] - self._shortlisted, False)])]
            if rows
            else []
        )

    def _cards(self) -> list[Fold]:
        if not self.people or not self.people["cards"]:
            return []
        t, cards = self.stored.words, []
        for row in self.people["cards"]:
            bars = [
                Bar(t.name(name), min(max(((value or 20) - 20) / 60, 0), 1), number(value, "f1"), number(mark))
                for name, mark, value in zip(self.stored.view["subjects"], row["marks"], row["profile"], strict=True)
            ]
            total = number(row["score"], total_spec(self.view.get("decimals") or 0))
            key = "screening.card_total" if self.has_total else "screening.card_rank"
            subtitle = [t(key, rank=row["rank"], hensachi=row["hensachi"], total=total)]
            subtitle += [t.label("value", row["proposal"])] if row["proposal"] and self.shows_statuses else []
            code = row["status"] if self.shows_statuses else row["proposal"] or "not_proposed"
            cards.append(Card(Person(row["who"]), Tag(t.label("value", code), code), " · ".join(subtitle), bars))
        title = t("screening.cards", shown=len(cards), total=self.people["deserving"])
        return [Fold(title, [Paragraph(t("screening.cards_note"), aside=True), Cards(cards)], len(cards) <= 6)]


def _effect(row: Changed) -> str:
    return "tied" if row.get("is_tied") else "in" if row["is_in"] else "out"
