"""The committed output of `make generate` matches its sources."""

from tests.support.helpers import ROOT
from tools.generate import build_generated_files


def test_generated_files_are_up_to_date():
    stale_paths = [
        str(path.relative_to(ROOT)) for path, data in build_generated_files().items() if path.read_bytes() != data
    ]
    assert not stale_paths, "run `make generate`"
