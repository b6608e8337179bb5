"""The expected errors. Each message states a cause, and the caller adds the file's path."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
lazy import logging

_TRACEBACK_VARIABLE = "NETCLEAN_TRACEBACK"


class NetcleanError(Exception):
    """An operation failed for a reason that is reported to the user without a traceback."""


class FileError(NetcleanError):
    """An error whose message already includes the file's path."""


class UsageError(NetcleanError):
    """An option, configuration file or ops file is invalid."""


class NotAModelError(NetcleanError):
    """A file is not corrupt, but contains no model."""


class CorruptFileError(NetcleanError):
    """A file's content violates its format."""

    line_number: int | None = None  # set for a syntax error in a text file


class RemoteError(Exception):
    """A remote request failed, so it is unknown whether the file exists.

    This is neither a NetcleanError nor an OSError, because readers treat those as a missing companion file.
    """

    url: os.PathLike[str] | None = None  # the model or directory that failed, since a diff reads two at once


@contextmanager
def require_extra(extra: str, feature: str) -> Iterator[None]:
    """Convert a ModuleNotFoundError from the block to a UsageError that says to install `extra` for `feature`."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"run `pip install 'netclean[{extra}]'`"
        raise UsageError(f"{feature} requires the package {error.name}; {advice}") from None


def describe_error(error: BaseException) -> str:
    """Return the user-facing message for `error`. An unexpected error is a bug, so also log its traceback."""
    if isinstance(error, OSError) and error.strerror:
        # Some Windows calls use a different message for a missing file.
        is_missing_on_windows = isinstance(error, FileNotFoundError) and getattr(error, "winerror", None)
        cause = "no such file or directory" if is_missing_on_windows else error.strerror
        return cause[0].lower() + cause[1:]
    if isinstance(error, CorruptFileError):
        return f"parse error: {error}"
    if isinstance(error, NetcleanError | RemoteError | OSError):
        return str(error)
    if isinstance(error, MemoryError):
        return "out of memory"
    _log_internal_error(error)
    return f"internal error: {error!r}; please report this bug with the traceback from {_TRACEBACK_VARIABLE}=1"


def _log_internal_error(error: BaseException) -> None:
    """Log the traceback of `error`. Without a configured handler, print it only if NETCLEAN_TRACEBACK is set."""
    logger = logging.getLogger("netclean")
    if not logger.handlers:
        logger.addHandler(logging.StreamHandler() if os.environ.get(_TRACEBACK_VARIABLE) else logging.NullHandler())
    logger.error("internal error", exc_info=error)
