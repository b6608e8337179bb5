"""An ordered parallel map from tasks to reports."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack
from itertools import batched, chain
from time import thread_time
lazy from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, wait

from netclean.errors import NetcleanError
from netclean.loader import load
from netclean.loader.dependents import DependentIndex
from netclean.loader.discovery import Task
from netclean.options import Options
from netclean.results import FileReport
from netclean.runner.batching import Batch, group_tasks, iter_batches, may_delete_weights, may_write_files
from netclean.runner.executors import BatchExecutor, Workload, compute_sample_seconds, create_executor
from netclean.runner.worker import run_task
from netclean.util import gc_control
from netclean.util.interrupts import allow_interrupts
from netclean.util.text import format_list
lazy from netclean.runner.process_pool import WorkerExitError

type Progress = Callable[[float, int | None], None]  # receives the completed file count, and the total once it is known
type TaskResult = tuple[Task, FileReport]

_WINDOW_SIZE = 2000  # the number of tasks that a check discovers at a time
_POLL_INTERVAL_SECONDS = 1


class WorkerPool:
    """Runs the tasks of one run. A check holds one window of tasks at a time, so its memory use is bounded."""

    def __init__(self, options: Options, progress: Progress | None, user_executor: Executor | None) -> None:
        self._options = options
        self._progress = progress
        self._user_executor = user_executor
        self._executor: BatchExecutor | None = None
        self._pending_batches: deque[tuple[Batch, Future[list[FileReport]]]] = deque()
        self._results: dict[int, TaskResult] = {}  # completed and not yet yielded, by task index
        self._unknown_tasks: list[Task] = []  # may have written files, but their reports did not arrive
        self._completed_count = 0
        self._total_count: int | None = None

    def map_ordered(self, tasks: Iterable[Task]) -> Iterator[TaskResult]:
        """Yield each task with its report, in order.

        On an interrupt, or an error in a run that writes, yield every completed task and then raise. If a worker
        failed, the error names the files that it may have written.
        """
        next_index = 0
        with ExitStack() as stack:
            try:
                for _ in self._run_tasks(tasks, stack):
                    self._report_progress()
                    while next_index in self._results:
                        yield self._results.pop(next_index)
                        next_index += 1
            except (KeyboardInterrupt, NetcleanError) as error:
                self._stop_pending_batches()
                if isinstance(error, KeyboardInterrupt) or may_write_files(self._options):
                    yield from (self._results[index] for index in sorted(self._results))
                if self._unknown_tasks:
                    raise _build_unknown_state_error(error, self._unknown_tasks) from error
                raise
            finally:
                self._stop_pending_batches()

    def _run_tasks(self, tasks: Iterable[Task], stack: ExitStack) -> Iterator[None]:
        """Run `tasks`, and yield whenever results have been added."""
        windows = self._iter_windows(tasks)
        first_window = next(windows)
        first_tasks = list(first_window.values())
        first_groups = deque(group_tasks(first_window, self._options))
        run_paths = [task.path for task in first_tasks] if may_delete_weights(self._options) else []
        workload = Workload(first_tasks, len(first_groups), has_more_tasks=self._total_count is None)
        if sample_seconds := compute_sample_seconds(workload, self._options, self._user_executor):
            sample_dependents = DependentIndex(load.load_model, run_paths)  # its cache is not sent to the workers
            seconds_per_task = yield from self._run_sample(first_groups, sample_seconds, sample_dependents)
            first_window = {**group for group in first_groups}
            workload = Workload(list(first_window.values()), len(first_groups), False, seconds_per_task)
        dependents = DependentIndex(load.load_model, run_paths)
        with allow_interrupts():
            executor = self._executor = create_executor(workload, self._options, self._user_executor, dependents, stack)
        if executor is None:
            for window in chain([first_window], windows):
                yield from self._run_in_this_thread(window, dependents)
            return
        groups = chain(first_groups, (*group_tasks(window, self._options) for window in windows))
        for batch in iter_batches(groups, executor.batch_size):
            self._pending_batches.append((batch, _submit_batch(executor, batch)))
            while self._must_collect_batch(executor):
                self._collect_oldest_batch(executor)
                yield
        while self._pending_batches:
            self._collect_oldest_batch(executor)
            yield

    def _run_sample(
        self, groups: deque[Batch], min_seconds: float, dependents: DependentIndex
    ) -> Generator[None, None, float]:
        """Pop and run leading `groups` in this thread for `min_seconds` of CPU time, and return the mean per task."""
        start_seconds = thread_time()
        elapsed_seconds = 0.0
        while groups and elapsed_seconds < min_seconds:
            yield from self._run_in_this_thread(groups.popleft(), dependents)
            elapsed_seconds = thread_time() - start_seconds
        return elapsed_seconds / self._completed_count

    def _iter_windows(self, tasks: Iterable[Task]) -> Iterator[Batch]:
        """Yield `tasks` by index in windows, which are chunks of up to `_WINDOW_SIZE`. The last may be empty.

        A fix has one window with all tasks, so that it reads all configuration before it writes.
        """
        windows = batched(enumerate(tasks), _WINDOW_SIZE, strict=False)
        task_count = 0
        while self._total_count is None:
            with allow_interrupts():
                window = dict(chain.from_iterable(windows) if self._options.fix else next(windows, ()))
            task_count += len(window)
            if self._options.fix or len(window) < _WINDOW_SIZE:
                self._total_count = task_count
            yield window

    def _run_in_this_thread(self, window: Batch, dependents: DependentIndex) -> Iterator[None]:
        for index, task in window.items():
            with gc_control.pause_gc(), allow_interrupts():
                report = run_task(task, dependents, self._report_progress)
            self._add_results({index: task}, [report])
            yield

    def _must_collect_batch(self, executor: BatchExecutor) -> bool:
        """Return whether too many batches are pending, or the oldest one is done."""
        if len(self._pending_batches) > executor.max_pending_batches:
            return True
        return bool(self._pending_batches) and self._pending_batches[0][1].done()

    def _collect_oldest_batch(self, executor: BatchExecutor) -> None:
        """Wait for the oldest pending batch and store its reports. Raise KeyboardInterrupt if it was interrupted."""
        batch, future = self._pending_batches[0]
        reports = _wait_for_reports(executor, batch, future)
        self._pending_batches.popleft()
        self._add_results(batch, reports)
        if len(reports) < len(batch):
            raise KeyboardInterrupt  # the signal reached the worker first

    def _add_results(self, batch: Batch, reports: list[FileReport]) -> None:
        for (index, task), report in zip(batch.items(), reports, strict=False):
            self._results[index] = task, report
        self._completed_count += len(reports)

    def _report_progress(self, current_file_fraction: float = 0) -> None:
        if self._progress:
            self._progress(self._completed_count + current_file_fraction, self._total_count)

    def _stop_pending_batches(self) -> None:
        """Stop the pending batches and collect their reports. Wait for a running batch only if it may write."""
        if not (self._executor and self._pending_batches):
            return
        may_write = may_write_files(self._options)
        can_cancel = not (may_write and self._executor.cancels_running_batches)
        if can_cancel:
            for _, future in reversed(self._pending_batches):
                future.cancel()
        self._executor.send_interrupt()
        while self._pending_batches:
            batch, future = self._pending_batches.popleft()
            if may_write:
                _wait_for_future(self._executor, future)
            if future.done() and not future.cancelled() and not future.exception():
                self._add_results(batch, future.result())
            elif may_write and not (can_cancel and future.cancelled()):
                self._record_failed_batch(batch, future)

    def _record_failed_batch(self, batch: Batch, future: Future[list[FileReport]]) -> None:
        """Add the reports that arrived before `future` failed, and record the tasks that may have been running."""
        error = future.exception() if future.done() and not future.cancelled() else None
        tasks = list(batch.values())
        if not isinstance(error, WorkerExitError):
            self._unknown_tasks += tasks
        elif error.was_started:
            self._add_results(batch, error.results)
            self._unknown_tasks += tasks[len(error.results) :][:1]  # the later tasks did not start


def _submit_batch(executor: BatchExecutor, batch: Batch) -> Future[list[FileReport]]:
    try:
        return executor.submit_batch(list(batch.values()))
    except Exception as error:
        raise _convert_executor_error(error) from error


def _wait_for_future(executor: BatchExecutor, future: Future[list[FileReport]]) -> None:
    """Block until `future` is done or `executor` is disconnected.

    A Dask future never completes if the scheduler exits while its result is fetched.
    """
    while not (future.done() or executor.is_disconnected()):
        wait([future], _POLL_INTERVAL_SECONDS)


def _wait_for_reports(executor: BatchExecutor, batch: Batch, future: Future[list[FileReport]]) -> list[FileReport]:
    """Return the reports of `batch`. If it repeatedly kills Dask's workers, retry each task, so that only one fails.

    Raise NetcleanError for any other failure of the executor.
    """
    with allow_interrupts():
        _wait_for_future(executor, future)
    if not future.done():
        raise _convert_executor_error(CancelledError())
    try:
        return future.result()
    except Exception as error:
        if type(error).__name__ != "KilledWorker":
            raise _convert_executor_error(error) from error
    if len(batch) == 1:
        reason = "every worker that ran this file was killed, perhaps for lack of memory"
        return [FileReport(task.path, "failed", reason=reason) for task in batch.values()]
    single_batches = ({index: task} for index, task in batch.items())
    return [*_wait_for_reports(executor, single, _submit_batch(executor, single)) for single in single_batches]


def _convert_executor_error(error: Exception) -> NetcleanError:
    if isinstance(error, BrokenExecutor):
        return NetcleanError(f"a worker process ended unexpectedly ({error}); if it ran out of memory, try --jobs 1")
    if isinstance(error, CancelledError):
        return NetcleanError("the workers' tasks were cancelled, or their scheduler was lost")
    return NetcleanError(f"the workers failed ({error!r}); each needs this release of netclean, with its extras")


def _build_unknown_state_error(cause: BaseException, tasks: list[Task]) -> NetcleanError:
    """Return an error with the message of `cause` that names the file of each of `tasks`."""
    reason = "interrupted, and a worker failed" if isinstance(cause, KeyboardInterrupt) else str(cause)
    paths = format_list((task.path for task in tasks), max_items=len(tasks))
    return NetcleanError(f"{reason}; the state of {paths} is unknown, so run the fix again")
