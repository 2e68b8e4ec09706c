"""`screening`: from exam marks to a proposal, with who is really ahead and a reason for everyone.

Read `options` and `stage` first. The stage then goes through these, in order:

1. The people: `columns`, `cohort`, `applications`, and the doubts of `typos` and `remarks`.
2. The official order: `roles` ranks each role, and `proposal` gives out the seats.
3. What it is worth: `error`, and `outcome`, the one table of statuses that all else is counted from.
4. What is said: `findings`, with `close_call`, `near_miss` and `electives`; `what_if`; and the checks,
   `fairness/` and `validity`.
5. What is stored: `tables`, and the shapes of `records`.

`present/` builds the report from what is stored. `changes` compares two runs.
"""

from mvreport.stages.screening.stage import Screening

__all__ = ["Screening"]
