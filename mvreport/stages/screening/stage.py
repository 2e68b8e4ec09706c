"""The `screening` stage: ranks each role, proposes one assignment over all of them, judges it, and audits it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa

from mvreport.core.errors import StageError
from mvreport.core.message import Finding, Message
from mvreport.core.options import Wording
from mvreport.document.sections import Section
from mvreport.sources import cells
from mvreport.stages.base import Context, Result, Steps
from mvreport.stages.measures import Measure
from mvreport.stages.screening import columns, fairness, format_1, listing, overall, tables, typos, what_if
from mvreport.stages.screening.changes import changes
from mvreport.stages.screening.cohort import Cohort, applications, gather, survivors
from mvreport.stages.screening.exam import Exam, complete_moments
from mvreport.stages.screening.fairness_findings import fairness_findings
from mvreport.stages.screening.findings import role_findings
from mvreport.stages.screening.options import Role, ScreeningOptions
from mvreport.stages.screening.outcome import Outcome
from mvreport.stages.screening.present import FORMATS, present
from mvreport.stages.screening.proposal import over_all_roles, propose
from mvreport.stages.screening.records import Component, People, RoleView, Summary, View
from mvreport.stages.screening.roles import rank_role, refuse_electives
from mvreport.stages.screening.validity import validity
from mvreport.stages.shown import Shown
from mvreport.stats.reliability import cronbach_alpha
from mvreport.stats.simulate import SEED
from mvreport.store.stored import AnyStage
from mvreport.store.tables import Sheet


class Screening(ScreeningOptions):
    formats = FORMATS

    def run(self, context: Context) -> Steps[Result[Summary, View, People]]:
        table, models = context.table, {stage: context.results[stage].model for stage in self.pca_stages}
        chosen = columns.choose(self, table, (name for model in models.values() for name in model.columns))
        refuse_electives(self.roles, table)
        cohort = Cohort.of((yield partial(gather, chosen)), chosen)
        yield from typos.refuse_far_marks(cohort, table)

        # A reliability speaks of all who sat the exam, and not of the narrow few in a later round.
        exam = Exam.of(cohort, self, table.schema.about)
        cohort, applied, other_roles = self._applications(cohort, context)
        roles = [rank_role(*role, own, cohort, models) for role, own in zip(self.roles.items(), applied, strict=True)]
        outcomes = [Outcome(*own, exam, self.confidence) for own in zip(roles, propose(roles), strict=True)]
        rankings = [tables.ranking(outcome, list(self.roles), table.schema.id_name) for outcome in outcomes]
        otherwise = what_if.differences(outcomes, models)

        wanted_by = np.sum([ranked.within_seats for ranked in roles], axis=0)
        summary = self._summary(outcomes, exam, wanted_by)
        sheets, checks = self._audit(outcomes)
        is_later = bool(self.earlier)
        told = overall.headline(outcomes, summary, is_later)
        for outcome, differences in zip(outcomes, otherwise, strict=True):
            told += role_findings(outcome, differences, len(outcomes), overall.is_small(outcomes), is_later)
        if self.earlier:
            told += overall.came_through(cohort, context.results[self.earlier].rows["shortlist"])
        told += overall.remarks(self, outcomes, exam, summary, other_roles)
        rows = {
            "shortlist": pa.concat_tables(map(tables.shortlist, rankings, (wanted_by[own] for own in applied))),
            "ranking": pa.concat_tables(rankings),
            "applicants": tables.applicants(cohort, applied, table.schema.id_name),
        }
        people, view = listing.people(outcomes, rankings, otherwise, self.cards), self._view(outcomes, exam, context)
        return Result(summary, view, people, told + checks, _sheets(outcomes) | sheets, rows)

    def _applications(self, cohort: Cohort, context: Context) -> tuple[Cohort, np.ndarray, Counter[str]]:
        """The people of this round, who of them is in for each role, and the unknown roles that they named."""
        applied, other_roles = np.ones((len(self.roles), len(cohort)), bool), Counter[str]()
        if self.earlier:
            earlier = context.results[self.earlier]
            names = [role["name"] for role in earlier.view["roles"]]
            applied = survivors(cohort.text["id"], earlier.rows["shortlist"], list(self.roles), names)
            through = applied.sum(axis=0) > 0
            if (count := int(through.sum())) < 2:
                raise StageError(Message("screening.few_survivors", name=self.earlier, count=count), too_small=True)
            cohort, applied = cohort.only(through), applied[:, through]
        if self.applied_for:
            column = cohort.labels[self.applied_for]
            wishes, other_roles = applications(column, list(self.roles))
            applied &= wishes
            cohort = replace(cohort, withdrawn=cohort.withdrawn | (cells.level_codes(column, cells.WITHDRAWN) >= 0))
        return cohort, applied, other_roles

    def _summary(self, outcomes: list[Outcome], exam: Exam, wanted_by: np.ndarray) -> Summary:
        cohort = outcomes[0].ranked.cohort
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

    def _audit(self, outcomes: list[Outcome]) -> tuple[dict[str, Sheet], list[Finding]]:
        compared = [fairness.compare(outcomes, column, self.least_group) for column in self.fairness or []]
        found = [finding for own in compared for finding in fairness_findings(own, self.least_group)]
        rates = [row for own in compared if any(row["p"] is not None for row in own.rates) for row in own.rates]
        gaps = [row for own in compared for row in own.gaps]
        sheets = {"fairness": Sheet.from_records(rates), "score_gaps": Sheet.from_records(gaps)}
        if self.performance:
            sheets["validity"], told = validity([outcome.ranked for outcome in outcomes], self.performance)
            found += told
        return {name: sheet for name, sheet in sheets.items() if sheet.rows}, found

    def _view(self, outcomes: list[Outcome], exam: Exam, context: Context) -> View:
        cohort = outcomes[0].ranked.cohort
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
            declared_errors=self.errors is not None,
            least_group=self.least_group,
            totals=[cohort.subjects[index] for index in sorted(exam.totals)],
            rated=cohort.columns.rated,
        )

    @staticmethod
    def present(stored: Shown[Summary, View, People]) -> Section:
        return present(stored)

    @staticmethod
    def labels(options: Mapping[str, Any]) -> dict[str, Wording]:
        return {name: role["label"] for name, role in options["roles"].items() if role.get("label")}

    @staticmethod
    def measures(stored: AnyStage) -> list[Measure]:
        return [Measure("proposed", "", stored.summary["proposed"])]

    @classmethod
    def changes(cls, old: AnyStage, new: AnyStage) -> list[Finding]:
        return changes(old, new)

    @staticmethod
    def too_few(stored: AnyStage, least: int) -> set[tuple[str, ...]]:
        """Only a `least_group` under the default lets such groups into the tables."""
        rows = stored.sheet("fairness").records
        groups = {(row["column"], row["group"]) for row in rows if row["n"] and row["n"] < least}
        return {*groups, *((name,) for name in format_1.uncounted_roles(stored))}

    @staticmethod
    def outdated(stored: AnyStage, again: AnyStage) -> dict[str, list[str]]:
        return format_1.outdated(stored, again)


def _component(role: Role, context: Context) -> Component | None:
    if not role.pca:
        return None
    stage, number = role.pca
    names = context.results[stage].view["names"]
    return {"component": f"PC{number}", "name": names[number - 1] if number <= len(names) else stage}


def _sheets(outcomes: list[Outcome]) -> dict[str, Sheet]:
    cohort, roles = outcomes[0].ranked.cohort, [outcome.ranked.name for outcome in outcomes]
    marks = {"n": cohort.sat, "mean": np.nanmean(cohort.marks, axis=1), "sd": np.nanstd(cohort.marks, axis=1)}
    return {
        "roles": Sheet.from_records(list(map(tables.funnel, outcomes))),
        "weights": Sheet.matrix(cohort.subjects, roles, np.array([own.ranked.scale.weights for own in outcomes]).T),
        "subjects": Sheet.of(variable=cohort.subjects, **marks),
        "scoring": Sheet.from_records([row for outcome in outcomes for row in tables.scoring(outcome)]),
    }
