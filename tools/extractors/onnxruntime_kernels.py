"""Print the CPU kernels, attributes and input count of each version of each op in the installed onnxruntime."""

import json

from onnxruntime.capi.onnxruntime_pybind11_state import get_all_operator_schema, get_all_opkernel_def

UNBOUNDED_VERSION = 2**31 - 1


def supports_version(kernel, version):
    """Return whether onnxruntime uses `kernel` for the op's `version`. An unbounded range matches only its start."""
    first, last = kernel.version_range
    return version == first if last == UNBOUNDED_VERSION else first <= version <= last


def get_type_constraints(kernel, schema):
    """Return the types that `kernel` accepts, by the slots that share them, such as "in0 out0".

    The key of a kernel's constraint is a type variable or a parameter name.
    """
    params = {f"in{index}": param for index, param in enumerate(schema.inputs)}
    params |= {f"out{index}": param for index, param in enumerate(schema.outputs)}
    types_by_slots = {}
    for key, types in kernel.type_constraints.items():
        slots = [slot for slot, param in params.items() if param.typeStr == key]
        slots = slots or [slot for slot, param in params.items() if param.name == key]
        if slots:
            types_by_slots[" ".join(slots)] = sorted(set(types) & set(params[slots[0]].types))
    return types_by_slots


kernels = {}
ops = {}
for kernel in get_all_opkernel_def():
    if kernel.provider == "CPUExecutionProvider":
        kernels.setdefault((kernel.domain, kernel.op_name), []).append(kernel)
for schema in get_all_operator_schema():
    if "internal" not in schema.domain:
        name = f"{schema.domain}::{schema.name}" if schema.domain else schema.name
        op_kernels = [] if schema.deprecated else kernels.get((schema.domain, schema.name), [])
        kernel_constraints = [
            get_type_constraints(kernel, schema)
            for kernel in op_kernels
            if supports_version(kernel, schema.since_version)
        ]
        ops.setdefault(name, {})[schema.since_version] = {
            "kernels": kernel_constraints,
            "attributes": sorted(schema.attributes),
            "inputs": len(schema.inputs),
        }
print(json.dumps(ops))
