"""`mvreport diff`: what went into two runs differently, and what came out differently."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mvreport.changes import compare
from mvreport.report.words import Words
from mvreport.store import manifest
from mvreport.store.stored import Stored


def describe(old_folder: Path, new_folder: Path) -> Iterator[str]:
    before, after = manifest.read(old_folder), manifest.read(new_folder)
    words = Words(after["pipeline"]["language"][0], new_folder)
    yield words("diff.title", old=before["run"]["id"], new=after["run"]["id"])
    causes = [
        words("diff.option", option=path, old=a, new=b)
        for path, a, b in _differing(before["pipeline"], after["pipeline"])
    ]
    causes += [
        words("diff.version", name=name, old=a, new=b)
        for name, a, b in _differing(before["versions"], after["versions"])
    ]
    if names := [name for name, _, _ in _differing(_digests(before), _digests(after))]:
        causes.append(words("diff.data", names=names))
    if names := [name for name, _, _ in _differing(before["templates"], after["templates"])]:
        causes.append(words("diff.templates", names=names))
    yield from (f"- {cause}" for cause in causes or [words("diff.same_inputs")])

    old, new = Stored(old_folder), Stored(new_folder)
    for group, a, b in new.pairs_with(old):
        for entry in compare(a, b):
            yield "\n" + " / ".join(filter(None, [group, entry["stage"] or words("data.title")]))
            yield from (f"- {words.finding(found)}" for found in entry["findings"])


def _digests(described: dict[str, Any]) -> dict[str, list[str]]:
    digests: dict[str, list[str]] = {}
    for entry in described["inputs"]:
        digests.setdefault(entry["name"], []).append(entry["sha256"])
    return digests


def _differing(old: Any, new: Any, path: str = "") -> Iterator[tuple[str, str, str]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differing(old.get(key), new.get(key), f"{path}.{key}" if path else key)
    elif old != new:
        yield path, _typed(old), _typed(new)


def _typed(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_typed, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_typed(item)}" for key, item in value.items()) + "}"
    return "–" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
