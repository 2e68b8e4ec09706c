"""The language to speak where no pipeline names one."""

import locale
import os


def system_language() -> str:
    """POSIX names it in the environment, whether or not that locale is installed. Windows says Japanese_Japan."""
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    return "ja" if (named or locale.setlocale(locale.LC_CTYPE)).lower().startswith("ja") else "en"
