"""`mvreport diff`: what went into two runs differently, and what came out differently."""

from collections.abc import Iterator
from pathlib import Path

from mvreport.core.words import Words
from mvreport.running.changes import are_comparable, compare
from mvreport.running.rendering import validated_pipeline
from mvreport.store import manifest
from mvreport.store.locales import words_of
from mvreport.store.manifest import Manifest
from mvreport.store.stored import Stored


def describe(old_folder: Path, new_folder: Path) -> Iterator[str]:
    before, after = manifest.read(old_folder), manifest.read(new_folder)
    # Validating fills in the defaults, so that an option which only one release has is no difference.
    before["pipeline"] = validated_pipeline(old_folder, before)
    after["pipeline"] = validated_pipeline(new_folder, after)
    words = words_of(new_folder, after["pipeline"]["language"][0])
    yield words(
        "diff.title", **{key: f"{m['run']['date']} ({m['run']['id']})" for key, m in (("old", before), ("new", after))}
    )
    yield from (f"- {cause}" for cause in list(_causes(before, after, words)) or [words("diff.same_inputs")])

    old, new, steady = Stored(old_folder), Stored(new_folder), []
    if not are_comparable(old, new):
        yield "\n" + words("diff.anonymous")
        return
    for group, a, b in new.pairs_with(old):
        for stage, findings in compare(a, b).items():
            heading = " / ".join(filter(None, [group, stage or words("data.title")]))
            # With many groups, what held steady would bury what moved.
            if not (told := [found for found in findings if not group or found.severity != "info"]):
                steady.append(heading)
                continue
            yield f"\n{heading}"
            for found in told:
                flag = f"[{words('page.warning')}] " if found.severity == "warning" else ""
                yield f"- {flag}{words.say(found)}"
    if steady:
        yield "\n" + words("diff.steady", names=steady)


def _causes(before: Manifest, after: Manifest, words: Words) -> Iterator[str]:
    # A bundle's pipeline reads the extract of the run that it came with. Those are the same data, by another route.
    extracts, digests = set(before["extracts"].values()), _digests(after)
    replayed = {name for name, own in digests.items() if extracts.issuperset(own)}
    if replayed:  # an extract holds the columns of the datasets that were joined to it
        replayed |= _digests(before).keys() - digests.keys()
    ignored = ("output", "keep", "engine", "report.templates", *(f"datasets.{name}." for name in replayed))
    for option, old, new in _differing(before["pipeline"], after["pipeline"]):
        if not f"{option}.".startswith(ignored) and not option.endswith(".path"):
            yield words("diff.option", option=option, old=old, new=new)
    for name, old, new in _differing(before["versions"], after["versions"]):
        yield words("diff.version", name=name, old=old, new=new)
    if names := [name for name, _, _ in _differing(_digests(before), digests) if name not in replayed]:
        yield words("diff.data", names=names)
    if names := [name for name, _, _ in _differing(before["templates"], after["templates"])]:
        yield words("diff.templates", names=names)


def _digests(described: Manifest) -> dict[str, list[str]]:
    digests: dict[str, list[str]] = {}
    for entry in described["inputs"]:
        digests.setdefault(entry["name"], []).append(entry["sha256"])
    return digests


def _differing(old: object, new: object, path: str = "") -> Iterator[tuple[str, str, str]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differing(old.get(key), new.get(key), f"{path}.{key}" if path else key)
    elif old != new:
        yield path, _typed(old), _typed(new)


def _typed(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_typed, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_typed(item)}" for key, item in value.items()) + "}"
    return "–" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
