"""Finds the lines at the top of a table: its column names, and the lines under them that describe the columns."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import fold
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.core.vocabulary import vocabulary
from mvreport.sources import cells
from mvreport.sources.grid.lines import Record, numeric_positions
from mvreport.sources.source import Place

MOST_TITLE_LINES = 50
MOST_HEADER_LINES = 4
_SURELY_DATA = 20  # lines down. Titles and names seldom reach so far
_LINES_FOR_WIDTH = 200
_LEAST_FILLED = 0.6  # of a row's cells. A header has some blank ones, and a title fewer than that
_MOST_ANSWERS, _MOST_DISTINCT = 10, 0.7  # of a closed question: in number, and as a share of the rows
_WORDS_OF_A_SENTENCE, _CHARACTERS_OF_A_SENTENCE = 3, 8  # at least; the latter in Japanese

_YEAR = re.compile(r"(18|19|20)\d\d(年度?)?")
_STRUCTURED = re.compile(r"\{.*\}|<.*>")


class NoTable(DataError):
    """Nothing here looks like a table, as on a workbook's cover sheet."""


def find_names(lines: list[Record], first_row: int | None, place: Place) -> list[Record]:
    """The header, under any titles: one line, or a stack."""
    above = [line for line in lines[:MOST_TITLE_LINES] if first_row is None or line.number < first_row]
    wide = _as_wide_as_the_data(above, lines)
    if not wide:
        raise NoTable(Message("layout.no_names", file=place.named))
    # Judged on the later lines, which are surely data.
    surely_data = max(lines.index(wide[0]) + 1, min(len(lines) // 2, _SURELY_DATA))
    numeric = numeric_positions(lines[surely_data:] or lines)
    if len(lines) < 2 * _SURELY_DATA:  # or they are a legend, and the rows are higher up
        numeric = sorted({*numeric, *numeric_positions(lines[lines.index(wide[0]) + 1 :] or lines)})
    candidates = [line for line in above[above.index(wide[0]) :] if line is wide[0] or line is not lines[-1]]

    start = _past_form_fields(candidates, wide, numeric)
    # A column may be called "absent", which among its values would be a missing one.
    has_names = any(not cells.is_number(text) and fold(text) not in cells.NO_LABEL for text in map(start.at, numeric))
    is_row = numeric and not start.words(numeric) and (start.has_numbers(numeric) or not has_names)
    if is_row and not _has_numbers_as_names(start, numeric):
        if start is not lines[0] and len(lines[0].filled) == 1 < len(start.filled) and start.follows(lines[0]):
            raise _split_wrongly(lines[0], start, place)
        raise _starts_with_numbers(start, len(lines) == 1, place)
    stack = [start]
    under = candidates[candidates.index(start) + 1 :][: MOST_HEADER_LINES - 1]
    # Over a line of settings, a program has written one line of names and then the questions.
    for line in [] if any(map(_holds_settings, under)) else under:
        if not _continues_the_names(line, stack[-1], numeric):
            break
        stack.append(line)
    return stack


def _starts_with_numbers(line: Record, is_alone: bool, place: Place) -> Unanswered:
    if is_alone:  # more likely one column's values than one row's
        doubt, answers = "layout.one_line", [Answer(Message("layout.one_a_line"), {})]
        answers.append(Answer(Message("layout.one_row"), {"header": "none"}))
    else:
        doubt, answers = "layout.starts_with_numbers", [Answer(Message("layout.has_no_names"), {"header": "none"})]
        answers.append(Answer(Message("layout.are_names"), {"header": line.number}))
    return Unanswered(Question(Message(doubt, place=place.at(line.number)), answers))


def _split_wrongly(lone: Record, numbers: Record, place: Place) -> Unanswered:
    """One cell over several numbers may be a title, or the name of one column whose decimal commas split it."""
    answers = [
        Answer(Message("layout.one_column"), {"separator": ";", "decimal": ","}),
        Answer(Message("layout.is_title"), {"header": "none"}),
    ]
    doubt = Message("layout.split_wrongly", place=place.at(numbers.number), line=lone.number)
    return Unanswered(Question(doubt, answers if len(numbers.filled) == 2 else answers[::-1]))


def _as_wide_as_the_data(above: list[Record], lines: list[Record]) -> list[Record]:
    fills = sorted(len(line.filled) for line in lines[:_LINES_FOR_WIDTH])
    usual = fills[len(fills) * 4 // 5]
    least = max(min(2, usual), _LEAST_FILLED * usual)

    def is_wide(line: Record) -> bool:
        # pandas leaves the cell over its index blank, which in a table of two columns is half the header.
        return len(line.filled) >= least or (usual == len(line.cells) == 2 and bool(line.at(1)))

    return [line for line in above if is_wide(line) and not line.at(0).startswith("# ")]


def _past_form_fields(candidates: list[Record], wide: list[Record], numeric: list[int]) -> Record:
    """ "Date,2026-04-01" above a narrow table is as wide as a header. The real one is wider still, or follows a gap."""
    start = candidates[0]
    for previous, line in pairwise(candidates):
        if len(previous.filled) > 2:
            break
        is_apart = len(line.filled) > 2 or not line.follows(previous)
        if is_apart and line in wide and _has_only_names(line, numeric):
            start = line
    return start


def _has_only_names(line: Record, numeric: list[int]) -> bool:
    not_years = [position for position in numeric if not _YEAR.fullmatch(line.at(position))]
    return bool(line.words(numeric)) and not line.has_numbers(not_years)


def _has_numbers_as_names(line: Record, numeric: list[int]) -> bool:
    """Years, or question numbers 1, 2, 3."""
    texts = [text for position in numeric if (text := line.at(position))]
    is_counting = len(texts) > 2 and texts == [str(count + 1) for count in range(len(texts))]
    return all(map(_YEAR.fullmatch, texts)) or (is_counting and len(line.filled) > len(texts))


def _continues_the_names(line: Record, upper: Record, numeric: list[int]) -> bool:
    """Stray words in the first row of data must not pass for a second line of names."""
    if not line.follows(upper) or not _has_only_names(line, numeric):
        return False
    words, over = line.words(numeric), [upper.at(position) for position in numeric]
    is_under_groups = "" in over or len(set(over)) < len(over)
    if is_under_groups or all(map(cells.is_unit, words)):
        return True
    is_under_codes = len(numeric) > 3 or all(re.search("[0-9]", text) for text in over)
    return is_under_codes and len(set(words)) == len(numeric) > 1 and not _are_sentences(words)


def find_descriptions(body: list[Record]) -> list[Record]:
    """The lines at the top of `body` that say something about each column: its question, its type, a setting."""
    found: list[Record] = []
    for depth, line in enumerate(body[: min(MOST_HEADER_LINES, len(body) - 1)]):
        rest = body[depth + 1 :]
        numeric = numeric_positions(rest[min(len(rest) // 2, MOST_HEADER_LINES) :])
        if line.has_numbers(numeric) or not _describes_columns(line, rest, numeric):
            break
        found.append(line)
    return found


def _describes_columns(line: Record, rest: list[Record], numeric: list[int]) -> bool:
    if _holds_settings(line) or _holds_settings(rest[0]):
        return not _holds_settings(rest[-1])
    if not numeric:
        return _is_above_answers(line, rest)
    words = line.words(numeric)
    if not words:
        return False
    later = [row.at(0) for row in rest[len(rest) // 2 :]]
    lacks_name = all(later) and not line.at(0)
    lacks_id = all(re.search(r"\d", text) for text in later) and not re.search(r"\d", line.at(0))
    is_mostly_words = 2 * len(words) > len(numeric) > 1 and len(set(words)) > 1
    return lacks_name or (lacks_id and is_mostly_words) or all(map(_is_type, words)) or _are_sentences(words)


def _holds_settings(line: Record) -> bool:
    return len(line.filled) > 1 and all(map(_STRUCTURED.fullmatch, line.filled))


def _is_type(text: str) -> bool:
    return text.casefold().rstrip("0123456789") in vocabulary("rows.number_type")


def _is_above_answers(line: Record, rest: list[Record]) -> bool:
    """Whether these are questions over columns of a few recurring answers."""
    columns = {position: Counter(row.at(position) for row in rest) for position in range(len(line.cells))}
    most = min(_MOST_ANSWERS, _MOST_DISTINCT * len(rest))
    closed = [position for position, answers in columns.items() if len(answers) <= most]
    return all(line.at(p) not in columns[p] for p in closed) and _are_sentences([line.at(p) for p in closed])


def _are_sentences(texts: list[str]) -> bool:
    def is_sentence(text: str) -> bool:
        wide = sum(unicodedata.east_asian_width(character) == "W" for character in text)
        is_long = len(text.split()) >= _WORDS_OF_A_SENTENCE or wide >= _CHARACTERS_OF_A_SENTENCE
        return is_long or text.endswith(("?", "？"))

    return len(set(texts)) == len(texts) > 1 and 2 * sum(map(is_sentence, texts)) > len(texts)


def labels_in(descriptions: list[Record], positions: list[int]) -> list[str]:
    """For each column, its question or its longer name; blank where the lines hold only types and settings."""
    for line in descriptions:
        texts = line.filled
        is_technical = any(map(_is_type, texts)) or _holds_settings(line)
        if not is_technical and 2 * len(set(texts)) > len(texts) > 1:
            return [" ".join(line.at(position).split()) for position in positions]
    return [""] * len(positions)
