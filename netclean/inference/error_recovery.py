"""Selects the input that most likely causes an op's error, and corrects it so that the error does not cascade."""

from collections import Counter
from collections.abc import Mapping

from netclean.inference.abstract_value import UNKNOWN, AbstractValue
from netclean.inference.cache import InferenceCache
from netclean.inference.context import DtypeError, InferenceContext, InferenceError
from netclean.inference.graph_inference import GraphInference, LayoutMismatch, OpError
from netclean.inference.layout_mismatch import list_layout_candidates
from netclean.inference.op_inference import OpInference, OpInferrer
from netclean.inference.shapes import get_rule_traits
from netclean.ir.graph import Op

_MAX_SMALL_CONSTANT_ELEMENTS = 8  # the dtype of such a constant says little about the model's precision


class ErrorRecovery:
    """Recovers from the errors in one graph. `infer_op` repeats the inference of an op with corrected inputs."""

    def __init__(self, graph_inference: GraphInference, cache: InferenceCache, infer_op: OpInferrer) -> None:
        graph = graph_inference.graph
        self._graph_inference = graph_inference
        self._traits = graph.traits
        self._provenance = cache.provenance
        self._fixed_layout_ops = cache.fixed_layout_ops
        self._infer_op = infer_op
        self._dtype_counts = Counter(port.tensor.dtype for port in (*graph.inputs, *graph.outputs))
        for weight in graph.weights:
            if (weight.tensor.element_count or 0) > _MAX_SMALL_CONSTANT_ELEMENTS:
                self._dtype_counts[weight.tensor.dtype] += 1

    def recover_from_error(self, op: Op, failed: OpInference, error: InferenceError) -> tuple[OpError, OpInference]:
        """Return the error to report for `op`, and the result that replaces `failed`, which may be `failed` itself."""
        if op.graphs or op.descriptor.functions:
            return OpError(op, error), failed
        if isinstance(error, DtypeError):
            return self._recover_dtypes(op, failed, error)
        if op in self._fixed_layout_ops:
            return OpError(op, error), failed
        for candidate in list_layout_candidates(InferenceContext(failed.descriptor, failed.inputs, self._traits)):
            index = candidate.input_index
            transposed = AbstractValue(failed.inputs[index].dtype, candidate.transposed_shape)
            # With an implicit group count, too many layouts would match by coincidence.
            retried = self._retry_inference(failed, {index: transposed}, any_groups=False)
            if retried.error is None and self._is_layout_plausible(op, candidate):
                return OpError(op, error, layout_mismatch=candidate), retried
        return OpError(op, error), failed

    def _retry_inference(
        self, failed: OpInference, replacements: Mapping[int, AbstractValue], **arguments: object
    ) -> OpInference:
        """Infer the op again with `replacements`, by input index, and with the shape rule's `arguments` overridden."""
        inputs = [replacements.get(index, value) for index, value in enumerate(failed.inputs)]
        context = InferenceContext(failed.descriptor, inputs, self._traits)
        return self._infer_op(context.replace_arguments(**arguments))

    def _is_layout_plausible(self, op: Op, candidate: LayoutMismatch) -> bool:
        """Return whether the input's producer could supply the other layout: a weight must be stored, not computed."""
        value = self._provenance.trace_value(self._graph_inference, op.inputs[candidate.input_index], op)
        if candidate.is_weight:
            source = self._provenance.find_copy_source(value)
            producer = source.producer
            if isinstance(producer, Op) and (
                not producer.inputs or get_rule_traits(producer.descriptor).reads_variable
            ):
                return True
            return source.is_constant
        producer = self._provenance.find_layout_source(value).producer
        if isinstance(producer, Op) and get_rule_traits(producer.descriptor).declares_layout:
            return self._is_channels_last(op) != self._is_channels_last(producer)
        return True

    def _is_channels_last(self, op: Op) -> bool:
        return InferenceContext(op.descriptor, [UNKNOWN] * len(op.descriptor.inputs), self._traits).is_channels_last

    def _recover_dtypes(self, op: Op, failed: OpInference, error: DtypeError) -> tuple[OpError, OpInference]:
        """Correct the inputs' dtypes, one group of inputs at a time, until no group has a new error."""
        expected_dtypes: dict[int, str | None] = {}
        retried = failed
        while isinstance(retried.error, DtypeError):
            indices = retried.error.input_indices
            if not expected_dtypes.keys().isdisjoint(indices):
                break
            dtype = self._select_dtype(op, retried, retried.error)
            replacements = {
                index: _replace_dtype(retried.inputs[index], dtype)
                for index in indices
                if retried.inputs[index].dtype != dtype
            }
            if not replacements:
                break
            expected_dtypes.update(dict.fromkeys(replacements, dtype))
            retried = self._retry_inference(retried, replacements)
        return OpError(op, error, expected_dtypes), OpInference(failed.descriptor, failed.inputs, retried.outputs)

    def _select_dtype(self, op: Op, failed: OpInference, error: DtypeError) -> str | None:
        """Return the dtype that the inputs in `error` most likely should have, or None if none of theirs is allowed.

        The order of preference is the declared dtype of an output, the graph's most frequent float dtype, the dtype of
        an input that is not constant, and int64.
        """
        allowed_dtypes = error.allowed_dtypes
        if len(allowed_dtypes) == 1:
            return allowed_dtypes[0]
        graph_inference = self._graph_inference
        declared_dtypes = {graph_inference.declared_values.get(name, UNKNOWN).dtype for name in op.outputs}
        input_dtypes = {index: failed.inputs[index].dtype or "" for index in error.input_indices}
        are_all_floats = all("float" in dtype for dtype in input_dtypes.values())

        def compute_score(index: int) -> tuple[bool, int, bool, bool]:
            dtype = input_dtypes[index]
            value = self._provenance.trace_value(graph_inference, op.inputs[index], op)
            is_constant = self._provenance.find_dtype_source(value).is_constant
            frequency = self._dtype_counts[dtype] if are_all_floats else 0
            return dtype in declared_dtypes, frequency, not is_constant, dtype == "int64"

        candidates = [index for index, dtype in input_dtypes.items() if not allowed_dtypes or dtype in allowed_dtypes]
        return input_dtypes[max(candidates, key=compute_score)] if candidates else None


def _replace_dtype(value: AbstractValue, dtype: str | None) -> AbstractValue:
    """Return `value` with `dtype`. Its elements are kept only from one integer dtype to another."""
    are_integers = "int" in (value.dtype or "") and "int" in (dtype or "")
    return AbstractValue(dtype, value.dims, value.elements if are_integers else None)
