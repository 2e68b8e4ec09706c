"""Every message has its text in both languages, and every placeholder its value."""

import ast
import re
from collections import Counter

import pytest
from helpers import ROOT

from mvreport.core.message import Finding
from mvreport.core.words import PLACEHOLDER, Words, built_in

TEXTS = {language: {k: text for part in built_in(language) for k, text in part.items()} for language in ("en", "ja")}


def needed(text):
    return {match[1] for match in PLACEHOLDER.finditer(text)}


def test_both_languages_have_every_text_once_with_the_same_values():
    def shown(text):
        return {match[1] for match in PLACEHOLDER.finditer(text) if match[3] is None}

    assert TEXTS["en"].keys() ^ TEXTS["ja"].keys() == set()
    assert [key for key in TEXTS["en"] if shown(TEXTS["en"][key]) != shown(TEXTS["ja"][key])] == []
    for language in TEXTS:
        counts = Counter(key for part in built_in(language) for key in part)
        assert [key for key, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("language", TEXTS)
def test_every_finding_has_a_rule(language):
    keys = [key.removeprefix("finding.") for key in TEXTS[language] if key.startswith("finding.")]
    assert all(Words(language).rule(Finding(key)) for key in keys)


def patterns(node):
    """The keys that an expression may give."""
    match node:
        case ast.Constant(value=str(key)):
            yield re.escape(key)
        case ast.IfExp():
            yield from (*patterns(node.body), *patterns(node.orelse))
        case ast.JoinedStr(values=parts):
            yield "".join(re.escape(part.value) if isinstance(part, ast.Constant) else ".*" for part in parts)


def test_every_message_in_the_source_has_a_text_whose_placeholders_it_fills():
    """A key that is put together at run time is also checked as it is made: see conftest.py."""
    problems, checked = [], 0
    for path in (ROOT / "mvreport").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            kind = isinstance(call, ast.Call) and call.args and ast.unparse(call.func)
            if kind not in ("Message", "Finding", "t", "words", "stored.words", "self.words"):
                continue
            given = {keyword.arg for keyword in call.keywords}
            for pattern in patterns(call.args[0]):
                keys = [key for key in TEXTS["en"] if re.fullmatch("finding." * (kind == "Finding") + pattern, key)]
                problems += [] if keys else [(path.name, pattern)]
                if len(keys) == 1 and None not in given:
                    problems += [(keys[0], name) for texts in TEXTS.values() for name in needed(texts[keys[0]]) - given]
                checked += len(keys)
    assert problems == []
    assert checked > 300
