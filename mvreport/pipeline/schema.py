"""The JSON Schema of a pipeline.yaml."""

import ast
import inspect
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Any, Union

from pydantic import Field, create_model

from mvreport.core.options import Options
from mvreport.pipeline.models import Settings
from mvreport.prepare.options import Dataset
from mvreport.stages import STAGES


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
    schema, kinds = model.model_json_schema(), {kind.__name__: kind for kind in _subclasses(Options)}
    for title, own in (schema["$defs"] | {Settings.__name__: schema}).items():
        kind = kinds[title]
        for name, text in _docstrings(kind):
            own["properties"][kind.model_fields[name].alias or name]["description"] = text
    return _as_typed(schema)


def _subclasses(kind: type[Options]) -> list[type[Options]]:
    return [kind, *(found for child in kind.__subclasses__() for found in _subclasses(child))]


def _docstrings(kind: type[Options]) -> Iterator[tuple[str, str]]:
    """The text under each option. pydantic can read them itself, but would do so at every start."""
    for base in (base for base in reversed(kind.__mro__) if issubclass(base, Options)):
        [definition] = ast.parse(inspect.getsource(base)).body
        for pair in pairwise(ast.iter_child_nodes(definition)):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    yield name, inspect.cleandoc(text)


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
