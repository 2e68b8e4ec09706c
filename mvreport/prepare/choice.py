"""Decides which of a file's columns are read, and how. Only those in use are."""

from dataclasses import dataclass, field
from typing import Literal

from mvreport.core.errors import DataError, PipelineError
from mvreport.core.message import Message
from mvreport.core.names import fold, is_identifier
from mvreport.core.options import Use
from mvreport.prepare.account import Reason
from mvreport.prepare.conditions import is_long_code
from mvreport.prepare.kinds import Kind, looks_graded
from mvreport.prepare.needs import Needs
from mvreport.prepare.opened import Opened, own_markers
from mvreport.prepare.options import ColumnOptions, Dataset
from mvreport.prepare.reading import How
from mvreport.prepare.table import WITHDRAWN
from mvreport.sources import cells, notation
from mvreport.sources.numeric import Style

_MEASURED = ("number", "answers", "blank")
_REASONS: dict[str, Reason] = {"identifier": "identifier", "code": "identifier", "date": "date", "figures": "text"}
_CLOCKS: dict[str | None, Literal["seconds", "minutes", "hours"]] = {"s": "seconds", "min": "minutes", "h": "hours"}


@dataclass
class Choice:
    columns: dict[str, How] = field(default_factory=dict)
    kinds: dict[str, Kind] = field(default_factory=dict)  # as the cells look
    candidates: list[str] = field(default_factory=list)  # for the default selection
    left_out: dict[str, Reason] = field(default_factory=dict)


@dataclass
class Chooser:
    opened: Opened
    options: Dataset
    needs: Needs
    uses: dict[str, set[Use]]  # by stages, and by the dataset's own options
    compared: dict[str, list[str]]

    def choose(self) -> Choice:
        choice = self._choose({})
        # No table consists of identifiers alone, so where only their values spoke for that, they are measurements.
        guessed = [name for name, kind in choice.kinds.items() if kind == "identifier" and not is_identifier(name)]
        if self.needs.default and guessed and not (choice.candidates or self.needs.joins or self.opened.spread):
            return self._choose(dict.fromkeys(guessed, "number"))
        return choice

    def _choose(self, known: dict[str, Kind]) -> Choice:
        choice, needs = Choice(), self.needs
        if mapped := [name for name in self.opened.spread.values() if self.options.column(name).values]:
            source = self.options.combine and self.options.combine.values
            raise PipelineError(Message("columns.spread", column=mapped[0], source=source))
        for name in self.opened.names:
            declared = self.options.column(name)
            if name in (self.options.id, self.options.name, WITHDRAWN):
                choice.columns[name] = self._how_of_name(name)
            elif name in self.uses or (declared.kind != "ignore" and (needs.default or needs.withdrawals)):
                kind = choice.kinds[name] = known.get(name) or self._kind(name)
                reason = self._why_not_default(name, kind, declared)
                is_candidate = needs.default and reason is None and self._is_measured(kind, declared)
                how = self._how(name, kind, declared, is_candidate)
                if how.numbers or how.labels or how.withdrawals or how.may_be_status:
                    choice.columns[name] = how
                if is_candidate:
                    choice.candidates.append(name)
                if reason and needs.default:
                    choice.left_out[name] = reason
            elif needs.default and self.opened.kind(name, self.options) in ("number", "answers"):
                choice.left_out[name] = "declared"
        return choice

    def _kind(self, name: str) -> Kind:
        """Where the first rows are blank, a filter that names a word says what is to come."""
        kind = self.opened.kind(name, self.options)
        return "text" if kind == "blank" and not all(map(cells.is_number, self.compared.get(name, []))) else kind

    def _how_of_name(self, name: str) -> How:
        uses = self.uses.get(name, set())
        if "number" in uses:
            raise DataError(Message("cells.names_rows", column=name, dataset=self.opened.name))
        if self.needs.secret and uses & {"label", "either"} and name not in self.needs.keys:
            raise DataError(Message("cells.names_anonymous", column=name, dataset=self.opened.name))
        return How(labels=True, is_name=True)

    def _is_measured(self, kind: Kind, declared: ColumnOptions) -> bool:
        if declared.is_label:
            return False
        if kind == "figures" and declared.unit and notation.declared_unit(declared.unit) in _CLOCKS:
            return True
        return declared.kind == "number" or bool(declared.values) or declared.is_computed_with or kind in _MEASURED

    def _why_not_default(self, name: str, kind: Kind, declared: ColumnOptions) -> Reason | None:
        """It depends on the dataset alone, so that no stage changes what another takes."""
        combine = self.options.combine
        if declared.kind == "ignore" or not self._is_measured(kind, declared):
            is_declared = declared.kind or declared.values
            if kind in ("text", "blank"):
                return "category" if not is_declared and self.opened.has_numbered_labels(name, self.options) else None
            return "declared" if is_declared else _REASONS[kind]
        is_grouping = any(column.within == name for column in (self.options.columns or {}).values())
        if name == self.needs.split_by or is_grouping or (combine and name in (combine.rater, combine.names)):
            return "category"
        return "unnamed" if name in self.opened.header.unnamed and declared.kind != "number" else None

    def _how(self, name: str, kind: Kind, declared: ColumnOptions, is_candidate: bool) -> How:
        uses, named = self.uses.get(name, set()), self.compared.get(name, [])
        if declared.is_label and "number" in uses:
            raise DataError(Message("cells.declared_otherwise", column=name))
        is_compared_with_dates = kind == "date" and "number" not in uses and any(map(cells.read_date, named))
        is_date = declared.kind == "date" or is_compared_with_dates
        # Codes and dates are numbers to whoever names them, but an average of them would mean nothing.
        is_figure = kind in ("identifier", "date") and not (declared.is_label or is_date or self.options.combine)
        may_count = self._is_measured(kind, declared) or is_figure
        numbers = is_candidate or "number" in uses or (may_count and bool(uses - {"label"}))
        labels = bool(uses) and (not numbers or "label" in uses or any(map(is_long_code, named)))

        is_extract = self.opened.is_extract  # whose missing values are blank already
        return How(
            numbers,
            labels,
            withdrawals=self.needs.withdrawals and self._is_mark(name, kind, declared),
            may_be_status=self.needs.withdrawals and self._may_be_status(name, kind, declared),
            style=self._style(name, kind, declared),
            is_compared=name in self.compared or self.needs.withdrawals,  # a screening compares every mark
            is_date=is_date,
            kept=cells.NO_LABEL if is_extract else frozenset(map(fold, [*(declared.keep or []), *named])),
            renamed=declared.new_names(),
        )

    def _style(self, name: str, kind: Kind, declared: ColumnOptions) -> Style:
        values, unit = declared.numbers(), notation.declared_unit(declared.unit) if declared.unit else None
        is_asked_for = "number" in self.uses.get(name, set()) and kind == "text"
        has_points = kind == "answers" or (is_asked_for and self.opened.has_numbered_labels(name, self.options))
        return Style(
            power=notation.split_unit(unit or "")[0],
            answers=has_points or declared.kind == "number",
            clock=_CLOCKS.get(unit),
            values=values,
            only_values=values is not None and not self._takes_other_numbers(name, declared),
            cased=declared.is_cased,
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

    def _may_be_status(self, name: str, kind: Kind, declared: ColumnOptions) -> bool:
        """Among other words, 辞退 may be the applicant's status here, or with another company."""
        # A joined dataset's own filter would take away someone's marks, and leave them among the applicants.
        is_filtered = name in self.needs.compared or (name in self.options.where and not self.needs.is_joined)
        if kind != "text" or declared.kind or self.needs.is_replay or is_filtered:
            return False
        # Names and addresses, which never repeat, are left unread.
        words = set(sample := self.opened.sample(name) or [])
        return 2 * len(words) <= len(sample) or any(map(cells.is_withdrawal, words))

    def _is_mark(self, name: str, kind: Kind, declared: ColumnOptions) -> bool:
        """辞退 counts in these columns only."""
        if declared.kind in ("category", "date", "id", "ignore") or (sample := self.opened.sample(name)) is None:
            return False
        if kind != "text" or self._is_measured(kind, declared):
            return True
        return looks_graded(sample, cells.MARKERS | own_markers(self.options))
