"""From the sums of the last pass to what a `clusters` stage stores."""

import numpy as np

from mvreport.core.message import Message, StoredMessage
from mvreport.stages.base import MOST_SHOWN_COLUMNS
from mvreport.stages.clusters.findings import Profile
from mvreport.stages.clusters.model import ClusterModel
from mvreport.stages.clusters.records import Type, View, key_of
from mvreport.stages.clusters.rows import Members
from mvreport.stages.components import ComponentModel, largest_first
from mvreport.stages.scan import Points
from mvreport.stats import grouping
from mvreport.stats.moments import Moments
from mvreport.store.tables import Sheet, plain


def profiles_of(components: ComponentModel, members: Members) -> tuple[list[Profile], np.ndarray]:
    """Each cluster's profile, and the means of all rows."""
    whole, sizes, weights = members.points, members.sizes, members.weights
    assert whole and sizes is not None and weights is not None and members.sums is not None
    centre, offsets = members.sums.sum(axis=0) / whole.weight, members.sums / weights[:, None]
    sd = np.sqrt(np.maximum(members.squares - whole.weight * centre**2, 0) / whole.divisor)
    standard = (offsets - centre) / np.where(sd > 1e-9 * components.sd, sd, np.inf)
    profiles = [
        Profile(k + 1, int(size), weights[k] / whole.weight, components.mean + offsets[k], standard[k])
        for k, size in enumerate(sizes)
    ]
    return profiles, components.mean + centre


def explained(model: ClusterModel, profiles: list[Profile], points: Moments) -> float:
    """The share of the points' variance that lies between the clusters."""
    centres = model.place(np.column_stack([profile.means for profile in profiles]))
    between = np.dot(np.sum((centres - points.mean[:, None]) ** 2, axis=0), [profile.share for profile in profiles])
    return min(1.0, float(between * points.weight / np.sum(points.factor**2)))


def profile_sheet(components: ComponentModel, profiles: list[Profile]) -> Sheet:
    lines = [[p.cluster, key_of(p.cluster), p.n, p.share, *p.means] for p in profiles]
    return Sheet(["cluster", "cluster_key", "n", "row_share", *components.columns], plain(lines))


def counts_sheet(found: grouping.Grouping) -> Sheet:
    return Sheet.of(
        clusters=[trial.partition.count for trial in found.trials],
        between_share=[1 - trial.partition.within for trial in found.trials],
        silhouette=[trial.silhouette for trial in found.trials],
        valley=[trial.depth for trial in found.trials],
        valley_p=[trial.valleys[0].p for trial in found.trials],
    )


def points_of(members: Members) -> Points:
    """The random sample, and the typical members whether or not they were drawn."""
    assert members.sample
    points = members.sample.shown()
    drawn = set(points["who"])
    for cluster, near in members.typical.items():
        for _, who, x, y in (row for row in near.rows if row.who not in drawn):
            for key, value in {"who": who, "cluster": cluster + 1, "PC1": x, "PC2": y}.items():
                points[key].append(value)
    return points


def view_of(
    model: ClusterModel,
    profiles: list[Profile],
    names: list[Message],
    means: np.ndarray,
    axes: list[StoredMessage],
) -> View:
    components = model.components
    apart = np.max([np.abs(profile.standard) for profile in profiles], axis=0)
    shown = np.sort(largest_first(apart)[: 2 * MOST_SHOWN_COLUMNS])
    types = [
        Type(
            key=key_of(p.cluster), cluster=p.cluster, name=name.stored(), n=p.n, means=p.means[shown].tolist(),
            profile=p.standard[shown].tolist(),
        )
        for p, name in zip(profiles, names, strict=True)
    ]  # fmt: skip
    return View(
        types=types,
        variables=[components.columns[index] for index in shown],
        means=means[shown].tolist(),
        plane=components.plotted.shares[:2].tolist(),
        axes=axes[:2],
        has_spare=components.spare is not None and model.axes is None,
        is_shaped=model.axes is not None,
    )
