"""A formula's text → a flat list of operations on a stack. Anything but arithmetic and a few functions is a mistake."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mvreport.core.errors import Mistake
from mvreport.core.message import Message
from mvreport.core.names import hint
from mvreport.core.options import RUN
from mvreport.sources.header import MOST_COLUMNS

Expand = Callable[[str], list[str]]  # a name as it was typed → the columns that it stands for
MOST_DEPTH = 40
MOST_DECIMALS = 12
_OF_ONE_VALUE = ("log", "sqrt", "abs", "round")
_FUNCTIONS = (*_OF_ONE_VALUE, "sum", "mean", "min", "max")
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
_SAME_SIGN = {"=": "==", "<>": "!=", "≠": "!=", "≤": "<=", "≦": "<=", "≥": ">=", "≧": ">="}
_SAME_SIGN |= {"×": "*", "÷": "/", "−": "-", "、": ","}
_SIGNS = r"-+*/^(),<>=!≠≤≦≥≧×÷−、"
_TOKEN = re.compile(
    rf"\s*(?:`(?P<quoted>[^`]+)`|(?P<sign><=|>=|==|!=|<>|[{_SIGNS}])"
    rf"|(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)(?=\s*(?:[{_SIGNS}]|$))"
    rf"|(?P<name>[^{_SIGNS}`'\"\[\]{{}};:&|\\]+))"
)


class Operation(NamedTuple):
    """Takes some values off a stack, and puts one on."""

    name: str  # a sign, a function, "negate", "number" or "column"
    takes: int = 0
    number: float = 0  # the number itself, round's decimals, or mean's `least`
    column: str = ""


def parse(text: str, expand: Expand | None = None) -> list[Operation]:
    """Without `expand`, the data are not known yet, and a run of columns stands as one name."""
    return _Parser(text, expand).parse()


class _Token(NamedTuple):
    kind: str  # sign, number, name, quoted or end
    text: str


class _Parser:
    """Recursive descent, from the loosest operator to the tightest."""

    def __init__(self, text: str, expand: Expand | None) -> None:
        self.expand = expand
        self.tokens, self.at, self.depth = _tokens(text), 0, 0
        self.operations: list[Operation] = []

    def parse(self) -> list[Operation]:
        self._comparison()
        if self.tokens[self.at].kind != "end":
            raise self._unexpected()
        return self.operations

    def _take(self, *signs: str) -> str | None:
        token = self.tokens[self.at]
        if token.kind != "sign" or token.text not in signs:
            return None
        self.at += 1
        return token.text

    def _expect(self, sign: str) -> None:
        if not self._take(sign):
            raise self._unexpected()

    def _unexpected(self) -> Mistake:
        token = self.tokens[self.at]
        return Mistake(
            Message("formula.cut") if token.kind == "end" else Message("formula.unexpected", text=token.text)
        )

    def _comparison(self) -> None:
        self._chain()
        if sign := self._take(*_COMPARISONS):
            self._chain()
            self.operations.append(Operation(sign, 2))

    def _chain(self, levels: tuple[tuple[str, ...], ...] = (("+", "-"), ("*", "/"))) -> None:
        """Operands joined from the left by the first of these `levels` of signs. The later ones bind more tightly."""
        operand = partial(self._chain, levels[1:]) if levels[1:] else self._signed
        operand()
        while sign := self._take(*levels[0]):
            operand()
            self.operations.append(Operation(sign, 2))

    def _signed(self) -> None:
        self.depth += 1
        if self.depth > MOST_DEPTH:
            raise Mistake(Message("formula.too_deep", most=MOST_DEPTH))
        if sign := self._take("+", "-"):
            self._signed()
            self.operations += [Operation("negate", 1)] if sign == "-" else []
        else:
            self._value()
            if self._take("^"):
                self._signed()
                self.operations.append(Operation("^", 2))
        self.depth -= 1

    def _value(self) -> None:
        if self._take("("):
            self._comparison()
            self._expect(")")
            return
        token = self.tokens[self.at]
        if token.kind in ("sign", "end") or (token.kind == "number" and float(token.text) > 1e100):
            raise self._unexpected()
        self.at += 1
        if token.kind == "number":
            self.operations.append(Operation("number", number=float(token.text)))
        elif token.kind == "name" and self._take("("):
            self._call(token.text)
        else:
            self.operations.append(Operation("column", column=token.text))

    def _call(self, typed: str) -> None:
        if (name := typed.lower()) not in _FUNCTIONS:
            raise Mistake(Message("formula.no_function", name=typed, hint=hint(name, _FUNCTIONS)))
        count, setting = 0, 0
        while not count or self._take(","):
            if name == "mean" and count and self.tokens[self.at : self.at + 2] == [("name", "least"), ("sign", "==")]:
                self.at += 2
                setting = self._whole(1, MOST_COLUMNS if self._awaits_a_run() else count)
                break
            if name == "round" and count == 1:
                setting = self._whole(-MOST_DECIMALS, MOST_DECIMALS)
                break
            count += self._argument()
        self._expect(")")
        if count > 1 and name in _OF_ONE_VALUE:
            raise Mistake(Message("formula.one_value", name=name))
        if count == 1 and name not in _OF_ONE_VALUE and not self._awaits_a_run():
            raise Mistake(Message("formula.across", name=name))
        self.operations.append(Operation(name, count, setting))

    def _argument(self) -> int:
        """Returns how many values it stands for: a run of columns is several."""
        start = len(self.operations)
        self._comparison()
        if not self.expand or len(self.operations) > start + 1 or self.operations[-1].name != "column":
            return 1
        self.operations[start:] = [Operation("column", column=name) for name in self.expand(self.operations[-1].column)]
        return len(self.operations) - start

    def _awaits_a_run(self) -> bool:
        return not self.expand and any(RUN in step.column for step in self.operations)

    def _whole(self, low: int, high: int) -> int:
        sign, token = -1 if self._take("-") else 1, self.tokens[self.at]
        if token.kind != "number" or not token.text.isdecimal() or not low <= sign * float(token.text) <= high:
            raise Mistake(Message("formula.whole", low=low, high=high))
        self.at += 1
        return sign * int(token.text)


def _tokens(text: str) -> list[_Token]:
    # A spreadsheet's habit of a leading = does no harm.
    text, tokens, at = unicodedata.normalize("NFKC", text).strip().removeprefix("=").replace(f"`{RUN}`", RUN), [], 0
    while at < len(text):
        match = _TOKEN.match(text, at)
        if not match or not (word := match[str(match.lastgroup)].strip()):
            raise Mistake(Message("formula.unexpected", text=text[at:].strip()[:20]))
        tokens.append(_Token(str(match.lastgroup), _SAME_SIGN.get(word, word) if match["sign"] else word))
        at = match.end()
    return [*tokens, _Token("end", "")]
