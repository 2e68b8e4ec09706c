"""The gate: which of a run's results may be shared without its data.

A bundle without data, the series and its trends, the landing page, the history and the notices all ask here. Three
things tell of individuals: a value marked as a `Person`, the values of a column that identifies people, and a figure
of fewer than `LEAST_ROWS` rows.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mvreport.core.message import Message, Person, texts_in
from mvreport.core.names import is_among
from mvreport.core.options import Binder, Use, as_list
from mvreport.document.blocks import Sentence
from mvreport.prepare.about import About
from mvreport.stages import STAGES
from mvreport.store.series import LEAST_ROWS
from mvreport.store.stored import AnyStage, Stored

Resolved = Mapping[str, Any]  # a pipeline, or one stage's options, as the manifest has it


@dataclass(frozen=True)
class Gate:
    run: Stored
    pipeline: Resolved

    @cached_property
    def withheld_groups(self) -> set[str]:
        """The groups of a split run that may not even be named."""
        split_by = self.pipeline.get("split_by", "")
        are_people = any(is_among(split_by, columns) for columns in self._personal.values())
        return {entry["name"] for entry in self.run.contents["groups"] if are_people or entry["rows"] < LEAST_ROWS}

    @cached_property
    def personal_stages(self) -> set[str]:
        """The stages that show the values of a column that identifies people. Nothing of theirs passes."""
        return {name for name, options in self.pipeline["stages"].items() if self._shows_people(options)}

    @property
    def parts(self) -> list[Stored]:
        """The run itself, and the groups that pass."""
        return [self.run, *(group for name, group in self.run.groups.items() if name not in self.withheld_groups)]

    def stages(self, part: Stored) -> dict[str, AnyStage]:
        """The stages of the run or of a group that pass, apart from their `rare_names`."""
        large = {name: stage for name, stage in part.stages.items() if stage.summary["n"] >= LEAST_ROWS}
        return {name: stage for name, stage in large.items() if name not in self.personal_stages}

    def hidden_names(self, part: Stored) -> set[str]:
        """What no sentence of this part may name. The index of a split run also speaks of its groups' figures."""
        stages = [stage for own in part.with_groups() for stage in self.stages(own).values()]
        gone = part.changes["missing_groups"] if part.changes else []  # their size is not known any more
        return self.withheld_groups.union(gone, *map(rare_names, stages))

    @cached_property
    def _personal(self) -> dict[str, set[str]]:
        accounts = self.run.contents["datasets"]
        read = {options["data"] for options in self.pipeline["stages"].values()}
        return {name: personal_columns(self.pipeline, name, accounts[name].get("columns", {})) for name in read}

    def _shows_people(self, options: Resolved) -> bool:
        uses, personal = _uses(options), self._personal[options["data"]]
        shown = {column for column in uses if uses[column] != {"key"}}
        if STAGES[options["type"]].model_validate(options).takes_default_columns():
            about = self.run.contents["datasets"][options["data"]].get("columns", {})
            shown.update(column for column in about if "made" in about[column])
        return not personal.isdisjoint(shown)


def personal_columns(pipeline: Resolved, dataset: str, about: Mapping[str, About]) -> set[str]:
    """The columns whose values identify people.

    They are the declared id and name, those that look like one, those that a stage takes to say whose each row is, and
    those made from any of these. Declaring a column a category or a number overrules all but the first.
    """
    stages = [options for options in pipeline["stages"].values() if options["data"] == dataset]
    keys = {column for options in stages for column, uses in _uses(options).items() if "key" in uses}
    cleared = {column for column in about if about[column].get("kind") in ("category", "number")}
    guessed = keys | {column for column in about if about[column].get("personal")}
    found = {*_declared(pipeline, dataset), *(guessed - cleared)}
    while made := {column for column in about if found.intersection(about[column].get("parts", []))} - found - cleared:
        found |= made
    return found


def rare_names(stage: AnyStage) -> set[str]:
    """The names in a stage's results that rest on too few rows, whichever column each is from."""
    return {rare[-1] for rare in STAGES[stage.type].too_few(stage, LEAST_ROWS)}


def passes(message: Message | Sentence, hidden: Collection[str]) -> bool:
    """A sentence need not say which column a name is from, so the name alone withholds it."""
    if "_removed" in message.key:  # what only the run before had may have rested on one row there
        return False
    return not any(isinstance(text, Person) or text in hidden for text in texts_in(list(message.values.values())))


def _declared(pipeline: Resolved, dataset: str) -> Iterator[str]:
    """The id and the name of a dataset and of those joined to it."""
    options = pipeline["datasets"].get(dataset, {})
    yield from (options[key] for key in ("id", "name") if isinstance(options.get(key), str))
    for joined in as_list(options.get("join", [])):
        yield from _declared(pipeline, joined)


def _uses(options: Resolved) -> dict[str, set[Use]]:
    """The columns that a stage's options name, with how each is used."""
    STAGES[options["type"]].model_validate(options, context=(binder := Binder(find=str)))
    return binder.uses
