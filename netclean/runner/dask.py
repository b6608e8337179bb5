"""A Dask cluster as an executor."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

lazy from distributed import Client

from netclean.errors import NetcleanError, require_extra
from netclean.storage.urls import redact_urls


@contextmanager
def connect_to_cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """Yield the executor and the thread count of the cluster whose scheduler is at `address`.

    Raise NetcleanError if the connection fails, and UsageError if Dask is not installed.
    """
    with require_extra("dask", "--scheduler"):
        try:
            client = Client(address, set_as_default=False)
        except OSError, ValueError, TypeError:
            raise NetcleanError(f"no Dask scheduler answers at {redact_urls(address)}") from None
    with client:
        # Dask would reuse the result of a pure task, although the model may have changed.
        yield client.get_executor(pure=False), sum(client.nthreads().values())


def is_dask_executor(executor: Executor) -> bool:
    """Return whether `executor` belongs to Dask, without importing Dask."""
    return type(executor).__module__.startswith("distributed.")


def is_disconnected(executor: Executor) -> bool:
    """Return whether `executor` is a Dask executor whose client has lost its scheduler."""
    client = getattr(executor, "_client", None) if is_dask_executor(executor) else None
    return client is not None and client.status != "running"
