"""Fills the templates. They are autoescaped and sandboxed, and are given plain values only: no path, no file."""

import re
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import cast
from urllib.parse import quote

import jinja2
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup, escape

from mvreport.core.errors import PipelineError
from mvreport.core.message import Finding, Message, Person, StoredFinding, StoredMessage
from mvreport.core.resources import TEMPLATES
from mvreport.core.words import Words
from mvreport.document.blocks import Chart, Sentence
from mvreport.document.tables import Cell, Link, Table, Tag
from mvreport.writers import fonts
from mvreport.writers.charts.files import chart_path, standing_alone
from mvreport.writers.charts.layout import KINDS, lay_out
from mvreport.writers.charts.svg import to_svg
from mvreport.writers.compiled import CompiledTemplates

_LISTED = re.compile(r"[^,、 ][^,、]{0,40}? \([^()]*\)[,、]?")
_COMPILED = CompiledTemplates()
_ANY_STAGE = '{% import "blocks.html.j2" as b with context %}{{ b.blocks(stage.section, stage.section.blocks) }}'


class Templates:
    """The templates of one run, in one language. The user's own, in `custom`, override the built-in ones."""

    def __init__(self, custom: Path | None, words: Words, suffix: str) -> None:
        self.custom, self.words, self.suffix = custom, words, suffix
        any_stage = jinja2.FunctionLoader(lambda name: _ANY_STAGE if name.startswith("stages/") else None)
        built_in = jinja2.ChoiceLoader([jinja2.FileSystemLoader(TEMPLATES), any_stage])
        loader = jinja2.ChoiceLoader(
            [jinja2.FileSystemLoader(custom or []), built_in, jinja2.PrefixLoader({"builtin": built_in})]
        )
        self.environment = environment = SandboxedEnvironment(
            loader=loader,
            autoescape=True,
            extensions=["jinja2.ext.do"],
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
            optimized=False,  # each template is rendered a few times only, and compiling is the larger cost
        )
        environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}  # so that the font gets their glyphs
        worded: dict[str, Callable[..., object]] = {
            "sentence": lambda found: self._sentence(found).text,
            "flag": lambda found: self._sentence(found).flag,
            "rule": lambda found: self._sentence(found).rule,
            "show": lambda value, spec=None: words.format(_revived(value), spec),
            "label": lambda key, section: words.label(section, key),
        }
        environment.filters |= {name: _when_rendered(function) for name, function in worded.items()}
        environment.filters |= {
            "pick": lambda records, keys: [[record.get(key) for key in keys] for record in records],
            "kind": lambda block: type(block).__name__,
            "cells": _cells,
            "link": _marked_up,
            "noted": _note,
        }
        environment.globals |= {
            "t": lambda key, /, **values: words(key, **{name: _revived(value) for name, value in values.items()}),
            "language": words.language,
            "zip": zip,
            "source": lambda name: Markup(loader.get_source(environment, name)[0]),
            "font_stack": Markup(fonts.STACK),
        }

    def _sentence(self, found: Sentence | Finding | StoredFinding) -> Sentence:
        """Words a finding, which a template may also have in its stored form."""
        if isinstance(found, Mapping):
            found = Finding.read(found)
        return found if isinstance(found, Sentence) else Sentence.of(found, self.words)

    def render(self, context: Mapping[str, object]) -> str:
        try:
            page = self.environment.get_template("base.html.j2").render(context)
        except Exception as error:
            is_disk = isinstance(error, OSError) and not isinstance(error, jinja2.TemplateError)
            if is_disk or not (self.custom and self.custom.is_dir()):
                raise
            raise PipelineError(_explain(error, self.custom)) from error
        return page.replace("</head>", f"{fonts.for_page(page)}</head>", 1)

    def painter(self, folder: Path) -> Callable[..., Markup]:
        """The `chart` function of a user's template: it saves the chart under `folder`, and returns it for the page."""

        def chart(kind: str, name: str, title: str, /, *args: object, **options: object) -> Markup:
            own = Chart(name, title, "", KINDS[kind](*args, **options))
            svg = to_svg(lay_out(own.plot), title)
            chart_path(folder, own, f"{self.suffix}.svg").write_bytes(standing_alone(svg))
            return Markup(svg)

        return chart


def _explain(error: Exception, custom: Path) -> Message:
    """Words a failure, with the last line of the user's own templates that was reached."""
    reason = f"{type(error).__name__}: {error}"
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        path = Path(frame.filename)
        if path.suffix == ".j2" and path.is_relative_to(custom):
            file = path.relative_to(custom).as_posix()
            return Message("templates.failed_at", file=file, line=frame.lineno, reason=reason)
    return Message("templates.failed", reason=reason)


def _revived(value: object) -> object:
    """Turns stored messages, such as the names of components, back into messages."""
    if isinstance(value, dict) and {"key", "values"} <= value.keys():
        return Message.load(cast(StoredMessage, value))
    return list(map(_revived, value)) if isinstance(value, list) else value


def _cells(table: Table) -> list[list[object]]:
    return [list(map(_marked_up, row)) for row in table.rows]


def _note(table: Table) -> Markup:
    """A table's note, with a link to its file: where the note names it, or else after it."""
    if not table.file:
        return escape(table.note)
    link = Markup('<a href="{}">{}</a>').format(quote(table.file), table.file)
    return link.join(table.note.split(table.file)) if table.file in table.note else Markup(" ").join([table.note, link])


def _marked_up(cell: Cell) -> object:
    if isinstance(cell, Link):
        target = cell.target if cell.target.startswith("#") else quote(cell.target)
        return Markup('<a href="{}">{}</a>').format(target, cell.text)
    if isinstance(cell, Tag):
        return Markup('<span class="{}">{}</span>').format(cell.code, cell.text)
    if not isinstance(cell, Person):
        return cell
    # In a list of people, a line breaks between two of them and not inside a name.
    return Markup('<span class="who">{}</span>').format(Markup(_LISTED.sub(r"<span>\g<0></span>", str(escape(cell)))))


def _when_rendered(function: Callable[..., object]) -> Callable[..., object]:
    """Jinja applies a filter to a constant as it compiles, unless it takes the context. Languages share that code."""
    return jinja2.pass_context(lambda _, /, *values, **named: function(*values, **named))
