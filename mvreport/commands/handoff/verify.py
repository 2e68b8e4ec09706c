"""Checks the hashes of a bundle or a run, computes its results again, and compares.

A bundle comes from someone else. Its templates are never rendered, and the files to read come from a list that is
checked against the bundle itself, never from a path, a query or an address in its pipeline.
"""

import tempfile
from pathlib import Path
from typing import Any

from mvreport.commands.handoff import bag
from mvreport.commands.handoff.compare import TOLERANCE, Comparison
from mvreport.commands.handoff.replay import Replay, locate, replay_of
from mvreport.core.digest import sha256
from mvreport.core.errors import DataError, PipelineError, VerifyError, listed
from mvreport.pipeline import draft
from mvreport.running import analysis
from mvreport.sources.inputs import Input, Inputs
from mvreport.store import manifest
from mvreport.store.stored import Stored, inside


def verify(target: Path) -> str:
    """What was proved, in words. Any difference raises `VerifyError`."""
    if not target.exists():
        raise PipelineError(f"There is no bundle or run at {target}.")
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        root = bag.unpack(target, work / "bag") if target.is_file() else target.resolve()
        links = [path for path in root.rglob("*") if path.is_symlink()]
        if links := [path for path in links if not path.resolve().is_relative_to(root.resolve())]:
            raise VerifyError(f"{target} holds links that point outside it:{listed(list(map(str, links)))}")
        try:
            return (
                _verify_bag(root, work, target.is_dir()) if (root / "bagit.txt").is_file() else _verify_run(root, work)
            )
        except (KeyError, TypeError, ValueError, IndexError, AttributeError) as error:
            raise VerifyError(f"{target} is malformed: its files do not fit together ({error!r}).") from error


def _changed(expected: dict[str, str], found: dict[str, str], prefix: str = "") -> list[str]:
    problems = [
        f"{prefix}{n}: {'was changed' if n in found else 'is missing'}"
        for n, d in expected.items()
        if found.get(n) != d
    ]
    return problems + [f"{prefix}{name}: was added" for name in found if name not in expected]


def _fail_on(problems: list[str], what: str) -> None:
    if problems:
        raise VerifyError(f"{what}:{listed(problems, most=50)}")


def _verify_bag(root: Path, work: Path, is_unpacked: bool) -> str:
    found = manifest.hash_outputs(root)
    found.pop(bag.TAGS, None)
    if is_unpacked:  # running the bundle's pipeline leaves these
        found = {name: digest for name, digest in found.items() if not name.startswith("data/outputs/")}
    _fail_on(_changed(bag.listed_digests(root), found), "Files differ from the bundle's hashes")
    results = root / "data" / "results"
    described = manifest.read(results)
    outputs = {
        name.removeprefix("data/results/"): digest for name, digest in found.items() if name.startswith("data/results/")
    }
    outputs.pop(manifest.NAME)
    problems = _changed(described["outputs"], outputs, "data/results/")
    if not described.get("with_data", True):
        _fail_on(problems, "Files differ from the run's manifest")
        return f"The hashes of all {len(found)} files match. The bundle holds no data, so no number was recomputed."

    replay = replay_of(described)
    problems += [
        f"data/{name}: is not what the run read"
        for name, digest, _ in replay.files
        if found.get(f"data/{name}") != digest
    ]
    if not _same_pipeline(root, replay, work):
        problems.append("data/pipeline.yaml: is not the pipeline that the run used")
    _fail_on(problems, "Files differ from the run's manifest")
    files = {name: inside(root / "data", name) for name, _, _ in replay.files}
    return f"The hashes of all {len(found)} files match. " + _recompute(results, described, replay, files, work)


def _same_pipeline(root: Path, replay: Replay, work: Path) -> bool:
    try:
        (work / "pipeline.yaml").write_bytes(draft.dump(replay.pipeline).encode())
        return draft.load(root / "data" / "pipeline.yaml").data == draft.load(work / "pipeline.yaml").data
    except PipelineError:
        return False


def _verify_run(run: Path, work: Path) -> str:
    described = manifest.read(run)
    found = manifest.hash_outputs(run)
    _fail_on(_changed(described["outputs"], found), "Files differ from the run's manifest")
    replay = replay_of(described)
    files = locate(run, described, replay)
    expected = {path or name: digest for name, digest, path in replay.files}
    present = {path or name: sha256(files[name]) for name, _, path in replay.files if files[name].is_file()}
    _fail_on(_changed(expected, present), "Inputs differ from what the run read")
    return f"The hashes of all {len(found) + len(files)} files match. " + _recompute(
        run, described, replay, files, work
    )


def _recompute(results: Path, described: dict[str, Any], replay: Replay, files: dict[str, Path], work: Path) -> str:
    def sources(listing: dict[str, Any], origin: Any) -> dict[str, Input]:
        return {
            key: Input(key, origin, [(files[name], name) for name, _, _ in entries]) for key, entries in listing.items()
        }

    # The report's options name a folder and languages that play no part in a result.
    plain = {key: value for key, value in replay.pipeline.items() if key not in ("report", "language")}
    inputs = Inputs(sources(replay.datasets, "file"), sources(replay.models, "model"))
    try:
        analysis.analyse(draft.literal(plain), inputs, analysis.Workspace(work / "again", work))
    except (DataError, PipelineError) as error:
        raise VerifyError(f"The results cannot be computed again: {error}") from error
    comparison = Comparison(results, described["code"] == manifest.code_digest())
    comparison.runs(Stored(results), Stored(work / "again"))
    others = [
        f"{name} {version} (here {manifest.versions()[name]})"
        for name, version in described["versions"].items()
        if manifest.versions().get(name, version) != version
    ]
    note = f"The run used other versions: {', '.join(others)}." if others else ""
    if not comparison.same_code:
        note += " Another release of mvreport made the run, so its findings and chart data were not compared."
    _fail_on(
        [f"{name}: {text}" for name, text in comparison.problems.items()],
        f"{note} Computed again, the results differ".strip(),
    )
    return (
        f"Computed again, all {comparison.numbers:,} numbers agree to within {TOLERANCE:g} of their size, "
        f"and all decisions are the same. "
        f"The reports, their charts and the comparison with the run before are checked by hash only. {note}"
    ).strip()
