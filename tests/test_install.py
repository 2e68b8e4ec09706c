"""The wheel, in a new environment outside the checkout."""

import os
import subprocess
import sys
import venv

from helpers import ANALYSES, ROOT, need, table
from packaging.requirements import Requirement


def test_a_fresh_install_runs_the_example_and_verifies_a_bundle(project, tmp_path_factory):
    need(
        os.environ.get("CI") or os.environ.get("MVREPORT_TEST_INSTALL"),
        "downloads packages; set MVREPORT_TEST_INSTALL=1",
    )
    project.run(table(), ANALYSES)
    project.cli("bundle", "-o", "handoff.zip")

    folder = tmp_path_factory.mktemp("elsewhere")
    venv.create(folder / "env")
    install = [sys.executable, "-m", "pip", "--python", folder / "env/bin/python", "install", "-q", "--no-compile"]
    subprocess.run([*install, "-c", ROOT / "constraints.txt", ROOT], check=True)

    def command(*arguments):
        environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        return subprocess.run(
            [folder / "env/bin/mvreport", *arguments],
            cwd=folder,
            env=environment,
            capture_output=True,
            encoding="utf-8",
        )

    assert command("init").returncode == 0
    assert "コミュニケーション" in command("run").stdout
    assert "@font-face" in (folder / "outputs/latest/report.html").read_text(encoding="utf-8")
    verified = command("verify", project.folder / "handoff.zip")  # in the language of the example beside it
    assert verified.returncode == 0 and "計算し直した" in verified.stdout

    with (folder / "pipeline.yaml").open("a") as pipeline:
        pipeline.write("report: {formats: [pdf]}\n")
    assert 'pip install ".[pdf]"' in command("run").stderr


def test_the_pinned_versions_have_wheels_for_the_newest_python(tmp_path):
    """A version without one would need a compiler. pip judges markers by its own Python, so they are settled here."""
    need(
        os.environ.get("CI") or os.environ.get("MVREPORT_TEST_INSTALL"),
        "downloads packages; set MVREPORT_TEST_INSTALL=1",
    )
    newest = {"python_version": "3.15", "python_full_version": "3.15.0"}
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if line and not line.startswith("#")]
    wanted = [f"{pin.name}{pin.specifier}" for pin in pins if not pin.marker or pin.marker.evaluate(newest)]
    download = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary=:all:", "-d", tmp_path]
    done = subprocess.run([*download, "--python-version", "3.15", *wanted], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
