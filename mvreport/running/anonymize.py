"""`anonymize`: replaces the labels that identify people with pseudonyms, before any stage sees them.

The reader has done so for each row's id. Here it is done for every label of a column that identifies people, and for
any other label that fewer than `LEAST_ROWS` rows share. Rows with one label keep one label, so no figure changes.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import pyarrow as pa

from mvreport.core.message import Message
from mvreport.core.names import fold
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.pipeline.validate import Pipeline
from mvreport.prepare.extract import rewrite
from mvreport.prepare.ids import pseudonyms
from mvreport.prepare.table import Loaded, Piece, Table
from mvreport.reporting.gate import Columns
from mvreport.sources import cells
from mvreport.stages.base import Stage
from mvreport.store.series import LEAST_ROWS

MOST_COUNTED = 200_000  # labels of one column, which bounds the memory. No stage takes so many groups


@dataclass(frozen=True)
class _Labels:
    """The labels of one column, over all the datasets that have it, so that the groups of a split still match."""

    is_personal: bool
    sizes: Counter[str]  # rows, by level
    first: str  # level, in sorted order
    known: set[str]  # the words that the stages' options or models hold, folded
    stages: Sequence[Stage]
    secret: bytes

    def masked(self, column: str, label: str, cased: bool) -> str:
        level = cells.level_key(label, cased)
        if self.is_personal:
            return self._pseudonym(level)
        is_read = fold(label) in self.known or fold(label) in cells.WITHDRAWN or cells.read_date(label)
        if is_read or self.sizes[level] >= LEAST_ROWS:
            return label
        unread = [parts for stage in self.stages if (parts := stage.unread_parts(column, label)) is not None]
        if not unread:
            return self._pseudonym(level)
        if not (hidden := sorted(set.intersection(*unread), key=len, reverse=True)):
            return label
        pattern = rf"(?<!\w)({'|'.join(map(re.escape, hidden))})(?!\w)"
        return re.sub(pattern, lambda part: self._pseudonym(fold(part[0])), unicodedata.normalize("NFKC", label))

    def _pseudonym(self, level: str) -> str:
        """Pseudonyms sort last. The first level is a model's reference, and its ending keeps it first."""
        code = pseudonyms([level], self.secret)[0].as_py()
        return f"{code}-1" if level == self.first else code


def anonymize(pipeline: Pipeline, loaded: Mapping[str, Loaded], models: Sequence[object], secret: bytes) -> None:
    """Rewrites the loaded tables. `models` are the stored models that stages apply, as JSON."""
    resolved, stages = pipeline.resolved(), list(pipeline.stages.values())
    known = set(map(fold, _words([resolved["stages"], *models])))
    personal = set[str]()
    for name, named in pipeline.named.items():
        table = loaded[name].table
        own = Columns(resolved, name, loaded[name].account).personal
        for column in sorted(own & {*named, *table.default} & table.schema.numeric.keys()):
            raise Unanswered(_question(name, column))
        personal.update(map(fold, [*own, *pipeline.binders[name].keys]))

    columns = {
        name: [c for c in loaded[name].table.schema.text if c in named] for name, named in pipeline.named.items()
    }
    spellings: dict[str, Counter[str]] = {}
    for name, own_columns in columns.items():
        for column in own_columns:
            _count(loaded[name].table, column, spellings.setdefault(fold(column), Counter()))
    labels = {}
    for key, counts in spellings.items():
        sizes = Counter[str]()
        for text, count in counts.items():
            sizes[cells.level_key(text)] += count
        labels[key] = _Labels(key in personal, sizes, next(iter(cells.levels(counts)), ""), known, stages, secret)

    for name, own_columns in columns.items():
        data = loaded[name]
        rewrite(data.table, partial(_masked_fields, data.table, {c: labels[fold(c)] for c in own_columns}))
        for column in own_columns:
            if fold(column) == fold(pipeline.settings.split_by or ""):
                cased = data.table.head(1).labels(column).type == cells.CASED
                masked = partial(labels[fold(column)].masked, column, cased=cased)
                data.groups = dict(sorted(((masked(group), table) for group, table in data.groups.items()), key=_order))


def _order(group: tuple[str, Table]) -> tuple[int, str]:
    """Sorts the groups anew, since the order of their real names would give them away."""
    return cells.level_order(fold(group[0]))


def _question(dataset: str, column: str) -> Question:
    answers = [
        Answer(Message("privacy.is_id"), {"columns": {column: {"kind": "id"}}}),
        Answer(Message("privacy.is_number"), {"columns": {column: {"kind": "number"}}}),
    ]
    return Question(Message("privacy.numbers", column=column), answers, section=("datasets", dataset))


def _words(value: object) -> Iterator[str]:
    """All the text in JSON, keys included."""
    if isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _words(part)
    elif isinstance(value, str):
        yield value


def _count(table: Table, column: str, counts: Counter[str]) -> None:
    for block in table.blocks:
        if len(counts) < MOST_COUNTED:
            counts.update(cells.spellings(table.schema.rows(block).labels(column)))


def _masked_fields(table: Table, labels: Mapping[str, _Labels], piece: Piece) -> dict[str, pa.Array]:
    rows, fields = table.schema.rows((piece,)), {}
    for column, own in labels.items():
        real = rows.labels(column)
        texts, index = cells.distinct(real)
        masked = [own.masked(column, text, real.type == cells.CASED) if text else None for text in texts.to_pylist()]
        fields[table.schema.text[column]] = pa.array(masked, real.type).take(index)
    return fields
