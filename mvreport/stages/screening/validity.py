"""Whether a role's score predicted later performance, which subjects did, and whether other points would do better."""

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.stages.screening.outcome import Outcome
from mvreport.stages.screening.roles import Ranked, rank_role, scale_of
from mvreport.stats import selection
from mvreport.stats.points import ALPHA, LEAST_GAIN, Evidence

LEAST_PEOPLE = 10  # with fewer, the interval of r spans nearly everything. Each subject to weigh takes one more


@dataclass
class Validity:
    column: str
    alpha: float  # for one role
    sheets: dict[str, list[dict[str, object]]] = field(default_factory=lambda: defaultdict(list))
    findings: list[Finding] = field(default_factory=list)
    improved: dict[str, Ranked] = field(default_factory=dict)  # the roles that other points would serve better


def validity(outcomes: list[Outcome], column: str) -> Validity:
    found, cohort = Validity(column, ALPHA / len(outcomes)), outcomes[0].cohort
    performance = cohort.columns.direction(column) * cohort.column(column)
    for outcome in outcomes:
        ranked = outcome.ranked
        scored = ranked.applied & ~np.isnan(ranked.score)
        # Whoever has a seat in another role was rated for another job.
        rated = scored & ~np.isnan(performance) & (outcome.proposal.other_role < 0)
        scores, ratings = ranked.score[rated], performance[rated]
        row = {"role": ranked.name, "n": len(scores)}
        if len(scores) < LEAST_PEOPLE or not np.ptp(scores) or not np.ptp(ratings):
            found.findings.append(
                Finding("screening.validity_unknown", "note", column=column, least=LEAST_PEOPLE, **row)
            )
            continue
        figures = selection.validity(scores, ratings, float(ranked.score[scored].std(ddof=1)))
        if figures["ci_high"] < 0:
            found.findings.append(Finding("screening.invalid", "warning", lead=True, column=column, **row, **figures))
        else:
            key = "screening.valid" if figures["ci_low"] > 0 else "screening.validity_unclear"
            found.findings.append(Finding(key, lead=len(outcomes) == 1, column=column, **row, **figures))
        ratings = np.where(rated, performance, np.nan)
        figures |= _weigh_subjects(found, ranked, ratings)
        found.sheets["validity"].append(row | figures)
    return found


def _weigh_subjects(found: Validity, ranked: Ranked, ratings: np.ndarray) -> dict[str, float]:
    """Adds what each subject predicts, and next year's points. Returns the figures that judge the best other points."""
    cohort, name, written = ranked.cohort, ranked.name, ranked.role.points or ranked.role.weights
    subjects = list(written or np.compress(ranked.scale.used, cohort.subjects).tolist())
    index = list(map(cohort.subjects.index, subjects))
    worth = ranked.scale.worth[index]
    sign = np.where(worth != 0, np.sign(worth), cohort.direction[index])
    marks = cohort.marks[index] * sign[:, None]
    sat = ranked.applied & ~ranked.absent & ~np.isnan(marks).any(axis=0)
    rated = sat & ~np.isnan(ratings)
    values = {"role": name, "column": found.column, "n": int(rated.sum())}
    if len(subjects) < 2:
        return {}
    if rated.sum() < (least := LEAST_PEOPLE + len(subjects)) or not np.ptp(ratings[rated]):
        found.findings.append(Finding("screening.points_unknown", "note", least=least, **values))
        return {}

    evidence = Evidence(marks[:, sat], marks[:, rated], ratings[rated], np.abs(worth))
    effects, margins = evidence.effects()
    for subject, own, size, margin in zip(subjects, worth, effects, margins, strict=True):
        interval = {"estimate": size, "ci_low": size - margin, "ci_high": size + margin}
        found.sheets["predictors"].append({"role": name, "subject": subject, "present": own, **interval})
    found.findings.append(_predictors(subjects, effects, margins, **values))

    verdict = evidence.judge(found.alpha)
    kept = evidence.present if ranked.role.points else evidence.whole(evidence.present)
    advised = sign * (evidence.best_points() if verdict.is_better else kept) + 0.0
    points = dict(zip(subjects, advised.tolist(), strict=True))
    found.sheets["better_points"] += [{"role": name, "subject": key, "points": own} for key, own in points.items()]
    values |= {"alpha": found.alpha, "gain": LEAST_GAIN, **verdict._asdict()}
    if verdict.is_better:
        found.improved[name] = _under(points, ranked)
        values["weights"] = [Message("screening.weight", subject=key, weight=own) for key, own in points.items()]
        values["pass_mark"] = found.improved[name].role.pass_mark
    found.findings.append(Finding(f"screening.points_{'better' if verdict.is_better else 'kept'}", lead=True, **values))
    return {"held_out_r": verdict.held_out_r, "p": verdict.p}


def _predictors(subjects: list[str], effects: np.ndarray, margins: np.ndarray, **values: object) -> Finding:
    kinds = {"helping": effects > margins, "idle": np.abs(effects) <= margins, "contrary": effects < -margins}
    order = np.argsort(-effects, kind="stable")
    named = {kind: [subjects[index] for index in order if fits[index]] for kind, fits in kinds.items()}
    told = [Message(f"screening.subjects_{kind}", subjects=own, **values) for kind, own in named.items() if own]
    key = "screening.predictors_none" if kinds["idle"].all() else "screening.predictors"
    return Finding(key, lead=True, told=told, **named, **values)


def _under(points: dict[str, float], ranked: Ranked) -> Ranked:
    """The role as it would be with these points. A pass mark moves with them, so that as many people reach it."""
    role = ranked.role.model_copy(update={"points": points, "weights": None, "component": None, "toward": None})
    again = rank_role(ranked.name, role, ranked.applied, ranked.cohort, scale_of(ranked.name, role, ranked.cohort, {}))
    if role.pass_mark is not None and len(totals := again.score[again.order]):
        mark = totals[np.clip(ranked.eligible.sum(), 1, len(totals)) - 1]
        again.role = role.model_copy(update={"pass_mark": int(mark) if mark.is_integer() else float(mark)})
    return again
