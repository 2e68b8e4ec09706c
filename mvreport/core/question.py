"""A doubt that only the user can settle, with its answers as changes to the pipeline."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import yaml

from mvreport.core.errors import DataError
from mvreport.core.message import Message, Person, listed

Value: TypeAlias = "str | float | Sequence[Value] | Mapping[str, Value] | None"  # None removes an option
MOST_CELLS = 50  # that the text shows
_GROWING = ("skip_rows", "keep_rows", "missing", "keep", "not")


@dataclass(frozen=True)
class Answer:
    meaning: Message  # a short statement that could stand on a button, such as "It is data"
    options: Mapping[str, Value]  # what to add to the question's section. Empty where the file must be corrected

    @property
    def message(self) -> Message:
        if not self.options:
            return self.meaning
        added, removed = _split(self.options)
        steps = [Message("question.add", options=Person(flow_yaml(added)))] if added else []
        steps += [Message("question.remove", option=option) for option in removed]
        return Message("question.answer", meaning=self.meaning, steps=steps)


@dataclass(frozen=True)
class Question:
    doubt: Message
    answers: Sequence[Answer]  # the likeliest first
    cells: Sequence[Message] = ()  # the evidence, each with its place
    section: tuple[str, ...] = ()  # such as ("datasets", "exam"). `asking_about` fills it in on the way out

    @property
    def message(self) -> Message:
        prompt = Message("question.choose_in", section=".".join(self.section)) if self.section else None
        return Message(
            "question.text",
            doubt=self.doubt,
            cells=listed(self.cells, most=MOST_CELLS),
            prompt=prompt or Message("question.choose"),
            answers=[answer.message for answer in self.answers],
        )


class Unanswered(DataError):
    """Stops a run at a question."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.message)
        self.question = question
        self.args = (question,)  # what an exception is pickled from, on its way out of a worker


@contextmanager
def asking_about(*section: str) -> Iterator[None]:
    """Questions that leave this block without a section are about this one."""
    try:
        yield
    except Unanswered as stop:
        if stop.question.section:
            raise
        raise Unanswered(replace(stop.question, section=section)) from None


def settled(pipeline: Mapping[str, Value], section: Sequence[str], options: Mapping[str, Value]) -> dict[str, Value]:
    """A pipeline's options, with an answer's added to one of its sections."""
    change = as_typed(options)
    for key in reversed(section):
        change = {key: change}
    return merged(pipeline, change)


def merged(options: Mapping[str, Value], change: Mapping[str, Value]) -> dict[str, Value]:
    """Mappings merge, a list of exceptions gains the items that it lacks, and any other value is replaced."""
    result = dict(options)
    for key, new in change.items():
        old = result.get(key)
        if new is None:
            result.pop(key, None)
        elif isinstance(new, Mapping):
            result[key] = merged(old if isinstance(old, Mapping) else {}, new)
        elif old is not None and isinstance(new, list) and key in _GROWING:
            kept = old if isinstance(old, list) else [old]
            result[key] = [*kept, *(item for item in new if str(item) not in map(str, kept))]
        else:
            result[key] = new
    return result


def _split(change: Mapping[str, Value]) -> tuple[dict[str, Value], list[str]]:
    """What it adds, and the paths of the options that it removes."""
    added, removed = dict[str, Value](), []
    for key, new in change.items():
        if isinstance(new, Mapping):
            inner, paths = _split(new)
            added |= {key: inner} if inner else {}
            removed += [f"{key}.{path}" for path in paths]
        elif new is None:
            removed.append(key)
        else:
            added[key] = new
    return added, removed


def flow_yaml(options: Mapping[str, Value]) -> str:
    """The options as a user would type them on one line: `skip_rows: [31]`."""
    text = yaml.safe_dump(
        as_typed(options), default_flow_style=True, allow_unicode=True, sort_keys=False, width=float("inf")
    )
    return text.strip()[1:-1]


def as_typed(options: Value) -> Any:
    """Plain values, in which a cell's ${…} is no parameter."""
    return json.loads(json.dumps(options).replace("${", "$${"), parse_float=_plain_number)


def _plain_number(text: str) -> float:
    return int(float(text)) if text.endswith(".0") else float(text)
