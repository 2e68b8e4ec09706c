"""The manual's recipes for schedulers, as far as they can be followed without the scheduler."""

import re
import shutil

import yaml
from helpers import ROOT, table


def test_the_github_cache_carries_the_series_after_any_exit_and_nothing_private(project):
    manual = (ROOT / "docs/scheduling.md").read_text(encoding="utf-8")
    job = yaml.safe_load(re.search(r"(?ms)^```yaml\n(on:.*?)^```", manual)[1])["jobs"]["report"]
    after = job["steps"][[step.get("run", "") for step in job["steps"]].index("mvreport run --quiet") + 1 :]
    assert [step["uses"].split("@")[0] for step in after] == ["actions/cache/save", "actions/upload-artifact"]
    assert all("!cancelled()" in step["if"] for step in after)

    kept = job["env"]["KEPT"].split()
    for seed, date in enumerate(("2026-04-01", "2026-04-02")):
        project.pipeline(table(seed=seed), dataset={"id": "id"}, anonymize=True)
        assert project.cli("run", "--date", date).code == 0
        (project.folder / "outputs").rename(discarded := project.folder / date)
        (project.folder / "outputs").mkdir()
        for path in kept:
            shutil.move(discarded / path.removeprefix("outputs/"), path)
        assert (discarded / "private/secret.key").exists()
    assert project.json("trends.json")["dates"] == ["2026-04-01", "2026-04-02"]
    assert project.json("changes.json")["since"]["date"] == "2026-04-01"
