"""Control where SIGINT and SIGTERM raise, so that no file is written without being reported."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import FrameType

INTERRUPT_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class _InterruptState(threading.local):
    """Signal handlers run on the main thread, so the state of any other thread has no effect."""

    has_handlers = False
    is_allowed = False
    pending_call: Callable[[], object] | None = None  # the original handler, bound to the signal that arrived


_state = _InterruptState()


@contextmanager
def defer_interrupts() -> Iterator[None]:
    """Postpone the signals' Python handlers until an `allow_interrupts` block starts or the outermost block ends."""
    _state.is_allowed = False
    if _state.has_handlers or threading.current_thread() is not threading.main_thread():
        yield
        return
    all_handlers = {signal_number: signal.getsignal(signal_number) for signal_number in INTERRUPT_SIGNALS}
    handlers = {signal_number: handler for signal_number, handler in all_handlers.items() if callable(handler)}
    _state.pending_call = None
    for signal_number, handler in handlers.items():
        signal.signal(signal_number, partial(_record_signal, handler))
    _state.has_handlers = True
    try:
        yield
    finally:
        _state.has_handlers = False
        for signal_number, handler in handlers.items():
            signal.signal(signal_number, handler)
        pending_call = _state.pending_call
        _state.pending_call = None
    if pending_call:
        pending_call()


@contextmanager
def allow_interrupts() -> Iterator[None]:
    """Deliver signals immediately, until this block ends or a nested `defer_interrupts` block starts."""
    _dispatch_pending_signal()
    try:
        yield
    finally:
        _state.is_allowed = False


def _record_signal(
    handler: Callable[[int, FrameType | None], object], signal_number: int, frame: FrameType | None
) -> None:
    """Store the call of the original `handler`, and make it immediately if interrupts are allowed."""
    _state.pending_call = partial(handler, signal_number, frame)
    if _state.is_allowed:
        _dispatch_pending_signal()


def _dispatch_pending_signal() -> None:
    """Run the handler of the pending signal, if any, and allow interrupts.

    If the handler raises, interrupts stay deferred, so that a repeated signal cannot abort the cleanup.
    """
    _state.is_allowed = True
    if pending_call := _state.pending_call:
        _state.is_allowed = False
        _state.pending_call = None
        pending_call()
        _state.is_allowed = True
