"""The dataset's `columns` and `missing`: labels, what the words stand for, reversed items and scales."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from mvreport.commands.init.columns import Column, Study, evident_outcome
from mvreport.commands.init.items import ItemScale, find_scales
from mvreport.commands.init.plan import Entry, Plan, Value, Wishes
from mvreport.core.message import Message
from mvreport.sources.labels import short_labels

_FEWEST_SHARING = 4  # columns with the same answers, from which they are likely a questionnaire's items


def declare(plan: Plan, study: Study, wishes: Wishes) -> list[ItemScale]:
    """Returns the scales that it has suggested."""
    if not wishes.is_for_screening:
        study.y = study.y or evident_outcome(study)
    scales = [] if wishes.is_for_screening or study.is_combined else find_scales(study)
    shown = study.having("measure", "scale", "yes_no", "category", "code")
    labels = short_labels({column.name: study.questions.get(column.name, column.name) for column in shown})

    reversals = {item.name: scale.ends for scale in scales for item in scale.against}
    entries = [
        entry
        for name, column in study.columns.items()
        if (entry := _entry(name, _options(column, study, labels.get(name)), reversals.get(name)))
    ]
    entries += [
        Entry(
            own.name, {"formula": own.formula}, comment=Message("starter.item_scale", alpha=own.alpha), is_active=False
        )
        for own in scales
    ]
    if entries:
        section = Entry("columns", entries=entries, comment=Message("starter.columns"))
        if not any(entry.is_active for entry in entries):  # an empty section would be a mistake
            section.is_active, section.entries = False, [replace(entry, is_active=True) for entry in entries]
        plan.dataset.append(section)
    _suggest_missing(plan, study)
    plan.guesses += _guesses(study, labels, scales)
    return scales


def _options(column: Column, study: Study, label: str | None) -> dict[str, Value]:
    options: dict[str, Value] = {"label": label} if label else {}
    if column.values and column.name not in study.consumed and _needs_values(column, study):
        options["values"] = {text: "missing" if math.isnan(to) else to for text, to in column.values.items()}
    elif column is study.repeated and column.numbers is not None:
        options["kind"] = "id"
    elif column.role == "code":
        options["kind"] = "category"
    return options


def _entry(name: str, options: dict[str, Value], ends: list[float] | None) -> Entry | None:
    """`ends` are those of an item that looks reversed. That option gets a line of its own, to take the # off."""
    if not ends:
        return Entry(name, options) if options else None
    if not options:
        return Entry(name, {"reverse": ends}, comment=Message("starter.reverse"), is_active=False)
    reverse = Entry("reverse", ends, comment=Message("starter.reverse"), is_active=False)
    return Entry(name, entries=[*(Entry(key, value) for key, value in options.items()), reverse])


def _needs_values(column: Column, study: Study) -> bool:
    return bool(column.values) and (column.role == "scale" or (column is study.y and not study.event))


def _suggest_missing(plan: Plan, study: Study) -> None:
    if columns := [column for column in study.having("measure") if column.strays]:
        plan.problem = plan.problem or Message("init.strays", column=columns[0].name, words=columns[0].strays)
        strays = list(dict.fromkeys(text for column in columns for text in column.strays))
        plan.dataset.append(Entry("missing", strays[:10], comment=Message("starter.option_missing"), is_active=False))
        plan.assumed["missing"] = strays


def _guesses(study: Study, labels: dict[str, str], scales: list[ItemScale]) -> Iterator[Message]:
    def called(columns: Iterable[Column]) -> list[str]:
        return [labels.get(column.name, column.name) for column in columns]

    if labels:
        yield Message("guess.labels", count=len(labels))
    by_values: dict[tuple[str, ...], list[Column]] = {}
    for column in (column for column in study.having("scale", "yes_no") if _needs_values(column, study)):
        pairs = tuple(f"{text}={to:g}" for text, to in (column.values or {}).items() if not math.isnan(to))
        by_values.setdefault(pairs, []).append(column)
    for pairs, columns in by_values.items():
        yield Message("guess.values", columns=called(columns), values=list(pairs))
    for role in ("code", "key", "date", "calendar", "category", "yes_no"):
        if columns := [column for column in study.having(role) if column is not study.repeated]:
            yield Message(f"guess.{role}_columns", columns=called(columns))
    for answers, count in Counter(tuple(sorted(column.counts)) for column in study.having("category")).items():
        if count >= _FEWEST_SHARING and len(answers) > 2:
            yield Message("guess.shared_answers", count=count, answers=answers)
    if scales:
        yield Message("guess.item_scales", count=len(scales), items=sum(len(scale.items) for scale in scales))
    if against := [item for scale in scales for item in scale.against]:
        yield Message("guess.reversed", columns=called(against))
