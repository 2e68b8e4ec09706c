"""Resolves a file's columns. Only those in use are looked at, and only those are read."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Literal

from mvreport.core.errors import DataError, PipelineError
from mvreport.core.message import Message
from mvreport.core.names import fold, is_among, is_identifier, is_protected
from mvreport.core.options import Use
from mvreport.prepare.account import Reason
from mvreport.prepare.columns import roles
from mvreport.prepare.columns.column import Column, Role
from mvreport.prepare.columns.kinds import Kind
from mvreport.prepare.columns.needs import Needs, compared, own_uses
from mvreport.prepare.columns.opened import Opened
from mvreport.prepare.options import ColumnOptions, Dataset
from mvreport.prepare.steps.conditions import is_long_code
from mvreport.prepare.table import is_withdrawal_flag
from mvreport.sources import cells, dates, notation
from mvreport.sources.header import Header
from mvreport.sources.numeric import Style

_MEASURED = ("number", "answers", "blank")
_REASONS: dict[Role, Reason] = {role: role for role in ("identifier", "category", "date", "weight")}
_DECLARED_ROLES: dict[str | None, Role] = {"id": "identifier", "date": "date", "ignore": "other"}
_CLOCKS: dict[str | None, Literal["seconds", "minutes", "hours"]] = {"s": "seconds", "min": "minutes", "h": "hours"}


@dataclass
class Resolver:
    opened: Opened
    options: Dataset
    needs: Needs
    uses: dict[str, set[Use]]  # by stages, and by the dataset's own options
    compared: dict[str, list[str]]

    @classmethod
    def of(cls, opened: Opened, options: Dataset, needs: Needs, header: Header) -> "Resolver":
        uses, named = own_uses(options, header), compared(options, header)
        for name, ways in needs.uses.items():
            uses.setdefault(name, set()).update(ways)
        for name, values in needs.compared.items():
            named.setdefault(name, []).extend(values)
        return cls(opened, options, needs, uses, named)

    def columns(self) -> dict[str, Column]:
        if mapped := [name for name in self.opened.spread.values() if self.options.column(name).values]:
            source = self.options.combine and self.options.combine.values
            raise PipelineError(Message("columns.spread", column=mapped[0], source=source))
        needs = self.needs
        names = [name for name in self.opened.names if needs.default or needs.is_screened or self._is_named(name)]
        columns = {name: self._resolve(name, self._kind(name)) for name in names}
        # A table without names holds something to analyse. If only their values spoke against its numbers, it is those.
        is_told = any(
            own.role == "measure" or (own.role, own.kind) == ("identifier", "text") for own in columns.values()
        )
        if needs.default and not (is_told or needs.joins or self.opened.spread):
            guessed = [name for name in names if columns[name].kind == "number" and not is_identifier(name)]
            columns |= {name: self._resolve(name, "number", trusts_values=False) for name in guessed}
        return columns

    def _is_named(self, name: str) -> bool:
        return name in self.uses or name in (self.options.id, self.options.name) or is_withdrawal_flag(name)

    def _resolve(self, name: str, kind: Kind, trusts_values: bool = True) -> Column:
        if name in (self.options.id, self.options.name):
            self._refuse_analysing(name)
            return Column(name, kind, "identifier", is_personal=True, as_labels=True, is_verbatim=True)
        if is_withdrawal_flag(name) and self.opened.is_extract:
            return Column(name, kind, "other", as_labels=True, is_verbatim=True)
        declared = self.options.column(name)
        column = self._with_reading(Column(name, kind, *self._role(name, kind, declared, trusts_values)), declared)
        if not column.is_read and self.needs.reads_remarks and not declared.kind:
            return replace(column, as_labels=True, is_verbatim=True, is_remark=True)
        return column

    def _refuse_analysing(self, name: str) -> None:
        uses = self.uses.get(name, set())
        if "number" in uses:
            raise DataError(Message("cells.names_rows", column=name, dataset=self.opened.name))
        if self.needs.secret and uses & {"label", "either"} and name not in self.needs.keys:
            raise DataError(Message("cells.names_anonymous", column=name, dataset=self.opened.name))

    def _kind(self, name: str) -> Kind:
        """Where the first rows are blank, a filter that names a word says what is to come."""
        kind = self.opened.kind(name, self.options)
        return "text" if kind == "blank" and not all(map(cells.is_number, self.compared.get(name, []))) else kind

    def _is_measured(self, kind: Kind, declared: ColumnOptions) -> bool:
        if declared.is_label:
            return False
        if kind == "figures" and notation.declared_unit(declared.unit_of_cells or "") in _CLOCKS:
            return True
        return declared.kind == "number" or bool(declared.values) or declared.is_computed_with or kind in _MEASURED

    def _role(self, name: str, kind: Kind, declared: ColumnOptions, trusts_values: bool) -> tuple[Role, Reason | None]:
        """It depends on the dataset alone, so that no stage changes what another takes."""
        if declared.kind == "ignore" or declared.is_label:
            role = _DECLARED_ROLES.get(declared.kind, "date" if declared.order else "category")
            return role, None if kind in ("text", "blank") else "declared"
        if not self._is_measured(kind, declared):
            role = "date" if kind == "date" else roles.role_of_labels(self.opened.head(name, self.options))
            if kind == "text":
                return role, "category" if self.opened.has_numbered_labels(name, self.options) else None
            return role, "text" if kind == "figures" else _REASONS[role]
        is_guessed = kind == "number" and not (declared.kind or declared.values or declared.is_computed_with)
        if is_guessed and trusts_values and (role := self._role_of_numbers(name)) != "measure":
            return role, _REASONS[role]
        if name in self._grouping:
            return "category", "category"
        if name in self.opened.header.unnamed and declared.kind != "number":
            return "other", "unnamed"
        return "measure", None

    @cached_property
    def _grouping(self) -> set[str | None]:
        """The columns by which the pipeline groups rows."""
        combine, declared = self.options.combine, (self.options.columns or {}).values()
        combining = (combine.rater, combine.names) if combine else ()
        return {self.needs.split_by, *combining, *(column.within for column in declared)}

    def _role_of_numbers(self, name: str) -> Role:
        # Beside "votes yes", the name "votes no" speaks of no number.
        is_answer = name[-2:].lower() == "no" and is_among(f"{name[:-2]}yes", self.opened.names)
        if is_answer or self.opened.is_plain_number(name, self.options):
            return "measure"
        table = partial(self.opened.heads_like, name, self.options)
        return roles.role_of_numbers(self.opened.head(name, self.options), table)

    def _with_reading(self, column: Column, declared: ColumnOptions) -> Column:
        name, kind = column.name, column.kind
        uses, named = self.uses.get(name, set()), self.compared.get(name, [])
        if declared.is_label and "number" in uses:
            raise DataError(Message("cells.declared_otherwise", column=name))
        is_date = self._is_read_as_dates(column, declared)
        # Codes and dates are numbers to whoever names them, but an average of them would mean nothing.
        is_code = kind == "date" or (kind == "number" and column.reason in ("identifier", "category"))
        is_figure = not (declared.is_label or is_date or self.options.combine)
        may_count = is_figure if is_code else self._is_measured(kind, declared)
        is_taken = self.needs.default and column.role == "measure"
        as_numbers = is_taken or "number" in uses or (may_count and bool(uses - {"label"}))
        words = [text for text in named if cells.is_word(text)] if kind == "number" and not declared.values else []
        is_compared_as_text = bool(words) or any(map(is_long_code, named))

        is_extract = self.opened.is_extract  # whose missing values are blank already
        return replace(
            column,
            is_personal=self._is_personal(column),
            as_numbers=as_numbers,
            as_labels=bool(uses) and (not as_numbers or "label" in uses or is_compared_as_text),
            style=self._style(name, kind, declared, is_date),
            is_compared=name in self.compared or self.needs.is_screened,  # a screening compares every mark
            is_date=is_date,
            kept=cells.NO_LABEL if is_extract else frozenset(map(fold, [*(declared.keep or []), *named])),
            filtered_words=frozenset(map(fold, words)),
            renamed=declared.new_names(),
        )

    def _is_personal(self, column: Column) -> bool:
        if column.role == "category":
            return roles.names_people(self.opened.head(column.name, self.options))
        return column.role == "identifier" or (column.role == "date" and is_protected(column.name))

    def _is_read_as_dates(self, column: Column, declared: ColumnOptions) -> bool:
        """Dates that only label groups stay as they are written."""
        if declared.kind == "date" or declared.order:
            return True
        uses = self.uses.get(column.name, set())
        if column.role != "date" or "number" in uses:
            return False
        is_analysed = column.kind == "text" and "either" in uses and column.name != self.needs.split_by
        is_compared = any(map(dates.read_date, self.compared.get(column.name, [])))
        return is_compared or (is_analysed and not self.opened.is_extract)

    def _order(self, name: str, declared: ColumnOptions) -> dates.Order | None:
        """What the first rows suggest, which spares a second reading where the rest agree."""
        return declared.order or next(iter(dates.DateEvidence.of(self.opened.sample(name) or []).orders), None)

    def _style(self, name: str, kind: Kind, declared: ColumnOptions, is_date: bool) -> Style:
        values, unit = declared.numbers(), notation.declared_unit(declared.unit_of_cells or "")
        is_asked_for = "number" in self.uses.get(name, set()) and kind == "text"
        has_points = kind == "answers" or (is_asked_for and self.opened.has_numbered_labels(name, self.options))
        return Style(
            power=notation.split_unit(unit or "")[0],
            answers=has_points or declared.kind == "number",
            clock=_CLOCKS.get(unit),
            values=values,
            only_values=values is not None and not self._takes_other_numbers(name, declared),
            cased=declared.is_cased,
            order=self._order(name, declared) if is_date else None,
            zone=self.options.timezone,
        )

    def _takes_other_numbers(self, name: str, declared: ColumnOptions) -> bool:
        """{欠席: 0} leaves a column's marks as they are. Among grades or recoded numbers, a 7 is a slip."""
        recodes = [target for text, target in (declared.values or {}).items() if cells.is_number(text)]
        if any(map(cells.is_number, recodes)):
            return False
        sample = self.opened.sample(name)
        filled = [text for text in sample or [] if fold(text) not in cells.MARKERS]
        return sample is None or 2 * sum(map(cells.is_number, filled)) > len(filled)
