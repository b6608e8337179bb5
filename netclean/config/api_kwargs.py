"""The API's keywords, for type checkers. Generated from `Options` by `make generate`."""

from collections.abc import Iterable
from typing import TypedDict

from netclean.config.converters import AnyPath, Dims, Names


class ReadKwargs(TypedDict, total=False):
    format: str | None
    weights: AnyPath | None
    dims: Dims | None
    ops: AnyPath | Iterable[AnyPath] | None
    config: AnyPath | None
    isolated: bool | None


class CheckKwargs(ReadKwargs, total=False):
    select: Names | None
    ignore: Names | None
    strict: bool | None
    target: Names | None
    outputs: Names | None
    read_weights: bool | None
    baseline: AnyPath | None
    update_baseline: bool | None
    exclude: Names | None
    skip_unknown: bool | None
    force_exclude: bool | None
    with_owners: bool | None
    tracked: bool | None
    jobs: int | None
    scheduler: str | None


class FixKwargs(CheckKwargs, total=False):
    output: AnyPath | None
    dry_run: bool | None
    prune: bool | None
    unsafe_fixes: bool | None
    keep_slots: bool | None
    as_caffe2: bool | None
