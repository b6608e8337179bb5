"""The layout of the Hugging Face cache, in which a snapshot's files are symlinks to blobs.

CACHE/REPOSITORY/snapshots/REVISION/NAME -> CACHE/REPOSITORY/blobs/HASH [-> CACHE/blobs/HASH_PREFIX/HASH]
"""

from pathlib import Path

from netclean.storage.store import Store

BLOBS = "blobs"
SNAPSHOTS = "snapshots"
SHARED_STORE_MARKER = ".huggingface-shared-blobs"


def is_snapshot_blob(store: Store, directory: Path, target: Path) -> bool:
    """Return whether `directory` is in a snapshot and `target` is a blob of its cache. Both paths are resolved."""
    repositories = [parent.parent for parent in directory.parents if parent.name == SNAPSHOTS]
    return any(_is_repository_blob(store, repository, target) for repository in repositories)


def _is_repository_blob(store: Store, repository: Path, target: Path) -> bool:
    # The blob directories are not resolved, so one that is itself a symlink matches no target.
    if target.parent == repository / BLOBS:
        return True
    shared_store = repository.parent / BLOBS
    return (
        target.parent == shared_store / target.name[:2]
        and store.get_path_kind(shared_store / SHARED_STORE_MARKER) == "file"
    )
