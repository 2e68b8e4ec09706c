"""Checks the hashes of a bundle or a run, computes its results again, makes its reports again, and compares.

Every file ends as proven, as different, which fails, or as named in the answer for not being proven.

A bundle comes from someone else. Its templates are never run, and the files to read come from a list that is
checked against the bundle itself, never from a path, a query or an address in its pipeline.
"""

import tempfile
from pathlib import Path

from mvreport.commands.handoff import bag
from mvreport.commands.handoff.compare import TOLERANCE
from mvreport.commands.handoff.proof import Proof, enter, named
from mvreport.commands.handoff.replay import Replay, replay_of
from mvreport.commands.handoff.reports import compare_reports
from mvreport.commands.handoff.results import Results
from mvreport.core.digest import sha256
from mvreport.core.errors import DataError, PipelineError, VerifyError
from mvreport.core.message import Message, listed
from mvreport.pipeline import draft
from mvreport.running import analysis
from mvreport.running.job import BUNDLED_RESULTS
from mvreport.store import manifest, program
from mvreport.store.manifest import Manifest
from mvreport.store.stored import inside

MOST_TOLD = 50
_CHECKED = ("format_version", "rows", "conclusions", "changes", "alerts", "outputs")  # of the manifest's keys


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
        rows = [name for name in found if name.startswith("data/inputs/") or ".parquet" in name]
        _fail_on([Message("differs.added", file=name) for name in rows], "verify.run_differs")
        return [hashed, Message("verify.no_data")]

    replay = _replay(root / prefix, described)
    others = [f"data/{file.name}" for file in replay.files if found.get(f"data/{file.name}") != file.sha256]
    problems = [Message("differs.input", file=name) for name in others]
    if not _same_pipeline(root, replay, work):
        problems.append(Message("differs.pipeline", file="data/pipeline.yaml"))
    _fail_on(problems, "verify.run_differs")
    located = {file.name: inside(root / "data", file.name) for file in replay.files}
    beside = [name for name in found if not name.startswith(prefix) and name != bag.PAYLOAD]
    return [hashed, *_prove(replay, located, work, beside)]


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
    return [Message("verify.hashes", count=len(found) + len(located)), *_prove(replay, located, work, list(expected))]


def _prove(replay: Replay, located: dict[str, Path], work: Path, beside: list[str]) -> list[Message]:
    """`beside` are the files outside the run's folder: its inputs, and the rest of a bundle."""
    space, proof = analysis.Workspace(work / "again", work, replayed=replay.replayed), Proof()
    try:
        pipeline = analysis.analyse(replay.draft, replay.inputs(located), space)
        (results := Results(replay, pipeline.stages, proof)).compare(space.results)
    except (DataError, PipelineError) as error:
        raise VerifyError(Message("verify.not_computed", problem=error.message)) from error
    notes = _other_versions(replay.described)
    notes += [Message("verify.read_otherwise", datasets=results.read_otherwise)] if results.read_otherwise else []
    if not proof.problems:
        notes += compare_reports(replay.run, replay.described, work / "reports", proof)
    if problems := listed(list(proof.problems.values()), most=MOST_TOLD):
        differences = Message("verify.results_differ", problems=problems)
        raise VerifyError(Message("run.sentences", sentences=[*notes, differences]))
    for key in (key for key in replay.described if key not in _CHECKED):
        enter(proof.given, manifest.NAME, key)
    given = Message("verify.given", files=[*beside, *named(proof.given)])
    agreement = {"count": proof.numbers, "tolerance": f"{TOLERANCE:g}"}
    if not proof.unproven:
        return [Message("verify.agree", **agreement), *notes, given]
    notes += [Message("privacy.unordered")] if replay.described.get("is_shuffled") else []
    unproven = Message("verify.unproven", files=named(proof.unproven))
    return [Message("verify.agree_in_part", **agreement), *notes, unproven, given]


def _other_versions(described: Manifest) -> list[Message]:
    here = program.versions()
    others = [
        Message("verify.version", name=name, there=version, here=here[name])
        for name, version in described["versions"].items()
        if here.get(name, version) != version
    ]
    return [Message("verify.versions", versions=others)] if others else []
