"""Ids in flat memory: hashing them, finding repeats, and making pseudonyms."""

import base64
import hashlib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core import arrow
from mvreport.prepare.blocks.packing import mapped

_HASHES_IN_MEMORY = 1 << 21


def comparable(ids: pa.Array) -> pa.Array:
    """Full-width and ordinary digits are the same id."""
    ids = ids.cast(pa.string()).fill_null(arrow.constant(""))
    return ids if pc.all(pc.string_is_ascii(ids)).as_py() else pc.utf8_normalize(ids, "NFKC")


def bare(ids: pa.Array, is_compound: bool) -> pa.Array:
    """Ids without what a spreadsheet may change: case, and in a number its leading zeros, commas and a closing .0."""
    ids = pc.utf8_lower(comparable(ids))
    if is_compound:
        parts = pc.split_pattern(ids, "-")
        return pc.binary_join(pa.ListArray.from_arrays(parts.offsets, bare(parts.values, False)), arrow.constant("-"))
    is_number = pc.match_substring_regex(ids, r"^'?([0-9]+|[0-9]{1,3}(,[0-9]{3})+)(\.0+)?$")
    digits = pc.replace_substring_regex(pc.replace_substring(ids, ",", ""), r"^'?0*([0-9]+?)(\.0+)?$", r"\1")
    return pc.if_else(is_number, digits, ids)


def mix(values: np.ndarray) -> np.ndarray:
    """Scramble 64-bit integers, one to one (the SplitMix64 finaliser)."""
    values = values.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    values = (values ^ (values >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ (values >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return values ^ (values >> np.uint64(31))


def hashes(ids: pa.Array) -> np.ndarray:
    """64 bits for each id. Whoever finds two equal still compares the ids themselves."""
    ids = comparable(ids)
    if not len(ids):
        return np.empty(0, np.uint64)
    offsets = np.frombuffer(ids.buffers()[1], np.int32)[ids.offset : ids.offset + len(ids) + 1]
    padded = np.concatenate([np.frombuffer(ids.buffers()[2] or b"", np.uint8)[: offsets[-1]], np.zeros(8, np.uint8)])
    words = np.ndarray(len(padded) - 7, "<u8", padded, strides=(1,))  # the eight bytes from each position on
    masks = np.array([(1 << 8 * size) - 1 for size in range(9)], np.uint64)
    starts, left = offsets[:-1], np.diff(offsets)
    result, rows = mix(left), np.arange(len(ids))
    while len(rows):
        result[rows] = mix(result[rows] ^ (words[starts] & masks[np.minimum(left, 8)]))
        more = left > 8
        rows, starts, left = rows[more], starts[more] + 8, left[more] - 8
    return result


@dataclass(frozen=True)
class Ascent:
    """Whether ids rise all the way, shorter ones first. Most large files' do, and then none can repeat."""

    first: tuple[int, str]
    last: tuple[int, str]
    rising: bool

    @classmethod
    def of(cls, ids: pa.Array) -> "Ascent | None":
        if not len(ids := comparable(ids.drop_null())):
            return None
        lengths = arrow.to_numpy(pc.binary_length(ids))
        steps, later = np.diff(lengths), arrow.to_numpy(pc.less(ids[:-1], ids[1:]))
        first, last = ((int(lengths[row]), ids[row].as_py()) for row in (0, len(ids) - 1))
        return cls(first, last, bool(np.all((steps > 0) | ((steps == 0) & later))))

    def __add__(self, other: "Ascent") -> "Ascent":
        return Ascent(self.first, other.last, self.rising and other.rising and self.last < other.first)


def repeated(files: list[str], rows: int) -> Iterator[np.ndarray]:
    """Hashes that occur twice among files of sorted hashes, which are read one range of values at a time."""
    ranges = rows // _HASHES_IN_MEMORY + 1
    for part in range(ranges):
        low, high = np.uint64(2**64 * part // ranges), np.uint64(2**64 * (part + 1) // ranges - 1)
        slices = []
        for file in files:
            values = mapped(file, np.uint64)
            slices.append(np.array(values[values.searchsorted(low) : values.searchsorted(high, "right")]))
        merged = np.concatenate(slices)
        merged.sort(kind="stable")  # which gains from the runs that are already sorted
        if len(found := merged[1:][merged[1:] == merged[:-1]]):
            yield found


def pseudonyms(ids: list[str], secret: bytes) -> pa.Array:
    """Keyed hashes: the same person keeps theirs from run to run, and nobody without the secret can compute one."""
    digests = (
        hashlib.blake2b(unicodedata.normalize("NFKC", text).encode(), key=secret, digest_size=10).digest()
        for text in ids
    )
    codes = base64.b32encode(b"".join(digests)).decode()
    return arrow.texts(f"P-{codes[start : start + 12]}" for start in range(0, len(codes), 16))
