"""The options of a dataset that say where its table is, and how it is written."""

import codecs
from typing import Literal, Self

from pydantic import PositiveInt, field_validator, model_validator

from mvreport.core.options import Options, Several

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "bar": "|"}


class Reading(Options):
    path: str | None = None
    """A file, a glob, a folder of Parquet files, or an fsspec URL."""
    sql: str | None = None
    """One SELECT statement. :name is bound to the parameter of that name."""
    url: str | None = None
    """The SQLAlchemy URL for `sql`. Write secrets as ${env:NAME}."""
    sheet: str | None = None
    header: Several[PositiveInt] | None = None
    """The line of the column names, from 1, or several lines for a stacked header."""
    rows: tuple[PositiveInt, PositiveInt] | None = None
    """The first and last line of the data."""
    encoding: str | None = None
    separator: str | None = None
    decimal: Literal[".", ","] | None = None

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str | None) -> str | None:
        if name is None:
            return None
        try:
            b"0000".decode(name, "ignore")
        except LookupError:
            raise ValueError(f'"{name}" is no encoding. Try utf-8, cp932, euc-jp, cp1252 or utf-16.') from None
        # What Windows calls Shift_JIS has characters, such as 髙 and ①, that the standard lacks.
        return "cp932" if codecs.lookup(name).name == "shift_jis" else name

    @field_validator("separator")
    @classmethod
    def _one_character(cls, text: str | None) -> str | None:
        text = _SEPARATORS.get(str(text), text)
        if text is not None and (len(text) != 1 or not text.isascii() or text in '"\r\n'):
            raise ValueError("A separator is one ASCII character, or comma, semicolon, tab or bar.")
        return text

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.path and self.sql:
            raise ValueError("Give `path` or `sql`, not both.")
        if bool(self.sql) != bool(self.url):
            raise ValueError("`sql` and `url` go together. A file's URL goes in `path`.")
        if self.rows and not max(self.header or [1]) < self.rows[0] <= self.rows[1]:
            raise ValueError("`rows` is [first, last], both below the header.")
        return self
