"""Fixtures for the tests that install netclean from source."""

import shutil

import pytest

from tests.integration.support import assert_command_succeeds, create_repository
from tests.support.helpers import ROOT


@pytest.fixture(scope="module")
def source_repository(tmp_path_factory):
    """Return a new git repository with a copy of the project's files that git does not ignore."""
    directory = tmp_path_factory.mktemp("source")
    file_list = assert_command_succeeds("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in file_list.splitlines():
        if (ROOT / name).exists():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, directory / name)
    create_repository(directory)
    return directory
