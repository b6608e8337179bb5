"""The Paddle-specific checks of the format-neutral rules."""

from collections.abc import Iterator

from netclean.analysis.data_sizes import PARAMS_ADVICE, describe_extent_mismatch
from netclean.context import Check, RuleContext
from netclean.diagnostics import Finding
from netclean.formats.paddle.model import CombinedParams, PaddleModel
from netclean.formats.paddle.params import get_params_path
from netclean.formats.paddle.schema import DTYPES
from netclean.formats.paddle.sniffing import PIR
from netclean.ir.graph import Graph, Op, Weight
from netclean.util.text import format_count


def _check_undeclared_outputs(context: RuleContext[PaddleModel]) -> Iterator[Finding]:
    """Report the op outputs that no block declares.

    Inputs need no check here: an undeclared input has no producer, which the format-neutral rule reports.
    """
    advice = "export the program again; Paddle's predictor crashes on an undeclared output"
    for graph, scope in context.model.scopes.items():
        accepted_names = {"", *graph.types}  # declared in this block, or already reported
        for op in graph.ops:
            if accepted_names.issuperset(op.outputs) or op.graphs or op.descriptor.role == "output":
                continue
            for name in sorted(set(op.outputs) - accepted_names):
                if name not in scope:
                    accepted_names.add(name)
                    yield Finding(f'{op} writes "{name}", which is not declared in any block', op, name, advice=advice)


def _check_missing_params(context: RuleContext[PaddleModel]) -> Iterator[Finding]:
    """Report a missing params file, or a combined params file with fewer records than weights."""
    model = context.model
    params = model.combined_params
    if model.is_missing_params:
        weights_text = format_count(len(model.graphs[0].weights), "weight")
        advice = f"add {get_params_path(model.source.path).name} to the program's directory, or pass --weights PATH"
        yield Finding(f"{weights_text} not checked: params file not found", advice=advice, severity="warning")
    if params and params.has_count_mismatch and params.record_count < len(params.weight_extents):
        yield _report_count_mismatch(params)


def _check_extra_params(context: RuleContext[PaddleModel]) -> Iterator[Finding]:
    """Report extra records or trailing bytes in a combined params file."""
    params = context.model.combined_params
    if params is None or params.record_count < len(params.weight_extents):
        return
    if params.has_count_mismatch:
        yield _report_count_mismatch(params)
    elif params.trailing_byte_count and _find_mismatched_weight(params) is None:
        trailing_bytes_text = format_count(params.trailing_byte_count, "trailing byte")
        yield Finding(f"{params.path.name} has {trailing_bytes_text} after the last weight", advice=PARAMS_ADVICE)


def _report_count_mismatch(params: CombinedParams) -> Finding:
    """Build the finding for a params file whose record count differs from the program's weight count."""
    records_text = format_count(params.record_count, "record")
    weights_text = format_count(len(params.weight_extents), "weight")
    message = f"{params.path.name} has {records_text}, but the program declares {weights_text}"
    weight = _find_mismatched_weight(params)
    if weight is None:
        return Finding(message, advice=PARAMS_ADVICE)
    message += f'; the first mismatch is at "{weight.name}"'
    return Finding(message, weight, weight.name, advice=PARAMS_ADVICE)


def _find_mismatched_weight(params: CombinedParams) -> Weight | None:
    """Return the first weight whose record does not match its declared type, or None."""
    for weight, extent in params.weight_extents:
        if describe_extent_mismatch(weight.tensor, extent):
            return weight
    return None


def _check_batch_norm_statistics(context: RuleContext[PaddleModel]) -> Iterator[Finding]:
    """Report the batch norms whose mean or variance is not the same var as input and as output.

    A ProgramDesc batch norm updates its statistics in place, and Paddle requires that even for inference.
    """
    for op, _ in context.model.find_ops_by_schema(lambda schema: schema.name == "batch_norm"):
        for slot in ("Mean", "Variance"):
            input_name = op.get_input(slot)
            output_name = op.get_output(f"{slot}Out")
            if input_name and output_name and input_name != output_name:
                message = (
                    f'{op} requires the same var for {slot} and {slot}Out, but has "{input_name}" and "{output_name}"'
                )
                yield Finding(message, op, input_name, advice="check whether the op's inputs are swapped")
                break


def _check_pir_result_dtypes(context: RuleContext[PaddleModel]) -> Iterator[Finding]:
    """Report the first used result in each PIR block whose declared dtype differs from the dtype that its op produces.

    PIR selects an op's kernel by the declared dtypes of its operands. Later mismatches follow from the first one.
    """
    if context.model.source.file_type != PIR:
        return
    for inference in context.inference.graph_inferences:
        results = _list_results_with_dtype_attribute(inference.graph)
        if not any(error.is_dtype_error for error in inference.errors):
            results += [(entry.op, entry.name, entry.conflict.inferred.dtype) for entry in inference.conflicts]
        for op, name, actual_dtype in sorted(results, key=lambda result: result[0].index):
            declared_dtype = inference.graph.types[name].dtype
            is_mismatch = actual_dtype and declared_dtype and actual_dtype != declared_dtype
            if is_mismatch and name in inference.dataflow.consumers:
                message = f"{op} produces {actual_dtype}, but its result is declared as {declared_dtype}"
                advice = "correct the declaration or the input dtype; Paddle selects kernels by the declared dtype"
                is_constant = not (op.inputs or op.descriptor.role)
                yield Finding(message, op, name, advice=advice, severity=None if is_constant else "warning")
                break


def _list_results_with_dtype_attribute(graph: Graph) -> list[tuple[Op, str, str | None]]:
    """Return (op, result name, dtype) for each single-result op that has a `dtype` attribute."""
    ops = graph.find_ops(
        lambda descriptor: descriptor.get_attribute("dtype") in DTYPES.values() and len(descriptor.outputs) == 1
    )
    return [(op, op.outputs[0], op.descriptor.get_attribute("dtype")) for op in ops]


CHECKS: dict[str, Check[PaddleModel]] = {
    "undefined-input": _check_undeclared_outputs,
    "missing-weight": _check_missing_params,
    "op-signature": _check_batch_norm_statistics,
    "type-mismatch": _check_pir_result_dtypes,
    "weight-mismatch": _check_extra_params,
}
