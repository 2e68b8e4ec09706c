"""The command line's grammar, with its help and its complaints in the user's language."""

import argparse
import datetime
import re
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from mvreport import __version__
from mvreport.core.message import Message
from mvreport.core.words import Words

# argparse gives its complaints only as English text.
_COMPLAINTS = {
    "usage.required": r"the following arguments are required: (?P<names>.*)",
    "usage.unknown": r"unrecognized arguments: (?P<names>.*)",
    "usage.choice": r"argument (?P<name>\S+): invalid choice: (?P<given>.*) \(choose from (?P<names>.*)\)",
    "usage.no_value": r"argument (?P<name>\S+): expected one argument",
    "usage.takes_none": r"argument (?P<name>\S+): ignored explicit argument .*",
    "usage.conflict": r"argument (?P<name>\S+): not allowed with argument (?P<other>.*)",
    "usage.ambiguous": r"ambiguous option: (?P<name>.*) could match (?P<names>.*)",
    "pipeline.at_option": r"argument (?P<option>\S+): (?P<problem>.*)",
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, words: Words, **options: Any) -> None:
        class Formatter(argparse.HelpFormatter):
            def add_usage(
                self, usage: str | None, actions: Iterable[Any], groups: Iterable[Any], prefix: str | None = None
            ) -> None:
                super().add_usage(usage, actions, groups, words("help.usage") if prefix is None else prefix)

        super().__init__(add_help=False, formatter_class=Formatter, **options)
        self.words = words
        self.operands, self.options = (self.add_argument_group(words(key)) for key in ("help.operands", "help.options"))
        self.add("-h", "--help", about="help", action="help")
        self.add("--debug", about="debug", action="store_true", default=argparse.SUPPRESS)

    def add(self, *names: str, about: str, **options: Any) -> None:
        group = self.options if names[0].startswith("-") else self.operands
        group.add_argument(*names, help=self.words(f"help.{about}"), **options)

    def add_run(self, name: str, default: str, about: str = "run_name") -> None:
        self.add(name, about=about, nargs="?", default=default, metavar="RUN")

    def error(self, message: str) -> NoReturn:
        for key, pattern in _COMPLAINTS.items():
            if match := re.fullmatch(pattern, message, re.DOTALL):
                message = self.words.say(Message(key, **match.groupdict()))
                break
        self.print_usage(sys.stderr)
        self.exit(2, f"{self.prog}: {message}\n")


def parser(words: Words) -> argparse.ArgumentParser:
    """The command's name is parsed into `command`."""
    top = _Parser(words, prog="mvreport", description=words("help.mvreport"))
    top.add("--version", about="version", action="version", version=f"mvreport {__version__}")
    commands = top.add_subparsers(required=True, metavar="COMMAND", dest="command", title=words("help.commands"))

    def command(name: str, finds_runs: bool = False) -> _Parser:
        about = words(f"command.{name}")
        sub = commands.add_parser(name, words=words, help=about, description=about)
        if finds_runs:
            sub.add("-p", "--pipeline", about="whose_runs", default="pipeline.yaml")
        return sub

    run, check = command("run"), command("check")
    for sub in (run, check):
        sub.add("pipeline", about="pipeline", nargs="?", default="pipeline.yaml", metavar="PIPELINE")
        sub.add("--set", about="set", action="append", default=[], type=partial(_setting, words), metavar="NAME=VALUE")
        sub.add("--date", about="date", type=partial(_date, words), metavar="YYYY-MM-DD")
    for flag in ("force", "json", "quiet", "open"):
        run.add(f"--{flag}", about=flag, action="store_true")
    run.add("--fail-on-alert", about="fail_on_alert", action="store_true")

    init = command("init")
    init.add("file", about="data_file", nargs="?", type=Path, metavar="DATA_FILE")
    init.add("--example", about="example", choices=["exam", "cohort"], default="exam")
    init.add("--y", about="init_y", metavar="COLUMN")
    init.add("--focus", about="init_focus", action="append", default=[], metavar="COLUMN")
    init.add("--for", about="init_for", dest="purpose", choices=["screening", "ranking"])
    init.add("--language", about="init_language", choices=["ja", "en"])
    edit = command("edit")
    edit.add("pipeline", about="pipeline", nargs="?", default="pipeline.yaml", metavar="PIPELINE")
    edit.add("--port", about="port", type=partial(_port, words), default=0, metavar="N")
    edit.add("--no-open", about="no_open", action="store_true")
    command("render", finds_runs=True).add_run("run", "latest")
    history = command("history")
    history.add("pipeline", about="pipeline", nargs="?", default="pipeline.yaml", metavar="PIPELINE")
    history.add("--json", about="json", action="store_true")
    diff = command("diff", finds_runs=True)
    diff.add_run("old", "previous")
    diff.add_run("new", "latest", about="second_run")
    bundle = command("bundle", finds_runs=True)
    bundle.add_run("run", "latest")
    bundle.add("-o", "--output", about="output", required=True, type=Path, metavar="FILE.zip")
    either = bundle.options.add_mutually_exclusive_group()
    for flag, data in (("--whole-inputs", "whole"), ("--no-data", "none")):
        either.add_argument(
            flag, help=words(f"help.{data}"), dest="data", action="store_const", const=data, default="extracts"
        )
    command("verify", finds_runs=True).add("target", about="target", metavar="BUNDLE_OR_RUN")
    command("schema")
    return top


def _setting(words: Words, text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(words.say(Message("usage.setting", text=text)))
    return name, value


def _port(words: Words, text: str) -> int:
    if not text.isdecimal() or int(text) >= 1 << 16:
        raise argparse.ArgumentTypeError(words.say(Message("usage.port", text=text)))
    return int(text)


def _date(words: Words, text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(words.say(Message("pipeline.date", text=text))) from None
