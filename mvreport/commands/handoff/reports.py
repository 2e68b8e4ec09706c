"""Makes a run's reports again from its stored results, and holds the stored reports against them."""

import re
import zipfile
from importlib.util import find_spec
from pathlib import Path

from mvreport.commands.handoff.compare import Comparison
from mvreport.commands.handoff.proof import Proof, enter
from mvreport.core.errors import MvreportError, VerifyError
from mvreport.core.message import Message
from mvreport.core.resources import template_files
from mvreport.running import rendering
from mvreport.store import manifest, program
from mvreport.store.manifest import Manifest
from mvreport.store.stored import CUSTOM_TEMPLATES, is_rendered

_PROGRAMS = (".j2", ".typ")  # a bundle's own templates of these kinds are never run
_SENTENCES = ("conclusions", "changes", "alerts")  # of the manifest
_PACKED = re.compile(rb"[A-Za-z0-9+/]{64,}=*")  # base64 in a page: its font, and the index of its search


def compare_reports(run: Path, described: Manifest, work: Path, proof: Proof) -> list[Message]:
    """Returns why the reports could not be made, or only those that are no PDF."""
    own = template_files(run / CUSTOM_TEMPLATES)
    harmless = {name: path for name, path in own.items() if path.suffix not in _PROGRAMS}
    rendering.copy_files(rendering.result_files(run), work)
    lacks_typst = any(file.endswith(".pdf") for file in _reports(described)) and not find_spec("typst")
    notes = [Message("verify.no_pdf")] if lacks_typst else []
    try:
        again = rendering.finish(work, described, harmless, pdf=not lacks_typst)
    except MvreportError as error:
        again, notes = None, [Message("verify.not_rendered", problem=error.message)]
    except (LookupError, TypeError, ValueError, AttributeError) as error:  # what is taken as given may hold anything
        raise VerifyError(Message("verify.not_rendered", problem=repr(error))) from error

    # Wording and layout change with the program. Which person has which rank and outcome does not.
    must_match = again is not None and not lacks_typst and harmless == own and _is_this_program(described, again)
    stored, made = _reports(described), _reports(again) if again else {}
    for file in stored | made:
        if stored.get(file) == made.get(file):
            proof.compared.add(file)
        elif file in stored and file in made:
            _differing(Comparison(proof, file), run / file, work / file, must_match)
        elif must_match:
            proof.fail(file, "differs.added" if file in stored else "differs.missing")
        elif file in stored:
            enter(proof.unproven, file)
    sentences = Comparison(proof, manifest.NAME, outdated=[] if must_match else _SENTENCES)
    for key in _SENTENCES:
        sentences.json(described.get(key, []), again and again.get(key), (key,))
    return notes


def _is_this_program(described: Manifest, again: Manifest) -> bool:
    here = (program.code_digest(), program.versions(), again["templates"])
    return (described["code"], described["versions"], described["templates"]) == here


def _reports(described: Manifest) -> dict[str, str]:
    files = described["outputs"].items()
    return {file: digest for file, digest in files if is_rendered(file) and not file.startswith(CUSTOM_TEMPLATES)}


def _differing(file: Comparison, path: Path, fresh: Path, must_match: bool) -> None:
    """A report whose bytes are not those that were made again."""
    if path.suffix == ".csv":
        file.outdated, file.is_older = [] if must_match else ["reason"], not must_match
        file.sheet(path, fresh)
    elif must_match and file.read(path, _on_any_machine) != _on_any_machine(fresh):
        file.proof.fail(file.file, "differs.report")
    else:
        enter(file.proof.unproven, file.file)


def _on_any_machine(path: Path) -> object:
    """What of a report depends neither on a machine's fonts nor on how it compresses."""
    if path.suffix in (".pdf", ".png"):
        return None
    if path.suffix not in (".xlsx", ".docx", ".pptx"):
        return _PACKED.sub(b"", path.read_bytes())
    try:
        with zipfile.ZipFile(path) as archive:
            return {part.filename: part.CRC for part in archive.infolist() if not part.filename.endswith(".png")}
    except zipfile.BadZipFile as error:
        raise ValueError(path) from error
