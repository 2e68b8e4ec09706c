"""The top level of a pipeline. Datasets and stages keep their options beside the code that uses them."""

import re
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PositiveFloat,
    PositiveInt,
    ValidationInfo,
    field_validator,
)

from mvreport.core.errors import Mistake
from mvreport.core.message import Message
from mvreport.core.options import Options, Several, Wording, as_list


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
    """A line at the foot of the report, such as "Confidential"."""


class Engine(Options):
    type: Literal["threads", "dask"] = "threads"
    """`threads` works in this process, and `dask` on a cluster. Both give the same results."""
    address: str | None = None
    """A Dask scheduler. Without it, `dask` starts a local cluster."""
    workers: PositiveInt | None = None
    """Default: the number of cores, up to 8."""
    timeout: PositiveFloat = 5
    """Seconds to wait for the scheduler and its first worker."""
    block_size: PositiveInt = 16 << 20
    """Bytes of input in one block."""


class Notify(Options):
    url: str
    """An Apprise URL, best kept in the environment: "${env:REPORT_MAIL}"."""
    when: Several[Literal["alert", "failure", "always"]] = Field(default=["alert", "failure"])
    """The occasions for a notice: a report with an alert, a run that failed, or every new report."""
    attach: Several[Literal["html", "xlsx", "pdf", "docx", "pptx"]] | None = None
    """Some of the report's formats."""


def _addresses(value: object) -> list[object]:
    return [{"url": item} if isinstance(item, str) else item for item in as_list(value)]


class Settings(Options):
    title: Wording | None = None
    """The heading of the report."""
    notes: Wording | None = None
    """Your own paragraphs, under the conclusions."""
    language: Several[str] = Field(default=["en"])
    """ja, en, or a list. The first language is report.html."""
    output: str = "outputs"
    """The folder that runs are published to. A relative path starts at the pipeline file."""
    datasets: dict[str, Any] = Field(min_length=1)
    """The tables to read, each under a name of your choice."""
    stages: dict[str, Any] = Field(min_length=1)
    """The analyses, each under a name of your choice. The report has a section for each, in this order."""
    report: Report = Field(default_factory=Report)
    """The report's formats and its look."""
    split_by: str | None = None
    """A column. Each of its values gets its own report."""
    anonymize: bool = False
    """Replace ids with pseudonyms and drop names in everything that a run publishes."""
    engine: Annotated[Engine, BeforeValidator(lambda v: {"type": v} if isinstance(v, str) else v)] = Field(
        default_factory=Engine
    )
    """Where the work is done. A bare `threads` or `dask` means `type`."""
    keep: PositiveInt | None = None
    """How many run folders to keep. Default: all."""
    # Excluded, so that no manifest, template or bundle ever has it.
    notify: Annotated[list[Notify], BeforeValidator(_addresses)] = Field(default=[], exclude=True)
    """Whom to tell of alerts, failures or every report."""

    @field_validator("notify")
    @classmethod
    def _attach_what_is_written(cls, notify: list[Notify], info: ValidationInfo) -> list[Notify]:
        wanted = {name for own in notify for name in own.attach or []}
        if "report" in info.data and (absent := sorted(wanted - {"html", *info.data["report"].formats})):
            raise Mistake(Message("notify.not_written", formats=absent))
        return notify
