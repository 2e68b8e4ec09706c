"""The words of a stored run, which keeps a copy of the user's own texts."""

from pathlib import Path

import yaml

from mvreport.core.errors import PipelineError
from mvreport.core.message import Message
from mvreport.core.words import Words, read_locale
from mvreport.store import upgrades
from mvreport.store.stored import CUSTOM_TEMPLATES, Stored


def words_of(run: Path, language: str) -> Words:
    path = run / CUSTOM_TEMPLATES / "locales" / f"{language}.yaml"
    try:
        own = read_locale(path) if path.is_file() else {}
    except (yaml.YAMLError, AttributeError) as error:
        raise PipelineError(Message("templates.bad_locale", file=path.name, reason=str(error))) from error
    words, older = Words(language, own), upgrades.texts(Stored(run).contents["format"])
    return Words(language, own | {today: words.text(key).strip() if key else "" for today, key in older.items()})
