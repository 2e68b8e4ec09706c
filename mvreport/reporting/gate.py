"""The gate: what in a run tells of individuals, and so is not shared.

Three things do: a value marked as a `Person`, the values of a column that identifies people, and a figure of fewer than
`LEAST_ROWS` rows. That is decided here alone. `running.anonymize` acts on it before the stages run, `running.withhold`
on their stored results, and `brief` and the trends on what notices, the landing page and the history say.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mvreport.core.message import Message, Person, texts_in
from mvreport.core.names import fold
from mvreport.core.options import Binder, Use, as_list
from mvreport.document.blocks import Sentence
from mvreport.prepare.account import Account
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
        split_by = self.pipeline.get("split_by")
        are_people = split_by and any(own.find(split_by) in own.personal for own in self._columns.values())
        return {entry["name"] for entry in self.run.contents["groups"] if are_people or entry["rows"] < LEAST_ROWS}

    @cached_property
    def _personal_stages(self) -> set[str]:
        """The stages that show the values of a column that identifies people."""
        stages = ((name, own, self._columns[own["data"]]) for name, own in self.pipeline["stages"].items())
        return {name for name, own, columns in stages if columns.personal and columns.personal & columns.shown_by(own)}

    @property
    def parts(self) -> list[Stored]:
        """The run itself, and the groups that pass."""
        return [self.run, *(group for name, group in self.run.groups.items() if name not in self.withheld_groups)]

    def withheld_stages(self, part: Stored) -> set[str]:
        """The stages of the run or of a group of which nothing passes."""
        return self._personal_stages | {name for name, own in part.stages.items() if own.summary["n"] < LEAST_ROWS}

    def stages(self, part: Stored) -> dict[str, AnyStage]:
        """The others, which pass apart from their `rare_names`."""
        return {name: stage for name, stage in part.stages.items() if name not in self.withheld_stages(part)}

    def hidden_names(self, part: Stored) -> set[str]:
        """What no sentence of this part may name. The index of a split run also speaks of its groups' figures."""
        stages = [stage for own in part.with_groups() for stage in self.stages(own).values()]
        gone = part.changes["missing_groups"] if part.changes else []  # their size is not known any more
        return self.withheld_groups.union(gone, *map(rare_names, stages))

    @cached_property
    def _columns(self) -> dict[str, "Columns"]:
        accounts, read = self.run.contents["datasets"], {own["data"] for own in self.pipeline["stages"].values()}
        return {name: Columns(self.pipeline, name, accounts[name]) for name in read}


@dataclass(frozen=True)
class Columns:
    """What a pipeline and the account of its reading tell of one dataset's columns."""

    pipeline: Resolved
    dataset: str
    account: Account

    @cached_property
    def personal(self) -> set[str]:
        """The columns whose values identify people.

        They are the declared id and name, those that look like one, those that a stage takes to say whose each row is,
        and those made from any of these. Declaring a column a category or a number overrules all but the first.
        """
        about = self.account.get("columns", {})
        stages = [options for options in self.pipeline["stages"].values() if options["data"] == self.dataset]
        keys = {column for options in stages for column, uses in self._uses(options).items() if "key" in uses}
        guessed = keys | {column for column in about if about[column].get("personal")}
        cleared = {column for column in about if about[column].get("kind") in ("category", "number")}
        found = {*map(self.find, _declared(self.pipeline, self.dataset)), *(guessed - cleared)}
        while made := {name for name in about if found.intersection(about[name].get("parts", []))} - found - cleared:
            found |= made
        return found

    def shown_by(self, options: Resolved) -> set[str]:
        """The columns whose values a stage may show. The default selection holds no identifier, unless it is made."""
        shown = {column for column, uses in self._uses(options).items() if uses != {"key"}}
        if STAGES[options["type"]].model_validate(options).takes_default_columns():
            shown.update(column for column, about in self.account.get("columns", {}).items() if "made" in about)
        return shown

    def find(self, typed: str) -> str:
        """The column that a name in the pipeline stands for, whether by another spelling or by its label.

        Of a column that the account does not describe, the first spelling that is asked for stands for all.
        """
        return typed if typed in self.account.get("columns", {}) else self._spellings.setdefault(fold(typed), typed)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        about = self.account.get("columns", {})
        aliases = {fold(typed): names[0] for typed, names in self.account.get("runs", {}).items() if len(names) == 1}
        labels = {fold(label): name for name in about if isinstance(label := about[name].get("label"), str)}
        return labels | aliases | {fold(name): name for name in about}

    def _uses(self, options: Resolved) -> dict[str, set[Use]]:
        binder = Binder(self.find, runs=dict(self.account.get("runs", {})))
        STAGES[options["type"]].model_validate(options, context=binder)
        return binder.uses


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
    yield from ("-".join(as_list(options[key])) for key in ("id", "name") if options.get(key))
    for joined in as_list(options.get("join", [])):
        yield from _declared(pipeline, joined)
