"""`netclean fuse`: apply the permitted fusions, validate the result, and write it as a copy."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from netclean import rule_registry
from netclean.cleaner import output_files
from netclean.context import RuleContext
from netclean.errors import NetcleanError
from netclean.formats import FORMATS
from netclean.formats.fuser import FusionSite
from netclean.ir.model import Model
from netclean.loader import load
from netclean.passes import registry
from netclean.util.similarity import require_choice


class FuseReport(NamedTuple):
    """The result of `netclean.fuse`. The field names are JSON keys."""

    path: Path
    written: tuple[Path, ...]
    sites: tuple[FusionSite, ...]
    ops: tuple[int, int]  # the op count of the main graph before and after fusion


def _find_first_error(context: RuleContext[Model]) -> str | None:
    """Run the rules, and return the first error as "RULE: MESSAGE", or None."""
    for finding in rule_registry.run_rules(context):
        if finding.is_error:
            return f"{finding.rule}: {finding.message}"
    return None


def fuse_model(model: Model, output: Path, passes: Collection[str] | None) -> FuseReport:
    """Write a fused copy of `model` to `output`, a file or a directory. If `passes` is None, apply all of them.

    Write nothing if no pattern is fused. Raise NetcleanError if the format has no passes, if `output` is the input, or
    if the model has an error before or after fusion.
    """
    source = model.source
    context = RuleContext(model)
    for name in passes or ():
        require_choice("pass", name, list(registry))
    fuser = FORMATS[source.file_type.format].create_fuser(context)
    if fuser is None:
        raise NetcleanError(
            f"cannot fuse {source.file_type.format} models; expected a Paddle program (.pdmodel or .json)"
        )
    output_path = output_files.get_output_path(output, source.path)
    if output_path.exists() and source.path.exists() and output_path.samefile(source.path):
        raise NetcleanError("cannot overwrite the input model; specify a different --output")
    if error := _find_first_error(context):
        raise NetcleanError(f"cannot fuse a model with errors ({error}); run `netclean fix` first")

    sites, contents, weights_path = fuser.fuse_model(output_path, passes)
    op_count = len(model.graphs[0].ops)
    if all(site.reason for site in sites):
        return FuseReport(source.path, (), sites, (op_count, op_count))
    if not model.graphs[0].weights:
        contents = {output_path: contents[output_path]}  # omit the empty params file
    source.files.patched.update(contents)
    # If the weights go to a directory that does not exist yet, the reader's default location finds them.
    is_new_directory = weights_path not in contents and not weights_path.exists()
    options = source.options._replace(weights=None if is_new_directory else weights_path)
    fused_model = load.read_model(source._replace(path=output_path, options=options))
    if error := _find_first_error(RuleContext(fused_model)):
        raise NetcleanError(f"the fused model has an error ({error}); no file was written")
    written_paths = output_files.save_copy(model, output_path, contents, source_paths={output_path: source.path})
    return FuseReport(source.path, written_paths, sites, (op_count, len(fused_model.graphs[0].ops)))
