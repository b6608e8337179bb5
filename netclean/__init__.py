"""Check and repair model files. The modules that define the public names are imported on first use."""

from netclean._version import __version__
lazy from netclean.api import check, compat, diff, draw, fix, fuse, listing, op_versions, review, scan, show
lazy from netclean.errors import NetcleanError
lazy from netclean.formats.caffe2.external_io_cleanup import cleanup_external_inputs_and_outputs
lazy from netclean.results import Diagnostic, FileReport, Report

__all__ = [
    "Diagnostic",
    "FileReport",
    "NetcleanError",
    "Report",
    "__version__",
    "check",
    "cleanup_external_inputs_and_outputs",
    "compat",
    "diff",
    "draw",
    "fix",
    "fuse",
    "listing",
    "op_versions",
    "review",
    "scan",
    "show",
]
