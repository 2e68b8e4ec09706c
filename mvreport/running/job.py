"""A pipeline on its way to results: its inputs are found once, and it is validated once, if at all."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from mvreport.core.errors import MvreportError
from mvreport.pipeline.draft import Draft
from mvreport.sources import secrets
from mvreport.sources.inputs import Inputs
from mvreport.store import disk, manifest, program

if TYPE_CHECKING:
    from mvreport.core.pool import ProcessPool
    from mvreport.pipeline.validate import Pipeline
    from mvreport.running.replayed import ReplayedRun

BUNDLED_RESULTS = "results"  # beside the pipeline of a bundle
# What a run needs after validation.
LATER_MODULES = ("mvreport.running.passes", "scipy.special", "mvreport.reporting.build", "uharfbuzz")


@dataclass
class Job:
    draft: Draft
    frames: Mapping[str, object]
    work: Path
    progress: bool = False
    may_spawn: bool = False
    _inputs: Inputs | None = None

    def find_inputs(self, is_known_valid: bool = False) -> None:
        """Local files are found first: they are then hashed while the libraries load, and their columns can be checked
        together with the pipeline's other mistakes. No query is sent for a pipeline that has a mistake."""
        if not is_known_valid:
            with suppress(MvreportError):  # it comes again below, after the pipeline's own mistakes
                self._inputs = self._find() if self._names_local_files() else None
            _ = self.pipeline  # raises its mistakes
        self._inputs = self._inputs or self._find()

    @property
    def inputs(self) -> Inputs:
        assert self._inputs
        return self._inputs

    @cached_property
    def pool(self) -> "ProcessPool":
        """Processes that share the groups of a split run. It has no workers until `_start_pool`."""
        from mvreport.core.pool import ProcessPool

        return ProcessPool()

    def _start_pool(self) -> None:
        """Starts the workers before validation, so that they load the libraries while this process does."""
        from mvreport.core.engine import default_workers

        is_single = self.draft.section("engine").get("workers") == "1"
        if self.may_spawn and self.draft.data.get("split_by") and not is_single:
            self.pool.start(default_workers() - 1, LATER_MODULES)

    def close(self) -> None:
        if "pool" in vars(self):
            self.pool.close()

    @cached_property
    def pipeline(self) -> "Pipeline":
        self._start_pool()
        from mvreport.pipeline.validate import validate
        from mvreport.running.analysis import opener

        return validate(self.draft, self.frames, opener(self._inputs, self.work, {}) if self._inputs else None)

    def analyse(self, secret: bytes | None = None) -> Path:
        """Returns the folder of results. What must be kept but never shared is left in `work`/private."""
        from mvreport.core.progress import Progress
        from mvreport.running import analysis

        progress = Progress(self.progress, self.draft.language)
        space = analysis.Workspace(
            self.work / "run", self.work, self.work / "private", secret, progress, self._replayed(), self.pool
        )
        analysis.analyse(self.draft, self.inputs, space, self.pipeline)
        return space.results

    def umask(self, output: Path) -> int:
        """The mode bits that the most private input withholds."""
        sources = self._inputs.all if self._inputs else []
        files = [path for source in sources for path, _ in source.files if not path.is_relative_to(self.work)]
        for source in (source for source in sources if source.origin == "sql"):
            from mvreport.sources.formats.sql import database_file

            files += filter(None, [database_file(self.draft.data["datasets"][source.name]["url"], self.draft.home)])
        return disk.umask_for(filter(Path.exists, files), output)

    def _find(self) -> Inputs:
        return Inputs.find(self.draft.data, self.frames, self.draft.parameters, self.draft.home, self.work)

    def _names_local_files(self) -> bool:
        """Whether every input is a local file. The pipeline is not yet validated, and may have any shape."""
        datasets, stages = self.draft.section("datasets"), self.draft.section("stages")
        are_mappings = all(isinstance(spec, dict) for spec in (*datasets.values(), *stages.values()))
        if not (datasets and stages and are_mappings):
            return False
        paths = [
            None if "sql" in spec else spec.get("path") for name, spec in datasets.items() if name not in self.frames
        ]
        paths += [spec["model"] for spec in stages.values() if "model" in spec]
        return all(isinstance(path, str) and "://" not in secrets.reveal(path) for path in paths)

    def _replayed(self) -> "ReplayedRun | None":
        """For the pipeline of a bundle: how its run read the bundled data, which this run then follows."""
        from mvreport.running.replayed import ReplayedRun

        if not (bundled := manifest.read_if_sound(self.draft.home / BUNDLED_RESULTS)):
            return None
        if not (self.draft.home / "requirements.txt").is_file():  # any run may be copied to a folder of that name
            return None

        def holding(digests: set[str]) -> frozenset[str]:
            sources = self.inputs.datasets.items()
            return frozenset(name for name, source in sources if {e["sha256"] for e in source.entries()} <= digests)

        is_foreign = bundled["code"] != program.code_digest()
        extracts, whole = holding(set(bundled["extracts"].values())), holding({e["sha256"] for e in bundled["inputs"]})
        datasets = (extracts | whole if is_foreign else extracts).intersection(bundled["rows"])
        return ReplayedRun(self.draft.home / BUNDLED_RESULTS, datasets, extracts, is_foreign)
