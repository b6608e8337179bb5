"""Chooses where a run's tasks execute: in this thread, threads, processes, a Dask cluster or the caller's executor."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from math import ceil, inf
from pathlib import Path
from typing import NamedTuple
lazy from concurrent.futures import Executor, Future, ThreadPoolExecutor

from netclean.loader.dependents import DependentIndex
from netclean.loader.discovery import Task
from netclean.options import Options
from netclean.results import FileReport
from netclean.runner import worker
from netclean.storage.store import LOCAL_STORE
lazy from netclean.runner import dask
lazy from netclean.runner.process_pool import ProcessPool
lazy from netclean.storage.remote.client import get_connection_count

type SubmitBatch = Callable[[list[Task]], Future[list[FileReport]]]

# Estimates of CPU time, which decide how many worker processes are worth their start-up time.
_SECONDS_PER_FILE = 0.0007
_SECONDS_PER_BYTE = 3e-8
_MAX_SECONDS_PER_FILE = 0.1
_MIN_SECONDS_PER_PROCESS = 0.2

_MAX_DEFAULT_REMOTE_PROCESSES = 8  # each process opens its own connections
_DEFAULT_EXECUTOR_WORKERS = 16  # assumed for the caller's executor, unless `jobs` is given
_BATCHES_PER_PROCESS = 24
_BATCHES_PER_EXECUTOR_WORKER = 4  # an executor's overhead for a batch can equal that of several small models
_MAX_BATCH_SIZE = 100
_MAX_PENDING_THREAD_TASKS = 2000  # large, so that one slow file does not leave the other threads idle


class BatchExecutor(NamedTuple):
    submit_batch: SubmitBatch
    batch_size: int
    max_pending_batches: int
    send_interrupt: Callable[[], None] = lambda: None
    is_disconnected: Callable[[], bool] = lambda: False
    cancels_running_batches: bool = False  # Dask does, and then discards their reports


class Workload(NamedTuple):
    """The first window of a run's tasks."""

    tasks: Sequence[Task]
    max_parallelism: int  # the number of task groups that may run concurrently
    has_more_tasks: bool
    measured_seconds_per_task: float = inf  # the mean CPU time of the tasks that ran as a sample, if any did


def create_executor(
    workload: Workload, options: Options, user_executor: Executor | None, dependents: DependentIndex, stack: ExitStack
) -> BatchExecutor | None:
    """Return the executor for `workload`, or None to run it in this thread. `stack` closes the executor."""
    if user_executor:
        return _wrap_executor(user_executor, options.jobs if options.jobs > 1 else 0, workload, dependents)
    if options.scheduler:
        executor, thread_count = stack.enter_context(dask.connect_to_cluster(options.scheduler))
        return _wrap_executor(executor, thread_count, workload, dependents)
    task_count = len(workload.tasks)
    is_remote = task_count > 1 and any(task.store.is_remote for task in workload.tasks)
    process_count = _compute_process_count(workload, options.jobs, is_remote)
    if process_count > 1:
        run_batch = partial(worker.iter_report_chunks, dependents)
        processes = stack.enter_context(closing(ProcessPool(run_batch, process_count)))
        max_pending_batches = process_count * _BATCHES_PER_PROCESS
        batch_size = _MAX_BATCH_SIZE if is_remote else ceil(task_count / max_pending_batches)
        return BatchExecutor(processes.submit_call, batch_size, max_pending_batches, processes.send_interrupt)
    if is_remote:
        threads = ThreadPoolExecutor(get_connection_count())
        stack.callback(threads.shutdown, wait=False)
        submit_batch = partial(threads.submit, partial(worker.run_batch, dependents))
        return BatchExecutor(submit_batch, 1, _MAX_PENDING_THREAD_TASKS)
    return None


def compute_sample_seconds(workload: Workload, options: Options, user_executor: Executor | None) -> float:
    """Return the CPU seconds for which a fix should time tasks in this thread before it starts processes.

    A file's size is only an upper bound on its cost, because weights are usually not read. Return 0 unless this is a
    local fix without an external executor, and the measurement could reduce the process count.
    """
    if user_executor or options.scheduler or not options.fix or any(task.store.is_remote for task in workload.tasks):
        return 0
    min_workload = workload._replace(measured_seconds_per_task=_SECONDS_PER_FILE)
    min_count = max(_compute_process_count(min_workload, options.jobs, is_remote=False), 1)
    max_count = _compute_process_count(workload, options.jobs, is_remote=False)
    return _MIN_SECONDS_PER_PROCESS if max_count > min_count else 0


def _wrap_executor(
    executor: Executor, worker_count: int, workload: Workload, dependents: DependentIndex
) -> BatchExecutor:
    """Return `executor` as a `BatchExecutor` with batches sized for `worker_count`, which is 0 if unknown."""
    max_pending_batches = (worker_count or _DEFAULT_EXECUTOR_WORKERS) * _BATCHES_PER_EXECUTOR_WORKER
    batch_size = _MAX_BATCH_SIZE
    if not workload.has_more_tasks:  # a short run needs smaller batches to occupy every worker
        batch_size = min(ceil(len(workload.tasks) / max_pending_batches), _MAX_BATCH_SIZE)
    return BatchExecutor(
        partial(executor.submit, partial(worker.run_batch_in_directory, Path.cwd(), dependents)),
        max(batch_size, 1),
        max_pending_batches,
        is_disconnected=partial(dask.is_disconnected, executor),
        cancels_running_batches=dask.is_dask_executor(executor),
    )


def _compute_process_count(workload: Workload, job_count: int, is_remote: bool) -> int:
    """Return how many processes the workload justifies. Threads suffice for a short remote run."""
    cpu_count = os.process_cpu_count() or 1
    if is_remote:
        default_count = min(cpu_count, _MAX_DEFAULT_REMOTE_PROCESSES)
        return (job_count or default_count) if workload.has_more_tasks else 1
    max_count = min(job_count or cpu_count, workload.max_parallelism)
    if max_count < 2:
        return 1
    estimated_seconds = sum(map(_estimate_seconds, workload.tasks))
    measured_seconds = len(workload.tasks) * workload.measured_seconds_per_task
    justified_count = int(min(estimated_seconds, measured_seconds) / _MIN_SECONDS_PER_PROCESS)
    if workload.has_more_tasks and justified_count > 1:
        return max_count
    return min(max_count, justified_count)


def _estimate_seconds(task: Task) -> float:
    """Return the CPU time of `task` as estimated from its file size, or 0 if the file is inaccessible."""
    try:
        byte_count = LOCAL_STORE.get_stat(task.path).byte_count
    except OSError, ValueError:
        return 0
    return _SECONDS_PER_FILE + min(byte_count * _SECONDS_PER_BYTE, _MAX_SECONDS_PER_FILE)
