"""The manual's recipes for schedulers, as far as they can be followed without the scheduler."""

import ast
import re
import shutil

import yaml
from helpers import ROOT, table


def test_the_github_cache_carries_the_series_after_any_exit_and_nothing_private(project):
    manual = (ROOT / "docs/scheduling.md").read_text(encoding="utf-8")
    job = yaml.safe_load(re.search(r"(?ms)^```yaml\n(on:.*?)^```", manual)[1])["jobs"]["report"]
    after = job["steps"][["mvreport run" in step.get("run", "") for step in job["steps"]].index(True) + 1 :]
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


def test_the_airflow_task_runs_one_date_at_a_time_also_in_a_backfill():
    manual = (ROOT / "docs/scheduling.md").read_text(encoding="utf-8")
    recipe = ast.parse(re.search(r"(?ms)^```python\n(import pendulum.*?)^```", manual)[1])
    settings = {node.arg: ast.unparse(node.value) for node in ast.walk(recipe) if isinstance(node, ast.keyword)}
    assert settings.get("max_active_tis_per_dag") == "1"  # a backfill does not heed the DAG's max_active_runs
