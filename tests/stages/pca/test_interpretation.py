"""The sentences follow the numbers."""

from helpers import values


def test_uncorrelated_columns_are_not_paired_with_themselves(project):
    described = project.stage("a,b\n-1,-1\n1,-1\n-1,1\n1,1\n", type="describe")
    assert (values(described, "describe.weak")["a"], values(described, "describe.weak")["b"]) == ("a", "b")
