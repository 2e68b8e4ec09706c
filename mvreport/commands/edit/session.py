"""All that the page remembers besides the file, none of which changes a result."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path

from flask import request

from mvreport.commands.edit.file import PipelineFile
from mvreport.commands.edit.preview import Previews
from mvreport.commands.edit.run import Run
from mvreport.core.language import system_language
from mvreport.core.message import Message
from mvreport.core.question import Question
from mvreport.core.words import Words
from mvreport.pipeline import draft, text

LANGUAGES = ("ja", "en")


@dataclass
class Session:
    path: Path
    work: Path
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    language: str | None = None  # where the user chose one
    run: Run | None = None
    saved: str | None = None  # the version that the page last wrote, which alone can be undone
    unguessed: set[str] = field(default_factory=set)  # new datasets that `init` has yet to see
    doubts: list[Question] = field(default_factory=list)  # of `init`, which would not stop a run
    # These are shown once.
    refusal: Message | None = None  # why the last button did nothing
    guesses: list[Message] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.previews, self.home = Previews(self.work), self.path.parent

    @property
    def file(self) -> PipelineFile:
        return PipelineFile.read(self.path)

    @property
    def words(self) -> Words:
        declared = text.language_of(self.path.read_bytes()) if self.path.is_file() else None
        return Words(self.language or declared or request.accept_languages.best_match(LANGUAGES) or system_language())

    def draft(self) -> draft.Draft:
        return draft.load(self.path) if self.file.values() else draft.Draft({}, self.home)

    def mistakes(self) -> list[tuple[text.Location, Message]]:
        self.previews.check(loaded := self.draft())
        return loaded.mistakes

    def close(self) -> None:
        if self.run:
            self.run.cancel()
