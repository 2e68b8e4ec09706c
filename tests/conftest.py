import pytest
from helpers import Project
from hypothesis import HealthCheck, settings

from mvreport.core.message import Finding, Message
from mvreport.core.words import PLACEHOLDER, Words

settings.register_profile(
    "quick", max_examples=20, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture
def project(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return Project(tmp_path, capsys)


@pytest.fixture(autouse=True, scope="session")
def every_message_is_worded():
    """Whatever message any test brings about must have its text, and its placeholders' values, in both languages."""
    make, word, languages = Message.__init__, Words.__call__, [Words("en"), Words("ja")]

    def filled(words, key, /, **values):
        if values and not key.startswith("rule."):
            assert {match[1] for match in PLACEHOLDER.finditer(words.text(key))} <= values.keys(), key
        return word(words, key, **values)

    def checked(message, key, /, **values):
        make(message, key, **values)
        if not key.startswith("toy.") and (values or not isinstance(message, Finding)):
            for words in languages:
                text = words.text(f"finding.{key}" if isinstance(message, Finding) else key)
                assert {match[1] for match in PLACEHOLDER.finditer(text)} <= values.keys(), key

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Message, "__init__", checked)
        patch.setattr(Words, "__call__", filled)
        patch.setenv("LC_ALL", "C.UTF-8")  # the tests read the commands' English
        yield
