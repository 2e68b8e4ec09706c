"""The parts of the section that check the selection: its raters and its fairness."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from statistics import fmean

from mvreport.core.message import Finding, Message, Person
from mvreport.document.blocks import Block, Fold, Paragraph, Part
from mvreport.document.sections import Slide
from mvreport.document.tables import Table
from mvreport.prepare.about import lineage
from mvreport.prepare.account import Account
from mvreport.prepare.entries import Rater, Rating
from mvreport.stages.screening.records import Stored
from mvreport.store.stored import Stored as Run

MOST_ROWS, MOST_OPEN_ROWS, MOST_ON_A_SLIDE = 300, 16, 10
FAIRNESS = tuple(f"screening.{key}" for key in ("rates", "scores", "impact", "no_impact"))
_IF_ANY = ("tied", "subject", "subject_gap")  # columns that are left out where they are empty
VALIDITY = tuple(f"screening.{key}" for key in ("valid", "invalid", "predictors", "points"))


def is_check(found: Finding) -> bool:
    return found.key.startswith((*FAIRNESS, *VALIDITY))


def claim(stored: Stored, found: Finding) -> str:
    """A finding in a few words, as the title of a slide."""
    return stored.words(found.key.replace("screening.", "slide."), **found.values)


def parts(stored: Stored) -> Iterator[tuple[Part, list[Slide]]]:
    if raters := list(_raters(stored, _ratings(stored))):
        yield Part(stored.words("screening.raters"), raters, anchor=f"{stored.folder.name}-raters"), []
    if stored.options.get("fairness"):
        yield _fairness(stored)


def _accounts(stored: Stored) -> list[Account]:
    """Of every dataset, since the marks may be a joined one's."""
    return list(Run(stored.folder.parent).contents["datasets"].values())


def _ratings(stored: Stored) -> list[Rating]:
    ratings = [rating for account in _accounts(stored) for rating in account.get("ratings", [])]
    return [rating for rating in ratings if rating["column"] in stored.view["rated"]]


def adjustments(stored: Stored) -> dict[str, list[str]]:
    """Each subject that is evened out, or made from such marks, and between what: raters, electives or groups."""
    t, causes = stored.words, defaultdict[str, list[str]](list)
    for account in _accounts(stored):
        for rating in (rating for rating in account.get("ratings", []) if rating["reliability"]):
            causes[rating["column"]].append(t("feedback.raters"))
        for done in account.get("adjustments", []):
            if stored.about.get(done["column"], {}).get("made") == "one_of":
                causes[done["column"]].append(t("feedback.electives"))
            if done["within"]:
                causes[done["column"]].append(t("feedback.groups", column=done["within"]))
    sources = {name: lineage(stored.about, [name]) for name in stored.view["subjects"]}
    return {name: own for name, parts in sources.items() if (own := [c for part in parts for c in causes[part]])}


def _parts_of(stored: Stored, columns: list[str]) -> set[str]:
    return {part for column in columns for part in stored.about.get(column, {}).get("parts", [])}


def panel_cautions(stored: Stored) -> Iterator[Finding]:
    """Between panels that share nobody, the ranking takes the marks as given, unless `adjust` evened them out."""
    ratings = _ratings(stored)
    evened = [own["column"] for account in _accounts(stored) for own in account.get("adjustments", []) if own["within"]]
    passed_over = {*evened, *_parts_of(stored, evened), *_parts_of(stored, [own["column"] for own in ratings])}
    for rating in ratings:
        if rating["panels"] > 1 and rating["column"] not in passed_over:
            means = _panel_means(rating["raters"])  # a report without individuals has none
            told = [Message("screening.panel_means", low=min(means), high=max(means))] if means else []
            values = {"column": rating["column"], "panels": rating["panels"], "means": told}
            yield Finding("screening.panels", "warning", lead=True, **values)


def _panel_means(raters: list[Rater]) -> list[float]:
    panels = [[own for own in raters if own["panel"] == panel] for panel in {own["panel"] for own in raters}]
    return [fmean([own["mean"] for own in panel], [own["count"] for own in panel]) for panel in panels]


def _raters(stored: Stored, ratings: list[Rating]) -> Iterator[Block]:
    """Where the marks add up to a total, the total's raters are shown, and each mark's are folded away."""
    in_totals = _parts_of(stored, [own["column"] for own in ratings])
    named = [own for own in ratings if own["raters"]]  # a report without individuals has none
    yield from stored.sentences(panel_cautions(stored))
    yield from (_harshness(stored, own) for own in named if own["column"] not in in_totals)
    if details := [_harshness(stored, own) for own in named if own["column"] in in_totals]:
        yield Fold(stored.words("screening.raters_by_part"), details)


def _harshness(stored: Stored, rating: Rating) -> Table:
    t, is_adjusted = stored.words, rating["reliability"] is not None
    raters = sorted(rating["raters"], key=lambda rater: (-rater["harshness"], rater["mean"]))
    keys = ["rater", "marked", "mean"]
    keys += ["harshness"] if is_adjusted else []
    keys += ["panel"] if 1 < rating["panels"] < rating["count"] else []
    rows = [{**rater, "rater": Person(rater["name"]), "marked": rater["count"]} for rater in raters]
    caption = t("screening.raters_of", column=rating["column"])
    note = t("screening.harshness_note" if is_adjusted else "screening.raters_apart", column=rating["column"])
    return stored.table(caption, keys, rows, note=note, formats={"mean": "f2"})


def _fairness(stored: Stored) -> tuple[Part, list[Slide]]:
    t, found = stored.words, [found for found in stored.findings if found.key.startswith(FAIRNESS)]
    blocks: list[Block] = [*stored.sentences(found)]
    rates = ["role", "step", "group", "people", "passed", "tied", "rate", "impact_ratio", "p", "verdict"]
    gaps = ["role", "group", "people", "mean_hensachi", "gap", "p", "verdict", "subject", "subject_gap"]
    slides = []
    for column in dict.fromkeys(str(own.values["column"]) for own in found):
        blocks += _by_group(stored, "fairness", column, t("screening.rates", column=column), rates)
        blocks += _by_group(stored, "score_gaps", column, t("screening.gaps", column=column), gaps)
        slides += _slide(stored, column, [own for own in found if own.values["column"] == column])
    notes = [t("screening.fairness_note", least=stored.view["least_group"])]
    if any(stored.sheet("roles").column("tied")):
        notes.append(t("screening.fairness_ties"))
    blocks.append(Paragraph(t.format(notes, "sentences"), aside=True))
    answer = t(f"screening.fairness_{_answer(found)}")
    return Part(t("table.fairness"), blocks, answer, f"{stored.folder.name}-fairness", remark=answer), slides


def _slide(stored: Stored, column: str, found: list[Finding]) -> list[Slide]:
    """The figures behind the gravest sentence: the groups' mean scores, or their pass rates at its step."""
    cautions = [own for own in found if own.severity == "warning"]
    told = (cautions or found)[0]
    if told.key.startswith("screening.scores"):
        keys, rows = ["role", "group", "people", "mean_hensachi"], stored.sheet("score_gaps").records
    else:
        step = "minimum" if getattr(told.values.get("where"), "key", "") == "screening.at_minimum" else "shortlist"
        keys = ["role", *(["step"] if step == "minimum" else []), "group", "people", "rate"]
        rows = [row for row in stored.sheet("fairness").records if row["step"] == step and row["n"]]
    rows = [row for row in rows if row["column"] == column]
    if len(rows) > MOST_ON_A_SLIDE:  # one role's, which is the last of those with the gravest gap
        role = max(reversed(rows), key=lambda row: row["verdict"] == "flagged")["role"]
        rows = [row for row in rows if row["role"] == role]
    title = stored.words(f"slide.fairness_{_answer(found)}", column=column)
    table = stored.table("", keys, _worded(stored, rows))
    return [Slide(title, table, stored.sentences(cautions[:1]))] if rows else []


def _answer(found: list[Finding]) -> str:
    """In a few words, for the contents."""
    keys = {own.key.removeprefix("screening.") for own in found}
    if any(own.severity == "warning" for own in found):
        return "review"
    if keys & {"rates_lower", "rates_lower_because", "scores_differ"}:
        return "slight"
    keys -= {"scores_few"} if "rates_even" in keys else set()  # who passes is the answer, where anyone does
    return "even" if keys <= {"rates_even", "scores_alike", "no_impact"} else "unsure"


def group_name(row: Mapping[str, object]) -> object:
    return Message("screening.with_small", group=row["group"]) if row.get("with_small") else row["group"]


def _worded(stored: Stored, rows: list[dict[str, object]]) -> list[dict[str, object]]:
    return [
        row
        | {"people": row["n"], "role": row["role"] or stored.words("screening.all_roles"), "group": group_name(row)}
        | ({"reference": None} if row["reference"] == row["group"] else {})
        for row in rows
    ]


def _by_group(stored: Stored, sheet: str, column: str, title: str, keys: list[str]) -> list[Fold]:
    own = [row for row in stored.sheet(sheet).records if row["column"] == column]
    rows = _worded(stored, own)
    keys = [key for key in keys if key not in _IF_ANY or any(row.get(key) for row in rows)]
    if len({row["group"] for row in own if row["n"]}) > 2:
        keys.insert(keys.index("rate" if "rate" in keys else "mean_hensachi") + 1, "reference")
    table = stored.table(title, keys, rows, source=sheet, most=MOST_ROWS, titled=False)
    is_open = any(row["verdict"] == "flagged" for row in rows) or (sheet == "fairness" and len(rows) <= MOST_OPEN_ROWS)
    return [Fold(title, [table], is_open)] if rows else []
