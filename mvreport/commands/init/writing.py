"""A `Plan` → the text of pipeline.yaml, with its comments in one language."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import jinja2

from mvreport.commands.init.plan import Entry, Plan
from mvreport.core.message import Message
from mvreport.core.names import width_of
from mvreport.core.resources import TEMPLATES
from mvreport.core.words import Words

_LONGEST_LINE = 110
_PLAIN = re.compile(r"[\w./◎○◯△×][\w./()（）%◎○◯△×+-]*( [\w.()%/-]+)*")


def pipeline_text(plan: Plan, language: str) -> str:
    words, name = Words(language), Path(plan.path).name
    environment = jinja2.Environment(trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True)
    template = environment.from_string((TEMPLATES / "starter" / "pipeline.yaml.j2").read_text(encoding="utf-8"))
    return template.render(
        t=words,
        title=_flow(name.split(".")[0] or name, words),
        language=language,
        problem=words.say(plan.problem).splitlines() if plan.problem else [],
        doubts=[words.say(own.doubt).split() for own in plan.questions],
        dataset=[line for entry in [Entry("path", plan.path), *plan.dataset] for line in _lines(entry, words)],
        joinable=[line for entry in plan.joinable for line in _lines(entry, words)],
        stages=[list(_lines(stage, words)) for stage in plan.stages],
    )


def _lines(entry: Entry, words: Words) -> Iterator[str]:
    key = f"{_flow(entry.key, words)}:"
    if entry.entries:
        lines = [key, *(f"  {inner}" for child in entry.entries for inner in _lines(child, words))]
    elif isinstance(entry.value, list):
        lines = _wrapped(key, [_flow(item, words) for item in entry.value])
    else:
        lines = [f"{key} {_flow(entry.value, words)}"]
    if not entry.is_active:
        lines = [f"#{line}" for line in lines]  # with no space, so that it lines up however the # is taken off
    if entry.comment:
        comment = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", words.say(entry.comment)).split())
        if len(lines) > 1 or width_of(lines[0] + comment) > _LONGEST_LINE:
            lines.insert(0, f"# {comment}")
        else:
            lines[0] += f"    # {comment}"
    yield from lines


def _wrapped(key: str, items: list[str]) -> list[str]:
    lines = [f"{key} [{''.join(items[:1])}"]
    for item in items[1:]:
        lines[-1] += ","
        if width_of(lines[-1] + item) > _LONGEST_LINE:
            lines.append(f"  {item}")
        else:
            lines[-1] += f" {item}"
    lines[-1] += "]"
    return lines


def _flow(value: object, words: Words) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_flow(key, words)}: {_flow(item, words)}" for key, item in value.items()) + "}"
    if isinstance(value, Sequence) and not isinstance(value, str):
        return "[" + ", ".join(_flow(item, words) for item in value) + "]"
    if isinstance(value, float):
        return f"{value:g}"
    text = (words.say(value) if isinstance(value, Message) else str(value)).replace("${", "$${")
    if _PLAIN.fullmatch(text) and text != "null":
        return text
    return re.sub("[\x7f-\x9f\u2028\u2029]", lambda odd: f"\\u{ord(odd[0]):04x}", json.dumps(text, ensure_ascii=False))
