"""Query a git repository. Only plumbing commands are used, so the repository is never modified."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import IO, NamedTuple
lazy from tempfile import TemporaryDirectory

from netclean.errors import NetcleanError, UsageError
from netclean.storage.os_compat import find_executable

_SYMLINK_MODE = "120000"
_SUBMODULE_MODE = "160000"
_LFS_PATHSPEC = "attr:filter=lfs"
_DEBUG_ENTRY = re.compile(r"(\S) ([^\0]*)\0((?:  [^\n]*\n)*)")  # status tag, name and stat data in `ls-files --debug`
_UNCOMPARED_TAGS = "Ssh"  # the status tags of skip-worktree and assume-unchanged files
# Without these options, git loads a packed blob into memory and maps its entire pack.
_STREAMING_OPTIONS = (
    *("-c", "core.bigFileThreshold=4m"),
    *("-c", "core.packedGitWindowSize=8m"),
    *("-c", "core.packedGitLimit=32m"),
)
_HEAD_BYTES = 2**16
_MAX_DRAINED_BYTES = 2**22  # for a larger blob, restarting git is faster than reading to the end of its output


class TreeEntry(NamedTuple):
    """A file in a tree or in the index."""

    blob_id: str
    is_link: bool = False


class Blob(NamedTuple):
    byte_count: int
    head: bytes  # up to _HEAD_BYTES


def _run_git(directory: Path, *arguments: str, stdout: IO[bytes] | int = subprocess.PIPE) -> bytes:
    """Run git in `directory` and return its output. On failure, raise NetcleanError with git's first error line."""
    try:
        command = [find_executable("git"), *arguments]
        process = subprocess.run(
            command, cwd=directory, stdin=subprocess.DEVNULL, stdout=stdout, stderr=subprocess.PIPE
        )
    except FileNotFoundError:
        raise UsageError("git is required but not installed") from None
    if process.returncode:
        lines = os.fsdecode(process.stderr).strip().splitlines() or [f"{arguments[0]} failed"]
        raise NetcleanError(f"git: {lines[0].removeprefix('fatal: ')}")
    return process.stdout or b""


def _matches_index_stat(path: Path, index_stat: str, index_mtime_ns: int, should_trust_ctime: bool) -> bool:
    """Return whether the size and times of `path` equal `index_stat`, its stat data from `ls-files --debug`.

    A file that is not older than the index never matches, because it may have changed within the same clock tick.
    """
    try:
        stat_result = os.lstat(path)
    except OSError:
        return False
    expected_fields = {_format_index_time("mtime", stat_result.st_mtime_ns), f"size: {stat_result.st_size % 2**32}"}
    if should_trust_ctime:
        expected_fields.add(_format_index_time("ctime", stat_result.st_ctime_ns))
    return stat_result.st_mtime_ns < index_mtime_ns and expected_fields.issubset(re.findall(r"\w+: [\d:]+", index_stat))


def _format_index_time(label: str, time_ns: int) -> str:
    seconds, nanoseconds = divmod(time_ns, 10**9)
    return f"{label}: {seconds}:{nanoseconds}"


def _parse_entries(records: list[str], blob_column: int) -> dict[str, TreeEntry]:
    """Parse the output of `ls-tree` or `ls-files --stage`, omitting submodules."""
    entries = {}
    for record in records:
        metadata, _, name = record.partition("\t")
        columns = metadata.split()
        mode = columns[0]
        if mode != _SUBMODULE_MODE:
            entries[name] = TreeEntry(columns[blob_column], is_link=mode == _SYMLINK_MODE)
    return entries


@contextmanager
def open_repository(path: Path) -> Iterator[GitRepository]:
    """Open the repository that contains `path`, which need not exist. Extracted blobs are deleted on exit.

    Raise NetcleanError if there is none. If GIT_DIR is set, git runs in the working directory instead.
    """
    directory = Path(os.path.abspath(path))
    while not directory.is_dir() and directory != directory.parent:
        directory = directory.parent
    if "GIT_DIR" in os.environ:  # as in a linked worktree's hooks; git then treats its working directory as the root
        directory = Path.cwd()
    root = os.fsdecode(_run_git(directory, "rev-parse", "--show-toplevel")).removesuffix("\n")
    with ExitStack() as exit_stack:
        yield GitRepository(Path(os.path.realpath(root)), exit_stack)


class GitRepository:
    """A repository with a working tree. Every `Path` is absolute, and every file name is relative to `root`."""

    def __init__(self, root: Path, exit_stack: ExitStack) -> None:
        self.root = root
        self._exit_stack = exit_stack
        self._batch_process: subprocess.Popen[bytes] | None = None
        self._blobs: dict[str, Blob] = {}
        self._extracted_paths: dict[str, Path] = {}
        exit_stack.callback(self._stop_batch_process)

    def _query_line(self, *arguments: str) -> str:
        return os.fsdecode(_run_git(self.root, *arguments)).removesuffix("\n")

    def _query_records(self, command: str, *arguments: str) -> list[str]:
        """Run `git <command> -z <arguments>` and return its NUL-terminated records."""
        return os.fsdecode(_run_git(self.root, command, "-z", *arguments)).split("\0")[:-1]

    def _query_paths(self, command: str, *arguments: str) -> set[Path]:
        return {self.root / name for name in self._query_records(command, *arguments)}

    def resolve_tree(self, revision: str) -> str:
        """Return the id of the tree of `revision`. Before the first commit, HEAD resolves to the empty tree.

        Raise UsageError if any other `revision` does not exist.
        """
        try:
            object_id = self._query_line("rev-parse", "--verify", "--quiet", "--end-of-options", revision)
            return self._query_line("rev-parse", "--verify", "--quiet", f"{object_id}^{{tree}}")
        except NetcleanError:
            if revision == "HEAD":
                return self._query_line("hash-object", "-t", "tree", "--stdin")
        is_shallow = self._query_line("rev-parse", "--is-shallow-repository") == "true"
        hint = "; the clone is shallow, so fetch the revision first" if is_shallow else ""
        raise UsageError(f'the repository has no revision "{revision}"{hint}')

    def list_tree_files(self, tree_id: str) -> dict[str, TreeEntry]:
        """Return the files of a tree and its subtrees, by file name."""
        return _parse_entries(self._query_records("ls-tree", "-r", tree_id), blob_column=2)

    def list_staged_files(self) -> dict[str, TreeEntry]:
        """Return the files that a commit would contain. That excludes the intent-to-add entries of `git add -N`."""
        entries = _parse_entries(self._query_records("ls-files", "--stage"), blob_column=1)
        command = "diff-index", "--cached", "--name-only", "--diff-filter=A", self.resolve_tree("HEAD")
        added_names = set(self._query_records(*command))
        for name in added_names.difference(self._query_records(*command, "--ita-invisible-in-index")):
            del entries[name]
        return entries

    def list_skip_worktree_files(self) -> dict[str, TreeEntry]:
        """Return the index entries that git does not expect on disk, as in a sparse checkout."""
        records = self._query_records("ls-files", "-t", "--stage")
        skipped_records = [record.removeprefix("S ") for record in records if record.startswith("S ")]
        return _parse_entries(skipped_records, blob_column=1)

    def find_staged_changes(self, tree_id: str) -> set[Path]:
        """Return the files that differ between the tree `tree_id` and the index."""
        return self._query_paths("diff-index", "--name-only", "--cached", tree_id, "--")

    def find_unstaged_changes(self) -> set[Path]:
        """Return the tracked files that may differ from the index, including those with only a new timestamp."""
        non_lfs_paths = self._query_paths("diff-files", "--name-only", "--", ".", f":(exclude,{_LFS_PATHSPEC})")
        return non_lfs_paths.union(self._iter_unstaged_lfs_changes())

    def _iter_unstaged_lfs_changes(self) -> Iterator[Path]:
        """Yield the Git LFS files whose stat data differs from the index.

        Git compares times in whole seconds, so after a checkout `diff-files` would make Git LFS hash and copy every
        file again. The index stores nanoseconds, which are compared here.
        """
        listing = os.fsdecode(_run_git(self.root, "ls-files", "-z", "-v", "--debug", "--", f":({_LFS_PATHSPEC})"))
        if not listing:
            return
        index_mtime_ns = os.stat(self.root / self._query_line("rev-parse", "--git-path", "index")).st_mtime_ns
        should_trust_ctime = self._query_line("config", "--type=bool", "--default=true", "core.trustctime") == "true"
        for status_tag, name, index_stat in _DEBUG_ENTRY.findall(listing):
            if status_tag in _UNCOMPARED_TAGS:
                continue
            path = self.root / name
            if not _matches_index_stat(path, index_stat, index_mtime_ns, should_trust_ctime):
                yield path

    def find_untracked_files(self) -> set[Path]:
        """Return the untracked files that are not ignored."""
        return self._query_paths("ls-files", "--others", "--exclude-standard")

    def get_lfs_object_path(self, digest: str) -> Path:
        """Return the path at which Git LFS stores the object `digest`, whether or not it exists."""
        return self._lfs_directory / "objects" / digest[:2] / digest[2:4] / digest

    @cached_property
    def _lfs_directory(self) -> Path:
        git_directory = self.root / self._query_line("rev-parse", "--git-common-dir")
        return git_directory / self._query_line("config", "--type=path", "--default=lfs", "lfs.storage")

    def peek_blob(self, blob_id: str) -> Blob:
        """Return the length and the first bytes of a blob."""
        if blob_id not in self._blobs:
            self._blobs[blob_id] = self._request_blob(blob_id)
        return self._blobs[blob_id]

    def _request_blob(self, blob_id: str) -> Blob:
        """Return the length and the first bytes of a blob. Raise NetcleanError if git cannot read it.

        One `git cat-file --batch` process serves all the small blobs.
        """
        if self._batch_process is None:
            command = [find_executable("git"), *_STREAMING_OPTIONS, "cat-file", "--batch"]
            self._batch_process = subprocess.Popen(
                command, cwd=self.root, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
        process = self._batch_process
        assert process.stdin and process.stdout
        process.stdin.write(f"{blob_id}\n".encode())
        process.stdin.flush()
        header = process.stdout.readline().split()
        if header[1:2] != [b"blob"]:
            self._stop_batch_process()
            raise NetcleanError(f"git cannot read object {blob_id}")
        byte_count = int(header[2])
        head = process.stdout.read(min(byte_count, _HEAD_BYTES))
        if byte_count > _MAX_DRAINED_BYTES:
            self._stop_batch_process()
        else:
            process.stdout.read(byte_count - len(head) + len(b"\n"))
        return Blob(byte_count, head)

    def _stop_batch_process(self) -> None:
        if self._batch_process:
            with self._batch_process as process:
                process.kill()
            self._batch_process = None

    def extract_blob(self, blob_id: str) -> Path:
        """Return a temporary file with the content of a blob, since git cannot read a byte range."""
        if blob_id not in self._extracted_paths:
            path = self._temporary_directory / blob_id
            with path.open("wb") as output:
                _run_git(self.root, *_STREAMING_OPTIONS, "cat-file", "blob", blob_id, stdout=output)
            self._extracted_paths[blob_id] = path
        return self._extracted_paths[blob_id]

    @cached_property
    def _temporary_directory(self) -> Path:
        return Path(self._exit_stack.enter_context(TemporaryDirectory(prefix="netclean-")))
