"""One role's part of the section: who is proposed, then who is worth a second look, and the rest folded away."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from mvreport.core.message import Message, Person
from mvreport.core.numbers import number
from mvreport.document.blocks import Bar, Block, Card, Cards, Fold, Paragraph, Part, Row
from mvreport.document.tables import Table, Tag
from mvreport.stages.screening.present.reasons import reasons_of
from mvreport.stages.screening.present.role import ShownRole
from mvreport.stages.screening.records import Carded, Changed

SHORT_LIST = 12  # so few applicants stand in one table
MOST_OPEN_ROWS, MOST_OPEN_CARDS = 40, 6  # in a fold that starts open
_RANKING = ("applicant", "rank", "total", "proposal", "status", "hensachi", "p_above_cut", "reason")
_SECOND_LOOK = ("applicant", "rank", "total", "hensachi", "proposal", "p_above_cut", "across", "p_ahead", "look_at")
_IF_ANY = ("p_above_cut", "across", "p_ahead", "look_at", "reason")  # columns that are left out where empty
Record = Mapping[str, object]


def role_part(role: ShownRole) -> Part:
    t, seats = role.stored.words, role.counts["seats"]
    cut = t("screening.seats", seats=int(seats)) if seats else t("screening.pass_mark", mark=role.counts["pass_mark"])
    return Part(t.name(role.name), list(_blocks(role)), cut, role.anchor)


def _blocks(role: ShownRole) -> Iterator[Block]:
    t, rows, counts = role.stored.words, _rows(role), role.counts
    is_long, shortlisted = len(rows) > SHORT_LIST, counts["proposed"] + counts["tied"] + counts["reserve"]
    yield from role.told(None)
    yield role.scoring()
    if role.chart:
        yield Row([role.chart])
    if is_long and (shortlist := [row for row in rows if row["proposal"]]):
        yield _table(role, t("screening.shortlist"), _RANKING, shortlist, shortlisted)
    if rows and not is_long:
        yield _table(role, t("screening.everyone"), _RANKING, rows, counts["applied"])
    yield from role.told("near_miss")
    if in_doubt := _second_look(role, rows):
        yield _folded(in_doubt, is_open=is_long)
    yield from _changed(role, "unadjusted")
    yield from _changed(role, "raw_totals")
    if is_long and (rest := [row for row in rows if not row["proposal"]]):
        yield _folded(_table(role, t("screening.rest"), _RANKING, rest, counts["applied"] - shortlisted))
    yield from _cards(role)
    if behind := role.told("behind"):
        yield Fold(t("screening.behind"), behind)


def _rows(role: ShownRole) -> list[Record]:
    rows = role.people["rows"] if role.people else []
    worded = zip(rows, reasons_of(role.stored, role.position, rows, is_brief=len(rows) > SHORT_LIST), strict=True)
    return [
        {**row, "applicant": Person(row["who"]), "total": row["score"], "reason": why or None} for row, why in worded
    ]


def _table(role: ShownRole, caption: str, keys: Sequence[str], rows: Sequence[Record], whole: float) -> Table:
    """`whole` is how many rows there are, of which the report may list only some."""
    stored, note = role.stored, ""
    hidden = set() if role.shows_statuses else {"status", "p_above_cut", "p_ahead"}
    hidden |= {"hensachi"} if role.has_total else {"total"}
    hidden |= {key for key in _IF_ANY if key in keys and all(row[key] is None for row in rows)}
    if len(rows) < whole:
        everyone = stored.workbook or stored.path(f"reasons{stored.suffix}.csv")
        note = stored.words("screening.some_listed", shown=len(rows), total=int(whole), file=everyone)
    shown = [key for key in keys if key not in hidden]
    return stored.table(caption, shown, rows, note=note, formats={"total": role.total_format})


def _folded(table: Table, is_open: bool = False) -> Fold:
    return Fold(table.caption, [replace(table, titled=False)], is_open and len(table.rows) <= MOST_OPEN_ROWS)


def _second_look(role: ShownRole, rows: list[Record]) -> Table | None:
    t, listed = role.stored.words, {row["who"]: row for row in rows}
    entries = role.people["second_look"] if role.people else []
    shown = []
    for entry in entries:
        row, differences = listed[entry["who"]], list(map(Message.load, entry["differences"]))
        if across := entry["across"]:
            compared = {"across": Person(across), "p_ahead": entry["p_ahead"], "p_above_cut": None}
            shown.append({**row, **compared, "look_at": Person(t.format(differences))})
        else:
            shown.append({**row, "across": None, "p_ahead": None, "look_at": row["reason"]})
    if not shown:
        return None
    table = _table(role, t("screening.second_look", count=len(shown)), _SECOND_LOOK, shown, len(shown))
    return replace(table, note=t("screening.second_look_note"))


def _changed(role: ShownRole, alternative: str) -> Iterator[Block]:
    yield from role.told(alternative)
    rows = [
        {**row, "applicant": Person(row["who"]), "effect": f"{alternative}_{_effect(row)}"}
        for row in (role.people["changed"] if role.people else [])
        if row["alternative"] == alternative
    ]
    if rows:
        title = role.stored.words(f"screening.{alternative}")
        yield _folded(role.stored.table(title, ["applicant", "effect", "rank", "other_rank"], rows))


def _effect(row: Changed) -> str:
    if row.get("is_tied"):
        return "tied"
    return "in" if row["is_in"] else "out"


def _cards(role: ShownRole) -> Iterator[Fold]:
    if role.people and (cards := [_card(role, row) for row in role.people["cards"]]):
        t = role.stored.words
        title = t("screening.cards", shown=len(cards), total=role.people["deserving"])
        yield Fold(
            title, [Paragraph(t("screening.cards_note"), aside=True), Cards(cards)], len(cards) <= MOST_OPEN_CARDS
        )


def _card(role: ShownRole, row: Carded) -> Card:
    t = role.stored.words
    bars = [  # they run from a 偏差値 of 20 to one of 80
        Bar(t.name(name), min(max(((hensachi or 20) - 20) / 60, 0), 1), number(hensachi, "f1"), number(mark))
        for name, mark, hensachi in zip(role.stored.view["subjects"], row["marks"], row["profile"], strict=True)
    ]
    key = "screening.card_total" if role.has_total else "screening.card_rank"
    subtitle = t(key, rank=row["rank"], hensachi=row["hensachi"], total=number(row["score"], role.total_format))
    if role.shows_statuses and row["proposal"]:
        subtitle += f" · {t.label('value', row['proposal'])}"
    code = row["status"] if role.shows_statuses else row["proposal"] or "not_proposed"
    return Card(Person(row["who"]), Tag(t.label("value", code), code), subtitle, bars)
