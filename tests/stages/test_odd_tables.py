"""Small, gappy, degenerate tables through every stage: a clear refusal or a whole report, and never a crash."""

import tempfile
from pathlib import Path

import numpy as np
from helpers import Project, odd_table

from mvreport import DataError
from mvreport.commands.handoff.bundle import write_bundle
from mvreport.commands.handoff.verify import verify


def odd_stages(random):
    def coin():
        return bool(random.random() < 0.4)

    terms = ["a", "g", {"poly": "b"}, {"log": "c"}, {"product": ["a", "g"]}, "d"]
    roles = {
        "one": {
            "seats": int(random.choice([1, 2, 8])),
            "reserves": 1,
            "weights": {"a": 1, "b": 1, "c": -1 if coin() else 1},
        },
        "two": {"seats": 1, "weights": {"a": 2, "d": 1}, "minimum": {"b": int(random.choice([0, 50, 999]))}},
    }
    stages = {
        "d": {"type": "describe"},
        "p": {"type": "pca", "columns": list("abcd"), "scale": coin(), "impute": coin(), "supplementary": ["y", "g"]},
        "r": {"type": "regression", "y": "y", "x": [term for term in terms if coin()] or "a", "intercept": not coin()},
        "s": {"type": "screening", "roles": roles, "fairness": "g", "performance": "y"},
    }
    return {name: stage for name, stage in stages.items() if coin()} or {"r": stages["r"] | {"weights": "c"}}


def check(seed):
    random = np.random.default_rng(seed)
    stages, split = odd_stages(random), {"split_by": "g"} if random.random() < 0.2 else {}
    settings = {
        "language": ["ja", "en"],
        "anonymize": bool(random.random() < 0.3),
        "engine": {"block_size": 700},
        **split,
    }
    with tempfile.TemporaryDirectory() as name:
        project, published = Project(Path(name)), 0
        for _ in range(2):  # the second run has a comparison
            try:
                project.run(odd_table(random), stages, {"id": "id"}, report={"formats": "xlsx"}, **settings)
            except DataError:
                continue
            published += 1
            for with_data in (False, True):
                write_bundle(project.latest, project.folder / "b.zip", with_data)
                verify(project.folder / "b.zip")
    return published


def test_most_odd_tables_get_a_whole_report_and_the_rest_a_refusal():
    assert sum(map(check, range(20))) >= 20  # of 40 runs
