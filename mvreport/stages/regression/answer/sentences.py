"""The findings, in the order of telling: the answer, what qualifies it, and how well the model predicts."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mvreport.core.message import Finding, Message, Severity
from mvreport.stages.regression.answer import drivers, phrases, refits
from mvreport.stages.regression.answer.checks import FEW_CLUSTERS
from mvreport.stages.regression.answer.predictions import Predictor
from mvreport.stages.regression.answer.readings import SIGNIFICANT, Reading
from mvreport.stages.regression.answer.refits import Refit
from mvreport.stages.regression.answer.study import LEAST_SHARE, MOST_TOLD, Study
from mvreport.stages.regression.fitting.fitted import FEW_DF, Fitted
from mvreport.stages.regression.records import Verdict
from mvreport.stages.regression.terms import columns_of
from mvreport.stages.regression.units import percent

MOST_CAUTIONS = 2  # among the conclusions
WEAK = 0.1  # an accuracy that is so little above guessing says little about a single row
DOMINANT = 0.85  # the share from which one driver leaves the others little to explain
HIGH_VIF = 5  # from which overlap, and not a lack of rows, is why an interval is wide
FEW_EVENTS, EVENTS_EACH = 10, 2  # rows of the rarer outcome, in all and for each coefficient


def findings(study: Study, about_rows: list[Finding]) -> tuple[Verdict, list[Finding]]:
    """`about_rows` tells of the rows that were left out."""
    fitted = study.fitted
    broken = list(dict.fromkeys(name for refit in study.cautions for name in refit.broken))
    limits, cautions = list(_limits(study)), [_caution(study, refit) for refit in study.cautions]
    for found in cautions[:MOST_CAUTIONS]:
        found.lead = True
    # A caution that undoes the foremost driver takes its place.
    grave = sum(bool(refit.broken) for refit in study.cautions) if set(broken) & set(study.watched[:1]) else 0
    doubted = [Finding("regression.do_not_rely", "note", lead=True, x=broken)] if broken else []
    told = [*_focus(study), *cautions[:grave], *_drivers(study, broken), *cautions[grave:], *doubted, *limits]
    told += [*_accuracy(study), *_context(study, broken), *_notes(fitted), *about_rows]
    if broken or study.is_lacking:
        return "unreliable", told
    if any(found.severity == "warning" for found in told):
        return "care", told
    return "sound", [*told, Finding("regression.holds")]


def _figures(reading: Reading) -> dict[str, object]:
    """For programs, as the sentence has them."""
    figure = phrases.told(reading.fitted, reading.told)
    return {"x": reading.variable, "size": figure.value, "low": figure.low, "high": figure.high}


def _doubt(reading: Reading) -> Message | str:
    if reading.is_clear:
        return ""
    fitted = reading.fitted
    [first, *rest] = fitted.design.features_with[reading.variable]
    if not rest and fitted.spec.intercept and fitted.vif[first] > HIGH_VIF:
        return Message("regression.doubt_overlap", x=reading.variable)
    return Message("regression.doubt_zero" if not reading.leaves_out_zero else "regression.doubt_chosen")


def _effect(study: Study, key: str, reading: Reading, with_others: bool, **values: object) -> Finding:
    """Beside its raw difference, if it has one."""
    fitted = reading.fitted
    values |= _figures(reading) | {"says": phrases.says(reading, with_others), "doubt": _doubt(reading)}
    values["beyond"] = Message("regression.beyond", x=reading.variable) if reading.is_beyond else ""
    if not (raw := study.raw.get(reading.variable)) or reading.shape == "curve":
        return Finding(f"regression.{key}", **values)
    figure = phrases.told(fitted, raw)
    values |= {"raw": figure.value, "gap": phrases.difference(fitted, figure)}
    key += "_opposed" if key == "driver" and reading.is_clear and reading.is_opposed else "_raw"
    return Finding(f"regression.{key}", interval=phrases.interval(fitted, figure), **values)


def _focus(study: Study) -> Iterator[Finding]:
    for reading in (study.readings[name] for name in study.focus if study.readings[name].is_estimated):
        yield _effect(study, "focus", reading, True, lead=True)


def _drivers(study: Study, broken: list[str]) -> Iterator[Finding]:
    """Where one bends, all are told from the model that has the bend."""
    fitted = study.fitted
    is_reshaped = any(refit.check.reshapes for refit in study.cautions)
    if study.drivers and not study.has_answer and not (fitted.is_exact or fitted.is_separated or broken or is_reshaped):
        values = {"y": fitted.spec.y, "x": [own.variable for own in study.drivers], "n": fitted.fit.n}
        yield Finding("regression.no_driver", lead=not study.focus, alpha=SIGNIFICANT, **values)
    for driver in (own for own in study.top if own.variable not in study.focus):
        reading, stands = study.readings[driver.variable], driver.variable not in broken
        is_first = driver.variable == study.watched[0] or study.watched[0] in broken  # which says "other things equal"
        if curve := study.bent.get(driver.variable):
            says = phrases.says(curve, is_first or (curve.is_bent and curve.turns))
            yield Finding("regression.bent", lead=stands, says=says, doubt=_doubt(curve), **_figures(curve))
        elif reading.is_estimated and (study.has_answer or len(study.drivers) == 1):
            lead = stands and (study.has_answer or not is_reshaped)
            yield _effect(
                study, "driver", reading, is_first or driver.variable in study.raw, lead=lead, share=driver.share
            )
    if study.has_answer:
        yield from _products(study, broken)
        first, *later = study.drivers[:MOST_TOLD]
        if first.share > DOMINANT and any(own.is_plain and study.readings[own.variable].is_shrunk for own in later):
            values = {"x": first.variable, "y": fitted.spec.y, "share": percent(first.share), "least": DOMINANT}
            yield Finding("regression.dominant", lead=not broken, **values)
        untold = [own.variable for own in study.drivers[:MOST_TOLD] if own.is_plain and own.share >= LEAST_SHARE]
        told = {*study.watched, *(name for refit in study.cautions for name in refit.change.columns)}
        if shared := [name for name in untold if name not in told and study.readings[name].is_null]:
            yield Finding("regression.only_alone", lead=not broken, x=shared, y=fitted.spec.y, least=drivers.PLAIN)


def _products(study: Study, broken: list[str]) -> Iterator[Finding]:
    fitted, order = study.fitted, list(dict.fromkeys([*study.focus, *study.readings]))
    for members in (own for own in fitted.design.members.values() if fitted.design.features[own[0]].kind == "product"):
        names = [name for name in order if name in fitted.design.features[members[0]].variables]
        if len(names) > 1 and fitted.joint_test(members)[1] < SIGNIFICANT:
            says = phrases.depends(*(study.readings[name] for name in names[:2]))
            lead = names[0] in study.watched and names[0] not in broken
            yield Finding("regression.depends", lead=lead, says=says, x=names[0], alpha=SIGNIFICANT)


def _accuracy(study: Study) -> Iterator[Finding]:
    fitted, score = study.fitted, study.accuracy.score
    if np.isnan(score) or fitted.is_exact:
        return
    if score > fitted.family.guessing + refits.LEAST_BETTER and study.has_answer:
        weak = Message("regression.weak") if score < fitted.family.guessing + WEAK else ""
        text = fitted.family.accuracy(fitted, study.accuracy.rows, score)
        found = Finding("regression.accuracy", text=text, weak=weak)
    elif study.cautions:
        return
    elif score > fitted.family.guessing + refits.LEAST_BETTER:
        found = Finding("regression.accuracy_unknown", y=fitted.spec.y)
    else:
        found = Finding("regression.accuracy_none", y=fitted.spec.y)
    found.lead = not any(refit.broken for refit in study.cautions)
    yield found


def _context(study: Study, broken: list[str]) -> Iterator[Finding]:
    """What a reader needs in order to repeat the answer rightly."""
    fitted, spec = study.fitted, study.fitted.spec
    rest = [own for own in study.drivers if own.variable not in study.watched] if study.has_answer else []
    doubted = [column for refit in study.cautions if not refit.check.reshapes for column in refit.change.columns]
    if clear := [own.variable for own in rest if own.variable not in doubted and study.readings[own.variable].is_clear]:
        says, subject = phrases.directions([study.readings[name] for name in clear]), fitted.family.subject(fitted)
        yield Finding("regression.lesser", lead=not broken, x=clear, subject=subject, says=says)
    for driver in (own for own in study.drivers if own.twins):
        values = {"x": driver.variable, "twins": list(driver.twins), "near": drivers.NEAR_DUPLICATE}
        is_told = driver.variable in study.watched and study.has_answer
        yield Finding("regression.twins", "info" if is_told else "note", lead=is_told, **values)
    for key, made in (("restates", study.overlap.restated), ("is_product", study.overlap.products)):
        told = [name for name, parts in made.items() if study.has_answer and set(study.watched) & set(parts)]
        for name, parts in made.items():
            is_told = name in told[:1]
            values = {"x": name, "parts": list(dict.fromkeys(parts)), "all": [name, *parts], "least": drivers.LARGELY}
            yield Finding(f"regression.{key}", "info" if is_told else "note", lead=is_told, **values)
    if spec.cluster_by:
        yield Finding("regression.grouped", lead=True, by=spec.cluster_by, count=fitted.clusters, n=fitted.fit.n)
    if spec.sampling:
        values = {"weights": spec.sampling, "n": fitted.fit.n, "effective": round(fitted.effective_n)}
        yield Finding("regression.weighted", **values)


def _notes(fitted: Fitted) -> Iterator[Finding]:
    if fitted.errors == "robust" and not fitted.spec.sampling:
        yield Finding("regression.robust", "note", y=fitted.spec.outcome)
    if fitted.constant:
        yield Finding("regression.constant", "note", terms=fitted.constant)
    if fitted.dependent:
        yield Finding("regression.dependent", "note", terms=fitted.dependent)


def _limits(study: Study) -> Iterator[Finding]:
    """What these rows cannot tell, however the model is fitted."""
    fitted = study.fitted
    fit, spec, levels = fitted.fit, fitted.spec, fitted.reader.levels
    if fitted.is_exact:
        sizes = np.abs(fit.slopes * np.nan_to_num(fitted.scales))
        used = [term for term, members in fitted.design.members.items() if sizes[members].max() > 1e-9]
        yield Finding(
            "regression.fit_exact", "warning", lead=True, y=spec.outcome, x=used or list(fitted.design.members)
        )
        return
    yield from _separation(study)
    if fit.df < FEW_DF:
        yield Finding("regression.few_rows", "warning", lead=True, n=fit.n, df=fit.df, few=FEW_DF)
    elif levels and (count := int(fit.n - levels.rows.max())) < max(FEW_EVENTS, EVENTS_EACH * fitted.width):
        values = {"y": spec.y, "value": levels.shown[int(levels.rows.argmax())], "count": count, "slopes": fitted.width}
        yield Finding("regression.few_cases", "warning", lead=True, few=FEW_EVENTS, each=EVENTS_EACH, **values)
    if spec.cluster_by and fitted.clusters < FEW_CLUSTERS:
        values = {"by": spec.cluster_by, "count": fitted.clusters, "few": FEW_CLUSTERS}
        yield Finding("regression.few_clusters", "warning", lead=True, **values)


def _separation(study: Study) -> Iterator[Finding]:
    fitted, y = study.fitted, study.fitted.spec.y
    if fitted.is_separated:
        yield Finding("regression.separated_all", "warning", lead=True, y=y, x=[own.variable for own in study.drivers])
        return
    severity: Severity = "warning" if study.is_lacking else "note"
    for column, keys in fitted.solution.separated.items():
        levels = [fitted.plan.levels[column][key] for key in keys]
        terms = [f"{column}[{level}]" for level in levels]
        yield Finding(
            "regression.separated_levels", severity, lead=study.is_lacking, y=y, x=column, levels=levels, terms=terms
        )
    if rest := [name for name in study.unestimated if name not in fitted.solution.separated]:
        yield Finding("regression.separated_values", severity, lead=study.is_lacking, y=y, x=rest)


def _caution(study: Study, refit: Refit) -> Finding:
    """One sentence with both figures."""
    check, change, other = refit.check, refit.change, refit.predictor
    values = dict(change.values)
    values |= {"columns": list(change.columns), "result": refit.result}
    values |= {"threshold": check.threshold, "y": study.fitted.spec.y}
    if other and (left_out := refit.own.fit.n - other.fitted.fit.n):
        values["count"] = left_out
    key = check.name
    if other and check.reshapes:
        key += f"_{values['family']}" if "family" in values else ""
        # A focus is always told from the user's own model, so its other figure belongs here.
        moved = [own.reading for own in refit.comparisons if own.has_moved and own.reading.variable in study.focus]
        if study.bent and change.terms:
            values["is_told"] = not moved and set(change.columns) <= study.bent.keys()
        values |= {
            "gain": _gain(study, refit),
            "added": [Message(f"regression.added_{len(own)}", x=own) for own in map(columns_of, change.terms)],
            "says": list(_by_other_model(study, refit, other, moved)),
        }
    elif refit.result == "better":
        key += "_better" if key == "within" else ""
        values |= {"then": Message("regression.then_better", gain=_gain(study, refit))}
    else:
        values |= _both_figures(refit)
    if key == "heap" and change.columns == (study.fitted.spec.y,):
        key = "heap_outcome"
    return Finding(f"regression.refit_{key}", "warning", **values)


def _gain(study: Study, refit: Refit) -> Message:
    assert refit.predictor
    own, other = study.fitted, refit.predictor.fitted
    key = "gain_logs" if other.spec.logged != own.spec.logged else "gain"
    figures = study.accuracy.score, refit.held_out
    if not other.family.is_least_squares:  # a curve may mend the chances and leave their order, and so the AUC, alone
        key, figures = "gain_deviance", (refit.own.explained, other.explained)
    before, after = (percent(figure, int(abs(figures[1] - figures[0]) < 0.01)) for figure in figures)
    return Message(f"regression.{key}", before=before, after=after)


def _by_other_model(study: Study, refit: Refit, other: Predictor, moved: list[Reading]) -> Iterator[Message]:
    """Which drivers were told from it, and then a focus that it moves, or else its main point if that is untold."""
    is_told = False
    if study.bent and refit.change.terms:
        yield Message("regression.curves_above", x=list(study.bent))
        is_told = set(columns_of(refit.change.terms[0])) <= study.bent.keys()
    for reading in moved:
        yield Message("regression.there", says=phrases.says(replace(reading, predictor=other)))
    if not moved and not is_told:
        yield from _reshaped(refit, other, study.watched[0])


def _reshaped(refit: Refit, other: Predictor, foremost: str) -> Iterator[Message]:
    """What the other model says: of the clearest curve or product that it adds, or else of the foremost variable."""
    columns = columns_of(refit.change.terms[0]) if refit.change.terms else [foremost]
    readings = [Reading(other, name) for name in columns if name in other.fitted.design.features_with]
    if len(readings) == len(columns) and all(reading.is_credible for reading in readings):
        says = phrases.depends(*readings) if len(readings) > 1 else phrases.says(readings[0])
        yield Message("regression.there", says=says)


def _both_figures(refit: Refit) -> dict[str, object]:
    first, other = refit.comparisons[0], refit.predictor
    reading = first.reading
    fitted, contrast = reading.fitted, reading.told.contrast
    if not other or first.result == "lost":
        return {"x": reading.variable, "then": Message("regression.then_lost", x=reading.variable)}
    before = phrases.told(fitted, refit.change.against.effect(contrast) if refit.change.against else reading.told)
    after = phrases.told(fitted, other.effect(contrast))
    if first.result == "widens":
        figures = [phrases.interval(fitted, own, before) for own in (before, after)]
    else:
        figures = phrases.differences(fitted, before, after)
    subject, where = other.fitted.family.subject(other.fitted), phrases.where(reading)
    then = Message(
        f"regression.then_{first.result}", x=reading.variable, subject=subject, where=where,
        before=figures[0], after=figures[1],
    )  # fmt: skip
    return {"x": reading.variable, "then": then, "before": before.value, "after": after.value}
