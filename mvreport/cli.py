"""Arguments in, an exit code out. Every failure ends here, as a sentence."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from mvreport.commands import arguments
from mvreport.commands.actions import ACTIONS, failure_record
from mvreport.commands.console import Console
from mvreport.core.errors import MvreportError, PipelineError, exit_code, message_of
from mvreport.core.language import system_language
from mvreport.core.message import Message
from mvreport.pipeline import text


def main(argv: Sequence[str] | None = None) -> int:
    is_own_process, argv = argv is None, sys.argv[1:] if argv is None else argv
    console = Console(_language(argv))
    args = arguments.parser(console.words).parse_args(argv, Namespace(is_own_process=is_own_process))
    try:
        return ACTIONS[args.command](args, console) or 0
    except BrokenPipeError:  # as in `mvreport diff | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (Exception, KeyboardInterrupt) as error:
        if isinstance(error, MvreportError) and error.language:
            console.speak(error.language)
        code = exit_code(error)
        message = Message("system.bug", error=repr(error)) if code == 1 else message_of(error)
        if getattr(args, "debug", False):
            import traceback

            traceback.print_exc()
        console.warn(message)
        if getattr(args, "json", False):
            console.json(failure_record(error, message, console.words))
        return code


def _language(argv: Sequence[str]) -> str:
    """Help and complaints about the arguments come before any pipeline is loaded."""
    path = next((word for word in argv if word.endswith((".yaml", ".yml"))), "pipeline.yaml")
    with suppress(PipelineError):
        return text.language_of(text.read(Path(path))) or system_language()
    return system_language()
