"""With `--read-weights`: a weight contains NaN or infinity, a scale is not positive, or stored data is corrupt.

The model loads but produces incorrect results. The usual causes are a training run that diverged, an overflow in a
float16 conversion, and an interrupted download into a preallocated file. A checksum mismatch is an error, because
TensorFlow rejects the model.

There is no fix. Download or export the model again. Infinity in a mask or a small constant is reported only if an op
multiplies that tensor. A run of zeros in a matrix is reported if it spans at least 4 KiB and two rows, and either
starts or ends inside a row or covers a quarter of the matrix. Block-quantized tensors are searched only for zeros, and
sparse tensors are skipped.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from netclean.analysis.data_sizes import list_attribute_tensors
from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.ir.graph import Op, OpDescriptor, Weight
from netclean.ir.model import Model
from netclean.ir.tensor import StoredTensor
from netclean.util.text import format_bytes, format_remainder
lazy from netclean.analysis.tensor_statistics import TensorStatistics
lazy from netclean.inference.shapes import get_rule_traits

SEVERITY: Severity = "warning"
_MAX_SMALL_CONSTANT_ELEMENTS = 8  # a bound or a fill value, which may be infinite
_MAX_DETAIL_COUNT = 8
_ZERO_INITIALIZED_NAME = "lora_B"  # the second factor of a LoRA adapter
_ADVICE = "download or export the model again"


class _NamedTensor(NamedTuple):
    location: Weight | Op
    display_name: str
    value_name: str  # the name by which ops refer to it
    stored_tensor: Weight | StoredTensor


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    uses = _WeightUses(context.dataflows)
    tensors = list(_iter_tensors(context.model))
    total_byte_count = sum(tensor.stored_tensor.tensor.byte_count or 0 for tensor in tensors)
    report_progress = _create_progress_callback(context.model, total_byte_count)
    findings_by_category: dict[str, list[Finding]] = defaultdict(list)
    for tensor in tensors:
        data = tensor.stored_tensor.read_data()
        if data is None:
            continue
        tensor_type = tensor.stored_tensor.tensor
        statistics = TensorStatistics(tensor_type, data, tensor.value_name in uses.scale_names, report_progress)
        if tensor_type.byte_count not in (None, statistics.byte_count):  # the data does not match the declared type
            continue
        name = tensor.display_name
        for category, description in _iter_defects(tensor, statistics, uses):
            finding = Finding(f'"{name}" {description}', tensor.location, name, advice=_ADVICE)
            findings_by_category[category].append(finding)
    for category, findings in findings_by_category.items():
        enabled = [finding for finding in findings if context.options.is_rule_enabled("weight-values", finding.value)]
        if enabled:
            yield _merge_findings(enabled)._replace(severity="error" if category == "checksum" else None)


def _merge_findings(findings: list[Finding]) -> Finding:
    """Return the first of `findings`, with a count of the others and their first messages as its details."""
    first, *remaining = findings
    details = [finding.message for finding in remaining[:_MAX_DETAIL_COUNT]]
    return first._replace(message=first.message + format_remainder(len(remaining), "weight"), details=details)


def _iter_tensors(model: Model) -> Iterator[_NamedTensor]:
    """Yield every weight and every tensor attribute. A weight that several graphs share is yielded once."""
    seen_keys = set()
    for graph in model.list_all_graphs():
        for weight in graph.weights:
            key = weight.graph, weight.field_path or weight.name
            if key not in seen_keys:
                seen_keys.add(key)
                yield _NamedTensor(weight, weight.name, weight.value, weight)
        for op in graph.find_ops(lambda descriptor: descriptor.outputs and list_attribute_tensors(descriptor)):
            for stored_tensor in list_attribute_tensors(op.descriptor):
                yield _NamedTensor(op, op.outputs[0], op.outputs[0], stored_tensor)


def _create_progress_callback(model: Model, total_byte_count: int) -> Callable[[int], None]:
    """Return a callback that takes the size of each chunk read, and reports the completed fraction."""
    completed_byte_count = 0

    def report_progress(byte_count: int) -> None:
        nonlocal completed_byte_count
        completed_byte_count += byte_count
        model.source.report_progress(completed_byte_count / max(total_byte_count, completed_byte_count))

    return report_progress


def _iter_defects(tensor: _NamedTensor, statistics: TensorStatistics, uses: _WeightUses) -> Iterator[tuple[str, str]]:
    """Yield the category of each defect in `tensor`, and a description that follows the tensor's name in a message."""
    element_count = tensor.stored_tensor.tensor.element_count or 0

    def format_share(count: int) -> str:
        return "" if element_count == 1 else f" in {count:,} of {element_count:,} elements"

    if not statistics.is_intact:
        yield "checksum", f"({format_bytes(statistics.byte_count)}) does not match its stored checksum"
        return
    if statistics.nan_count:
        yield "nan", f"contains NaN{format_share(statistics.nan_count)}"
    if statistics.infinity_count:
        description = f"contains infinity{format_share(statistics.infinity_count)}"
        if op := uses.multiplying_ops.get(tensor.value_name):
            yield "infinity", f"{description} and is multiplied by {op}"
        elif not statistics.is_mask and element_count > _MAX_SMALL_CONSTANT_ELEMENTS:
            yield "infinity", description
    if statistics.non_positive_count:
        yield "scale", f"is a quantization scale but is zero or negative{format_share(statistics.non_positive_count)}"
    zeroed_byte_count = statistics.zeroed_byte_count
    if not zeroed_byte_count or _ZERO_INITIALIZED_NAME in tensor.display_name:
        return
    if tensor.value_name not in uses.non_weight_operands:
        total_size = format_bytes(statistics.byte_count)
        zeroed_size = "all" if zeroed_byte_count == statistics.byte_count else format_bytes(zeroed_byte_count)
        yield "zeros", f"is zero-filled in {zeroed_size} of its {total_size}; a download may have been interrupted"


def _is_multiplication(descriptor: OpDescriptor) -> bool:
    if get_rule_traits(descriptor).multiplies:
        return True
    return descriptor.schema is not None and descriptor.schema.shape.get("operation") == "multiply"


def _is_weight_consumer(descriptor: OpDescriptor) -> bool:
    """Return whether the op is a matrix product, a convolution or another op that typically reads trained weights."""
    traits = get_rule_traits(descriptor)
    return traits.multiplies or traits.consumes_weights


class _WeightUses:
    """Classifies values by how the model's ops use them."""

    def __init__(self, dataflows: list[Dataflow]) -> None:
        self._ops = [*dataflow.graph.ops for dataflow in dataflows]

    @cached_property
    def scale_names(self) -> set[str]:
        """The quantization scales that must be positive. Blockwise scales are signed, so they are excluded."""
        names: set[str] = set()
        for op in self._ops:
            schema = op.descriptor.schema
            if schema and schema.scales and not op.descriptor.get_attribute("block_size"):
                names.update(filter(None, map(op.get_input, schema.scales)))
        return names

    @cached_property
    def multiplying_ops(self) -> dict[str, Op]:
        """For each value that is multiplied, an op that multiplies it."""
        return self._find_consumers(_is_multiplication)

    @cached_property
    def non_weight_operands(self) -> set[str]:
        """The values that ops use, but never as a weight. A state, a mask or a buffer may be all zeros."""
        return self._find_consumers(lambda descriptor: True).keys() - self._find_consumers(_is_weight_consumer)

    def _find_consumers(self, predicate: Callable[[OpDescriptor], bool]) -> dict[str, Op]:
        """Map each value to an op that satisfies `predicate` and uses it, directly or through data-movement ops."""
        consumers: dict[str, Op] = {}
        sources_by_name: dict[str, list[str]] = defaultdict(list)
        for op in reversed(self._ops):
            if get_rule_traits(op.descriptor).moves_data:
                for name in op.outputs:
                    sources_by_name[name] += op.inputs[:1]
            elif predicate(op.descriptor):
                consumers.update(dict.fromkeys(op.inputs, op))
        pending_names = list(consumers)
        while pending_names:
            name = pending_names.pop()
            for source in sources_by_name[name]:
                if source not in consumers:
                    consumers[source] = consumers[name]
                    pending_names.append(source)
        return consumers
