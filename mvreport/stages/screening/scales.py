"""The three ways to score a role: points on raw marks, weights on standardised ones, or a component."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.stages.components import SALIENT, ComponentModel
from mvreport.stages.screening.cohort import Cohort
from mvreport.stages.screening.options import Role


@dataclass(frozen=True)
class Scale:
    """A score is the sum of weights × (marks − center) ÷ unit. Arrays run over the cohort's subjects."""

    weights: np.ndarray
    center: np.ndarray
    unit: np.ndarray  # negative where it turns a subject round, so that better is higher
    model: ComponentModel | None = None

    @property
    def used(self) -> np.ndarray:
        return self.weights != 0

    @property
    def worth(self) -> np.ndarray:
        """Of one mark in each subject."""
        return self.weights / self.unit

    def values(self, marks: np.ndarray) -> np.ndarray:
        """The subjects that are used, as they are weighted."""
        return (marks[self.used] - self.center[self.used, None]) / self.unit[self.used, None]


def scale_of(name: str, role: Role, cohort: Cohort, models: Mapping[str, ComponentModel]) -> Scale:
    if role.pca:
        return _component(name, role, cohort, models[role.pca[0]])
    weights = np.array([(role.points or role.weights or {}).get(subject, 0.0) for subject in cohort.subjects])
    if role.points:
        # Where lower is better, a mark costs points, whichever sign the formula is written with.
        signed = np.where(cohort.direction < 0, 0.0 - np.abs(weights), weights)
        return Scale(signed, np.zeros(len(weights)), np.ones(len(weights)))
    # A subject in which everyone has the same mark orders nobody.
    weights *= ~np.isnan(cohort.sd)
    if not weights.any():
        raise StageError(Message("screening.same_marks", role=name))
    return Scale(weights, np.nanmean(cohort.marks, axis=1), cohort.direction * np.nan_to_num(cohort.sd, nan=1))


def _component(name: str, role: Role, cohort: Cohort, model: ComponentModel) -> Scale:
    assert role.pca
    stage, component = role.pca
    vector = model.weights(component, stage)
    index = [cohort.subjects.index(column) for column in model.columns]
    loadings = dict(zip(model.columns, model.loadings[:, component - 1] * cohort.direction[index], strict=True))
    high, low = ([column for column, r in loadings.items() if sign * r >= SALIENT] for sign in (1, -1))
    described = Message("screening.runs_from", component=role.component, low=low, high=high)
    sign = 1.0
    if role.toward:
        if abs(loadings.get(role.toward, 0)) < SALIENT:
            values = {"subject": role.toward, "r": abs(loadings.get(role.toward, 0)), "threshold": SALIENT}
            raise StageError(Message("screening.not_salient", role=name, ends=described, **values))
        sign = np.sign(loadings[role.toward])
    elif low or not high:
        raise StageError(Message("screening.needs_toward", role=name, ends=described))

    weights, center, unit = np.zeros(len(cohort.subjects)), np.zeros(len(cohort.subjects)), cohort.direction.copy()
    weights[index], center[index] = sign * vector * cohort.direction[index], model.mean
    unit[index] *= model.scale
    return Scale(weights, center, unit, model)
