"""Draws up what is known of a prepared dataset: the `Schema` that stages get, and the `Account` that a run stores."""

from collections import Counter
from dataclasses import replace
from typing import cast

from mvreport.core.names import fold, is_protected
from mvreport.core.vocabulary import vocabulary
from mvreport.prepare import selection
from mvreport.prepare.about import About, Kind, Recipes
from mvreport.prepare.account import Account, Reason
from mvreport.prepare.blocks.passes import Outcome
from mvreport.prepare.columns import units
from mvreport.prepare.columns.needs import Needs
from mvreport.prepare.columns.opened import Opened
from mvreport.prepare.entries import Combination, Join, Treatment
from mvreport.prepare.options import Dataset
from mvreport.prepare.recipes import recipe, without_cells
from mvreport.prepare.steps.frame import PassSummary
from mvreport.prepare.steps.join import Joined
from mvreport.prepare.steps.made import unadjusted
from mvreport.prepare.table import Remark, Schema, Table
from mvreport.sources import notation
from mvreport.sources.account import FileAccount

_TOTALS = ("made", "total")


def schema(opened: Opened, options: Dataset, needs: Needs, outcome: Outcome) -> Schema:
    known = _about(opened, options, needs, outcome)
    loose_id = tuple(name for name in options.id_columns or [] if options.column(name).case != "exact")
    return replace(
        outcome.spool.schema,
        about=known,
        loose_id=loose_id if needs.asks_about_people else (),
        weights=options.weights_column,
        joined={name: other.dataset for other in needs.joins for name in other.numeric | other.labelled},
        ranges=_ranges(options, needs, known),
        withdrawals=tuple(sorted(outcome.seen.withdrawn)),
        recipes=_recipes(options, needs, outcome.spool.schema),
        remarks=_remarks(opened, options, needs, outcome) if needs.asks_about_people else {},
    )


def _about(opened: Opened, options: Dataset, needs: Needs, outcome: Outcome) -> dict[str, About]:
    schema, plan = outcome.spool.schema, outcome.plan
    known = {name: About() for name in (*schema.numeric, *schema.text)}
    for other in needs.joins:
        known |= other.about()
    for name in known.keys() & {name for name, column in outcome.judged.columns.items() if not column.is_remark}:
        known[name] |= _from_file(name, opened, outcome)
    if options.combine and (source := options.combine.values):
        facts = known.get(source, About()) | _declared(options, source)
        shared = {key: value for key, value in facts.items() if key in ("unit", "better", "out_of")}
        known |= {name: cast(About, dict(shared)) for name in opened.spread.values()}
    for name in known.keys() & plan.parts.keys():
        parts = [part for part in plan.parts[name] if part in schema.numeric]
        known[name] |= About(made=plan.formulas[name].made if name in plan.formulas else "one_of", parts=parts)
        if name in plan.formulas and len(set((weights := plan.formulas[name].weights).values())) > 1:
            known[name]["weights"] = weights
    for rating in (rating for rating in outcome.ratings if rating["column"] in known):
        if rating["reliability"] is not None:
            known[rating["column"]]["reliability"] = rating["reliability"]
    for name in known:
        known[name] |= _declared(options, name)
        if needs.is_screened and (groups := _evened_by(name, options, outcome)):
            known[name]["evened_by"] = [*known[name].get("evened_by", []), *groups]
        if unadjusted(name) in schema.numeric:
            known[name]["unadjusted"] = unadjusted(name)
    return {name: facts for name, facts in known.items() if facts and name not in outcome.varying}


def _from_file(name: str, opened: Opened, outcome: Outcome) -> About:
    facts = About(personal=True) if outcome.judged.columns[name].is_personal else About()
    if label := opened.labels.get(name):
        facts["label"] = label
    if unit := units.shown_unit(outcome.seen.units.get(name, {}), outcome.judged.columns[name].style.power):
        facts["unit"] = unit
    return facts


def _declared(options: Dataset, name: str) -> About:
    declared = options.column(name)
    facts = {key: getattr(declared, key) for key in ("label", "unit", "better", "out_of", "kind")}
    return cast(About, {key: value for key, value in facts.items() if value is not None})


def _evened_by(name: str, options: Dataset, outcome: Outcome) -> list[str]:
    """Groups that are the sexes are called so, whatever their column's name."""
    within = options.column(name).within
    levels = {fold(own["level"]) for done in outcome.adjustments if done["column"] == name for own in done["groups"]}
    if len(levels) > 1 and levels <= vocabulary("cells.sexes") and not is_protected(str(within)):
        within = f"{within} (sex)"
    return [group for group in (within, options.combine and options.combine.rater) if group]


def _remarks(opened: Opened, options: Dataset, needs: Needs, outcome: Outcome) -> dict[str, Remark]:
    """The columns of the files that a pipeline has not said anything about."""
    found = {name: Remark(opened.name, name, True, True, "number") for name in opened.spread.values()}
    for name, column in outcome.judged.columns.items():
        kind: Kind = "ignore" if column.is_remark else "number" if column.as_numbers else "category"
        found[name] = Remark(opened.name, name, column.role == "measure", bool(options.combine), kind)
    declared = (options.id, options.name, options.combine and options.combine.rater)
    found = {name: own for name, own in found.items() if not options.column(name).kind and name not in declared}
    for other in needs.joins:
        found |= other.by_names_here(other.loaded.table.schema.remarks)
    chosen = {name for name, condition in options.where.items() if condition.among or condition.bounds}
    schema = outcome.spool.schema
    return {name: found[name] for name in (*schema.text, *schema.numeric) if name in found and name not in chosen}


def _recipes(options: Dataset, needs: Needs, schema: Schema) -> Recipes:
    found = {name: recipe(name, options) for name in schema.numeric}
    for other in needs.joins:
        found |= {
            name: found[name] | own
            for name, own in other.by_names_here(other.loaded.table.schema.recipes).items()
            if name in found
        }
    found = {name: own for name, own in found.items() if own}
    return without_cells(found) if needs.secret else found


def _ranges(options: Dataset, needs: Needs, known: dict[str, About]) -> dict[str, tuple[float, float]]:
    """What the pipeline declares to be possible. The nearest and most exact declaration counts."""
    found = {name: (0.0, facts["out_of"]) for name, facts in known.items() if "out_of" in facts}
    for other in needs.joins:
        found |= other.by_names_here(other.loaded.table.schema.ranges)
    return found | options.checks.range


def account(
    opened: Opened,
    options: Dataset,
    needs: Needs,
    outcome: Outcome,
    table: Table,
    left_out: dict[str, Reason],
    used: set[str],
) -> Account:
    seen, rows = outcome.seen, table.rows
    before, after = outcome.combined or (0, 0)
    skipped = sum((source.skipped for source in opened.sources), Counter[str]())
    skipped += Counter(
        where=seen.counts["filtered", ""],
        weightless=seen.counts["weightless", ""],
        ungrouped=seen.counts["ungrouped", ""],
        combined=before - after,
    )
    scored = needs.uses if needs.is_screened else {}  # to call such a total left out would read as not counted
    told = Account(
        files=_files(opened),
        id=options.id,
        rows=rows + skipped.total(),
        skipped=dict(sorted(skipped.items())),
        used=rows,
        left_out_columns={name: why for name, why in left_out.items() if why not in _TOTALS or name not in scored},
        percent_columns=[name for name, spans in seen.units.items() if "%" in spans],
        columns=table.schema.about,
        treatments=_treatments(options, outcome),
        merged=outcome.judged.merged,
        markers=outcome.judged.markers,
        joins=[_join(other, seen, rows) for other in needs.joins],
        ratings=outcome.ratings,
        adjustments=outcome.adjustments,
        apart=_undeclared_electives(table, used),
    )
    if options.weights_column:
        told["weights"] = options.weights_column
    if how := options.combine:
        method = how.how or ("rater" if how.rater else "spread")
        told["combine"] = Combination(how=method, by=how.rater or how.names, values=how.values, rows=before, ids=after)
    return told


def _files(opened: Opened) -> list[FileAccount]:
    """A query's result or a DataFrame is one thing to its user, however many files hold it."""
    files = [source.account() for source in opened.sources]
    if opened.origin not in ("sql", "frame"):
        return files
    totals = [row for file in files for row in file["totals"]]
    return [FileAccount(path=files[0]["path"], format=opened.origin, totals=totals)]


def _join(other: Joined, seen: PassSummary, rows: int) -> Join:
    matched, respelt = seen.counts["matched", other.dataset], seen.counts["respelt", other.dataset]
    unused = int((seen.matches[other.dataset].claims(other.loaded.table.rows) == 0).sum())
    join = Join(dataset=other.dataset, matched=matched, unmatched=rows - matched, unused=unused)
    return join | {"respelt": respelt} if respelt else join


def _undeclared_electives(table: Table, used: set[str]) -> list[str]:
    known = table.schema.about.values()
    declared = {part for facts in known if facts.get("made") == "one_of" for part in facts["parts"]}
    return selection.never_together(
        table, [name for name in table.schema.numeric if name in used and name not in declared]
    )


def _treatments(options: Dataset, outcome: Outcome) -> list[Treatment]:
    done: list[Treatment] = []
    for name, column in outcome.judged.columns.items():
        spans = outcome.seen.units.get(name, {})
        if values := options.column(name).values:
            pairs = [f"{text or '“”'} → {target}" for text, target in values.items()]
            done.append(Treatment(column=name, what="values" if column.as_numbers else "renamed", detail=pairs))
        if column.as_numbers and column.style.answers and options.column(name).kind != "number":
            done.append(Treatment(column=name, what="answers", detail=[]))
        if notation.CLOCK in spans:
            done.append(Treatment(column=name, what="seconds", detail=[]))
        if converted := sorted(unit for unit in spans if unit and notation.split_unit(unit)[0] != column.style.power):
            done.append(Treatment(column=name, what="converted", detail=converted))
    for name, declared in (options.columns or {}).items():
        if declared.formula is not None:
            undefined = outcome.seen.counts["undefined", name]
            done.append(Treatment(column=name, what="formula", detail=[declared.formula], undefined=undefined))
            if struck_out := outcome.plan.struck_out[name]:
                done[-1]["struck_out"] = struck_out
        if declared.one_of:
            done.append(Treatment(column=name, what="one_of", detail=declared.one_of))
    return [*done, *outcome.plan.treatments]
