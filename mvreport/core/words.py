"""One language: its labels, and a whole sentence for each message. docs/templates.md explains the placeholders.

Values are never read as placeholders.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

import yaml

from mvreport.core.message import Finding, Message, Person
from mvreport.core.numbers import BLANK, number, number_among
from mvreport.core.resources import TEMPLATES

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+)|\|([^|{}]*)\|([^|{}]*))?\}")
MOST_LISTED = 5
# A list's spec → its items' spec, and the texts that stand between them and before the last.
_LISTS = {
    "q": ("q", "quoted", "quoted_last"),
    "or": ("q", "quoted", "either_last"),
    "clauses": (None, "plain", "clause_last"),
    "tight": (None, "tight", "tight_last"),
}
_NUMBER = int | float | None
_SECTION = re.compile(r"\n(\w+)[.:]")


def read_locale(path: Path) -> dict[str, str]:
    """Sections of `key: text` lines, as `section.key` → text."""
    sections = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)) or {}
    return {f"{section}.{key}": str(text) for section, texts in sections.items() for key, text in texts.items()}


_read_once = cache(read_locale)


@cache
def _files(language: str) -> dict[Path, set[str]]:
    """A language's files, each with the names of its sections."""
    paths = sorted((TEMPLATES / "locales").glob(f"**/{language}.yaml"))
    return {path: set(_SECTION.findall("\n" + path.read_text(encoding="utf-8"))) for path in paths}


def built_in(language: str, section: str | None = None) -> Iterator[dict[str, str]]:
    """A language's files, each parsed when it is reached: a command that prints one line need not parse them all."""
    return (_read_once(path) for path, sections in _files(language).items() if section is None or section in sections)


@lru_cache(maxsize=4096)  # the reports of a split run ask for the same texts
def _built_in_text(language: str, key: str) -> str | None:
    parts = (part for name in (language, "en") for part in built_in(name, key.partition(".")[0]))
    return next((part[key] for part in parts if key in part), None)


class Words:
    def __init__(
        self, language: str, own: Mapping[str, str] | None = None, names: Mapping[str, str] | None = None
    ) -> None:
        """The user's own texts override the built-in ones key by key. English fills any gap.

        `names` holds what to show for the names in a pipeline and its data, such as a label for a column.
        """
        self.language, self._own, self._names = language, own or {}, names or {}

    def find(self, key: str) -> str | None:
        return self._own[key] if key in self._own else _built_in_text(self.language, key)

    def naming(self, names: Mapping[str, str]) -> "Words":
        return Words(self.language, self._own, {**self._names, **names}) if names else self

    def defaulting(self, texts: Mapping[str, str]) -> "Words":
        """A copy that has these texts in place of the built-in ones."""
        return Words(self.language, {**texts, **self._own}, self._names)

    def name(self, text: str) -> str:
        return text if isinstance(text, Person) else self._names.get(text, text)

    def own(self, wording: str | Mapping[str, str] | None) -> str:
        """The user's text for this language, or else their first."""
        if isinstance(wording, Mapping):
            return wording.get(self.language) or next(iter(wording.values()))
        return wording or ""

    def text(self, key: str) -> str:
        if (text := self.find(key)) is None:
            raise KeyError(key)
        return text

    def __call__(self, key: str, /, **values: object) -> str:
        if "{" not in (text := self.text(key)):
            return text
        found = (values.get(name) for name, spec, _, _ in PLACEHOLDER.findall(text) if not spec)
        numbers = [value for value in found if isinstance(value, float)]
        return PLACEHOLDER.sub(lambda match: self.fill(match, values.get(match[1]), numbers), text)

    def say(self, message: Message) -> str:
        return self(f"finding.{message.key}" if isinstance(message, Finding) else message.key, **message.values)

    def rule(self, found: Finding) -> str:
        """Findings such as regression.fit_large and regression.fit_small share the rule regression.fit."""
        key = f"rule.{found.key}"
        while self.find(key) is None and "_" in key:
            key = key.rpartition("_")[0]
        return self(key, **found.values).replace(".0%", "%")  # its percentages are thresholds

    def label(self, section: str, key: object) -> str:
        """A fixed name, such as a column's or a status, in this language; any other text as it is."""
        return BLANK if key is None else self.find(f"{section}.{key}") or str(key)

    def fill(self, placeholder: re.Match[str], value: object, beside: Sequence[float] = ()) -> str:
        """`beside` holds the sentence's plain numbers, whose decimals this one follows."""
        spec = placeholder[2]
        if placeholder[3] is not None:
            return placeholder[3] if (len(value) if isinstance(value, list) else value) == 1 else placeholder[4]
        if spec is None and isinstance(value, float):
            return number_among(value, beside)
        if spec != "pct" or not isinstance(value, int | float):
            return self.format(value, spec)
        text = number(value, spec)
        if value in (0, 1) or placeholder[1] == "confidence":  # none, all and a setting are not rounded figures
            text = text.replace(".0%", "%")
        return self("list.under" if text[0] == "<" else "list.over", value=text[1:]) if text[0] in "<>" else text

    def format(self, value: object, spec: str | None = None) -> str:
        if isinstance(value, str):
            text = value if spec == "raw" else self.name(value)
            return self.text("list.quote").replace("{text}", text) if spec in ("q", "or") else text
        if isinstance(value, Message):
            return self.format(self.say(value), spec)
        if isinstance(value, list):
            return self._list(value, spec)
        if isinstance(value, dict):
            return self.own(value)
        if isinstance(value, bool):
            return self.text(f"value.{str(value).lower()}")
        if not isinstance(value, _NUMBER) or spec == "raw":
            return str(value)
        return number(value, spec if spec and spec != "q" else "int" if isinstance(value, int) else "num")

    def _list(self, values: list[object], spec: str | None) -> str:
        if spec == "lines":
            return "".join(f"\n  {self.format(value)}" for value in values)
        if spec == "all":
            return self.text("list.plain").join(map(self.format, values))
        if spec == "sentences":
            return self.text("list.space").join(map(self.format, values))
        shown = values if len(values) <= MOST_LISTED + 1 else values[:MOST_LISTED]
        item_spec, between, last = _LISTS.get(spec or "", (spec, "plain", "plain_last"))
        items = [self.format(value, item_spec) for value in shown]
        between, last = self.text(f"list.{between}"), self.text(f"list.{last}")
        if len(shown) < len(values):
            return self("list.more", items=between.join(items), count=len(values) - len(shown))
        return last.join(filter(None, [between.join(items[:-1]), *items[-1:]])) or BLANK
