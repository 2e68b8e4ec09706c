"""What the pipeline wants from a dataset: its stages, its own options, and the datasets that join it."""

from dataclasses import dataclass, field
from graphlib import TopologicalSorter

from mvreport.core.options import Binder, Use
from mvreport.prepare.options import Dataset
from mvreport.prepare.steps.formula import Formula
from mvreport.prepare.steps.join import Joined
from mvreport.prepare.table import Withdrawals
from mvreport.sources.header import Header


@dataclass
class Needs:
    uses: dict[str, set[Use]] = field(default_factory=dict)
    keys: set[str] = field(default_factory=set)  # labels that only say which rows belong together, and are never shown
    default: bool = False  # some stage takes the default columns
    is_screened: bool = False  # some stage decides about these people, so doubts that could move one are asked about
    is_joined: bool = False  # to another dataset
    is_replay: bool = False  # what the stored run accepted is not asked about again
    withdraws_anywhere: bool = False  # the stored run took a withdrawal in any column for one from every round
    split_by: str | None = None
    secret: bytes | None = None
    joins: list[Joined] = field(default_factory=list)
    # The columns that a joining dataset compares or computes with, each with the values that it names.
    compared: dict[str, list[str]] = field(default_factory=dict)

    @property
    def asks_about_people(self) -> bool:
        return self.is_screened and not self.is_replay

    @property
    def withdrawals(self) -> Withdrawals:
        return "ignored" if not self.is_screened else "anywhere" if self.withdraws_anywhere else "in_marks"

    @property
    def reads_remarks(self) -> bool:
        return self.asks_about_people or self.withdrawals == "anywhere"


def formulas(options: Dataset, header: Header) -> dict[str, Formula]:
    binder = Binder(header.find, header.names)

    def expand(typed: str) -> list[str]:
        run = binder.expand(typed)
        return [name for name in run if run == [typed] or options.column(name).kind != "ignore"] or run

    typed = {name: column.formula for name, column in (options.columns or {}).items() if column.formula is not None}
    return {name: Formula.parse(text, expand).renamed(header.find) for name, text in typed.items()}


def struck_out(options: Dataset, header: Header) -> dict[str, list[str]]:
    """Each column with a formula → the ignored columns that its runs pass over."""
    expand, found = Binder(header.find, header.names).expand, {}
    for name, formula in formulas(options, header).items():
        written = Formula.parse(str(options.column(name).formula), expand).renamed(header.find)
        found[name] = [part for part in written.parts if part not in formula.parts]
    return found


def parts(options: Dataset, header: Header) -> dict[str, list[str]]:
    """Each made column → those that it uses, with no column before one of its parts. A circle raises `CycleError`."""
    computed = formulas(options, header)
    uses = {
        name: computed[name].parts if name in computed else options.column(name).one_of or [] for name in options.made
    }
    return {name: uses[name] for name in TopologicalSorter(uses).static_order() if name in uses}


def own_uses(options: Dataset, header: Header) -> dict[str, set[Use]]:
    """The columns that `columns`, `combine` and `checks.range` work on, whether or not a stage names them."""
    declared, combine = options.columns or {}, options.combine
    numbers = [*options.checks.range, *(part for used in parts(options, header).values() for part in used)]
    numbers += [name for name, column in declared.items() if column.is_computed_with and not column.is_made]
    numbers += [combine.values] if combine and combine.values else []
    labels = [column.within for column in declared.values()] + ([combine.rater, combine.names] if combine else [])
    uses: dict[str, set[Use]] = {name: {"number"} for name in numbers}
    for name in filter(None, labels):
        uses.setdefault(name, set()).add("label")
    return uses


def compared(options: Dataset, header: Header) -> dict[str, list[str]]:
    """The columns that are held against a figure or a value of the pipeline's, each with the values that it names."""
    exact = [part for formula in formulas(options, header).values() if formula.is_abrupt for part in formula.parts]
    exact += [
        name for name, column in (options.columns or {}).items() if column.is_computed_with and not column.is_made
    ]
    named: dict[str, list[str]] = {name: [] for name in (*exact, *options.checks.range)}
    for name, condition in options.where.items():
        named.setdefault(name, []).extend([*condition.choices, *condition.bounds.values()])
    for name, choices in options.checks.allowed.items():
        named.setdefault(name, []).extend(choices)
    return named
