"""The entry point of the `netclean` command."""

import gc
import os
from typing import NoReturn

lazy from netclean import cli


def main() -> NoReturn:
    """Configure the process before the first use of `cli` imports the package, then run the command line."""
    gc.disable()  # the imports would trigger many collections; a run collects explicitly between models
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # otherwise importing NumPy starts a spinning thread per core
    cli.main()


if __name__ == "__main__":
    main()
