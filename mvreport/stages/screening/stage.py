"""The `screening` stage: ranks each role, proposes one assignment over all of them, and audits it."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np
import pyarrow as pa

from mvreport.core.errors import StageError
from mvreport.core.message import Finding, Message
from mvreport.core.names import fold
from mvreport.document.sections import Section
from mvreport.sources import cells
from mvreport.stages.base import Context, Result, Steps
from mvreport.stages.measures import Measure
from mvreport.stages.screening import audit, findings, tables, typos
from mvreport.stages.screening.cohort import MOST_APPLICANTS, Cohort, applications, gather
from mvreport.stages.screening.options import Role, ScreeningOptions
from mvreport.stages.screening.present import FORMATS, present
from mvreport.stages.screening.records import Component, People, Summary, View
from mvreport.stages.screening.roles import Ranked, rank_role
from mvreport.stages.shown import Shown
from mvreport.stats import assignment, ranking
from mvreport.stats.moments import Moments
from mvreport.stats.simulate import SEED
from mvreport.store.stored import AnyStage
from mvreport.store.tables import Sheet

MOST_SUBJECTS = 100
# Shared among the roles, so that the report stays small however many there are.
REPORTED_ROWS, REPORTED_CARD_BARS = 600, 2500


class Screening(ScreeningOptions):
    formats = FORMATS

    def run(self, context: Context) -> Steps[Result[Summary, View, People]]:
        table = context.table
        models = {link.stage: context.results[link.stage].model for link in self.links()}
        named = {name for role in self.roles.values() for name in (*(role.points or role.weights or {}), *role.minimum)}
        named |= {*(self.subjects or []), *(name for model in models.values() for name in model.columns)}
        subjects = [name for name in table.schema.numeric if name in named]
        if table.rows > MOST_APPLICANTS or len(subjects) > MOST_SUBJECTS:
            raise StageError(Message("screening.limits", applicants=MOST_APPLICANTS, subjects=MOST_SUBJECTS))
        labels = list(filter(None, [self.applied_for, *(self.fairness or [])]))

        gathered = yield partial(gather, subjects, self.performance, labels)

        cohort = Cohort.of(gathered, subjects, self.lower_is_better or [])
        yield from typos.refuse_far_marks(cohort, table)
        applied, other_roles = np.ones((len(self.roles), len(cohort)), bool), Counter[str]()
        if self.applied_for:
            column = cohort.labels[self.applied_for]
            applied, other_roles = applications(column, list(self.roles))
            cohort = replace(cohort, withdrawn=cohort.withdrawn | (cells.level_codes(column, cells.WITHDRAWN) >= 0))
        with ThreadPoolExecutor(2) as pool:
            roles = list(
                pool.map(lambda name, people: rank_role(name, self, cohort, people, models), self.roles, applied)
            )
        _propose(roles, cohort)

        result = self._tables(roles, cohort, applied, context)
        result.findings = [found for ranked in roles for found in findings.role_findings(ranked, self.confidence)]
        result.findings += self._overall(result.summary, other_roles, cohort)
        if self.fairness:
            records, found = audit.fairness(
                roles, {name: cohort.labels[name] for name in self.fairness}, self.least_group
            )
            result.findings += found
            result.sheets |= {"fairness": Sheet.from_records(records)} if records else {}
        if self.performance and cohort.performance is not None:
            records, found = audit.validity(roles, cohort.performance, self.performance)
            result.findings += found
            result.sheets |= {"validity": Sheet.from_records(records)} if records else {}
        return result

    def _tables(
        self, roles: list[Ranked], cohort: Cohort, applied: np.ndarray, context: Context
    ) -> Result[Summary, View, People]:
        profile, id_name = tables.profiles(cohort), context.table.schema.id_name
        with ThreadPoolExecutor(2) as pool:
            rankings = list(pool.map(lambda ranked: tables.ranking(ranked, profile, id_name), roles))
        wanted = np.array([ranked.rank <= ranked.role.seats for ranked in roles])
        several = np.flatnonzero(wanted.sum(axis=0) > 1)
        several = several[np.argsort(cohort.id_order[several])]
        complete = Moments.of((cohort.marks * cohort.direction[:, None])[:, cohort.complete])
        summary: Summary = {
            "n": len(cohort),
            "seats": sum(role.seats for role in self.roles.values()),
            "proposed": sum(int(np.sum(ranked.proposal == assignment.PROPOSED)) for ranked in roles),
            "wanted_by_several": len(several),
            "applied_for_none": int(np.sum(~applied.any(axis=0))),
            "cronbach_alpha": ranking.cronbach_alpha(complete.covariance),
            "confidence": self.confidence,
            "seed": SEED,
        }
        marks = {"n": cohort.sat, "mean": np.nanmean(cohort.marks, axis=1), "sd": np.nanstd(cohort.marks, axis=1)}
        sheets = {
            "roles": Sheet.from_records([tables.funnel(ranked) for ranked in roles]),
            "weights": Sheet.matrix(
                cohort.subjects, list(self.roles), np.array([ranked.weights for ranked in roles]).T
            ),
            "subjects": Sheet.of(variable=cohort.subjects, **marks),
        }
        most_rows = min(200, REPORTED_ROWS // len(roles))
        most_cards = min(self.cards, REPORTED_CARD_BARS // (len(roles) * len(cohort.subjects)))
        view: View = {
            "subjects": cohort.subjects,
            "roles": [
                {"name": name, "component": _component(role, context), "minimum": role.minimum}
                for name, role in self.roles.items()
            ],
            "declared_errors": self.errors is not None,
            "least_group": self.least_group,
        }
        ids = cohort.text["id"].to_numpy(zero_copy_only=False)
        chosen = [r.order[r.chosen[r.order]] for r in roles]
        people: People = {
            "roles": [
                tables.for_report(r, t, self.confidence, most_rows, most_cards)
                for r, t in zip(roles, rankings, strict=True)
            ],
            "shortlists": {
                r.name: dict(zip(ids[c], cohort.who[c], strict=True)) for r, c in zip(roles, chosen, strict=True)
            },
            "several": [
                {
                    "who": cohort.who[person],
                    "roles": [ranked.name for ranked, within in zip(roles, wanted[:, person], strict=True) if within],
                    "proposed": [
                        ranked.name
                        for ranked in roles
                        if ranked.proposal[person] in (assignment.PROPOSED, assignment.TIED)
                    ],
                }
                for person in several[:100]
            ],
        }
        rows = {
            "shortlist": pa.concat_tables([tables.shortlist(table, wanted.sum(axis=0)) for table in rankings]),
            "ranking": pa.concat_tables(
                [table.filter(people) for table, people in zip(rankings, applied, strict=True)]
            ),
            "applicants": tables.applicants(cohort, applied, id_name),
        }
        return Result(summary, view, people, [], sheets, rows)

    def _overall(self, summary: Summary, other_roles: Counter[str], cohort: Cohort) -> list[Finding]:
        found = []
        if count := summary["wanted_by_several"]:
            found.append(Finding("screening.several", "note", lead=True, count=count))
        if other_roles:
            names = sorted(other_roles, key=lambda name: (-other_roles[name], name))
            found.append(
                Finding("screening.other_roles", "warning", roles=names[:50], count=summary["applied_for_none"])
            )
        if self.applied_for and (blank := cohort.labels[self.applied_for].null_count):
            found.append(Finding("screening.blank_roles", "note", count=blank, column=self.applied_for))
        if not np.isnan(alpha := summary["cronbach_alpha"]):
            key = "alpha" if round(alpha, 2) >= findings.LOW_RELIABILITY else "alpha_low"
            found.append(
                Finding(
                    f"screening.{key}", alpha=alpha, subjects=len(cohort.subjects), threshold=findings.LOW_RELIABILITY
                )
            )
        return found

    @staticmethod
    def present(stored: Shown[Summary, View, People]) -> Section:
        return present(stored)

    @staticmethod
    def measures(stored: AnyStage) -> list[Measure]:
        return [Measure("proposed", "", stored.summary["proposed"])]

    @classmethod
    def changes(cls, old: AnyStage, new: AnyStage) -> list[Finding]:
        return findings.changes(old, new)


def _component(role: Role, context: Context) -> Component | None:
    if not role.pca:
        return None
    stage, number = role.pca
    names = context.results[stage].view["names"]
    return {"component": f"PC{number}", "name": names[number - 1] if number <= len(names) else stage}


def _propose(roles: list[Ranked], cohort: Cohort) -> None:
    """Roles are put in order of name and people of id, so that neither's listed order can matter."""
    roles, people = sorted(roles, key=lambda ranked: fold(ranked.name)), np.argsort(cohort.id_order)
    # Only those near the top of some role can get a seat or be a reserve.
    depth = sum(ranked.role.seats + ranked.role.reserves for ranked in roles)
    people = people[np.any([ranked.rank[people] <= depth for ranked in roles], axis=0)]
    merit = np.array([ranked.hensachi(ranked.placed)[people] for ranked in roles])
    ranks = np.array([ranked.rank[people] for ranked in roles])
    outcome = assignment.propose(merit, ranks, [r.role.seats for r in roles], [r.role.reserves for r in roles])
    seat = np.full(len(cohort), None)
    for ranked, proposal in zip(roles, outcome, strict=True):
        ranked.proposal = np.full(len(cohort), None)
        ranked.proposal[people], seat[people[proposal == assignment.PROPOSED]] = proposal, ranked.name
    for ranked in roles:
        ranked.elsewhere = seat.copy()
        ranked.elsewhere[seat == ranked.name] = None
