"""Fills the templates. They are autoescaped and sandboxed, and are given plain values only: no path, no file."""

import re
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from mvreport.core.errors import PipelineError
from mvreport.core.message import Finding
from mvreport.core.numbers import column_spec
from mvreport.core.resources import TEMPLATES
from mvreport.core.words import Words
from mvreport.store.stored import CUSTOM_TEMPLATES
from mvreport.writers import charts, fonts


class Pages:
    """The templates of one run, in one language."""

    def __init__(self, run: Path, words: Words, suffix: str) -> None:
        self.custom, self.suffix = run / CUSTOM_TEMPLATES, suffix
        built_in = jinja2.FileSystemLoader(TEMPLATES)
        loader = jinja2.ChoiceLoader(
            [jinja2.FileSystemLoader(self.custom), built_in, jinja2.PrefixLoader({"builtin": built_in})]
        )
        self.environment = environment = SandboxedEnvironment(
            loader=loader,
            autoescape=True,
            extensions=["jinja2.ext.do"],
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,  # each template is rendered a few times only, and compiling is the larger cost
        )
        environment.filters |= {
            "show": words.format,
            "sentence": words.finding,
            "rule": lambda f: words.rule(Finding(f["key"], **f["values"])),
        }
        environment.filters |= {"label": lambda key, section: words.label(section, key), "column_spec": column_spec}
        environment.filters["pick"] = lambda records, keys: [[record.get(key) for key in keys] for record in records]
        environment.globals |= {
            "t": words.__call__,
            "language": words.language,
            "zip": zip,
            "source": lambda name: Markup(loader.get_source(environment, name)[0]),
            "font_stack": Markup(fonts.STACK),
        }

    def render(self, context: dict[str, Any]) -> str:
        try:
            page = self.environment.get_template("base.html.j2").render(context)
        except Exception as error:
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".j2")]
            ours = [frame for frame in frames if Path(frame.filename).is_relative_to(self.custom)]
            is_disk = isinstance(error, OSError) and not isinstance(error, jinja2.TemplateError)
            if is_disk or not self.custom.is_dir():
                raise
            where = (
                f"{Path(ours[-1].filename).relative_to(self.custom)}, line {ours[-1].lineno}" if ours else "a template"
            )
            raise PipelineError(f"Your templates failed in {where}: {type(error).__name__}: {error}") from error
        return page.replace("</head>", f"<style>{fonts.embedded(page)}</style></head>", 1)

    def painter(self, folder: Path) -> Callable[..., Markup]:
        """The `chart` function of a template: it saves the chart under `folder`, and returns it for the page."""

        def chart(kind: str, name: str, title: str, /, *args: Any, **options: Any) -> Markup:
            canvas = charts.KINDS[kind](*args, **options)
            inline = canvas.svg(title)
            style = f"{fonts.embedded(inline)}svg{{font-family:{fonts.STACK};background:#fff}}"
            (folder / "charts").mkdir(exist_ok=True)
            path = folder / "charts" / f"{re.sub(r'[^A-Za-z0-9_-]', '-', name)}{self.suffix}.svg"
            path.write_bytes(inline.replace(">", f"><style>{style}</style>", 1).encode())
            return Markup(inline)

        return chart
