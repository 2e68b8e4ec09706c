"""How far an archive may grow when it is unpacked: one limit for data files and bundles."""

from pathlib import Path

# Tables pack about fivefold. Past both figures, an archive is made to fill the disk.
MOST_PACKING, FREELY_UNPACKED_BYTES = 200, 1 << 28


def most_unpacked_bytes(archive: Path) -> int:
    return max(FREELY_UNPACKED_BYTES, MOST_PACKING * archive.stat().st_size)
