"""Which rows and columns a sampling weight leaves to the stages. All tables here are synthetic."""

from helpers import table, told

WEIGHTED = {"weights": "w"}


def survey(*first):
    return table(20).assign(w=[*first, *[1.5] * (20 - len(first))])


def test_the_weight_is_named_and_not_analysed(project):
    assert "w" not in project.columns(survey(2, 3), **WEIGHTED).index
    assert "sampling weight in “w”" in told(project)


def test_rows_that_stand_for_nobody_are_left_out_and_counted(project):
    assert project.run(survey(0, None), dataset=WEIGHTED)["d"].summary["n"] == 18
    assert "2 had no weight" in told(project)


def test_a_screening_loses_nobody_and_no_weight_is_negative(project):
    hiring = {"h": {"type": "screening", "roles": {"r": {"seats": 1, "points": {"a": 1}}}}}
    assert 'line 2, column "w": "0" is no sampling weight' in project.refusal(survey(0), hiring, WEIGHTED)
    assert '"-1" is no sampling weight' in project.refusal(survey(-1), dataset=WEIGHTED)
