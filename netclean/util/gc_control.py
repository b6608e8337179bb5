"""Control the cyclic garbage collector, which would repeatedly scan the millions of live objects of a large graph."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
lazy import threading

_MAX_YOUNG_OBJECTS = 50_000  # more than the imports allocate, so that a run on one model never collects
_COLLECTIONS_PER_GENERATION = 10  # collections of a generation before the next older one is collected


def collect_pending_garbage() -> None:
    """Run a collection if the automatic collector is disabled and one is due. Call this between models.

    A model that another thread is using survives a collection, so the older generations are collected periodically.
    """
    young_object_count, *collection_counts = gc.get_count()
    if young_object_count > _MAX_YOUNG_OBJECTS and not gc.isenabled():
        due_generations = [
            generation for generation, count in enumerate(collection_counts, 1) if count >= _COLLECTIONS_PER_GENERATION
        ]
        gc.collect(max(due_generations, default=0))


@contextmanager
def pause_gc() -> Iterator[None]:
    """Disable the collector during the block. The setting is process-wide, so only the main thread changes it."""
    if not gc.isenabled() or threading.current_thread() is not threading.main_thread():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
