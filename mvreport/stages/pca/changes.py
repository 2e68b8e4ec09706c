"""How a PCA differs from the last run's."""

import numpy as np

from mvreport.core.message import Finding
from mvreport.stages.components import NAMED_COMPONENTS
from mvreport.stages.measures import came_and_went
from mvreport.stages.pca.records import shares
from mvreport.stats import eigen
from mvreport.stats.eigen import SAME_COMPONENT
from mvreport.store.stored import AnyStage


def changes(old: AnyStage, new: AnyStage) -> list[Finding]:
    """Components are paired by the congruence of their loadings, so a flip or a swap is not taken for drift."""
    sheets = [stage.sheet("loadings") for stage in (old, new)]
    before, after = ({row[0]: row[1 : NAMED_COMPONENTS + 1] for row in sheet.rows} for sheet in sheets)
    if before.keys() != after.keys():
        return came_and_went("columns", before, after)
    match = eigen.congruence(np.array([after[name] for name in after]), np.array([before[name] for name in after]))
    ratios, found = [shares(stage) for stage in (old, new)], []
    counts = {"old": old.summary["components"], "new": new.summary["components"]}
    if counts["old"] != counts["new"]:
        found.append(Finding("change.component_count", "note", **counts))
    taken: set[int] = set()
    for k, row in enumerate(match):
        was = int(np.argmax(np.abs(row)))
        values = {"component": f"PC{k + 1}", "was": f"PC{was + 1}", "congruence": row[was], "threshold": SAME_COMPONENT}
        values |= {"old": ratios[0][was], "new": ratios[1][k]}
        if abs(row[was]) < SAME_COMPONENT or was in taken:
            if k < match.shape[1]:
                found.append(Finding("change.component_new", "warning", **values))
            continue
        taken.add(was)
        key = ("swapped" if was != k else "same") + ("_flipped" if row[was] < 0 else "")
        found.append(Finding(f"change.component_{key}", "info" if key == "same" else "note", **values))
    return found
