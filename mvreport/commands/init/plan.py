"""The pipeline that `init` is about to write: each option with the reason for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from mvreport.commands.init.scales import LANGUAGES
from mvreport.core import question
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.options import RUN
from mvreport.core.words import Words

Value: TypeAlias = "str | float | Message | Sequence[Value] | Mapping[str, Value] | None"
MOST_LISTED = 40  # columns that a stage names one by one, which is easier to edit than a run
MOST_LEVELS_USED = 15  # of a category, to be counted, a predictor as a matter of course, or the list of roles
SHORTEST_RUN = 5
_ASSUMED = {"sheet", "header", "encoding"}  # options whose wrong guess shows at once, and loses no row


class Wishes(NamedTuple):
    y: str | None = None
    is_for_screening: bool = False
    language: str | None = None
    focus: tuple[str, ...] = ()
    is_for_ranking: bool = False

    @property
    def is_about_people(self) -> bool:
        """Whether each person needs one row, and a total."""
        return self.is_for_screening or self.is_for_ranking


@dataclass
class Entry:
    """One key of the file, with its value on the same line or its entries under it."""

    key: str | Message
    value: Value = None
    entries: list["Entry"] = field(default_factory=list)
    comment: Message | None = None
    is_active: bool = True  # or else it is written as a comment, to be taken up


def title_of(kind: str) -> Value:
    return {language: Words(language)(f"starter.title_{kind}") for language in LANGUAGES}


def stage_entry(name: str, kind: str, *entries: Entry) -> Entry:
    return Entry(name, entries=[Entry("type", kind), Entry("title", title_of(kind)), *entries])


def suggested(stage: Entry, reason: str) -> Entry:
    """As a comment, under the text starter.<reason>."""
    return replace(stage, is_active=False, comment=Message(f"starter.{reason}"))


def in_runs(terms: Sequence[Value], names: Sequence[str]) -> list[Value]:
    return as_runs(terms, names) if len(terms) > MOST_LISTED else list(terms)


def as_runs(terms: Sequence[Value], names: Sequence[str]) -> list[Value]:
    """With Q1..Q40 for columns that are neighbours in the file."""
    places = {name: place for place, name in enumerate(names)}
    offsets = [places[own] - at if isinstance(own, str) and own in places else None for at, own in enumerate(terms)]
    written: list[Value] = []
    for offset, pairs in groupby(zip(offsets, terms, strict=True), lambda pair: pair[0]):
        run = [term for _, term in pairs]
        written += [f"{run[0]}{RUN}{run[-1]}"] if offset is not None and len(run) >= SHORTEST_RUN else run
    return written


@dataclass
class Plan:
    path: str
    dataset: list[Entry] = field(default_factory=list)
    joinable: list[Entry] = field(default_factory=list)  # further datasets
    stages: list[Entry] = field(default_factory=list)
    guesses: list[Message] = field(default_factory=list)
    questions: list[question.Question] = field(default_factory=list)
    problem: Message | None = None
    assumed: dict[str, question.Value] = field(default_factory=dict)  # answers to read on with, for the user to give

    def guess(self, key: str, value: Value, reason: Message) -> None:
        """Set one of the dataset's options, and say why."""
        self.dataset.append(Entry(key, value, comment=reason))
        self.guesses.append(reason)

    def set(self, path: Sequence[str | Message], value: Value, suggestion: Message | None = None) -> None:
        """One of the dataset's options, at any depth. With a `suggestion` to explain it, it is a comment."""
        entries = self.dataset
        for key in path[:-1]:
            if not (parent := next((entry for entry in entries if entry.key == key and entry.entries), None)):
                entries.append(parent := Entry(key))
            entries = parent.entries
        listed = next((own.value for own in entries if own.key == path[-1] and not own.is_active), None)
        if isinstance(listed, list) and isinstance(value, list) and path[-1] != "rows":  # a later question's exceptions
            listed += [item for item in value if item not in listed]
        else:
            entries.append(Entry(path[-1], value, comment=suggestion, is_active=suggestion is None))

    def offer(self, options: Mapping[str, question.Value], meaning: Message) -> None:
        """As comments, each of which is valid by itself once its # is off."""
        for key, value in options.items():
            if key != "columns" or not isinstance(value, Mapping):
                self.set([key], list(value) if isinstance(value, list) else value, meaning)
                continue
            declared = _values(self.dataset).get("columns", {})
            for name, own in value.items():
                if name in declared and isinstance(own, Mapping):
                    for option in own:
                        self.set([key, name, option], own[option], meaning)
                else:
                    self.set([key, name], own, meaning)

    def ask(self, asked: question.Question) -> None:
        """Each answer becomes a comment at its place."""
        asked = replace(asked, section=("datasets", "data"))
        if asked not in self.questions:
            self.questions.append(asked)
            for answer in asked.answers:
                self.offer(answer.options, answer.meaning)

    def take_up(self, error: DataError) -> bool:
        """Writes a question's answers as comments. True if the reading can go on with the likeliest."""
        asked = error.question if isinstance(error, question.Unanswered) else None
        answers = [answer for answer in asked.answers if answer.options] if asked else []
        before = self.options()
        is_new = bool(answers) and question.merged(before, answers[0].options) != before
        if (
            asked
            and is_new
            and answers[0] is asked.answers[0]
            and answers[0].options.keys() <= _ASSUMED - before.keys()
        ):
            for key, value in answers[0].options.items():
                self.guess(key, value, Message("guess.assumed", doubt=asked.doubt, answer=answers[0].meaning))
            return True
        self.problem = self.problem or error.message
        if asked:
            self.ask(asked)
        if is_new:
            self.assumed = question.merged(self.assumed, answers[0].options)
        return is_new

    def options(self) -> dict[str, question.Value]:
        """The dataset's, as the file is read with them."""
        return question.merged({"path": self.path} | _values(self.dataset), self.assumed)


def _values(entries: list[Entry]) -> dict[str, Any]:
    values = {str(own.key): _values(own.entries) if own.entries else own.value for own in entries if own.is_active}
    return {key: value for key, value in values.items() if value != {}}
