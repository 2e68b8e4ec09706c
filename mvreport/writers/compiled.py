"""Keeps compiled templates, since compiling takes longer than all the rest of a small report's page."""

import sys
from contextlib import suppress
from pathlib import Path

from jinja2.bccache import Bucket, FileSystemBytecodeCache

from mvreport.core.resources import TEMPLATES


class CompiledTemplates(FileSystemBytecodeCache):
    """All are kept in memory, for the reports of further groups. The built-in ones are also kept on disk, where and
    when Python keeps its own bytecode. Jinja compiles a template again if its source has changed.
    """

    def __init__(self, built_in: Path = TEMPLATES) -> None:
        super().__init__(str(built_in / "__pycache__"))
        self._built_in, self._in_memory = built_in, dict[str, bytes]()

    def get_source_checksum(self, source: str) -> str:
        """The code also depends on the environment's options, which another release may set otherwise."""
        return super().get_source_checksum(f"{Path(__file__).with_name('html.py').stat().st_mtime} {source}")

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._in_memory:
            bucket.bytecode_from_string(self._in_memory[bucket.key])
        else:
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._in_memory[bucket.key] = bucket.bytecode_to_string()
        is_built_in = bucket.code and Path(bucket.code.co_filename).is_relative_to(self._built_in)
        if is_built_in and not sys.dont_write_bytecode:
            with suppress(OSError):  # an installation may be read-only
                Path(self.directory).mkdir(exist_ok=True)
                super().dump_bytecode(bucket)
