"""The hash by which inputs, templates and outputs are known."""

import hashlib
import os
from pathlib import Path


def sha256(path: Path) -> str:
    # In few, large reads: after each one a thread must wait its turn for the interpreter.
    with path.open("rb") as file:
        digest, buffer = hashlib.sha256(), bytearray(min(8 << 20, os.fstat(file.fileno()).st_size + 1))
        while size := file.readinto(buffer):
            digest.update(memoryview(buffer)[:size])
    return digest.hexdigest()
