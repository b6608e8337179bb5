"""
Worker processes that import only netclean.

`multiprocessing` is unsuitable for a library: `fork` is unsafe once the caller has threads, and the other start methods
run the caller's main script again and import modules from the working directory, which may hold a downloaded model.
"""

import _thread
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import chain
from queue import SimpleQueue
from typing import IO, Any, NoReturn

from netclean.util.interrupts import INTERRUPT_SIGNALS, defer_interrupts

_BOOTSTRAP = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve_requests; serve_requests()"
_INTERRUPT_REQUEST = None
_END_OF_RESULTS = None


class WorkerExitError(BrokenExecutor):
    """A call failed because its worker exited, during the call if `was_started`. `results` arrived before the exit."""

    def __init__(self, exit_status: int, results: list[Any], was_started: bool) -> None:
        super().__init__(f"exit status {exit_status}")
        self.results = results
        self.was_started = was_started


class ProcessPool[Argument, Result]:
    """Calls one function in worker processes. Each worker unpickles it once, so its state lasts between calls.

    The function yields its results in chunks. Each chunk is sent immediately, so it survives the worker's exit.
    """

    def __init__(self, function: Callable[[Argument], Iterable[list[Result]]], worker_count: int) -> None:
        self._threads = ThreadPoolExecutor(worker_count)
        self._workers = [_WorkerProcess(function) for _ in range(worker_count)]
        self._available_workers: SimpleQueue[_WorkerProcess] = SimpleQueue()
        for worker in self._workers:
            self._available_workers.put(worker)

    def submit_call(self, argument: Argument) -> Future[list[Result]]:
        """Return a future of the concatenated results for `argument`. It raises WorkerExitError if the worker exits."""
        return self._threads.submit(self._call_available_worker, argument)

    def send_interrupt(self) -> None:
        """Raise KeyboardInterrupt in each worker, as soon as its function is in an `allow_interrupts` block."""
        for worker in self._workers:
            worker.send_request(_INTERRUPT_REQUEST)

    def close(self) -> None:
        """Kill the workers, including those that are busy."""
        for worker in self._workers:
            worker.process.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.close_pipes()

    def _call_available_worker(self, argument: Argument) -> list[Result]:
        worker = self._available_workers.get()
        try:
            worker.send_request(argument)
            return worker.receive_results()
        finally:
            self._available_workers.put(worker)


class _WorkerProcess:
    """The parent's end of a worker. Requests and results are pickled on its standard input and output."""

    def __init__(self, function: object) -> None:
        self.process = _start_process()
        assert self.process.stdin and self.process.stdout
        self._requests = self.process.stdin
        self._results = self.process.stdout
        self._exit_status: int | None = None
        self.send_request(function)

    def send_request(self, request: object) -> None:
        with suppress(OSError):  # `receive_results` reports a worker that has exited
            self._requests.write(pickle.dumps(request))
            self._requests.flush()

    def receive_results(self) -> list[Any]:
        """Return the concatenated chunks of one call. Raise WorkerExitError if the worker has exited."""
        if self._exit_status is not None:
            raise WorkerExitError(self._exit_status, [], was_started=False)
        results: list[Any] = []
        try:
            while (chunk := pickle.load(self._results)) is not _END_OF_RESULTS:
                results += chunk
        except EOFError, pickle.UnpicklingError:
            self.process.kill()
            self._exit_status = self.process.wait()
            raise WorkerExitError(self._exit_status, results, was_started=True) from None
        return results

    def close_pipes(self) -> None:
        """Close both pipes, and wait for the process to exit."""
        with suppress(OSError):
            self._requests.close()
        self._results.close()
        self.process.wait()


def _start_process() -> subprocess.Popen[bytes]:
    """Start a worker that a signal to the process group cannot kill; only the parent interrupts it."""
    command = [sys.executable, "-c", _BOOTSTRAP, *map(str, sys.path)]
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=flags)
    signal_mask = signal.pthread_sigmask(signal.SIG_BLOCK, INTERRUPT_SIGNALS)  # the worker inherits the mask
    try:
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, signal_mask)


def serve_requests() -> NoReturn:
    """Run a worker's main loop. The first request is the function, and each later one is an argument for it."""
    gc.disable()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # the parent may have been started with SIGINT ignored
    results = sys.stdout.buffer
    sys.stdout = sys.stderr
    requests: SimpleQueue[Any] = SimpleQueue()
    with defer_interrupts():
        threading.Thread(target=_read_requests, args=(sys.stdin.buffer, requests), daemon=True).start()
        function = requests.get()
        while True:
            for chunk in chain(function(requests.get()), [_END_OF_RESULTS]):
                results.write(pickle.dumps(chunk))
                results.flush()


def _read_requests(stream: IO[bytes], requests: SimpleQueue[Any]) -> NoReturn:
    """Queue the parent's requests, and end the process when the parent has exited."""
    try:
        while True:
            request = pickle.load(stream)
            if request is _INTERRUPT_REQUEST:
                _thread.interrupt_main()
            else:
                requests.put(request)
    finally:
        os._exit(1)
