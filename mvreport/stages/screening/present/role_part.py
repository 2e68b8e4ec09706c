"""One role's part of the section: its answer, one chart, one list of people, and what other rules would change."""

from collections.abc import Iterator
from typing import NamedTuple

from mvreport.core.message import Message
from mvreport.document.blocks import Block, Chart, Fold, Paragraph, Part, Row, Sentence
from mvreport.document.sections import Slide
from mvreport.document.tables import Table
from mvreport.stages.screening.present import charts, lists
from mvreport.stages.screening.present.checks import MOST_ON_A_SLIDE, claim, is_check
from mvreport.stages.screening.present.role import MOST_ROWS, ShownRole

MOST_OPEN_ROWS = 40  # about a page
MOST_POINTS = 3  # on a slide
_BEHIND = ("error_known", "error_bound", "reliable", "unreliable", "robust", "sensitive", "held", "raw_totals_same")


class RolePart(NamedTuple):
    part: Part
    chart: Chart | None
    people: Table | None
    slides: list[Slide]


def role_part(role: ShownRole, is_past: bool) -> RolePart:
    """Once a selection `is_past`, whom it proposed is detail."""
    stored, t, seats = role.stored, role.stored.words, int(role.counts["seats"] or 0)
    behind, firmness = role.findings(*_BEHIND), role.findings("firm")
    said = [found for found in role.findings() if not is_check(found) and found not in (*behind, *firmness)]
    chart = charts.distribution(role) if role.is_ranking else charts.around_cut(role)
    people, groups, what_if = lists.people(role), lists.groups(role), lists.what_if(role, has_names=not is_past)
    answer: list[Block | None] = [
        *stored.sentences(said),
        Paragraph(t.format([*_scoring(role), *_unranked(role)], "sentences"), aside=True),
        Row([own for own in (chart, groups) if own]),
        people and Fold.if_long(people, MOST_ROWS if role.is_ranking else MOST_OPEN_ROWS),
    ]
    blocks: list[Block | None] = [
        *([Fold(t("screening.past"), list(filter(None, answer)))] if is_past else answer),
        *stored.sentences(firmness),
        what_if,
        lists.cards(role),
        Fold(t("screening.behind"), stored.sentences(behind)) if behind else None,
    ]
    cut = t("screening.seats" if seats else "screening.pass_mark", seats=seats, mark=role.counts.get("pass_mark"))
    part = Part(t.name(role.name), list(filter(None, blocks)), "" if role.is_ranking else cut, role.anchor)

    cautions = stored.sentences(found for found in said if found.severity == "warning")
    formula = Sentence(t.format(list(_scoring(role)), "sentences"), "", "screening.scoring", "info", False, {}, "")
    slides = [Slide(_title(role), chart, [*cautions[: MOST_POINTS - 1], formula])]
    if role.is_ranking and people:
        top = Table("", people.columns[:4], [row[:4] for row in people.rows[:MOST_ON_A_SLIDE]])
        first = [row["applicant"] for row in role.rows if row["rank"] == 1]
        slides.append(Slide(t("slide.top", role=role.name, who=first), top))
    if groups:
        slides.append(Slide(t("slide.groups", role=role.name, group=groups.rows[0][0]), groups))
    if what_if:
        slides.append(Slide(claim(stored, firmness[0]) if firmness else t("slide.seats", role=role.name), what_if))
    return RolePart(part, chart, people, [] if is_past else slides)


def _title(role: ShownRole) -> str:
    t, doubtful = role.stored.words, role.standings["proposed_borderline"]
    if told := role.findings("results"):
        return claim(role.stored, told[0])
    key = "doubtful" if doubtful else "all_clear" if role.standings["proposed_clear"] else "proposed"
    return t(f"slide.role_{key}", role=role.name, count=int(role.counts["proposed"]), doubtful=doubtful)


def _scoring(role: ShownRole) -> Iterator[Message]:
    view = role.view
    if component := view["component"]:
        name = component["name"] if isinstance(component["name"], str) else Message.load(component["name"])
        yield Message("screening.by_component", component=component["component"], name=name)
    else:
        weights = [Message("screening.weight", subject=name, weight=weight) for name, weight in role.weights.items()]
        yield Message("screening.by_points" if role.score == "score" else "screening.by_weights", weights=weights)
    if role.counts["seats"] and (mark := role.counts.get("pass_mark")) is not None:
        yield Message("screening.with_pass_mark", mark=mark)
    yield from (Message("screening.minimum", subject=name, mark=mark) for name, mark in view["minimum"].items())
    if subjects := view["tie_break"]:
        yield Message("screening.by_tie_break", subjects=subjects)


def _unranked(role: ShownRole) -> Iterator[Message]:
    applied, absent, under, withdrawn = (
        int(role.counts[key]) for key in ("applied", "absent", "below_minimum", "withdrawn")
    )
    counts = {"blank": absent - withdrawn, "withdrawn": withdrawn, "under": under}
    if why := [Message(f"screening.unranked_{key}", count=count) for key, count in counts.items() if count]:
        yield Message("screening.unranked", applied=applied, ranked=applied - absent - under, why=why)
