"""Types that are, in effect, a category that the data have already."""

from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.message import Finding, Message, texts_in
from mvreport.sources import cells
from mvreport.stages.base import Context
from mvreport.stages.clusters.records import key_of
from mvreport.stats.grouping import LEAST_GROUP

MATCH = 0.7  # the correlation (φ) of being of a type with having a value, from which they share half their variance
MOST_LEVELS = 30  # a column with more has none as large as a type

Crossed = Counter[tuple[int, str]]  # rows by cluster, counted from 1, and by a category's spelling


def named_categories(context: Context) -> list[str]:
    """The categories that some stage names. Any other is not read, or is not in a bundle's extract."""
    schema = context.table.schema
    named = set(texts_in([list(stage.model_dump().values()) for stage in context.stages.values()]))
    return [name for name in {**schema.text, **schema.written} if name in named]


def cross(clusters: np.ndarray, labels: pa.Array) -> Crossed:
    """Counts rows by cluster and label. Of free text it keeps only enough to show that the limit is passed."""
    crossed = Crossed()
    for cluster in np.unique(clusters).tolist():
        spellings = cells.spellings(labels.filter(arrow.array(clusters == cluster)))
        crossed.update({(cluster, text): count for text, count in spellings.most_common(4 * MOST_LEVELS)})
    return crossed


def match(categories: Mapping[str, Crossed]) -> Iterator[Finding]:
    """A sentence on the category that agrees with the types in the most rows."""
    agreements = {column: _agreements(crossed) for column, crossed in categories.items()}
    agreeing = {column: sum(rows for _, _, rows, _ in own) for column, own in agreements.items() if own}
    if agreeing:
        found = agreements[column := max(sorted(agreeing), key=agreeing.__getitem__)]
        yield Finding(
            "clusters.category", lead=True, column=column, agreeing=agreeing[column], n=sum(n for *_, n in found),
            parts=[Message("clusters.is_level", cluster=cluster, level=level) for cluster, level, _, _ in found],
            keys=[key_of(cluster) for cluster, *_ in found], threshold=MATCH,
        )  # fmt: skip


def _agreements(crossed: Crossed) -> list[tuple[int, str, int, int]]:
    """Each cluster that matches a level: both of them, the rows that they share, and the cluster's rows."""
    spellings = Counter[str]()
    for (_, text), count in crossed.items():
        spellings[text] += count
    levels = cells.levels(spellings)
    if not 1 < len(levels) <= MOST_LEVELS:
        return []
    keys, table = list(levels), np.zeros((max(crossed)[0], len(levels)))
    for (cluster, text), count in crossed.items():
        table[cluster - 1, keys.index(cells.level_key(text))] += count
    n, of_cluster, of_level = table.sum(), table.sum(axis=1, keepdims=True), table.sum(axis=0)
    spread = np.sqrt(of_cluster * (n - of_cluster) * of_level * (n - of_level))
    phi = (n * table - of_cluster * of_level) / spread.clip(1)
    matches = np.argwhere((phi >= MATCH) & (table >= LEAST_GROUP)).tolist()
    return [(k + 1, levels[keys[j]], int(table[k, j]), int(table[k].sum())) for k, j in matches]
