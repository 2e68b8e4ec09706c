"""Secrets are read from the environment at the moment of use, and removed from anything shown or stored."""

import os
import re
from urllib.parse import quote, unquote

from mvreport.core.errors import PipelineError
from mvreport.core.message import Message

_REFERENCE = re.compile(r"\$\{env:([^{}]*)\}")
_PASSWORD = re.compile(r"://[^/:@\s]*:((?:\$\{env:[^{}]*\}|[^\s])*)@")
_QUERY_VALUE = re.compile(r"[?&;][\w\-]*=([^&;\s]+)")
_SECRET_OPTION = re.compile(r"[?&;][\w\-]*(pass|pwd|secret|token|key|sig|auth|cred)[\w\-]*=", re.IGNORECASE)
_DISTINCT_LENGTH = 8  # shorter text may stand in a message by chance


def reveal(text: str) -> str:
    def value(match: re.Match[str]) -> str:
        if match[1] not in os.environ:
            raise PipelineError(Message("fetch.no_variable", name=match[1]))
        # A password may hold characters that mean something in a URL.
        is_password = "://" in text[: match.start()] and text[match.end() :].startswith("@")
        return quote(os.environ[match[1]], safe="") if is_password else os.environ[match[1]]

    return _REFERENCE.sub(value, text)


def mask(url: str) -> str:
    """A URL without a password or query values that were typed into it. References to the environment stay."""

    def hide(match: re.Match[str]) -> str:
        start, end = (offset - match.start() for offset in match.span(1))
        return match[0] if _REFERENCE.fullmatch(match[1]) else f"{match[0][:start]}***{match[0][end:]}"

    return _QUERY_VALUE.sub(hide, _PASSWORD.sub(hide, url)) if "://" in url else url


def scrub(message: str, url: str) -> str:
    """A library's message about `url`, without the secrets that went into it."""
    revealed = reveal(url)
    found = [os.environ[name] for name in _REFERENCE.findall(url)]
    found += _PASSWORD.findall(revealed)
    for option in _QUERY_VALUE.finditer(revealed):
        if _SECRET_OPTION.match(option[0]) or len(option[1]) >= _DISTINCT_LENGTH:
            found.append(option[1])
        else:  # the 1 of connect_timeout=1 is no secret anywhere else
            message = message.replace(option[0], option[0].removesuffix(option[1]) + "***")
    forms = {form for secret in found for form in (secret, quote(secret, safe=""), unquote(secret)) if form}
    for form in sorted(forms, key=len, reverse=True):
        is_short_number = form.isdigit() and len(form) < 4
        message = re.sub(rf"(?<![\d.]){form}(?!\.?\d)" if is_short_number else re.escape(form), "***", message)
    return message
