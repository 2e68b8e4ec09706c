"""The `screening` stage: ranks each role, proposes one assignment over all of them, judges it, and checks it."""

from collections.abc import Mapping
from functools import partial
from itertools import chain, product
from typing import Any

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.message import Finding, Message
from mvreport.core.options import Wording
from mvreport.core.question import asking_about
from mvreport.stages.base import Context, Result, Steps
from mvreport.stages.measures import Measure
from mvreport.stages.screening import columns, tables, typos, what_if
from mvreport.stages.screening.applications import applications, other_text
from mvreport.stages.screening.changes import changes
from mvreport.stages.screening.cohort import Cohort, gather
from mvreport.stages.screening.electives import uneven_electives
from mvreport.stages.screening.error import Exam, complete_moments
from mvreport.stages.screening.fairness.compare import compare
from mvreport.stages.screening.fairness.findings import fairness_findings, under_better_points
from mvreport.stages.screening.findings import findings
from mvreport.stages.screening.options import Role, ScreeningOptions
from mvreport.stages.screening.outcome import Outcome
from mvreport.stages.screening.present.section import FORMATS, present
from mvreport.stages.screening.proposal import over_all_roles, propose
from mvreport.stages.screening.records import Component, People, RolePeople, RoleView, Summary, View, is_results
from mvreport.stages.screening.remarks import ask_about_remarks
from mvreport.stages.screening.roles import Ranked, rank_role, scale_of
from mvreport.stages.screening.validity import validity
from mvreport.stats.reliability import cronbach_alpha
from mvreport.stats.simulate import SEED
from mvreport.store.stored import AnyStage
from mvreport.store.tables import Sheet


class Screening(ScreeningOptions):
    formats, order_dependent = FORMATS, {}
    present = staticmethod(present)

    def unread_parts(self, column: str, label: str) -> set[str] | None:
        return other_text(label, list(self.roles)) if column == self.applied_for else None

    def run(self, context: Context) -> Steps[Result[Summary, View, People]]:
        table, id_name = context.table, context.table.schema.id_name
        models = {stage: context.results[stage].model for stage in self.pca_stages}
        chosen = columns.choose(self, table, (name for model in models.values() for name in model.columns))
        everyone = Cohort.of((yield partial(gather, chosen)), chosen)
        with asking_about("datasets", str(self.data)):
            yield from typos.refuse_far_marks(everyone, table)
            typos.refuse_double_entries(everyone, table)
        if table.schema.anonymous:  # the input's order would give the pseudonyms away
            everyone = everyone.by_id()
        # A reliability speaks of all who sat the exam, and not of the narrow few in a later round.
        exam = Exam.of(everyone, self, table.schema.about)
        entered = applications(everyone, self, context.results[self.earlier] if self.earlier else None)

        cohort = entered.cohort
        roles = [
            rank_role(name, role, applied, cohort, scale_of(name, role, cohort, models))
            for (name, role), applied in zip(self.roles.items(), entered.applied, strict=True)
        ]
        outcomes = self._outcomes(roles, exam)
        has_offer = np.any([own.proposal.chosen | own.proposal.reserve for own in outcomes], axis=0)
        ask_about_remarks(cohort.text["id"].filter(arrow.array(has_offer)), chosen.subjects, context)
        trials = what_if.changes(outcomes)

        wanted_by = np.sum([ranked.within_seats for ranked in roles], axis=0)
        summary = self._summary(outcomes, exam, wanted_by)
        goes_on = any(isinstance(own, Screening) and own.earlier == context.name for own in context.stages.values())
        found = [*findings(self, outcomes, summary, entered, goes_on), *what_if.without_adjustment(outcomes, models)]
        found += chain.from_iterable(map(what_if.firmness, outcomes, trials))
        told = context.results[self.earlier].findings if self.earlier else []
        found += [own for own in uneven_electives(chosen.subjects, table) if own not in told]
        check_sheets, check_findings = self._checks(outcomes, exam)

        rankings = [tables.ranking(outcome, list(self.roles), id_name, self.rank_within) for outcome in outcomes]
        shortlists = map(tables.shortlist, rankings, (wanted_by[applied] for applied in entered.applied))
        return Result(
            summary,
            self._view(outcomes, exam, context),
            _people(outcomes, trials),
            found + check_findings,
            sheets=tables.sheets(outcomes) | check_sheets,
            rows={
                "shortlist": pa.concat_tables(shortlists),
                "ranking": pa.concat_tables(rankings),
                "applicants": tables.applicants(cohort, entered.applied, id_name),
                **({"what_if": what_if.table(outcomes, trials)} if any(trials) else {}),
            },
        )

    def _outcomes(self, roles: list[Ranked], exam: Exam) -> list[Outcome]:
        return [Outcome(*own, exam, self.confidence) for own in zip(roles, propose(roles), strict=True)]

    def _summary(self, outcomes: list[Outcome], exam: Exam, wanted_by: np.ndarray) -> Summary:
        cohort = outcomes[0].cohort
        subjects = complete_moments((cohort.marks * cohort.direction[:, None])[exam.is_own])
        proposed, tied = over_all_roles([outcome.proposal for outcome in outcomes])
        return Summary(
            n=len(cohort),
            seats=sum(role.seats or 0 for role in self.roles.values()),
            proposed=sum(int(outcome.proposal.proposed.sum()) for outcome in outcomes),
            people_proposed=int(proposed.sum()),
            people_tied=int(tied.sum()),
            wanted_by_several=int(np.sum(wanted_by > 1)),
            applied_for_none=int(np.sum(~np.any([outcome.ranked.applied for outcome in outcomes], axis=0))),
            cronbach_alpha=cronbach_alpha(subjects.covariance),
            confidence=self.confidence,
            seed=SEED,
        )

    def _checks(self, outcomes: list[Outcome], exam: Exam) -> tuple[dict[str, Sheet], list[Finding]]:
        compared = [compare(outcomes, column, self.least_group) for column in self.fairness or []]
        found = [finding for own in compared for finding in fairness_findings(own, self.least_group)]
        sheets: dict[str, list[Any]] = {
            "fairness": [row for own in compared if own.has_rates for row in own.rates],
            "score_gaps": [row for own in compared for row in own.gaps],
            "better_rates": [],
        }
        if self.performance:
            learnt = validity(outcomes, self.performance)
            sheets, found = sheets | learnt.sheets, found + learnt.findings
            improved = self._outcomes([learnt.improved.get(own.name, own.ranked) for own in outcomes], exam)
            for now, role in product(compared, learnt.improved):
                rows, told = under_better_points(now, compare(improved, now.column, self.least_group), role)
                sheets["better_rates"] += rows
                found += told
        return {name: Sheet.from_records(rows) for name, rows in sheets.items() if rows}, found

    def _view(self, outcomes: list[Outcome], exam: Exam, context: Context) -> View:
        cohort = outcomes[0].cohort
        return View(
            subjects=cohort.subjects,
            roles=[
                RoleView(
                    name=name,
                    component=_component(role, context),
                    minimum=role.minimum,
                    decimals=outcome.ranked.decimals if role.points else None,
                    tie_break=role.tie_break or [],
                    undeclared=outcome.error.undeclared,
                    shows_statuses=outcome.shows_statuses,
                )
                for (name, role), outcome in zip(self.roles.items(), outcomes, strict=True)
            ],
            least_group=self.least_group,
            totals=[cohort.subjects[index] for index in sorted(exam.totals)],
            rated=cohort.columns.rated,
            error_method=Message("screening.method_error").stored(),
        )

    @staticmethod
    def labels(options: Mapping[str, Any]) -> dict[str, Wording]:
        return {name: role["label"] for name, role in options["roles"].items() if role.get("label")}

    @staticmethod
    def measures(stored: AnyStage) -> list[Measure]:
        return [] if is_results(stored) else [Measure("proposed", "", stored.summary["proposed"])]

    @classmethod
    def changes(cls, old: AnyStage, new: AnyStage) -> list[Finding]:
        return changes(old, new)

    @staticmethod
    def too_few(stored: AnyStage, least: int) -> set[tuple[str, ...]]:
        """Only a `least_group` under the default lets such groups into the tables."""
        rows = stored.sheet("fairness").records
        return {(row["column"], row["group"]) for row in rows if row["n"] and row["n"] < least}


def _people(outcomes: list[Outcome], trials: list[list[what_if.Change]]) -> People:
    people, cohort = People(roles=[], shortlists={}), outcomes[0].cohort
    for outcome, own in zip(outcomes, trials, strict=True):
        cut = None if outcome.cut is None else float(outcome.ranked.shown(np.array(outcome.cut)))
        what_ifs = [what_if.trial(outcome, change) for change in own]
        people["roles"].append(RolePeople(cut=cut, band=outcome.band, what_if=what_ifs))
        if not outcome.role.is_ranking:
            chosen = outcome.ranked.among(outcome.proposal.chosen)
            ids = arrow.take(cohort.text["id"], chosen).to_pylist()
            people["shortlists"][outcome.name] = dict(zip(ids, cohort.who(chosen), strict=True))
    return people


def _component(role: Role, context: Context) -> Component | None:
    if not role.pca:
        return None
    stage, number = role.pca
    names = context.results[stage].view["names"]
    return {"component": f"PC{number}", "name": names[number - 1] if number <= len(names) else stage}
