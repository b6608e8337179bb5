"""Validate the Caffe2-only constraints of an op: argument groups and in-place execution."""

from collections.abc import Iterator
from itertools import product

from netclean.formats.caffe2.descriptors import Caffe2Descriptor
from netclean.formats.caffe2.schema_extensions import get_extensions
from netclean.ir.graph import Op, OpDescriptor
from netclean.util.text import format_list

_MAX_IN_PLACE_OPERANDS = 8  # the catalog has the in-place pairs of only this many inputs and outputs


def list_argument_errors(descriptor: OpDescriptor) -> list[str]:
    """Return the conflicting and the missing arguments, each as a phrase to append to the op's name."""
    errors = []
    if isinstance(descriptor, Caffe2Descriptor):
        errors += [f'has conflicting values for argument "{name}"' for name in descriptor.conflicting_arguments]
    groups = get_extensions(descriptor.schema).any_of if descriptor.schema else []
    has_complete_group = any(all(_is_set(descriptor, name) for name in group) for group in groups)
    if groups and not has_complete_group:
        alternatives = (" with ".join(f'"{name}"' for name in group) for group in groups)
        errors.append(f"requires {format_list(alternatives, conjunction='or')}")
    return errors


def _is_set(descriptor: OpDescriptor, name: str) -> bool:
    """Return whether the op has the input `name`, or an attribute `name` that is neither zero nor empty."""
    if name in descriptor.inputs:
        return True
    return name in descriptor.attributes and descriptor.attributes[name].value not in (0, ())


def has_in_place_constraints(descriptor: OpDescriptor) -> bool:
    """Return whether the schema restricts or requires the use of one blob as both input and output."""
    if descriptor.schema is None:
        return False
    extensions = get_extensions(descriptor.schema)
    return extensions.allowed_in_place is not None or bool(extensions.required_in_place)


def may_violate_in_place_constraints(op: Op) -> bool:
    """Return whether `op` runs in place or is required to. This is a fast filter for `iter_in_place_errors`."""
    if op.descriptor.schema and get_extensions(op.descriptor.schema).required_in_place:
        return True
    return not set(op.outputs).isdisjoint(op.inputs)


def iter_in_place_errors(op: Op) -> Iterator[str]:
    """Yield each in-place constraint that `op` violates, as a phrase to append to the op's name."""
    if op.descriptor.schema is None:
        return
    extensions = get_extensions(op.descriptor.schema)
    inputs = enumerate(op.inputs[:_MAX_IN_PLACE_OPERANDS])
    outputs = enumerate(op.outputs[:_MAX_IN_PLACE_OPERANDS])
    for (input_index, input_name), (output_index, output_name) in product(inputs, outputs):
        index_pair = (input_index, output_index)
        if input_name != output_name:
            if index_pair in extensions.required_in_place:
                yield f'must run in place, but has output "{output_name}" (expected "{input_name}")'
        elif extensions.allowed_in_place is not None and index_pair not in extensions.allowed_in_place:
            yield f'cannot run in place on "{input_name}"'
