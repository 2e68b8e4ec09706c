"""Failures that a user can mend. Each carries its exit code; anything else is a bug of ours."""

import importlib
from types import ModuleType

from mvreport.core.message import Message, verbatim


class MvreportError(Exception):
    exit_code = 1
    language = "en"  # the command or the Python API sets it on the way out

    def __init__(self, message: Message | str) -> None:  # TRANSITIONAL: str
        super().__init__(message)
        self.message = verbatim(message) if isinstance(message, str) else message

    def __str__(self) -> str:
        from mvreport.core.words import Words

        return Words(self.language).say(self.message)


class Mistake(ValueError):
    """What is wrong with one option. It is a `ValueError`, so that pydantic gathers it with the others."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class PipelineError(MvreportError):
    """A bad pipeline or command line."""

    exit_code = 2


class DataError(MvreportError):
    """Bad data or a failed check. `proposal` holds the dataset options that would settle an ambiguity."""

    exit_code = 3

    def __init__(self, message: Message | str, proposal: dict[str, object] | None = None) -> None:
        super().__init__(message)
        self.proposal = proposal or {}


class StageError(DataError):
    """The data were read, but cannot support a stage. Under `split_by` only that group fails."""

    def __init__(self, message: Message | str, too_small: bool = False) -> None:
        super().__init__(message)
        self.too_small = too_small


class VerifyError(MvreportError):
    exit_code = 4


class SystemFailure(MvreportError):
    """A disk, a database or a cluster did not do its part."""

    exit_code = 74


class LockedError(MvreportError):
    exit_code = 75


SOME_GROUPS_FAILED = 5


def exit_code(error: BaseException) -> int:
    if isinstance(error, MvreportError):
        return error.exit_code
    return SystemFailure.exit_code if isinstance(error, OSError) else 130 if isinstance(error, KeyboardInterrupt) else 1


def import_extra(module: str, extra: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except (ImportError, OSError) as error:
        raise PipelineError(
            f"This pipeline needs {module}, which did not load ({error}). "
            f'In the mvreport folder, run: pip install ".[{extra}]"'
        ) from error


def listed(problems: list[str], total: int | None = None, most: int = 20) -> str:  # TRANSITIONAL
    """Problems as an indented list that stays readable however many there are."""
    shown = problems[:most]
    rest = (total or len(problems)) - len(shown)
    return "".join(f"\n  {line}" for line in [*shown, *([f"and {rest:,} more"] if rest > 0 else [])])
