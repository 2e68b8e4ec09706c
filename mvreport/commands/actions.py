"""What each command does with its arguments. Each imports what it needs, so that `--help` answers at once."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from mvreport.commands.console import Console, hushed, shown
from mvreport.core.errors import SOME_GROUPS_FAILED, PipelineError, exit_code
from mvreport.core.message import Message
from mvreport.core.words import Words

if TYPE_CHECKING:
    from mvreport.pipeline.draft import Draft
    from mvreport.running.publishing import Outcome
    from mvreport.store.runs import Store
    from mvreport.store.stored import Stored


def run(args: Namespace, console: Console) -> int:
    from mvreport.running import runner

    draft, undelivered = _draft(args, console), list[Message]()
    try:
        with hushed() if args.quiet and sys.stderr and not getattr(args, "debug", False) else nullcontext():
            outcome = runner.run(
                draft,
                {},
                force=args.force,
                progress=not args.quiet,
                fail_on_alert=args.fail_on_alert,
                warn=undelivered.append,
                may_spawn=args.is_own_process,
            )
    finally:
        for problem in undelivered:
            console.warn(problem)
    for group, problem in outcome.stored.failed.items():
        console.warn(Message("run.group_failed", name=group, problem=problem))
    for notice in [] if args.quiet else outcome.notices:
        console.warn(notice)
    for alert in outcome.alerts:
        console.warn(Message("trends.alert", text=alert))
    if args.json:
        console.json(_summary(outcome, undelivered, console))
    elif not args.quiet:
        _tell(outcome, console)
    if args.open:
        import webbrowser

        webbrowser.open(outcome.report.absolute().as_uri())
    return outcome.exit_code


def _summary(outcome: "Outcome", undelivered: list[Message], console: Console) -> dict[str, object]:
    described, say = outcome.manifest, console.words.say
    return {
        "status": outcome.status,
        "exit_code": outcome.exit_code,
        "run": described["run"]["id"],
        "report": str(outcome.report),
        "folder": str(outcome.folder),
        "reused": outcome.reused,
        "rows": described["rows"],
        "conclusions": described["conclusions"],
        "alerts": outcome.alerts,
        "changes": described["changes"],
        "notices": [say(notice) for notice in (*_notices(outcome.stored), *outcome.notices, *undelivered)],
        "failed_groups": {group: say(problem) for group, problem in outcome.stored.failed.items()},
    }


def failure_record(error: BaseException, message: Message, words: Words) -> dict[str, object]:
    """What `--json` prints of a command that stopped."""
    from mvreport.core.question import Unanswered

    say = words.say
    record: dict[str, object] = {"status": "failed", "exit_code": exit_code(error), "error": say(message)}
    if isinstance(error, Unanswered):
        question = error.question
        record["question"] = {
            "doubt": say(question.doubt),
            "cells": [say(cell) for cell in question.cells],
            "section": question.section,
            "answers": [{"meaning": say(answer.meaning), "options": answer.options} for answer in question.answers],
        }
    return record


def _tell(outcome: "Outcome", console: Console) -> None:
    is_unchanged = outcome.status == "unchanged"
    # A terminal has just shown the alerts. And what moved before an unchanged run is no news of this one.
    said = [*(outcome.alerts if sys.stdout.isatty() else []), *(outcome.brief["comparisons"] if is_unchanged else [])]
    print(*(f"- {line}" for line in outcome.manifest["conclusions"] if line not in said), sep="\n", end="\n\n")
    console.lines(_notices(outcome.stored))
    if outcome.is_backfill:
        console.say(Message("run.backfill"))
    key = "run.report" if not is_unchanged else "run.alerts_stand" if outcome.alerts else "run.unchanged"
    console.say(Message(key, path=shown(outcome.report)))


def check(args: Namespace, console: Console) -> int:
    from mvreport.running import runner

    stored = runner.check(_draft(args, console))
    for name, account in stored.contents["datasets"].items():
        skipped = [Message(f"data.skipped_{reason}", count=count) for reason, count in account["skipped"].items()]
        console.say(Message("run.rows", name=name, rows=account["used"]), *skipped)
    console.lines(_notices(stored))
    for group, problem in stored.failed.items():
        console.warn(Message("run.group_would_fail", name=group, problem=problem))
    if not stored.failed:
        console.say(Message("run.fine"))
    return SOME_GROUPS_FAILED if stored.failed else 0


def init(args: Namespace, console: Console) -> None:
    from mvreport.commands import init

    if Path("pipeline.yaml").exists():
        raise PipelineError(Message("run.pipeline_exists"))
    wishes = init.Wishes(
        args.y, args.purpose == "screening", args.language, tuple(args.focus), args.purpose == "ranking"
    )
    if not args.file:
        if any(wishes):
            raise PipelineError(Message("init.needs_a_file"))
        language, files = console.words.language, init.example(args.example, Path())
        console.say(Message("run.written", files=files))
    else:
        drafted = init.for_file(args.file, Path(), wishes)
        console.speak(language := drafted.language)
        console.lines(drafted.guesses)
        if drafted.problem:
            console.say(Message("init.unsettled", problem=drafted.problem))
        else:
            console.say(Message("run.written", files=["pipeline.yaml"]))
            for asked in drafted.questions:
                console.say(asked.message)
    for written in init.launcher.write(Path(), language):
        console.say(written)


def edit(args: Namespace, console: Console) -> None:
    from mvreport.commands.edit import serve

    serve(Path(args.pipeline), args.port, not args.no_open, console)


def render(args: Namespace, console: Console) -> None:
    from mvreport.running.rendering import render

    templates = _draft(args, console).templates if os.path.isfile(args.pipeline) else None
    if templates and not templates.is_dir():
        raise PipelineError(Message("render.no_templates", pipeline=args.pipeline, folder=str(templates)))
    folder = _find_run(args, console, args.run).resolve()
    for notice in render(folder, templates):
        console.warn(notice)
    console.say(Message("run.report", path=shown(folder / "report.html")))


def history(args: Namespace, console: Console) -> None:
    from mvreport.commands.history import table

    store = _store(args, console)
    if args.json:
        console.json(store.history.entries())
    else:
        print(*table(store, console.words), sep="\n")


def diff(args: Namespace, console: Console) -> None:
    from mvreport.commands.diff import describe

    print(*describe(_find_run(args, console, args.old), _find_run(args, console, args.new)), sep="\n")


def bundle(args: Namespace, console: Console) -> None:
    from mvreport.commands.handoff.bundle import write_bundle

    data = write_bundle(_find_run(args, console, args.run), args.output, args.data)
    holds, how = Message(f"bundle.holds_{data}"), Message("bundle.how", name=args.output.name)
    console.say(Message("bundle.written", file=str(args.output)), holds, how)


def verify(args: Namespace, console: Console) -> None:
    from mvreport.commands.handoff.verify import verify

    is_path = os.path.exists(args.target) or args.target.endswith(".zip")
    console.say(*verify(Path(args.target) if is_path else _find_run(args, console, args.target)))


def schema(args: Namespace, console: Console) -> None:
    from mvreport.pipeline.schema import json_schema

    console.json(json_schema())


ACTIONS: dict[str, Callable[[Namespace, Console], int | None]] = {
    action.__name__: action for action in (run, check, init, edit, render, history, diff, bundle, verify, schema)
}


def _notices(stored: "Stored") -> list[Message]:
    """All that was decided about the data without being asked."""
    from mvreport.prepare.account import notices

    accounts = stored.contents["datasets"]
    return [
        Message("run.of_dataset", name=name, notice=notice) if len(accounts) > 1 else notice
        for name, account in accounts.items()
        for notice in notices(account)
    ]


def _draft(args: Namespace, console: Console) -> "Draft":
    from mvreport.pipeline import draft

    loaded = draft.load(args.pipeline, dict(getattr(args, "set", [])), getattr(args, "date", None))
    console.speak(loaded.language)
    return loaded


def _store(args: Namespace, console: Console) -> "Store":
    from mvreport.store import history
    from mvreport.store.runs import Store

    if (Path(args.pipeline) / history.NAME).exists():  # the output folder itself
        return Store(Path(args.pipeline))
    has_pipeline = args.pipeline != "pipeline.yaml" or os.path.exists(args.pipeline)
    return Store(_draft(args, console).output if has_pipeline else Path("outputs"))


def _find_run(args: Namespace, console: Console, name: str) -> Path:
    from mvreport.store import manifest

    return Path(name) if manifest.is_in(Path(name)) else _store(args, console).find(name)
