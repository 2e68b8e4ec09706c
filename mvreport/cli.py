"""Arguments in, messages out. Each command imports what it needs, so that `--help` answers at once."""

import argparse
import datetime
import json
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mvreport import __version__
from mvreport.core.errors import SOME_GROUPS_FAILED, PipelineError, exit_code

if TYPE_CHECKING:
    from mvreport.pipeline.draft import Draft
    from mvreport.store.runs import Store

_RUN_HELP = "a run folder, a run id, a date, latest or previous"


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        return args.command(args) or 0
    except BrokenPipeError:  # as in `mvreport diff | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (Exception, KeyboardInterrupt) as error:
        code, message = exit_code(error), str(error) or "Interrupted."
        if code == 1:
            message = f"This is a bug in mvreport: {error!r}. Run again with --debug for the traceback."
        if getattr(args, "debug", False):
            import traceback

            traceback.print_exc()
        print(f"mvreport: {message}", file=sys.stderr)
        if getattr(args, "json", False):
            _print_json({"status": "failed", "exit_code": code, "error": message})
        return code


def _parser() -> argparse.ArgumentParser:
    about = "From a table and a pipeline.yaml to an interpreted regression, PCA or screening report."
    debug = argparse.ArgumentParser(add_help=False)
    debug.add_argument("--debug", action="store_true", default=argparse.SUPPRESS, help="show tracebacks")
    parser = argparse.ArgumentParser(prog="mvreport", description=about, parents=[debug])
    parser.add_argument("--version", action="version", version=f"mvreport {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(function: Callable[[argparse.Namespace], int | None], finds_runs: bool = False) -> Any:
        sub = commands.add_parser(
            function.__name__[1:], help=function.__doc__, description=function.__doc__, parents=[debug]
        )
        sub.set_defaults(command=function)
        if finds_runs:
            sub.add_argument("-p", "--pipeline", default="pipeline.yaml", help="whose output folder holds the runs")
        return sub

    run, check = command(_run), command(_check)
    for sub in (run, check):
        sub.add_argument("pipeline", nargs="?", default="pipeline.yaml", metavar="PIPELINE")
        sub.add_argument(
            "--set", action="append", default=[], type=_setting, metavar="NAME=VALUE", help="set a parameter"
        )
        sub.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="the value of ${date} (default: today)")
    run.add_argument("--force", action="store_true", help="recompute even if nothing changed")
    run.add_argument("--json", action="store_true", help="print a summary as JSON")
    run.add_argument("--quiet", action="store_true", help="print errors only")
    run.add_argument("--open", action="store_true", help="open the report in a browser")

    init = command(_init)
    init.add_argument("file", nargs="?", type=Path, metavar="DATA_FILE")
    init.add_argument("--example", choices=["exam", "cohort"], default="exam", help="which example, without a file")
    command(_render, finds_runs=True).add_argument("run", nargs="?", default="latest", metavar="RUN", help=_RUN_HELP)
    history = command(_history)
    history.add_argument("pipeline", nargs="?", default="pipeline.yaml", metavar="PIPELINE")
    history.add_argument("--json", action="store_true", help="print the list as JSON")
    diff = command(_diff, finds_runs=True)
    diff.add_argument("old", nargs="?", default="previous", metavar="RUN", help=_RUN_HELP)
    diff.add_argument("new", nargs="?", default="latest", metavar="RUN", help="default: previous, then latest")
    bundle = command(_bundle, finds_runs=True)
    bundle.add_argument("run", nargs="?", default="latest", metavar="RUN", help=_RUN_HELP)
    bundle.add_argument("-o", "--output", required=True, type=Path, metavar="FILE.zip")
    bundle.add_argument("--no-data", action="store_true", help="leave out the inputs and all about individuals")
    command(_verify, finds_runs=True).add_argument("target", metavar="BUNDLE_OR_RUN")
    command(_schema)
    return parser


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f'write NAME=VALUE, not "{text}"')
    return name, value


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f'write the date as YYYY-MM-DD, not "{text}"') from None


def _print_json(value: Any) -> None:
    print(json.dumps(value, indent=1, ensure_ascii=sys.stdout.encoding.lower() != "utf-8"))


def _shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def _draft(args: argparse.Namespace) -> "Draft":
    from mvreport.pipeline import draft

    return draft.load(args.pipeline, dict(getattr(args, "set", [])), getattr(args, "date", None))


def _store(args: argparse.Namespace) -> "Store":
    from mvreport.store.runs import Store

    if (Path(args.pipeline) / "history.jsonl").exists():  # the output folder itself
        return Store(Path(args.pipeline))
    return Store(
        _draft(args).output if args.pipeline != "pipeline.yaml" or os.path.exists(args.pipeline) else Path("outputs")
    )


def _find_run(args: argparse.Namespace, name: str) -> Path:
    return Path(name) if (Path(name) / "manifest.json").is_file() else _store(args).find(name)


def _run(args: argparse.Namespace) -> int:
    """Run a pipeline; print the conclusions and the report's path."""
    from mvreport.running import runner

    draft = _draft(args)
    outcome = runner.run(draft, {}, args.force, progress=not args.quiet)
    report = draft.output / "latest" / "report.html"
    for group, problem in outcome.failed_groups.items():
        print(f'mvreport: the group "{group}" has no report. {problem}', file=sys.stderr)
    if args.json:
        summary = {"status": outcome.status, "exit_code": outcome.exit_code, "run": outcome.manifest["run"]["id"]}
        summary |= {"report": str(report), "folder": str(outcome.folder), "reused": outcome.reused}
        summary |= {key: outcome.manifest[key] for key in ("rows", "conclusions", "changes")}
        _print_json(summary | {"failed_groups": outcome.failed_groups})
    elif not args.quiet:
        print(*(f"- {line}" for line in outcome.manifest["conclusions"]), sep="\n")
        print(
            f"\n{'Nothing has changed since the last run. ' * (outcome.status == 'unchanged')}Report: {_shown(report)}"
        )
    if args.open:
        import webbrowser

        webbrowser.open(report.absolute().as_uri())
    return outcome.exit_code


def _check(args: argparse.Namespace) -> int:
    """Validate a pipeline and its data; write nothing."""
    from mvreport.running import runner

    contents = runner.check(_draft(args))
    for name, account in contents["datasets"].items():
        skipped = ", ".join(f"{count:,} {reason}" for reason, count in account["skipped"].items())
        print(f"{name}: {account['used']:,} rows" + (f" (left out: {skipped})" if skipped else ""))
    failed = [group for group in contents["groups"] if group["error"]]
    for group in failed:
        print(f'mvreport: the group "{group["name"]}" would have no report. {group["error"]}', file=sys.stderr)
    if not failed:
        print("The pipeline and its data are fine.")
    return SOME_GROUPS_FAILED if failed else 0


def _init(args: argparse.Namespace) -> None:
    """Write a commented, working pipeline.yaml for a data file, or for an example."""
    from mvreport.commands import init

    if Path("pipeline.yaml").exists():
        raise PipelineError("pipeline.yaml already exists here. Move it away, or work in another folder.")
    written = init.for_file(args.file, Path()) if args.file else init.example(args.example, Path())
    print(f"Wrote {', '.join(written)}. Next: mvreport run")


def _render(args: argparse.Namespace) -> None:
    """Rebuild a run's report from its stored results, without the data."""
    from mvreport.running.rendering import render

    templates = _draft(args).templates if os.path.isfile(args.pipeline) else None
    if templates and not templates.is_dir():
        raise PipelineError(f"{args.pipeline}: there is no templates folder {templates}.")
    print(f"Report: {_shown(render(_find_run(args, args.run), templates) / 'report.html')}")


def _history(args: argparse.Namespace) -> None:
    """List the runs, failed ones too."""
    store = _store(args)
    entries, current = store.history(), store.current()
    if args.json:
        return _print_json(entries)
    print(f"{'run':25}{'date':12}{'status':12}{'exit':6}details" if entries else f"There are no runs in {store.root}.")
    for entry in entries:
        details = " ".join(entry.get("message", "").split())[:160] or f"{sum(entry.get('rows', {}).values()):,} rows"
        if entry["status"] == "unfinished":
            details = "killed, or still running"
        elif entry["status"] == "unchanged":
            details = f"same as {entry['result']}"
        elif entry["status"] != "failed":
            is_kept = (store.runs / entry["run"]).exists()
            details += f"; no report for {', '.join(entry['failed_groups'])}" if "failed_groups" in entry else ""
            details += " (latest)" if current and current.name == entry["run"] else "" if is_kept else " (removed)"
        print(
            f"{entry['run']:25}{entry.get('date', ''):12}{entry['status']:12}{entry.get('exit_code', '')!s:6}{details}"
        )


def _diff(args: argparse.Namespace) -> None:
    """Say what changed between two runs."""
    from mvreport.commands import diff

    print(*diff.describe(_find_run(args, args.old), _find_run(args, args.new)), sep="\n")


def _bundle(args: argparse.Namespace) -> None:
    """Pack a run, with all that is needed to prove it, into one zip file."""
    from mvreport.commands.handoff.bundle import write_bundle

    write_bundle(_find_run(args, args.run), args.output, with_data=not args.no_data)
    print(f"Wrote {args.output}. The receiver checks it with: mvreport verify {args.output.name}")


def _verify(args: argparse.Namespace) -> None:
    """Check the hashes of a bundle or a run, and recompute its numbers."""
    from mvreport.commands.handoff.verify import verify

    is_path = os.path.exists(args.target) or args.target.endswith(".zip")
    print(verify(Path(args.target) if is_path else _find_run(args, args.target)))


def _schema(args: argparse.Namespace) -> None:
    """Print the JSON Schema of pipeline.yaml, for editors."""
    from mvreport.pipeline.models import json_schema

    _print_json(json_schema())
