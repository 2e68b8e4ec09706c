"""Saving changes what was asked for, and nothing else."""

import os
import re

import pytest
from helpers import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st

from mvreport.commands.edit.file import PipelineFile
from mvreport.commands.edit.form import put
from mvreport.core.errors import PipelineError

TYPED = """\
# Our exam.
title: No    # not a truth value
datasets:
  data:
    path: "C:\\new\\marks.csv"
    missing: [010, 1.50, 2026-04-01, '']
    #id: 番号

stages:
  # The first round.
  first:
    type: screening
    notes: |
      One paragraph.

      # And another.
    roles:
      sales: &rules {seats: 3, points: {a: 1}}    # agreed in March
      support: *rules

  # The second round.
  second:
    type: describe
#report:
#  formats: [pdf]
"""


def changed(folder, content, path, value):
    (target := folder / "pipeline.yaml").write_bytes(content.encode())
    file = PipelineFile.read(target)
    put(values := file.values(), path, value)
    file.save(values)
    assert PipelineFile.read(target).values() == values
    return target.read_bytes().decode()


def comments(content):
    return re.findall(r"(?m)(?:^| )(#.*)", content)


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_one_change_changes_one_line_and_keeps_the_file_before(tmp_path, ending):
    typed = TYPED.replace("\\", "/").replace("\n", ending)
    assert changed(tmp_path, typed, ["stages", "second", "type"], "pca") == typed.replace("describe", "pca")
    assert (tmp_path / "pipeline.yaml.bak").read_bytes().decode() == typed


def test_a_new_option_stands_with_its_section_and_a_removed_one_spares_the_next_comment(tmp_path):
    assert "    type: describe\n    by: g\n#report:" in changed(tmp_path, TYPED, ["stages", "second", "by"], "g")
    assert "  # The second round.\n  second:" in changed(tmp_path, TYPED, ["stages", "first"], None)


def test_a_renamed_role_keeps_its_comments(tmp_path):
    typed = "roles:\n  sales:  # Tokyo\n    seats: 3  # agreed\n    # why\n    reserves: 1\n  support: {seats: 1}\n"
    roles = {"retail": {"seats": "4", "reserves": "1"}, "support": {"seats": "1"}}
    saved = changed(tmp_path, typed, ["roles"], roles)
    assert saved.split() == typed.replace("sales", "retail").replace("3", "4").split()


@pytest.mark.parametrize(("role", "other"), [("sales", "support"), ("support", "sales")])
def test_a_change_does_not_reach_through_an_alias(tmp_path, role, other):
    saved = changed(tmp_path, TYPED, ["stages", "first", "roles", role, "seats"], "5")
    roles = PipelineFile.read(tmp_path / "pipeline.yaml").values()["stages"]["first"]["roles"]
    assert (roles[role]["seats"], roles[other]["seats"]) == ("5", "3")
    assert "# agreed in March" in saved


AWKWARD = st.sampled_from(["null", "~", "<<", "a: b", "# c", "[x]", "'", "010", " a", "*a", "?", "-", "a,b", "="])


@settings(max_examples=150)
@given(key=AWKWARD | st.text(max_size=6), value=AWKWARD | st.text(min_size=1, max_size=6))
def test_any_word_of_a_cell_comes_back_as_it_was(tmp_path, key, value):
    changed(tmp_path, TYPED, ["datasets", "data", "columns", value, "values"], {key: value})


def test_the_manuals_pipelines_keep_their_comments_through_a_change(tmp_path):
    pages = [path.read_text(encoding="utf-8") for path in [*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")]]
    typed = [text for page in pages for text in re.findall(r"(?ms)^```yaml\n(.*?)^```", page)]
    typed += [
        path.read_text(encoding="utf-8") for path in [ROOT / "pipeline.yaml", *ROOT.glob("templates/starter/*.yaml")]
    ]
    assert len(typed) > 10
    for content in typed:
        assert comments(changed(tmp_path, content, ["report", "footer"], "x")) == comments(content)


def test_an_edit_made_meanwhile_is_not_overwritten(tmp_path):
    (path := tmp_path / "pipeline.yaml").write_text("title: a\n")
    file = PipelineFile.read(path)
    path.write_text("title: b\n")
    with pytest.raises(PipelineError, match="changed elsewhere"):
        file.save({"title": "c"})
    assert path.read_text() == "title: b\n"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_a_private_file_stays_private_and_a_link_stays_a_link(tmp_path):
    (real := tmp_path / "real.yaml").write_text("title: a\n")
    real.chmod(0o600)
    (link := tmp_path / "pipeline.yaml").symlink_to(real)
    PipelineFile.read(link).save({"title": "b"})
    assert link.is_symlink() and real.read_text() == "title: b\n"
    assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}
