"""The default selection: the columns that a stage takes when it names none."""

from mvreport.prepare import selection
from mvreport.prepare.account import Reason
from mvreport.prepare.blocks.passes import Outcome, Preparation
from mvreport.prepare.columns.column import Column
from mvreport.prepare.columns.opened import Opened
from mvreport.prepare.options import Dataset
from mvreport.prepare.table import Table


def select_default(table: Table, preparation: Preparation, outcome: Outcome) -> dict[str, Reason]:
    """Sets the table's default selection, and says why each other numeric column is not in it."""
    options, needs = preparation.options, preparation.needs
    own, left_out = _own_candidates(preparation.columns, preparation.opened, options, outcome)
    as_read = (preparation.profiled, outcome.seen.as_read) if outcome.seen.as_read else None
    guessed = selection.unsuitable(table, own, as_read, is_combined=bool(options.combine))
    left_out |= {name: why for name, why in guessed.items() if why == "empty" or options.column(name).kind != "number"}
    chosen = [name for name in own if name not in left_out]
    for other in needs.joins:
        reasons = {here: other.loaded.left_out.get(there) for here, there in other.borrowed.items()}
        left_out |= {name: reason for name, reason in reasons.items() if reason}
        chosen += [here for here, there in other.borrowed.items() if there in other.loaded.table.default]
    for name in options.made:
        if options.column(name).kind in ("category", "ignore") or name == needs.split_by:
            left_out[name] = "declared" if options.column(name).kind else "category"
        elif name not in outcome.varying and name != (options.combine and options.combine.values):
            chosen.append(name)
    left_out |= selection.redundant(chosen, table.schema.about, outcome.plan.parts)
    table.default = [name for name in chosen if name not in left_out]
    return left_out


def _own_candidates(
    columns: dict[str, Column], opened: Opened, options: Dataset, outcome: Outcome
) -> tuple[list[str], dict[str, Reason]]:
    """The numeric columns of the file, and those that `combine` spread out of it."""
    consumed = (options.combine.rater, options.combine.names, options.combine.values) if options.combine else ()
    left_out = {name: column.reason for name, column in columns.items() if column.reason and name not in consumed}
    own = [name for name, column in columns.items() if column.role == "measure"]
    own = [name for name in own if name not in outcome.wordy and name not in consumed]
    left_out |= {name: "varies" for name in own if name in outcome.varying}
    for name in opened.spread.values():
        left_out |= {name: "declared"} if options.column(name).kind in ("category", "ignore") else {}
        own.append(name)
    return [name for name in own if name not in left_out], left_out
