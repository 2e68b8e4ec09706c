"""A role's tables of people: its list, its groups, what other rules would change, and the cards."""

from collections.abc import Mapping, Sequence

import numpy as np
import pyarrow.compute as pc

from mvreport.core import arrow
from mvreport.core.message import Person
from mvreport.core.numbers import number
from mvreport.document.blocks import Bar, Card, Cards, Fold, Paragraph
from mvreport.document.tables import Column, Table, Tag
from mvreport.stages.screening.present.reasons import alike
from mvreport.stages.screening.present.role import Record, ShownRole, mark_spec
from mvreport.stages.screening.records import MOST_NAMED, Stored, Trial

MOST_MARKS = 6  # columns of them, in a list
MOST_GROUPS = 60


def filled(
    stored: Stored, caption: str, columns: Mapping[str, Column], rows: Sequence[Record], note: str = ""
) -> Table | None:
    """A table of those columns in which any row has a value."""
    kept = {key: own for key, own in columns.items() if any(row.get(key) is not None for row in rows)}
    cells = [[stored.cell(row[key], stored.format_of(key)) for key in kept] for row in rows]
    return Table(caption, list(kept.values()), cells, note) if len(kept) > 1 else None


def names(stored: Stored, who: Sequence[str], count: int, most: int = MOST_NAMED) -> Person | None:
    """For a cell: the first few of `count` people, and how many more."""
    if len(who) == count <= most + 1:
        return Person(stored.words.format(list(map(Person, who)), "all")) if who else None
    key, shown = "screening.more_people" if who else "screening.so_many", list(map(Person, who[:most]))
    return Person(stored.words(key, who=shown, count=count - len(shown)))


def people(role: ShownRole) -> Table | None:
    stored, t, rows = role.stored, role.stored.words, role.rows
    columns = {key: stored.column(key) for key in ("applicant", "rank")} | {role.score: role.score_column}
    columns |= {key: stored.column(key) for key in ["hensachi" if role.is_ranking else "standing"]}
    if within := stored.options.get("rank_within"):
        columns |= {"group": Column(t.name(within), "text"), "rank_within": stored.column("rank_within")}
    if role.view["shows_statuses"]:
        columns["p_above_cut"] = stored.column("p_above_cut")
    for subject in role.weights if 1 < len(role.weights) <= MOST_MARKS else []:
        marks = np.array([row[f"mark_{subject}"] for row in rows], float)
        columns[f"mark_{subject}"] = Column(t.name(subject), mark_spec(marks, role.decimals_for(subject)))
    columns["note"] = stored.column("note", "prose")
    applied, everyone = int(role.counts["applied"]), stored.workbook or stored.path(f"reasons{stored.suffix}.csv")
    note = t("screening.some_listed", shown=len(rows), total=applied, file=everyone) if len(rows) < applied else ""
    return filled(stored, t("screening.everyone", role=role.name), columns, rows, note)


def groups(role: ShownRole) -> Table | None:
    """With `rank_within`: each group's size, its mean score, and who comes first in it."""
    if not role.is_ranking or not role.ranking or not (column := role.stored.options.get("rank_within")):
        return None
    stored, t, rows = role.stored, role.stored.words, list[Record]()
    ranking = role.ranking.filter(pc.is_valid(role.ranking["rank_within"]))
    scores, ranks = arrow.to_numpy(ranking[role.score]), arrow.to_numpy(ranking["rank_within"])
    for case, own in sorted(alike(ranking.select(["group"])), key=lambda group: -scores[group[1]].mean())[:MOST_GROUPS]:
        first = own[ranks[own] == 1]
        who = [row["applicant"] for row in role.records(ranking.take(arrow.array(first[: MOST_NAMED + 1])))]
        rows.append(case | {"people": len(own), "mean": scores[own].mean(), "first": names(stored, who, len(first))})
    columns = {"group": Column(t.name(column), "text"), "people": stored.column("people")}
    columns |= {"mean": stored.column(f"mean_{role.score}"), "first": stored.column("first", "prose")}
    return filled(stored, t("screening.by_group", column=column), columns, rows)


def what_if(role: ShownRole, has_names: bool) -> Table | None:
    stored, t, trials, tied = role.stored, role.stored.words, role.people["what_if"], role.counts["tied"]

    def row(trial: Trial) -> Record:
        if trial["subject"]:
            key = "halved" if trial["amount"] < 1 else "doubled"
        else:
            key = "more_seats" if trial["amount"] > 0 else "fewer_seats"
        change = t(f"screening.{key}", subject=trial["subject"], count=int(abs(trial["amount"])))
        groups = {"came": trial["came"], "went": trial["went"], "tied_then": trial["tied"]}
        cells = {key: names(stored, own["who"] if has_names else [], own["count"]) for key, own in groups.items()}
        return {"change": change, **cells}

    def matters(trial: Trial) -> bool:
        return bool(trial["came"]["count"] or trial["went"]["count"] or trial["tied"]["count"] != tied)

    rows = [row(own) for own in trials if not own["subject"] or matters(own)]
    columns = {key: stored.column(key) for key in ("change", "came", "went", "tied_then")}
    note = t("screening.what_if_note") if len(rows) < len(trials) else ""
    return filled(stored, t("screening.what_if", role=role.name), columns, rows, note)


def cards(role: ShownRole) -> Fold | None:
    t, found = role.stored.words, list[Card]()
    for row in [row for row in role.rows if row["rank"]][: role.stored.options.get("cards", 0)]:
        bars = []
        for name in role.stored.view["subjects"]:
            hensachi = row[f"hensachi_{name}"]
            length = min(max(((hensachi or 20) - 20) / 60, 0), 1)  # from a 偏差値 of 20 to one of 80
            bars.append(Bar(t.name(name), length, number(hensachi, "f1"), number(row[f"mark_{name}"])))
        tag = Tag(t.label("value", row["standing"]), row["standing"])
        found.append(Card(row["applicant"], tag, t("screening.card_rank", **row), bars))
    note = Paragraph(t("screening.cards_note"), aside=True)
    return Fold(t("screening.cards"), [note, Cards(found)]) if found else None
