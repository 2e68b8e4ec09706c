"""The options of a dataset that say where its table is, and how it is written."""

import codecs
from collections.abc import Callable
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, PositiveInt, PrivateAttr, WrapValidator, field_validator, model_validator

from mvreport.core.errors import Mistake
from mvreport.core.message import Message
from mvreport.core.options import Options, Several
from mvreport.sources.account import FileAccount

SPACES = "spaces"  # as a separator: any run of them
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "bar": "|", "space": SPACES}


def _none_as_no_lines(value: object, validate: Callable[[object], object]) -> object:
    return [] if value in ("none", []) else validate(value)


def _line_or_label(value: object) -> object:
    return int(value) if isinstance(value, str) and value.isdecimal() else value


HeaderLines = Annotated[
    Several[PositiveInt],
    WrapValidator(_none_as_no_lines, json_schema_input_type=list[int] | int | Literal["none"]),
]
NamedRows = Several[Annotated[int | str, BeforeValidator(_line_or_label)]]


def lines_among(rows: list[int | str] | None) -> list[int]:
    return [row for row in rows or [] if isinstance(row, int)]


def labels_among(rows: list[int | str] | None) -> list[str]:
    return [row for row in rows or [] if isinstance(row, str)]


class Reading(Options):
    path: str | None = None
    """A file, a glob, a folder of Parquet files, or an fsspec URL."""
    sql: str | None = None
    """One SELECT statement. :name is bound to the parameter of that name."""
    url: str | None = None
    """The SQLAlchemy URL for `sql`. Write secrets as ${env:NAME}."""
    sheet: str | None = None
    """The workbook's sheet, by its name. By default it is the one visible sheet that holds a table."""
    header: HeaderLines | None = None
    """The line of the column names, from 1, or several lines for a stacked header, or none."""
    rows: tuple[PositiveInt, PositiveInt] | None = None
    """The first and last line of the data."""
    skip_rows: NamedRows | None = None
    """Rows that are no data, each by its label or its line."""
    keep_rows: NamedRows | None = None
    """Rows that are data, although they look like a total or a note: each by its label or its line."""
    encoding: str | None = None
    """A text file's encoding, such as cp932. UTF-8, UTF-16, cp932, EUC-JP and cp1252 are found without it."""
    separator: str | None = None
    """What stands between a text file's cells: one character, or `tab`, or `spaces` for any run of them."""
    decimal: Literal[".", ","] | None = None
    """The decimal mark of numbers that are written as text. By default the column's own cells tell, then the file's."""
    _stored: dict[str, FileAccount] = PrivateAttr(default_factory=dict)

    def replaying(self, files: list[FileAccount]) -> Self:
        """These options for a replay, which takes the rows that the stored run took and asks nothing about them."""
        options = self.model_copy()
        options._stored = {file["path"]: file for file in files}
        return options

    def stored(self, path: str) -> FileAccount | None:
        return self._stored.get(path)

    def declared_numbers(self) -> list[str]:
        """The columns that the pipeline says are numbers, as it spells them."""
        return []

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str | None) -> str | None:
        if name is None:
            return None
        try:
            b"0000".decode(name, "ignore")
        except LookupError:
            raise Mistake(Message("reading.no_encoding", name=name)) from None
        # What Windows calls Shift_JIS has characters, such as 髙 and ①, that the standard lacks.
        return "cp932" if codecs.lookup(name).name == "shift_jis" else name

    @field_validator("separator")
    @classmethod
    def _one_character(cls, text: str | None) -> str | None:
        text = _SEPARATORS.get(str(text), text)
        if text is not None and text != SPACES and (len(text) != 1 or not text.isascii() or text in '"\r\n'):
            raise Mistake(Message("reading.no_separator"))
        return text

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.path and self.sql:
            raise Mistake(Message("reading.path_and_sql"))
        if bool(self.sql) != bool(self.url):
            raise Mistake(Message("reading.sql_and_url"))
        last_of_header = max(self.header, default=0) if self.header is not None else 1
        if self.rows and not last_of_header < self.rows[0] <= self.rows[1]:
            raise Mistake(Message("reading.rows"))
        if both := [str(row) for row in self.skip_rows or [] if row in (self.keep_rows or [])]:
            raise Mistake(Message("reading.skipped_and_kept", rows=both))
        return self
