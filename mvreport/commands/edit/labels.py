"""Options by the labels of their fields, for someone who has never seen the file."""

import re

from mvreport.commands.edit.file import Values
from mvreport.commands.edit.form import get
from mvreport.core.words import Words
from mvreport.pipeline.text import Location

_QUOTED = re.compile(r"( ?)`(\w+)(?:: (\w+))?`( ?)")
_CHOICES = {"adjust": "adjust_by", "kind": "column_kind", "better": "better", "family": "family_for"}


def with_labels(text: str, words: Words) -> str:
    """A text that also names an option with no field stays as it is, since that takes the file."""

    def labelled(quoted: re.Match[str]) -> str:
        before, option, value, after = quoted.groups()
        label, choice = words.find(f"field.{option}"), words.find(f"{_CHOICES.get(option)}.{value}")
        if not label or (value and not choice):
            return quoted[0]
        named = words.format(words("pipeline.at_option", option=label, problem=choice) if choice else label, "q")
        return before + named + after if words.text("list.space") else named

    return text if "`" in (reworded := _QUOTED.sub(labelled, text)) else reworded


def trail(location: Location, values: Values, words: Words) -> list[str]:
    """The way to an option. In a dataset or a stage, the user's names and the options take turns."""
    keys = [str(key) for key in location]
    if keys[0] not in ("datasets", "stages"):
        return [words.label("field", key) for key in keys]
    shown = [key if depth % 2 else words.label("field", key) for depth, key in enumerate(keys)]
    if isinstance(title := get(values, [*keys[:2], "title"]), str):
        shown[1] = title
    return shown
