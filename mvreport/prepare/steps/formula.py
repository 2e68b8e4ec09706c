"""Formulas. One is parsed into a flat list of NumPy operations, and never evaluated as Python."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import reduce

import numpy as np

from mvreport.core.errors import Mistake
from mvreport.core.message import Message
from mvreport.prepare.about import Made
from mvreport.prepare.steps import syntax
from mvreport.prepare.steps.syntax import Operation


@dataclass(frozen=True)
class Formula:
    operations: tuple[Operation, ...]

    @classmethod
    def parse(cls, text: str, expand: syntax.Expand | None = None) -> "Formula":
        formula = cls(tuple(syntax.parse(text, expand)))
        if not formula.parts:
            raise Mistake(Message("formula.no_column"))
        return formula

    @property
    def parts(self) -> list[str]:
        return list(dict.fromkeys(step.column for step in self.operations if step.name == "column"))

    @property
    def is_abrupt(self) -> bool:
        """Whether the last digit of a part can change the result by much."""
        return any(step.name in _COMPARE or step.name == "round" for step in self.operations)

    def renamed(self, rename: Callable[[str], str]) -> "Formula":
        return Formula(tuple(s._replace(column=rename(s.column)) if s.column else s for s in self.operations))

    def evaluate(self, columns: Mapping[str, np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
        """The values, and the rows that have none because a step, such as a division by zero, had no answer."""
        stack: list[np.ndarray] = []
        undefined = np.zeros(len(columns[self.parts[0]]), bool)
        with np.errstate(all="ignore"):
            for step in self.operations:
                given = [stack.pop() for _ in range(step.takes)][::-1]
                result = columns[step.column] if step.name == "column" else _apply(step, given)
                if step.name in ("/", "^", "log", "sqrt", "*") and not (fine := np.abs(result) < 1e100).all():
                    undefined |= ~fine & ~np.isnan(sum(given))
                    result = np.where(fine, result, np.nan)
                stack.append(result)
            values = tidy(stack[0]) if self.made != "formula" else stack[0]
        return values, undefined & np.isnan(values) if undefined.any() else undefined

    @property
    def made(self) -> Made:
        if not (weights := list(self.weights.values())):
            return "formula"
        return "mean" if len(weights) > 1 and np.allclose(weights, 1 / len(weights)) else "sum"

    @property
    def weights(self) -> dict[str, float]:
        """Each column's weight. Empty unless the formula is a weighted sum."""
        stack: list[dict[str, float]] = []  # with the constant under ""
        for step in self.operations:
            given = [stack.pop() for _ in range(step.takes)][::-1]
            if (weights := _weigh(step, given)) is None:
                return {}
            stack.append(weights)
        return {name: weight for name, weight in stack[0].items() if name}


def tidy(values: np.ndarray) -> np.ndarray:
    """0.1 + 0.2 as 0.3. Totals that are equal on paper must tie, and meet a bound that they meet on paper."""
    rounded = np.rint(values * 1e8) / 1e8
    return np.where(np.abs(rounded - values) <= 1e-14 * np.abs(values) + 1e-12 * (rounded != 0), rounded, values)


_PLAIN: dict[str, Callable[..., np.ndarray]] = {
    "+": np.add,
    "*": np.multiply,
    "/": np.divide,
    "negate": np.negative,
    "log": np.log,
    "sqrt": np.sqrt,
    "abs": np.abs,
}
_ACROSS = {"sum": np.add, "min": np.minimum, "max": np.maximum}
_COMPARE = {"<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal}
_COMPARE |= {"==": np.equal, "!=": np.not_equal}


def _apply(step: Operation, given: list[np.ndarray]) -> np.ndarray:
    if step.name == "number":
        return np.array(step.number)
    if step.name in _PLAIN:
        return _PLAIN[step.name](*given)
    if step.name == "-":  # what is left of two equal sums is no difference
        difference = given[0] - given[1]
        return np.where(np.abs(difference) <= 4e-16 * np.abs(given[0]), 0.0, difference)
    if step.name in _ACROSS:
        return reduce(_ACROSS[step.name], given)
    if step.name == "mean" and not step.number:
        return reduce(np.add, given) / len(given)
    if step.name == "mean":
        count = sum(~np.isnan(values) for values in given)
        return np.where(count >= step.number, reduce(np.add, map(np.nan_to_num, given)) / count, np.nan)
    if step.name == "round":  # halves go away from zero, as in a spreadsheet
        scale = 10.0**step.number
        whole = np.copysign(np.floor(np.abs(tidy(given[0] * scale)) + 0.5), given[0]) + 0.0
        return whole / scale if step.number >= 0 else whole * 10.0**-step.number
    # NumPy would give these an answer for a missing value.
    result = np.power(*given) if step.name == "^" else _COMPARE[step.name](*map(tidy, given))
    return np.where(np.isnan(given[0]) | np.isnan(given[1]), np.nan, result)


def _weigh(step: Operation, given: list[dict[str, float]]) -> dict[str, float] | None:
    constants = [weights.get("", 0.0) if weights.keys() <= {""} else None for weights in given]
    match step.name, constants:
        case "number", _:
            return {"": step.number}
        case "column", _:
            return {step.column: 1.0}
        case "+" | "sum" | "round", _:
            factors = [1.0] * len(given)
        case "mean", _:
            factors = [1 / len(given)] * len(given)
        case "-" | "negate", _:
            factors = [1.0, -1.0][-len(given) :]
        case "*", [float(factor), _]:
            factors = [0.0, factor]
        case "*", [_, float(factor)]:
            factors = [factor, 0.0]
        case "/", [_, float(divisor)] if divisor:
            factors = [1 / divisor, 0.0]
        case _:
            return None
    total: dict[str, float] = {}
    for factor, weights in zip(factors, given, strict=True):
        total |= {name: total.get(name, 0) + factor * weight for name, weight in weights.items()}
    return total
