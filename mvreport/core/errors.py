"""Failures that a user can mend. Each carries its exit code; anything else is a bug of ours."""

import errno
import importlib
from types import ModuleType

from mvreport.core.language import system_language
from mvreport.core.message import Message, verbatim


class MvreportError(Exception):
    exit_code = 1
    language: str | None = None  # the pipeline's, set on the way out. Without one, the system's

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        from mvreport.core.words import Words

        return Words(self.language or system_language()).say(self.message)


class Mistake(ValueError):
    """What is wrong with one option. It is a `ValueError`, so that pydantic gathers it with the others."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class PipelineError(MvreportError):
    """A bad pipeline or command line."""

    exit_code = 2


class DataError(MvreportError):
    """Bad data or a failed check."""

    exit_code = 3


class StageError(DataError):
    """The data were read, but cannot support a stage. Under `split_by` only that group fails."""

    def __init__(self, message: Message, too_small: bool = False) -> None:
        super().__init__(message)
        self.too_small = too_small


class VerifyError(MvreportError):
    exit_code = 4


class SystemFailure(MvreportError):
    """A disk, a database or a cluster did not do its part."""

    exit_code = 74


class LockedError(MvreportError):
    exit_code = 75


class Terminated(KeyboardInterrupt):
    """The process was asked to end. It cleans up as after Ctrl-C."""

    def __init__(self, signal: int) -> None:
        self.exit_code = 128 + signal


SOME_GROUPS_FAILED = 5


def exit_code(error: BaseException) -> int:
    if isinstance(error, MvreportError | Terminated):
        return error.exit_code
    return SystemFailure.exit_code if isinstance(error, OSError) else 130 if isinstance(error, KeyboardInterrupt) else 1


def message_of(error: BaseException) -> Message:
    """What to tell a user about any failure."""
    if isinstance(error, MvreportError | Mistake):
        return error.message
    if isinstance(error, KeyboardInterrupt):
        return Message("system.interrupted")
    if isinstance(error, OSError) and error.filename:
        return Message("system.at_file", file=str(error.filename), reason=reason_of(error))
    return reason_of(error) if isinstance(error, OSError) else verbatim(str(error))


def reason_of(error: OSError) -> Message:
    """Python words the system's reasons in English only, so the common ones have texts of our own."""
    name = errno.errorcode.get(error.errno or 0)
    is_worded = name in ("ENOENT", "EACCES", "EPERM", "ENOSPC", "EROFS", "EISDIR", "ENOTDIR", "EEXIST")
    return Message(f"system.{name}") if is_worded else verbatim(error.strerror or str(error))


def import_extra(module: str, extra: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except (ImportError, OSError) as error:
        raise PipelineError(Message("system.extra", module=module, extra=extra, reason=str(error))) from error
