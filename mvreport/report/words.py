"""One language: its labels, and a whole sentence for each finding.

A sentence's placeholders are `{name}`, `{name:spec}` and `{count|one|many}`. A spec is a number format, or `q` to
put names in quotes. Lists are joined in the language's way and cut short. Values are never read as placeholders.
"""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from mvreport.errors import PipelineError
from mvreport.report.numbers import BLANK, number
from mvreport.resources import TEMPLATES
from mvreport.store.stored import CUSTOM_TEMPLATES

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+)|\|([^|{}]*)\|([^|{}]*))?\}")
MOST_LISTED = 5


def _read(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    try:
        sections = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)) or {}
        return {f"{section}.{key}": str(text) for section, texts in sections.items() for key, text in texts.items()}
    except (yaml.YAMLError, AttributeError) as error:
        raise PipelineError(f"locales/{path.name} must hold sections of `key: text` lines. {error}") from error


@cache
def built_in(language: str) -> dict[str, str]:
    return _read(TEMPLATES / "locales" / f"{language}.yaml")


class Words:
    def __init__(self, language: str, run: Path) -> None:
        """A run's own locale file overrides the built-in one key by key. English fills any gap."""
        self.language = language
        custom = _read(run / CUSTOM_TEMPLATES / "locales" / f"{language}.yaml")
        self.texts = (built_in(language) or built_in("en")) | custom

    def __call__(self, key: str, /, **values: Any) -> str:
        return PLACEHOLDER.sub(lambda match: self.fill(match, values.get(match[1])), self.texts[key])

    def label(self, section: str, key: Any) -> str:
        """A fixed name, such as a column's or a status, in this language; any other text as it is."""
        return BLANK if key is None else self.texts.get(f"{section}.{key}", str(key))

    def finding(self, found: dict[str, Any]) -> str:
        return self(f"finding.{found['key']}", **found["values"])

    def rule(self, found: dict[str, Any]) -> str:
        """Findings such as regression.fit_large and regression.fit_small share the rule regression.fit."""
        key = f"rule.{found['key']}"
        while key not in self.texts and "_" in key:
            key = key.rpartition("_")[0]
        return self(key, **found["values"])

    def fill(self, placeholder: re.Match[str], value: Any) -> str:
        if placeholder[3] is not None:
            return placeholder[3] if (len(value) if isinstance(value, list) else value) == 1 else placeholder[4]
        text = self.format(value, placeholder[2])
        if placeholder[2] != "pct":
            return text
        # A sign, or a decimal that only keeps a column aligned, reads badly in prose.
        if isinstance(value, float) and text[0] in "<>":
            return self("list.under" if text[0] == "<" else "list.over", value=text[1:])
        return text.replace(".0%", "%")

    def format(self, value: Any, spec: str | None = None) -> str:
        if isinstance(value, str):
            return self("list.quote", text=value) if spec == "q" else value
        if isinstance(value, dict):  # a phrase
            return self.format(self(value["key"], **value["values"]), spec)
        if isinstance(value, list):
            return self._list(value, spec)
        if isinstance(value, bool):
            return self.texts[f"value.{str(value).lower()}"]
        return number(value, spec if spec not in (None, "q") else "int" if isinstance(value, int) else "num")

    def _list(self, values: list[Any], spec: str | None) -> str:
        shown = values if len(values) <= MOST_LISTED + 1 else values[:MOST_LISTED]
        items = [self.format(value, None if spec == "tight" else spec) for value in shown]
        style = {"q": "quoted", "tight": "tight"}.get(str(spec), "plain")
        between, last = self.texts[f"list.{style}"], self.texts[f"list.{style}_last"]
        if len(shown) < len(values):
            return self("list.more", items=between.join(items), count=len(values) - len(shown))
        return last.join(filter(None, [between.join(items[:-1]), *items[-1:]])) or BLANK
