"""Fault injection for file system calls. Imports are minimal, because a process starts for each injection point."""

import os
from itertools import count


def inject_failure(call_index, failure, set_attribute):
    """Patch `os` so that `failure` is called before the file system call with `call_index`.

    `set_attribute` is `setattr` or `monkeypatch.setattr`. Return a list that is non-empty once `failure` was called.
    """
    call_indices = count()
    failed_calls = []

    def wrap_function(function):
        def call_function(*arguments, **keywords):
            if next(call_indices) == call_index:
                failed_calls.append(function)
                failure()
            return function(*arguments, **keywords)

        return call_function

    for name in ("open", "fsync", "chmod", "replace", "link", "unlink"):
        set_attribute(os, name, wrap_function(getattr(os, name)))
    return failed_calls
