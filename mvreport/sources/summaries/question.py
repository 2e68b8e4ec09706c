"""The question about rows that show only one sign of a summary."""

from collections import Counter
from collections.abc import Sequence

from mvreport.core.message import Message, Person
from mvreport.core.question import Answer, Question
from mvreport.sources.source import Place
from mvreport.sources.summaries.outline import END_ROWS
from mvreport.sources.summaries.profile import Row
from mvreport.sources.summaries.verdicts import SETTLED, Verdict

_LONGEST_LABEL = 60


def question(judged: Sequence[tuple[Row, Verdict]], place: Place, in_head: Counter[str], is_short: bool) -> Question:
    """About the first doubt and the others like it. `in_head` counts the cells of the file's first rows."""
    first, doubt = next((row, verdict) for row, verdict in judged if verdict not in SETTLED)
    rows = [row for row, verdict in judged if verdict == doubt and _look(row) == _look(first)]
    if len(rows) > 1 and not first.claim:  # such as "Both sexes", beside each region's own name
        shared = [
            word for word in first.words if all(word in row.words for row in rows) and in_head[word] < 2 * len(rows)
        ]
        rows = [row._replace(label=shared[0]) for row in rows] if shared else rows
    summaries = Counter(row.label for row, verdict in judged if verdict == "summary")
    which = _labels_or_lines(rows, (in_head | Counter(row.label for row, _ in judged)) - summaries, is_short)
    answers = [
        Answer(Message("rows.skip", count=len(rows)), {"skip_rows": which}),
        Answer(Message("rows.keep", count=len(rows)), {"keep_rows": which}),
    ]
    # `rows` makes every line above data, so it is no answer if a summary stands among them.
    data = [row.line for row, verdict in judged if verdict == "data" and row.line < first.line]
    is_clean = all(verdict == "data" for _, verdict in judged[: len(data)])
    if place.has_lines and is_clean and 0 < sum(row.line > first.line for row, _ in judged) < min(END_ROWS, len(data)):
        answers.insert(0, Answer(Message("rows.end"), {"rows": [data[0], data[-1]]}))
    return Question(Message(f"rows.{doubt}", count=len(rows)), answers, [_where(row, place) for row in rows])


def _look(row: Row) -> tuple[bool | None, bool]:
    return row.claim and row.claim.is_plain, row.is_odd


def _labels_or_lines(rows: list[Row], seen: Counter[str], is_short: bool) -> list[str | int]:
    """A label goes on meaning the same rows in next week's file, but it must not take real rows along."""
    in_doubt = Counter(row.label for row in rows)

    def name(row: Row) -> str | int:
        # A lone name in a long file may be shared with a row that was not looked at.
        is_known = row.claim or in_doubt[row.label] > 1 or is_short
        return Person(row.label) if row.label and is_known and 2 * in_doubt[row.label] > seen[row.label] else row.line

    return list(dict.fromkeys(map(name, rows)))


def _where(row: Row, place: Place) -> Message:
    where = place.at(row.line)
    return Message("rows.labelled", place=where, label=Person(row.label[:_LONGEST_LABEL])) if row.label else where
