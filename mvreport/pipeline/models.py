"""The top level of a pipeline. Datasets and stages keep their options beside the code that uses them."""

import re
from typing import Annotated, Any, Literal, Union

from pydantic import AfterValidator, BeforeValidator, Field, PositiveFloat, PositiveInt, create_model

from mvreport.core.errors import Mistake
from mvreport.core.message import Message
from mvreport.core.options import Options, Several, Wording
from mvreport.prepare.options import Dataset
from mvreport.stages import STAGES


def _colour(text: str) -> str:
    if not (match := re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", text.strip().lower())):
        raise Mistake(Message("pipeline.colour", text=text))
    return "#" + "".join(digit * (6 // len(match[1])) for digit in match[1])


class Report(Options):
    formats: Several[Literal["html", "xlsx", "pdf", "docx", "pptx", "png"]] = Field(default=["html"])
    """HTML is always written; the others come beside it."""
    templates: str | None = None
    """A folder whose files override the built-in templates by name."""
    logo: str | None = None
    """A PNG or JPEG file."""
    accent: Annotated[str, AfterValidator(_colour)] | None = None
    """The colour of headings and links, as in "#00795a"."""
    footer: Wording | None = None


class Engine(Options):
    type: Literal["threads", "dask"] = "threads"
    address: str | None = None
    """A Dask scheduler. Without it, `dask` starts a local cluster."""
    workers: PositiveInt | None = None
    """Default: the number of cores, up to 8."""
    timeout: PositiveFloat = 5
    """Seconds to wait for the scheduler and its first worker."""
    block_size: PositiveInt = 8 << 20
    """Bytes of input in one block."""


class Settings(Options):
    title: Wording | None = None
    notes: Wording | None = None
    """Your own paragraphs, under the conclusions."""
    language: Several[str] = Field(default=["en"])
    """ja, en, or a list. The first language is report.html."""
    output: str = "outputs"
    datasets: dict[str, Any] = Field(min_length=1)
    stages: dict[str, Any] = Field(min_length=1)
    report: Report = Field(default_factory=Report)
    split_by: str | None = None
    """A column. Each of its values gets its own report."""
    anonymize: bool = False
    """Replace ids with pseudonyms and drop names in everything that a run publishes."""
    engine: Annotated[Engine, BeforeValidator(lambda v: {"type": v} if isinstance(v, str) else v)] = Field(
        default_factory=Engine
    )
    keep: PositiveInt | None = None
    """How many run folders to keep. Default: all."""


def json_schema() -> dict[str, Any]:
    """The schema that editors use to complete and check a pipeline.yaml."""
    any_stage: Any = Union[tuple(STAGES.values())]  # noqa: UP007
    stage = Annotated[any_stage, Field(discriminator="type")]
    model = create_model(
        "Pipeline",
        __base__=Settings,
        datasets=(dict[str, Dataset], ...),
        stages=(dict[str, stage], ...),
        parameters=(dict[str, str], Field(default={}, description="Defaults for ${name}; --set overrides them.")),
    )
    return _as_typed(model.model_json_schema())


def _as_typed(node: Any) -> Any:
    """Allow what an editor's YAML parser makes of valid input: names read as numbers, one item without brackets."""
    if isinstance(node, list):
        return [_as_typed(item) for item in node]
    if not isinstance(node, dict):
        return node
    node = {key: _as_typed(value) for key, value in node.items() if key != "title" or isinstance(value, dict)}
    if node.get("type") == "string" and not {"const", "enum"} & node.keys():
        return node | {"type": ["string", "number", "boolean"]}
    if node.get("type") == "array" and "items" in node:
        notes = {key: node.pop(key) for key in ("description", "default") if key in node}
        return notes | {"anyOf": [node, node["items"]]}
    return node
