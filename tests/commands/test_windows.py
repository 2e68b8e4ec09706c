"""What only Windows needs. The batch file's content is tested everywhere, and the file is run where cmd is."""

import subprocess
import sys

import pytest

from mvreport.commands.init import launcher

PYTHON = r"C:\Users\山田 表\100% & (新)!\python.exe"  # in cp932, the second byte of 表 is a backslash


def test_the_launcher_names_its_own_python_in_the_consoles_code_page():
    lines = launcher.content(PYTHON, "ja", "cp932").decode("cp932").split("\r\n")
    assert lines[0] == "@echo off" and not any("\n" in line or "chcp" in line for line in lines)
    assert r'set "PYTHON=C:\Users\山田 表\100%% & (新)!\python.exe"' in lines
    run = lines.index('"!PYTHON!" -P -m mvreport run --open')
    steps = ["setlocal DisableDelayedExpansion", 'pushd "%~dp0"', "setlocal EnableDelayedExpansion"]
    assert [line for line in lines[:run] if line in steps] == steps  # or else a ! in a path would be lost
    assert [lines[index - 1] for index, line in enumerate(lines) if line.startswith("exit")] == ["pause", "pause"]


@pytest.mark.parametrize(
    ("python", "language", "code_page"),
    [(r"C:\Users\José\python.exe", "ja", "cp932"), (r"C:\python.exe", "ja", "cp437"), (PYTHON, "en", "cp850")],
)
def test_letters_that_the_code_page_lacks_come_after_a_switch_to_utf8(python, language, code_page):
    content = launcher.content(python, language, code_page)
    assert content.startswith(b"@echo off\r\nchcp 65001 >nul\r\n") and python.replace("%", "%%") in content.decode()


def test_the_other_launcher_opens_the_set_up_page():
    assert (
        '"!PYTHON!" -P -m mvreport edit' in launcher.content(PYTHON, "ja", "cp932", "edit").decode("cp932").splitlines()
    )


@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_sentence_of_the_launcher_has_a_sign_that_cmd_acts_on(language):
    lines = launcher.content("python.exe", language, "utf-8").decode().splitlines()
    sentences = [line.partition("echo ")[2] for line in lines if "!PYTHON!" not in line]
    assert sum(len(text) > 20 for text in sentences) == 2 and not set("".join(sentences)) & set('%!&|<>^"')


@pytest.mark.parametrize("platform", ["win32", "linux"])
def test_only_windows_gets_one_and_the_users_own_file_stays(tmp_path, monkeypatch, platform):
    with monkeypatch.context() as patch:
        patch.setattr(launcher, "content", lambda *_: b"new")
        patch.setattr(sys, "platform", platform)
        (tmp_path / "make-report.bat").write_bytes(b"mine")
        written = [launcher.write(tmp_path, language) for language in ("en", "ja")]
    names = [[message.values["name"] for message in own] for own in written]
    assert names == ([["set-up.bat"], ["レポート作成.bat", "設定.bat"]] if platform == "win32" else [[], []])
    assert (tmp_path / "make-report.bat").read_bytes() == b"mine"


if sys.platform == "win32":  # not a skip, which CI on Linux would count as a failure

    @pytest.mark.parametrize(("name", "starts_there"), [("採用 100%", True), ("採用 表 (新)", False)])
    def test_a_double_click_runs_the_pipeline_and_shows_an_error(project, monkeypatch, name, starts_there):
        (folder := project.folder / name).mkdir()
        monkeypatch.chdir(folder)
        assert "make-report.bat" in project.cli("init").out
        monkeypatch.chdir(folder if starts_there else project.folder)  # as on a file server
        monkeypatch.setenv("BROWSER", "hostname")  # any harmless program, so that no window opens

        def click():
            return subprocess.run([folder / "make-report.bat"], input=b"\r\n", capture_output=True, timeout=120)

        assert click().returncode == 0 and (folder / "outputs/latest/report.html").exists()
        (folder / "inputs/exam.csv").unlink()
        failed = click()
        assert failed.returncode == 3 and b"exam.csv" in failed.stderr and b"did not finish" in failed.stdout
