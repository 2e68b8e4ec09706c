"""Checks the hashes of a bundle or a run, computes its results again, and compares.

A bundle comes from someone else. Its templates are never rendered, and the files to read come from a list that is
checked against the bundle itself, never from a path, a query or an address in its pipeline.
"""

import tempfile
from pathlib import Path

from mvreport.commands.handoff import bag
from mvreport.commands.handoff.compare import TOLERANCE, Comparison
from mvreport.commands.handoff.replay import Replay, replay_of
from mvreport.core.digest import sha256
from mvreport.core.errors import DataError, PipelineError, VerifyError
from mvreport.core.message import Message, listed
from mvreport.pipeline import draft
from mvreport.running import analysis
from mvreport.running.job import BUNDLED_RESULTS
from mvreport.store import manifest, program
from mvreport.store.manifest import Manifest
from mvreport.store.stored import Stored, inside

MOST_TOLD = 50


def verify(target: Path) -> list[Message]:
    """What was proved, as sentences. Any difference raises `VerifyError`."""
    if not target.exists():
        raise PipelineError(Message("verify.nothing", path=str(target)))
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        root = bag.unpack(target, work / "bag") if target.is_file() else target.resolve()
        links = [path for path in root.rglob("*") if path.is_symlink()]
        if outward := [str(path) for path in links if not path.resolve().is_relative_to(root.resolve())]:
            raise VerifyError(Message("verify.links", path=str(target), links=listed(outward)))
        try:
            if (root / "bagit.txt").is_file():
                return _verify_bag(root, work, target.is_dir())
            return _verify_run(root, work)
        except manifest.Malformed as error:
            raise VerifyError(error.message) from error


def _changed(expected: dict[str, str], found: dict[str, str], prefix: str = "") -> list[Message]:
    problems = [
        Message("differs.changed" if name in found else "differs.missing", file=prefix + name)
        for name, digest in expected.items()
        if found.get(name) != digest
    ]
    return problems + [Message("differs.added", file=prefix + name) for name in found if name not in expected]


def _fail_on(problems: list[Message], key: str) -> None:
    if problems:
        raise VerifyError(Message(key, problems=listed(problems, most=MOST_TOLD)))


def _verify_bag(root: Path, work: Path, is_unpacked: bool) -> list[Message]:
    found = manifest.hash_outputs(root)
    found.pop(bag.TAGS, None)
    if is_unpacked:  # running the bundle's pipeline leaves these
        found = {name: digest for name, digest in found.items() if not name.startswith("data/outputs/")}
    _fail_on(_changed(bag.listed_digests(root), found), "verify.bag_differs")
    prefix = f"data/{BUNDLED_RESULTS}/"
    outputs = {name.removeprefix(prefix): digest for name, digest in found.items() if name.startswith(prefix)}
    if not outputs.pop(manifest.NAME, None):
        _fail_on([Message("differs.missing", file=prefix + manifest.NAME)], "verify.bag_differs")
    described, hashed = manifest.read(root / prefix), Message("verify.hashes", count=len(found))
    _fail_on(_changed(described["outputs"], outputs, prefix), "verify.run_differs")
    if not described.get("with_data", True):
        return [hashed, Message("verify.no_data")]

    replay = _replay(root / prefix, described)
    others = [f"data/{file.name}" for file in replay.files if found.get(f"data/{file.name}") != file.sha256]
    problems = [Message("differs.input", file=name) for name in others]
    if not _same_pipeline(root, replay, work):
        problems.append(Message("differs.pipeline", file="data/pipeline.yaml"))
    _fail_on(problems, "verify.run_differs")
    return [hashed, *_recompute(replay, {file.name: inside(root / "data", file.name) for file in replay.files}, work)]


def _replay(run: Path, described: Manifest) -> Replay:
    try:
        return replay_of(run, described)
    except DataError as error:
        raise VerifyError(error.message) from error


def _same_pipeline(root: Path, replay: Replay, work: Path) -> bool:
    try:
        (work / "pipeline.yaml").write_bytes(draft.dump(replay.pipeline).encode())
        return draft.load(root / "data" / "pipeline.yaml").data == draft.load(work / "pipeline.yaml").data
    except PipelineError:
        return False


def _verify_run(run: Path, work: Path) -> list[Message]:
    described, found = manifest.read(run), manifest.hash_outputs(run)
    _fail_on(_changed(described["outputs"], found), "verify.run_differs")
    replay = _replay(run, described)
    located = replay.locate()
    expected = {file.path or file.name: file.sha256 for file in replay.files}
    present = {f.path or f.name: sha256(located[f.name]) for f in replay.files if located[f.name].is_file()}
    _fail_on(_changed(expected, present), "verify.inputs_differ")
    return [Message("verify.hashes", count=len(found) + len(located)), *_recompute(replay, located, work)]


def _recompute(replay: Replay, located: dict[str, Path], work: Path) -> list[Message]:
    space = analysis.Workspace(work / "again", work, pinned=replay.pinned)
    comparison = Comparison(replay.run, same_code=not replay.pinned.is_foreign)
    try:
        analysis.analyse(replay.draft, replay.inputs(located), space)
        comparison.runs(Stored(replay.run), Stored(space.results))
    except (DataError, PipelineError) as error:
        raise VerifyError(Message("verify.not_computed", problem=error.message)) from error
    return _outcome(comparison, _other_versions(replay.described))


def _other_versions(described: Manifest) -> list[Message]:
    here = program.versions()
    others = [
        Message("verify.version", name=name, there=version, here=here[name])
        for name, version in described["versions"].items()
        if here.get(name, version) != version
    ]
    return [Message("verify.versions", versions=others)] if others else []


def _outcome(comparison: Comparison, notes: list[Message]) -> list[Message]:
    if not comparison.same_code:
        notes = [*notes, Message("verify.other_release")]
    if problems := listed(list(comparison.problems.values()), most=MOST_TOLD):
        differences = Message("verify.results_differ", problems=problems)
        raise VerifyError(Message("run.sentences", sentences=[*notes, differences]))
    agreement = {"count": comparison.numbers, "tolerance": f"{TOLERANCE:g}"}
    if not comparison.outdated:
        return [Message("verify.agree", **agreement), *notes]
    outdated = [
        Message("verify.outdated_in", file=path.relative_to(comparison.root).as_posix(), names=names)
        for path, names in comparison.outdated.items()
    ]
    return [Message("verify.agree_in_part", **agreement), *notes, Message("verify.outdated", figures=listed(outdated))]
