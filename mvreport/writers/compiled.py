"""Keeps compiled templates, since compiling takes longer than all the rest of a small report's page."""

import hashlib
import sys
from contextlib import suppress
from pathlib import Path
from types import CodeType

from jinja2.bccache import Bucket, BytecodeCache

from mvreport.core.resources import TEMPLATES


class CompiledTemplates(BytecodeCache):
    """All are kept in memory, for the reports of further groups. The built-in ones are also kept on disk, where and
    when Python keeps its own bytecode. A template is compiled again if its source has changed or its file is damaged.
    """

    def __init__(self, built_in: Path = TEMPLATES) -> None:
        self._built_in, self._in_memory = built_in, dict[tuple[str, str], CodeType | None]()

    def get_source_checksum(self, source: str) -> str:
        """The code also depends on the environment's options, which another release may set otherwise."""
        return super().get_source_checksum(f"{Path(__file__).with_name('html.py').stat().st_mtime} {source}")

    def load_bytecode(self, bucket: Bucket) -> None:
        if code := self._in_memory.get((bucket.key, bucket.checksum)):
            bucket.code = code
        else:
            bucket.bytecode_from_string(self._read(bucket))
            self._in_memory[bucket.key, bucket.checksum] = bucket.code

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._in_memory[bucket.key, bucket.checksum], code = bucket.code, bucket.bytecode_to_string()
        is_built_in = bucket.code and Path(bucket.code.co_filename).is_relative_to(self._built_in)
        if is_built_in and not sys.dont_write_bytecode:
            with suppress(OSError):  # an installation may be read-only
                self._file(bucket).parent.mkdir(exist_ok=True)
                self._file(bucket).write_bytes(_digest(code) + b"\n" + code)

    def _read(self, bucket: Bucket) -> bytes:
        """The code on disk, or nothing where it fails its digest: damaged code could crash, or write a wrong page."""
        try:
            digest, _, code = self._file(bucket).read_bytes().partition(b"\n")
        except OSError:
            return b""
        return code if digest == _digest(code) else b""

    def _file(self, bucket: Bucket) -> Path:
        return self._built_in / "__pycache__" / f"{bucket.key}.cache"


def _digest(code: bytes) -> bytes:
    return hashlib.sha256(code).hexdigest().encode()
