"""From a sample to the centres: round groups in the kept components, unless another shape shows more."""

from dataclasses import replace
from functools import partial

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.stages.clusters import sample
from mvreport.stages.clusters.model import ClusterModel
from mvreport.stages.components import ComponentModel
from mvreport.stats import eigen, grouping, shapes
from mvreport.stats.grouping import Grouping
from mvreport.stats.moments import Moments


def fit(components: ComponentModel, values: np.ndarray, count: int | None) -> tuple[ClusterModel, Grouping]:
    """The model, which lacks its shares as yet, and how it was chosen."""
    unit, blurred = np.sqrt(components.eigenvalues[0]), sample.unrounded(values)

    def scores(values: np.ndarray) -> np.ndarray:
        """The scores, rounded since their last digits depend on the order in which rows were added up."""
        return np.round(components.unrotated.project(values)[0] / unit, 9) * unit

    points, yes_no = scores(values), sample.YesNoClouds.like(values)
    if (distinct := grouping.distinct(points)) < (count or 2):
        raise StageError(Message("clusters.few_distinct", count=count or 2, distinct=distinct), too_small=True)
    found = grouping.search(points, scores(blurred), count, partial(yes_no.draw, scores) if yes_no else None)
    centres = found.chosen.centres[found.chosen.sizes > 0]
    model, order = ClusterModel(components, centres, np.empty(0)), centres.T / unit
    shaped = None if yes_no or (count and found.is_natural) else _shaped(components, values, blurred, count)
    if shaped and (count or shaped[1].natural_count > found.natural_count):
        model, found = shaped
        labels = model.assign(values)[0]
        order = np.array([points[:, labels == k].mean(axis=1) for k in range(len(model.centres))]).T / unit
    # Numbered along the first component, so that like data give like numbers.
    return replace(model, centres=model.centres[np.lexsort(-np.round(order[::-1], 9))]), found


def _shaped(
    components: ComponentModel, values: np.ndarray, blurred: np.ndarray, count: int | None
) -> tuple[ClusterModel, Grouping] | None:
    """Searches the sample's own first components, since the stage's model has only those that it keeps."""
    moments = Moments.of(blurred[:, : grouping.SEARCHED_ROWS])
    spectrum = eigen.decompose(moments, components.scale)
    if (dimensions := min(shapes.DIMENSIONS, len(spectrum.eigenvalues))) < 2:
        return None
    axes = spectrum.vectors(dimensions).T / components.scale
    if not (shaped := shapes.search(np.dot(axes, blurred - components.mean[:, None]), count)):
        return None
    metric, found = shaped
    model = ClusterModel(components, found.chosen.centres, np.empty(0), metric @ axes)
    return (model, found) if len(np.unique(model.assign(values)[0])) == len(model.centres) else None
