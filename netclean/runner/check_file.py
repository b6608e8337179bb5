"""Loads, checks, fixes and writes one model, and builds its report."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal

from netclean.cleaner import fix_loop
from netclean.errors import CorruptFileError, NetcleanError, NotAModelError, describe_error
from netclean.ir.graph import Port, get_slots
from netclean.ir.model import Model, ModelSource
from netclean.loader import load, recovery
from netclean.loader.dependents import DependentIndex
from netclean.options import Options
from netclean.results import FileReport, SlotMove
from netclean.runner import write_guard
from netclean.storage.content import FileOverlay
from netclean.storage.store import LOCAL_STORE, Store
from netclean.util.text import format_list
lazy from netclean.cleaner import output_files
lazy from netclean.differ.fix_diff import build_fix_diff
lazy from netclean.differ.models import diff_models

_RESTORED_NOTE = "model restored from its backup, because an earlier `netclean fix` was interrupted"
_MAX_NAMES_IN_NOTE = 3


def process_file(
    path: Path,
    options: Options,
    dependents: DependentIndex,
    progress: Callable[[float], None] | None = None,
    store: Store = LOCAL_STORE,
) -> FileReport:
    """Check or fix the model at `path`, and return its report. An exception becomes a failed or skipped report.

    `dependents` finds the other models that use its companions. `progress` receives the completed fraction.
    """
    source = None
    if options.as_caffe2:  # Caffe2's cleanup does not read the init net
        options = options._replace(read_companions=False)
    try:
        was_restored = not store.is_remote and _recover_model(path, options)
        with store.open_model(path) as model_store:
            source = load.identify_source(path, FileOverlay(model_store), options)
            if progress:
                source = source._replace(report_progress=progress)
            report = _process_source(source, dependents)
        return report._replace(notes=(_RESTORED_NOTE, *report.notes)) if was_restored else report
    except NotAModelError as error:
        return FileReport(path, "skipped" if options.skip_unknown else "failed", reason=str(error))
    except Exception as error:  # a failure in one file must not end the run
        format_name = source.file_type.format if source else None
        line_number = error.line_number if isinstance(error, CorruptFileError) else None
        return FileReport(path, "failed", format_name, describe_error(error), line=line_number)


def _recover_model(path: Path, options: Options) -> bool:
    """Roll back a killed run's unfinished write of the model at `path`, and return whether there was one.

    Unless this run fixes in place, write nothing, and raise NetcleanError if the model is incomplete.
    """
    if options.fix and not options.dry_run and not options.output:
        return recovery.recover_model(path, options.weights)
    recovery.check_not_interrupted(path, options.weights)
    return False


def _process_source(source: ModelSource, dependents: DependentIndex) -> FileReport:
    """Read the model, run the rules and their fixes, save the result if the options request it, and report."""
    options = source.options
    original = load.read_model(source)
    if options.as_caffe2:
        result = fix_loop.apply_native_cleanup(original)
    else:
        # Only an in-place fix edits files that other models may use; a copy gets its own companions.
        is_in_place_fix = options.fix and output_files.is_in_place(source)
        result = fix_loop.clean_model(original, dependents if is_in_place_fix else None)
    model = result.model
    if restriction := write_guard.find_write_restriction(model):
        return _check_without_fixing(source, dependents, restriction)
    skipped_checks = (*result.notes, *_check_denied_files(source.files.store, result.missing_files))
    written_paths = _save_model(model) if options.fix else ()
    has_fixes = bool(result.fixed)
    is_dry_run = options.dry_run
    fixed_findings = [finding._replace(fixed=not is_dry_run, would_fix=is_dry_run) for finding in result.fixed]
    return FileReport(
        source.path,
        "checked",
        source.file_type.format,
        findings=(*fixed_findings, *result.remaining),
        changed=has_fixes and not is_dry_run,
        would_change=has_fixes and is_dry_run,
        written=written_paths,
        moves=tuple(_iter_slot_moves(original, model)) if has_fixes else (),
        changes=tuple(diff_models(original, model, include_regressions=False)) if has_fixes and is_dry_run else (),
        diff=build_fix_diff(original, model) if has_fixes else None,
        notes=(*skipped_checks, *model.info_notes),
        skipped_checks=skipped_checks,
        ops=sum(len(graph.ops) for graph in model.graphs),
        weights=sum(len(graph.weights) for graph in model.graphs),
        sizes=_measure_patched_files(source.files) if has_fixes else None,
        strict=options.strict,
        fixing=options.fix,
        coverage=result.coverage,
        companions=tuple(model.get_opened_companions()),
    )


def _check_without_fixing(source: ModelSource, dependents: DependentIndex, restriction: str) -> FileReport:
    """Return the report of a check of the unmodified model, with the write `restriction` as a note."""
    options = source.options._replace(fix=False, dry_run=False, as_caffe2=False)
    report = _process_source(load.identify_source(source.path, FileOverlay(source.files.store), options), dependents)
    note = f"model not fixed: {restriction}; pass its path to `netclean fix` without --skip-unknown"
    return report._replace(notes=(*report.notes, note))


def _save_model(model: Model) -> tuple[Path, ...]:
    """Write `model` unless this is a dry run, and return the written paths. Name the omitted files in a note."""
    if fingerprint_path := output_files.find_stale_fingerprint(model):
        model.info_notes.append(f"the fixed model omits {fingerprint_path.name}, which describes the original model")
    return () if model.source.options.dry_run else output_files.save_model(model)


def _check_denied_files(store: Store, missing_files: list[str]) -> list[str]:
    """Return a list with one note on the files that the server denied access to, or [] if there are none.

    Raise NetcleanError if one is among `missing_files`: a server may answer "access denied" for a file that does not
    exist, so it is unknown whether the required file exists.
    """
    denied_names = [path.name for path in store.access_denied_paths]
    if not denied_names:
        return []
    missing_names = {Path(missing_file).name for missing_file in missing_files}
    for name in denied_names:
        if name in missing_names:
            raise NetcleanError(f"{name}: access denied, but the model requires this file")
    return [f"companion files not checked: the server refused {format_list(denied_names, _MAX_NAMES_IN_NOTE)}"]


def _measure_patched_files(files: FileOverlay) -> tuple[int, int]:
    """Return the total byte count of the patched files before and after the fixes."""
    old_byte_count = sum(files.originals[path].byte_count for path in files.patched if path in files.originals)
    return old_byte_count, sum(map(len, files.patched.values()))


def _iter_slot_moves(old: Model, new: Model) -> Iterator[SlotMove]:
    for old_graph, new_graph in zip(old.graphs, new.graphs, strict=False):
        yield from _iter_port_moves("input", old_graph.inputs, new_graph.inputs)
        yield from _iter_port_moves("output", old_graph.outputs, new_graph.outputs)


def _iter_port_moves(
    side: Literal["input", "output"], old_ports: list[Port], new_ports: list[Port]
) -> Iterator[SlotMove]:
    """Yield a move for each name whose first slot in `new_ports` is none of its slots in `old_ports`."""
    new_slots_by_name = _group_slots_by_name(new_ports)
    for name, old_slots in _group_slots_by_name(old_ports).items():
        new_slots = new_slots_by_name.get(name)
        if new_slots and new_slots[0] not in old_slots:
            yield SlotMove(side, name, old_slots[0], new_slots[0])


def _group_slots_by_name(ports: list[Port]) -> dict[str, list[int]]:
    """Map each port's name to its slots. A port in a signature is omitted, because callers bind it by name."""
    slots_by_name: dict[str, list[int]] = {}
    for port, slot in zip(ports, get_slots(ports), strict=True):
        if not port.signature_name:
            slots_by_name.setdefault(port.name, []).append(slot)
    return slots_by_name
