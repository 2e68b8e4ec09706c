"""The section of a `regression` stage: its answer and charts, with the method folded away."""

import re
from collections.abc import Mapping
from dataclasses import replace

import yaml

from mvreport.core.message import Finding, Message
from mvreport.document.blocks import Block, Chart, Code, Fold, Formula, Items, Paragraph, Row
from mvreport.document.sections import KeyFigure, Section, Slide
from mvreport.stages.regression.model import Stored as Results
from mvreport.stages.regression.model import family_of, scale_of
from mvreport.stages.regression.records import INTERCEPT, Working
from mvreport.stages.regression.section import charts, tables
from mvreport.stages.regression.section.charts import Stored

MOST_IN_FORMULA, MOST_IN_OPEN_FORMULA = 12, 3
MOST_OPEN_DRIVERS = 6
MOST_WORKED_ROWS = 30  # that a reader can follow by hand
LEVEL = 0.85  # a driver with this much of the first one's share is named beside it
NEAR = 0.05  # the share of rows by which models may differ and still have their accuracy compared


def present(stored: Stored) -> Section:
    stored = _labelled(stored)
    others, work = _other_models(stored), stored.view.get("working")
    (shown, folded), withheld = _told(stored), _withheld_caution(stored)
    drawn, ranking, diagnostics = charts.of_drivers(stored), charts.ranking(stored), charts.diagnostics(stored)
    pictures = list(drawn.values())
    if ranking:  # it comes first, unless a column was asked about
        pictures.insert(1 if stored.options.get("focus") else 0, ranking)
    pictures = pictures or diagnostics[:1]
    compared, refits = _compared(stored, others), tables.refits(stored, others)

    blocks: list[Block] = [*shown, *stored.sentences([*withheld, *compared]), Row(pictures)]
    blocks += [Fold.if_long(table, MOST_OPEN_DRIVERS) for table in tables.drivers(stored)]
    blocks += [_working(stored, work)] if work else []
    detail: list[Block] = [*stored.sentences(folded), *refits, Row([own for own in diagnostics if own not in pictures])]
    blocks += [_equation(stored), stored.details([*detail, *_method(stored), *tables.diagnostics(stored)])]
    return stored.section(
        blocks,
        conclusions=stored.sentences([*_leading(stored), *withheld, *compared]),
        figures=_figures(stored),
        picture=pictures[0] if pictures else None,
        footnote=stored.words("regression.no_cause"),
        slides=_slides(stored, drawn, ranking),
        rosters=stored.roster("residuals", ["fitted", "residual"]),
    )


def _labelled(stored: Stored) -> Stored:
    """With the columns' labels in names such as log(a), a^2 and a:g[east] too."""
    t, names = stored.words, {INTERCEPT: stored.words("regression.intercept")}
    if labelled := sorted((name for name in stored.about if t.name(name) != name), key=len, reverse=True):
        column = re.compile(rf"(?:^|(?<=log\()|(?<=:))({'|'.join(map(re.escape, labelled))})(?=$|[):[^>])")
        terms = [*stored.sheet("coefficients").column("term"), *stored.sheet("terms").column("term")]
        names |= {term: column.sub(lambda found: t.name(found[1]), term) for term in [*terms, stored.summary["y"]]}
    return replace(stored, words=t.naming(names))


def _told(stored: Stored) -> tuple[list[Block], list[Finding]]:
    """The sentences that open the section, and those for its fold: remarks, and what does not hold."""
    verdict, remedy = stored.summary["verdict"], stored.summary["remedy"]
    shown, folded = list[Block](), list[Finding]()
    for found in stored.findings:
        is_aside = found.severity == "note" or (verdict == "unreliable" and found.severity == "info")
        if verdict and is_aside and not found.lead:
            folded.append(found)
        else:
            shown += stored.sentences([found])
    return [*shown, *([Code(_as_yaml(remedy), stored.words("regression.paste"))] if remedy else [])], folded


def _withheld_caution(stored: Stored) -> list[Finding]:
    """A copy without data loses a caution that names rows, and must not read as if there were none."""
    verdict = stored.summary["verdict"]
    if verdict in (None, "sound") or any(found.severity == "warning" for found in stored.findings):
        return []
    return [Finding("regression.withheld", "warning", lead=True, verdict=Message(f"regression.is_{verdict}"))]


def _as_yaml(options: Mapping[str, object]) -> str:
    def inline(value: object) -> str:
        return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6)[1:-2]

    return "\n".join(f"{key}: {inline(value)}" for key, value in options.items())


def _leading(stored: Stored) -> list[Finding]:
    """Beside other models, only its answer and the first caution that the answer has not taken in."""
    leading = [found for found in stored.findings if found.lead]
    caution = next((own for own in leading if own.severity == "warning" and not own.values.get("is_told")), None)
    return [found for found in leading if stored.is_alone or found is leading[0] or found is caution]


def _other_models(stored: Stored) -> dict[str, Results]:
    """Of the same outcome, by their titles."""
    others = {title: other for title, other in stored.siblings if other.name != stored.name}
    return {title: other for title, other in others.items() if scale_of(other)[0] == scale_of(stored)[0]}


def _compared(stored: Stored, others: Mapping[str, Results]) -> list[Finding]:
    """The last of the models that share a scale, and nearly all their rows, says which of them predicts best."""
    n, order = stored.summary["n"], [model.name for _, model in stored.siblings]
    alike = {title: other for title, other in others.items() if scale_of(other) == scale_of(stored)}
    alike = {title: other for title, other in alike.items() if abs(other.summary["n"] - n) <= NEAR * n}
    scores = {title: model.summary["held_out"] for title, model in (alike | {stored.title: stored}).items()}
    ranked = sorted(((score, title) for title, score in scores.items() if score is not None), reverse=True)
    if len(ranked) < 2 or any(order.index(other.name) > order.index(stored.name) for other in alike.values()):
        return []
    measure, spec = stored.words(f"column.{family_of(stored).held_out}"), stored.format_of(family_of(stored).held_out)
    (first, best), (second, following) = ((stored.words.format(score, spec), title) for score, title in ranked[:2])
    values = {"best": best, "following": following, "first": first, "second": second, "measure": measure}
    return [Finding("regression.compared", y=scale_of(stored)[0], near=NEAR, **values)]


def _figures(stored: Stored) -> list[KeyFigure]:
    """Beside other models, each says whose it is."""
    t, summary, family, figures = stored.words, stored.summary, family_of(stored), []
    if verdict := summary["verdict"]:
        figures.append(KeyFigure(t("regression.verdict"), t(f"regression.is_{verdict}")))
    key, label, score = family.measure, f"column.{family.measure}", dict(summary)[family.measure]
    if summary["held_out"] is not None:
        key, label, score = family.held_out, f"regression.new_{family.held_out}", max(summary["held_out"], 0)
    note = t(f"regression.note_{key}", y=charts.fitted_name(stored, summary["y"]))
    figures.append(KeyFigure(t(label), t.format(score, stored.format_of(key)), note))
    if "events" in summary:
        figures.append(KeyFigure(charts.chance(stored), t.format(summary["events"] / summary["n"], "pct")))
    effective = t("regression.effective", n=round(summary["effective_n"])) if "effective_n" in summary else ""
    figures.append(KeyFigure(t("regression.rows"), t.format(summary["n"]), effective))
    return figures if stored.is_alone else [figure._replace(note=stored.title) for figure in figures]


def _slides(stored: Stored, drawn: Mapping[str, Chart], ranking: Chart | None) -> list[Slide]:
    """The first effect as a claim over its chart, and then the others beside their ranking."""
    t, leading = stored.words, [found for found in stored.findings if found.lead]
    cautions = [own for own in leading if own.severity != "info" and own.values.keys().isdisjoint({"who", "gain"})]
    said = [(found, found.values.get("says")) for found in leading]
    effects = [found for found, says in said if isinstance(says, Message) and "claim" in says.values]
    if not effects:
        key = "none" if "regression.no_driver" in [found.key for found in leading] else "outcome"
        title = t(f"regression.claim_{key}", y=charts.outcome_column(stored))
        return [Slide(title, ranking or next(iter(drawn.values()), None), stored.sentences((cautions or leading)[:3]))]
    first, says = effects[0], effects[0].values["says"]
    assert isinstance(says, Message)
    title = t(f"regression.claim_{says.values['claim']}", **says.values)
    if first.values.get("doubt"):
        title = t("regression.claim_unclear", claim=title, others=says.values["others"])
    points = stored.sentences([first, *cautions, *(found for found in leading if found.values.get("weak"))][:3])
    slides = [Slide(title[0].upper() + title[1:], drawn.get(str(first.values["x"])), points)]
    if ranking and effects[1:]:
        rows = stored.sheet("drivers").first_records(3)
        names = [charts.driver_name(stored, row["driver"]) for row in rows if row["share"] >= LEVEL * rows[0]["share"]]
        title = t("regression.claim_ranking", y=charts.outcome_column(stored), x=names)
        slides.append(Slide(title, ranking, stored.sentences(effects[1:4])))
    return slides


def _equation(stored: Stored) -> Fold:
    t, summary, rows = stored.words, stored.summary, stored.sheet("coefficients").records
    blocks: list[Block] = [*tables.coefficients(stored)]
    is_whole = len(rows) == summary["n"] - summary["df"] and not summary.get("separated")
    if is_whole and len(rows) <= MOST_IN_FORMULA:
        names = [charts.fitted_name(stored, row["term"]) for row in rows]
        names[: stored.view["intercept"]] = [""] * stored.view["intercept"]
        y = charts.fitted_name(stored, summary["y"])
        left = t(f"regression.predicted_{summary['family']}", y=y, event=summary.get("event"))
        blocks.insert(0, Formula.of(left, list(zip([row["estimate"] for row in rows], names, strict=True)), "long"))
    is_textbook = len(rows) <= MOST_IN_OPEN_FORMULA and family_of(stored).is_least_squares
    return Fold(t("regression.equation"), blocks, open=is_textbook)


def _working(stored: Stored, work: Working) -> Fold:
    t, (mean_x, mean_y), (sd_x, sd_y) = stored.words, work["mean"], work["sd"]
    values = {**work, "x": charts.fitted_name(stored, work["x"]), "y": charts.fitted_name(stored, stored.summary["y"])}
    values |= {"mean_x": mean_x, "mean_y": mean_y, "sd_x": sd_x, "sd_y": sd_y}
    steps = [t(f"regression.step_{step}", **values) for step in ("means", "spread", "slope", "intercept", "r")]
    note = [Paragraph(t("regression.weighted_working"), aside=True)] if stored.view["weighted"] else []
    blocks: list[Block] = [Items(steps, numbered=True), *note, *charts.standardised(stored, work)]
    is_short = stored.summary["n"] <= MOST_WORKED_ROWS
    return Fold(t("regression.working"), blocks, open=is_short)


def _method(stored: Stored) -> list[Paragraph]:
    t, n, family = stored.words, stored.summary["n"], family_of(stored)
    key = "weighted" if stored.view["weighted"] and family.is_least_squares else family.name
    method = [t(f"regression.method_{key}", n=n)]
    method += [] if stored.options.get("intercept", True) else [t("regression.no_intercept")]
    drawn = len(stored.people["sample"]["who"]) if stored.people else n
    return [*stored.sampled(drawn, n), Paragraph(t.format(method, "sentences"))]
