"""`anonymize`: replaces the labels that the gate calls identifying with pseudonyms, before any stage sees them.

Those are all the labels of a column that identifies people, and any other that fewer than `LEAST_ROWS` rows share.
Rows with one label keep one label, so no figure changes. Each row's id was replaced as it was read.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import fold
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.core.records import strings_in
from mvreport.pipeline.validate import Pipeline
from mvreport.prepare.blocks.ids import pseudonyms
from mvreport.prepare.extract import rewrite
from mvreport.prepare.table import Loaded, Piece, Schema
from mvreport.reporting.gate import Columns
from mvreport.sources import cells, dates
from mvreport.stages.base import Stage
from mvreport.store.series import LEAST_ROWS

MOST_LABELS = 200_000  # of one column, which bounds the memory. No stage takes so many groups


def anonymize(pipeline: Pipeline, loaded: Mapping[str, Loaded], models: Sequence[object], secret: bytes) -> None:
    """Rewrites the loaded tables. `models` are the stored models that stages apply, as JSON."""
    known = {*map(fold, strings_in([pipeline.resolved()["stages"], *models])), *cells.WITHDRAWN}
    masker = _Masker(_personal(pipeline, loaded), known, list(pipeline.stages.values()), secret)
    labelled = [
        (loaded[name], column)
        for name, named in pipeline.named.items()
        for column in named & loaded[name].table.schema.text.keys()
    ]
    # Columns of one name are counted together, so that the groups of a split still match between datasets.
    spellings = defaultdict[str, Counter[str]](Counter)
    for data, column in labelled:
        for rows in map(data.table.schema.rows, data.table.blocks):
            spellings[fold(column)].update(masker.maskable(column, rows.labels(column)))
            if len(spellings[fold(column)]) > MOST_LABELS:
                raise DataError(Message("privacy.many_labels", column=column, limit=MOST_LABELS))
    for data, column in labelled:
        masks = masker.masks(column, spellings[fold(column)])
        rewrite(data.table, partial(_masked, data.table.schema, column, masks))
        if fold(column) == fold(pipeline.settings.split_by or ""):
            groups = {masks.get(group, group): table for group, table in data.groups.items()}
            # Sorted anew, since the order of the real names would give them away.
            data.groups = dict(sorted(groups.items(), key=lambda group: cells.level_order(fold(group[0]))))


def _personal(pipeline: Pipeline, loaded: Mapping[str, Loaded]) -> set[str]:
    """The folded names of the columns to hide whole. Numbers cannot be hidden, so their use is a question."""
    found = set[str]()
    for name, named in pipeline.named.items():
        table, own = loaded[name].table, Columns(pipeline.resolved(), name, loaded[name].account).personal
        if numbers := own & {*named, *table.default} & table.schema.numeric.keys():
            column, kinds = min(numbers), ("id", "number")
            answers = [Answer(Message(f"privacy.is_{kind}"), {"columns": {column: {"kind": kind}}}) for kind in kinds]
            raise Unanswered(Question(Message("privacy.numbers", column=column), answers, section=("datasets", name)))
        found.update(map(fold, [*own, *pipeline.binders[name].keys]))
    return found


@dataclass(frozen=True)
class _Masker:
    personal: set[str]
    known: set[str]  # the words that mean something to a stage, folded
    stages: Sequence[Stage]
    secret: bytes

    def maskable(self, column: str, labels: pa.Array) -> dict[str, int]:
        """Counts the spellings, but for dates: a stage reads those as it does numbers."""
        counts = cells.spellings(labels).items()
        return {text: n for text, n in counts if fold(column) in self.personal or not dates.read_date(text)}

    def masks(self, column: str, spellings: Counter[str]) -> dict[str, str]:
        """Each spelling that must be hidden → what stands in its place."""
        sizes = Counter[str]()
        for text, count in spellings.items():
            sizes[cells.level_key(text)] += count
        codes = dict(zip(sizes, pseudonyms(list(sizes), self.secret).to_pylist(), strict=True))
        if codes:  # pseudonyms sort last, but the first level is a model's reference, and this ending keeps it first
            codes[min(codes, key=cells.level_order)] += "-1"
        if fold(column) in self.personal:
            return {text: codes[cells.level_key(text)] for text in spellings}
        rare = (text for text in spellings if sizes[cells.level_key(text)] < LEAST_ROWS)
        hidden = (text for text in rare if fold(text) not in self.known)
        return {text: self._in_part(column, text) or codes[cells.level_key(text)] for text in hidden}

    def _in_part(self, column: str, label: str) -> str | None:
        """Where a stage reads a meaning in the column's words: the label with only the other words hidden."""
        if not (unread := [own for stage in self.stages if (own := stage.unread_parts(column, label)) is not None]):
            return None
        for part in sorted(set.intersection(*unread), key=len, reverse=True):
            code = pseudonyms([fold(part)], self.secret)[0].as_py()
            label = re.sub(rf"(?<![\w-]){re.escape(part)}(?![\w-])", code, unicodedata.normalize("NFKC", label))
        return label


def _masked(schema: Schema, column: str, masks: Mapping[str, str], piece: Piece) -> dict[str, pa.Array]:
    labels = schema.rows((piece,)).labels(column)
    texts, index = cells.distinct(labels)
    shown = [masks.get(text, text) or None for text in texts.to_pylist()]
    return {schema.text[column]: arrow.take(arrow.texts(shown, labels.type), index)}
