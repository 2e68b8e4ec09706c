"""A run's place among its pipeline's dates. An unchanged re-run asks this too, so nothing heavy is imported."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from mvreport.pipeline.draft import Draft
from mvreport.store import manifest
from mvreport.store.manifest import InputEntry, Manifest, undated
from mvreport.store.runs import Store
from mvreport.store.series import Series


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


def series_of(draft: Draft, store: Store) -> Series:
    """The series of a pipeline file with this choice of parameters. A mapping is known by its stages and sources."""
    stages = draft.section("stages")
    identity = draft.file.name if draft.file else manifest.outline(stages, draft.section("datasets"))
    choices = {name: undated(draft.parameters[name]) for name in draft.choices}
    series = Series(store.root, digest(store.way_to(draft.home), identity, choices))
    series.index["name"], series.index["choices"] = draft.file.name if draft.file else ", ".join(stages), draft.choices
    series.index["languages"] = series.index["languages"] or [draft.language]
    series.index["attempted"] = draft.parameters["date"]
    return series


def runs_of(series: Series, store: Store, draft: Draft, new: Manifest) -> dict[Path, str]:
    """The series' run folders with their dates, oldest first. One that no series lists is judged by its manifest."""
    listed, found = series.run_dates(), {}
    others = {run for other in Series.all_in(store.root) if other.key != series.key for run in other.run_dates()}
    for run in store.published():
        if run.name in listed:
            found[run] = listed[run.name]
        elif run.name not in others and (old := manifest.read_if_sound(run)) and _belongs(old, new, draft):
            found[run] = old["run"]["date"]
    return found


def of_other_values(runs: list[Path], new: Manifest) -> set[Path]:
    """Of one date's runs, the last for each other value of a parameter. Two cohorts' dates make no re-run."""
    described = {run: own for run in runs if (own := manifest.read_if_sound(run))}
    last = {_values(own): run for run, own in described.items()}
    return {run for values, run in last.items() if values != _values(new)}


def _values(described: Manifest) -> str:
    """An anonymised run does not keep its parameters, but its files may show them."""
    return digest(described["parameters"] or [entry["path"] for entry in described["inputs"]])


def _belongs(old: Manifest, new: Manifest, draft: Draft) -> bool:
    if not manifest.same_pipeline(old, new):
        return False
    fixed = {name: undated(value) for name, value in draft.public.items() if name not in draft.dated}
    if not old["parameters"]:  # an anonymised run does not say what they were
        return not fixed
    theirs = {name: undated(value) for name, value in old["parameters"].items()}
    return all(theirs.get(name, None if name in draft.choices else value) == value for name, value in fixed.items())


def sources_of(
    datasets: Mapping[str, Mapping[str, Any]], parameters: Mapping[str, str], entries: Sequence[InputEntry]
) -> dict[str, list[str]]:
    """For each dataset, digests of where it was read and of what it held."""

    def address(spec: Mapping[str, Any]) -> str:
        bound = {name: parameters.get(name) for name in re.findall(r"(?<!:):(\w+)", spec.get("sql", ""))}
        return digest(spec.get("path"), bound, re.findall(r"\d{4}[-/_]?\d\d[-/_\d]*", spec.get("url", "")))

    return {
        name: [address(spec), digest([e["sha256"] for e in entries if e["name"] == name and e["origin"] != "model"])]
        for name, spec in datasets.items()
    }


def stale(series: Series, draft: Draft, date: str, sources: dict[str, list[str]]) -> dict[str, str]:
    """The dated datasets that hold just what they did at another address, each with the first date that had it."""
    found: dict[str, str] = {}
    for name in filter(draft.is_dated, sources):
        address, content = sources[name]
        earlier = ((day, own.get("sources", {}).get(name)) for day, own in series.days.items() if day < date)
        same = [(day, source[0]) for day, source in earlier if source and source[1] == content]
        if same and min(same)[1] != address:
            found[name] = min(same)[0]
    return found


def basis(series: Series, date: str) -> str:
    """A digest of the earlier dates. It changes when one is filled in or corrected, which calls for a new judgement."""
    return digest([(day, series.days.get(day, {}).get("results")) for day in series.window(date)])
