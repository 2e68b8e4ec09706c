"""A BagIt 1.0 bag (RFC 8493) in a zip file."""

import shutil
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from mvreport import __version__
from mvreport.core.archives import MOST_PACKING, most_unpacked_bytes
from mvreport.core.digest import sha256
from mvreport.core.errors import VerifyError
from mvreport.core.message import Message
from mvreport.store import disk

PAYLOAD, TAGS = "manifest-sha256.txt", "tagmanifest-sha256.txt"
MOST_FILES = 500_000


def write_bag(payload: dict[str, Path], work: Path, target: Path, umask: int = 0) -> None:
    """`payload` maps names under data/ to files. The zip appears whole or not at all, without the `umask` modes."""
    files = {f"data/{name}": path for name, path in sorted(payload.items())}
    size = sum(path.stat().st_size for path in files.values())
    tags = {
        "bagit.txt": "BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n",
        "bag-info.txt": f"Bag-Software-Agent: mvreport {__version__}\nPayload-Oxum: {size}.{len(files)}\n",
        PAYLOAD: _listing(files),
    }
    for name, text in tags.items():
        (work / name).write_bytes(text.encode())
    (work / TAGS).write_bytes(_listing({name: work / name for name in tags}).encode())
    with zipfile.ZipFile(
        work / "bag.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
    ) as archive:
        for name, path in ({name: work / name for name in (*tags, TAGS)} | files).items():
            # Deflate would spend most of the time on large tables of scores, for little gain.
            is_bulk = path.suffix == ".parquet" and path.stat().st_size > 1 << 18
            archive.write(path, f"{target.stem}/{name}", zipfile.ZIP_STORED if is_bulk else None)
    disk.withhold(work / "bag.zip", umask)
    (work / "bag.zip").replace(target)


def is_bag(path: Path) -> bool:
    """Whether mvreport wrote this zip file, and may therefore replace it."""
    try:
        with zipfile.ZipFile(path) as archive:
            return any(name.partition("/")[2] == "data/results/manifest.json" for name in archive.namelist())
    except (zipfile.BadZipFile, OSError):
        return False


def _listing(files: dict[str, Path]) -> str:
    def escaped(name: str) -> str:
        return name.replace("%", "%25").replace("\n", "%0A").replace("\r", "%0D")

    return "".join(f"{sha256(path)}  {escaped(name)}\n" for name, path in files.items())


def unpack(bundle: Path, folder: Path) -> Path:
    """Write plain files only, and only inside `folder`. Returns the bag's root."""
    try:
        with zipfile.ZipFile(bundle) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            limit = most_unpacked_bytes(bundle)
            if sum(entry.file_size for entry in entries) > limit or len(entries) > MOST_FILES:
                raise VerifyError(Message("verify.too_large", file=str(bundle), times=MOST_PACKING, files=MOST_FILES))
            for entry in entries:
                path = folder / entry.filename
                if ".." in PurePosixPath(entry.filename).parts or not path.resolve().is_relative_to(folder.resolve()):
                    raise VerifyError(Message("verify.outside", file=str(bundle), name=entry.filename))
                path.parent.mkdir(parents=True, exist_ok=True)
                with archive.open(entry) as source, path.open("xb") as target:
                    shutil.copyfileobj(source, target, 1 << 20)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, FileExistsError, NotADirectoryError) as error:
        raise VerifyError(Message("verify.damaged", file=str(bundle), reason=str(error))) from error
    roots = [path.parent for pattern in ("bagit.txt", "*/bagit.txt") for path in folder.glob(pattern)]
    if len(roots) != 1:
        raise VerifyError(Message("verify.no_bag", file=str(bundle)))
    return roots[0]


def listed_digests(root: Path) -> dict[str, str]:
    digests = {}
    for name in (PAYLOAD, TAGS):
        if not (root / name).is_file():
            raise VerifyError(Message("verify.lacks", name=name))
        for line in (root / name).read_text(encoding="utf-8", errors="replace").split("\n"):
            if line.strip():
                digest, _, path = line.rstrip("\r").partition(" ")
                digests[unquote(path.lstrip())] = digest
    return digests
