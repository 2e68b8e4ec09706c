"""Variables and groups that are shown on the components without having shaped them."""

from functools import reduce
from operator import add

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Finding, Message
from mvreport.document.plots import Ellipse
from mvreport.sources import cells
from mvreport.stages.base import Result
from mvreport.stages.components import SALIENT, component_names
from mvreport.stages.pca.records import People, Summary, View
from mvreport.stages.pca.rows import MOST_GROUP_LEVELS, Levels
from mvreport.stats import ols
from mvreport.stats.moments import Moments
from mvreport.store.tables import Sheet

VISIBLE_SHARE, ALPHA = 0.02, 0.05  # with less of a score's variance, the ellipses lie on top of each other
MOST_TOLD = 5  # supplementary columns that get a sentence; the table has all
LEAST_GROUP = 3  # a smaller group's centre would be one person's score


def add_variables(result: Result[Summary, View, People], moments: dict[str, Moments], kept: int) -> None:
    correlations = {name: m.correlation[-1, :-1] for name, m in moments.items() if m.n > 2 and not m.constant[-1]}
    result.view["supplementary"] = [{"name": name, "loadings": r.tolist()} for name, r in correlations.items()]
    if correlations:
        rows = [r[:kept] for r in correlations.values()]
        result.sheets["supplementary"] = Sheet.matrix(list(correlations), component_names(kept), rows)
    for name, r in list(correlations.items())[:MOST_TOLD]:
        best = int(np.argmax(np.nan_to_num(np.abs(r))))
        key = "pca.supplementary" if abs(r[best]) >= SALIENT else "pca.supplementary_weak"
        result.findings.append(Finding(key, column=name, component=f"PC{best + 1}", r=r[best], threshold=SALIENT))


def add_groups(result: Result[Summary, View, People], summaries: dict[str, Levels], kept: int) -> None:
    records = []
    for column, summary in summaries.items():
        levels = cells.levels(summary.spellings)
        if len(levels) > MOST_GROUP_LEVELS:
            raise StageError(Message("pca.many_groups", column=column, count=len(levels), limit=MOST_GROUP_LEVELS))
        parts = {shown: m for key, shown in levels.items() if (m := summary.moments[key]).n >= LEAST_GROUP}
        if len(parts) < 2:
            result.findings.append(Finding("pca.groups_small", "note", column=column, least=LEAST_GROUP))
            continue
        for name, part in parts.items():
            records.append({"variable": column, "group": name, "n": part.n})
            records[-1] |= dict(zip(component_names(kept), part.mean, strict=False))
        shapes = [
            Ellipse(name=name, center=m.mean[:2].tolist(), covariance=m.covariance[:2, :2].tolist())
            for name, m in parts.items()
        ]
        result.view["groups"].append({"column": column, "levels": shapes})

        whole = reduce(add, parts.values())
        between = sum(part.weight * (part.mean - whole.mean) ** 2 for part in parts.values())
        # One share for each plotted component.
        shares = np.minimum(between / np.maximum(whole.sd**2 * whole.divisor, 1e-300), 1 - 1e-15)
        best, df = int(np.argmax(shares)), (len(parts) - 1, max(1, round(whole.effective_n) - len(parts)))
        p = min(1.0, len(shares) * ols.f_test(shares[best] / (1 - shares[best]) * df[1] / df[0], *df)[1])
        order = sorted(parts, key=lambda name: parts[name].mean[best])
        key = "pca.groups_differ" if shares[best] >= VISIBLE_SHARE and p < ALPHA else "pca.groups_alike"
        values = {"share": shares[best], "p": p, "high": order[-1], "low": order[0]}
        result.findings.append(
            Finding(key, column=column, component=f"PC{best + 1}", **values, least=VISIBLE_SHARE, alpha=ALPHA)
        )
    if records:
        result.sheets["groups"] = Sheet.from_records(records)
