"""The pipeline file as plain values, and saving them with its comments, its order and its other options kept."""

import difflib
import hashlib
import io
import json
import stat
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, CommentedMap, CommentedSeq, YAMLError
from ruamel.yaml.resolver import VersionedResolver

from mvreport.core.errors import PipelineError
from mvreport.core.message import Message
from mvreport.pipeline import text
from mvreport.store import disk

Values = dict[str, Any]  # as `pipeline.text` parses them: mappings, lists and text
_LONGEST_FLOW = 100  # characters of a mapping that is written on one line
_BLOCK_DEPTH = 3  # a dataset and a stage always have a line for each option


@dataclass(frozen=True)
class PipelineFile:
    path: Path
    content: bytes  # empty where there is no file yet

    @classmethod
    def read(cls, path: Path) -> "PipelineFile":
        return cls(path, text.read(path) if path.exists() else b"")

    @property
    def version(self) -> str:
        return hashlib.sha256(self.content).hexdigest()

    @property
    def previous(self) -> Path:
        return self.path.with_name(f"{self.path.name}.bak")

    def values(self) -> Values:
        return values_of(self.content, self.path.name)

    def save(self, values: Values) -> None:
        """Values that have not changed leave the file untouched."""
        if (values := as_text(values)) == self.values():
            return
        try:
            new = _rewritten(self._text, self.values(), values)
        except YAMLError:
            new = ""
        if values_of(new.encode(), self.path.name) != values:  # two parsers must agree on what the file means
            raise PipelineError(Message("edit.not_rewritable", file=self.path.name))
        self._replace(new.replace("\n", "\r\n") if b"\r\n" in self.content else new)

    def undo(self) -> None:
        self._replace(self.previous.read_bytes().decode())

    @property
    def _text(self) -> str:
        return text.with_paths_escaped(self.content).decode("utf-8-sig", "replace").replace("\r\n", "\n")

    def _replace(self, new: str) -> None:
        if PipelineFile.read(self.path) != self:
            raise PipelineError(Message("edit.changed_elsewhere", file=self.path.name))
        if not self.path.exists():
            return disk.replace(self.path, new, 0)
        self.path.open("ab").close()  # a file that may not be written may not be replaced either
        mode = stat.S_IMODE(self.path.stat().st_mode)
        for path, content in ((self.previous, self.content.decode()), (self.path.resolve(), new)):
            disk.replace(path, content, ~mode & 0o077)
            path.chmod(mode)


def values_of(content: bytes, name: str) -> Values:
    values = text.parse(content, name).data or {}
    if not isinstance(values, dict):
        raise PipelineError(Message("pipeline.empty", file=name))
    return as_text(values)


def as_text(values: Any) -> Any:
    """A copy with numbers as text, and in which no two parts are one object, as an alias makes them."""
    return json.loads(json.dumps(values), parse_int=str, parse_float=str)


class _TextResolver(VersionedResolver):
    """Keeps `010`, `No` and `1.50` as they are typed, as a run does."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        tag = super().resolve(kind, value, implicit)
        return self.DEFAULT_SCALAR_TAG if str(tag).endswith(("bool", "int", "float", "timestamp", "value")) else tag


def _rewritten(source: str, old: Values, new: Values) -> str:
    """ruamel.yaml ties a line of comment to the value above it, and would drop it with that value. So those lines are
    taken out first, and each is put back above the line that followed it."""
    yaml = YAML()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _TextResolver, True, 1 << 16
    yaml.indent(mapping=2, sequence=4, offset=2)
    lines: list[str] = []
    above: list[list[str]] = [[]]
    for line in source.removesuffix("\n").split("\n") if source else []:
        if line.strip(" ")[:1] in ("", "#"):
            above[-1].append(line)
        else:
            lines.append(line)
            above.append([])
    yaml.dump(_updated(yaml.load("\n".join([*lines, ""])), old, new, 0), stream := io.StringIO())
    written, merged = stream.getvalue().split("\n")[:-1], []
    matcher = difflib.SequenceMatcher(None, [*map(_key_of, lines)], [*map(_key_of, written)], autojunk=False)
    for change, start, stop, first, last in matcher.get_opcodes():
        if change == "equal":
            for comments, line in zip(above[start:stop], written[first:last], strict=True):
                merged += [*comments, line]
        else:
            merged += [*(comment for comments in above[start:stop] for comment in comments), *written[first:last]]
    return "\n".join([*merged, *above[-1], ""] if lines else [*above[-1], *merged, ""])


def _key_of(line: str) -> str:
    return line.strip().partition(":")[0]


def _updated(node: Any, old: Any, new: Any, depth: int) -> Any:
    """The parsed node with only the differences applied. One that is shared through an anchor is replaced whole."""
    if old == new:
        return node
    is_own_mapping = isinstance(node, CommentedMap) and node and not (node.anchor.value or node.merge)
    if not (is_own_mapping and isinstance(new, dict)):
        return _styled(new, depth)
    gone = [key for key in old if key not in new and isinstance(old[key], dict)]
    come = [key for key in new if key not in node and isinstance(new[key], dict)]
    renamed = dict(zip(come, gone, strict=True)) if len(come) == len(gone) else {}  # such as a role
    for now, then in renamed.items():
        node.insert(list(node).index(then), now, node[then])
        if then in node.ca.items:
            node.ca.items[now] = node.ca.items.pop(then)
    for key in old.keys() - new.keys():
        del node[key]
    position = 0
    for key, value in new.items():
        if key in node:
            node[key] = _updated(node[key], old.get(renamed.get(key, key)), value, depth + 1)
        else:
            node.insert(position, key, _styled(value, depth + 1))
        position = list(node).index(key) + 1
    return node


def _styled(value: Any, depth: int) -> Any:
    """Lists and short mappings on one line, as the manual writes them."""
    node: CommentedMap | CommentedSeq
    if isinstance(value, dict):
        node = CommentedMap({key: _styled(item, depth + 1) for key, item in value.items()})
        is_flat = not any(isinstance(item, dict) for item in value.values())
        is_flow = depth >= _BLOCK_DEPTH and is_flat and len(str(value)) <= _LONGEST_FLOW
    elif isinstance(value, list):
        node, is_flow = CommentedSeq(value), True
    else:
        return value
    if is_flow:
        node.fa.set_flow_style()
    return node
