"""What a section is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from mvreport.core.message import Finding, Severity
from mvreport.core.numbers import number
from mvreport.core.words import Words
from mvreport.document.plots import Plot
from mvreport.document.tables import Table, Tag

MOST_OPEN_ROWS = 12  # of a table of rows or people. A longer one is for looking things up in, and not for reading


@dataclass(frozen=True)
class Sentence:
    """A finding in words. On the page it unfolds to its rule."""

    text: str
    rule: str
    key: str
    severity: Severity
    lead: bool
    values: Mapping[str, object]
    flag: str  # the word that goes before a caution or an alert; empty for other sentences
    target: str = ""  # the report of the group that it speaks of, from this report's folder

    @classmethod
    def of(cls, found: Finding, words: Words) -> Self:
        flag = words("page.warning") if found.severity == "warning" else ""
        return cls(words.say(found), words.rule(found), found.key, found.severity, found.lead, found.values, flag)

    @property
    def is_caution(self) -> bool:
        return self.severity == "warning"


@dataclass(frozen=True)
class Paragraph:
    text: str
    aside: bool = False  # in small print


@dataclass(frozen=True)
class Items:
    items: Sequence[str]
    numbered: bool = False


@dataclass(frozen=True)
class Formula:
    """`left` = the terms, between which a line may break."""

    left: str
    terms: Sequence[str]

    @classmethod
    def of(cls, left: str, weights: Sequence[tuple[float, str]], spec: str, whole: bool = True) -> Self:
        """A weighted sum. A weight without a name stands alone."""
        terms: list[str] = []
        for weight, name in weights:
            is_negative = number(weight, spec).startswith("−")  # and not just a rounded nought
            sign = ("− " if is_negative else "+ ") if terms else ("−" if is_negative else "")
            terms.append(sign + number(abs(weight), spec) + (f"×{name}" if name else ""))
        return cls(left, terms if whole else [*terms, "+ …"])

    @property
    def text(self) -> str:
        return " ".join([self.left, "=", *self.terms])


@dataclass(frozen=True)
class Code:
    """Lines to paste into pipeline.yaml. Only the page has them."""

    text: str
    intro: str = ""  # what they do, and where they go


@dataclass(frozen=True)
class Chart:
    name: str  # of its file, without the ending
    title: str
    caption: str
    plot: Plot


@dataclass(frozen=True)
class Multiples:
    """Small charts of one kind, under one caption."""

    title: str
    caption: str
    charts: Sequence[Chart]


@dataclass(frozen=True)
class Row:
    """Charts and tables side by side, two to a line, where there is room."""

    blocks: "Sequence[Block]"


class Bar(NamedTuple):
    name: str
    length: float  # from 0 to 1, with the average at a half
    figure: str
    aside: str


@dataclass(frozen=True)
class Card:
    title: str
    tag: Tag
    subtitle: str
    bars: Sequence[Bar]


@dataclass(frozen=True)
class Cards:
    cards: Sequence[Card]


@dataclass(frozen=True)
class Fold:
    """Detail, which the page hides until it is asked for, and paper and slides leave out. An open one is no detail."""

    title: str
    blocks: "Sequence[Block]"
    open: bool = False

    @classmethod
    def if_long(cls, table: Table, most: int = MOST_OPEN_ROWS) -> Self | Table:
        return cls(table.caption, [replace(table, titled=False)]) if len(table.rows) > most else table


@dataclass(frozen=True)
class Part:
    """Blocks under a heading of their own. One with an anchor is in the contents."""

    title: str
    blocks: "Sequence[Block]"
    subtitle: str = ""
    anchor: str = ""
    remark: str = ""  # a word or two beside it in the contents, such as a verdict


Block = Sentence | Paragraph | Items | Formula | Code | Table | Chart | Multiples | Row | Cards | Fold | Part
