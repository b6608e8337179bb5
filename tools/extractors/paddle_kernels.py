"""Print the dtypes of each op's default CPU kernels in the installed Paddle, for the "paddle" and "pir" catalogs."""

import json
import re

try:
    from paddle.base import core
except ImportError:
    from paddle.fluid import core

DTYPES_BY_CPP_TYPE = {
    "float": "float32",
    "double": "float64",
    "int": "int32",
    "complex<float>": "complex64",
    "complex<double>": "complex128",
}


def parse_kernel_dtype(kernel):
    """Return the dtype in the description string `kernel`."""
    name = re.search(r"data_type\[(?:.*?::)*(.*?)\]", kernel)[1]
    return DTYPES_BY_CPP_TYPE.get(name, re.sub("_t$", "", name))


kernels_by_op = core._get_all_register_op_kernels()
phi_kernels = core._get_registered_phi_kernels("function") if hasattr(core, "_get_registered_phi_kernels") else {}
dtypes_by_catalog = {
    "paddle": {
        op: [parse_kernel_dtype(kernel) for kernel in kernels if "PLAIN" in kernel]
        for op, kernels in kernels_by_op.items()
    },
    "pir": {name: re.findall(r"\(CPU, [^,]*, (\w+)\)", " ".join(kernels)) for name, kernels in phi_kernels.items()},
}
print(json.dumps(dtypes_by_catalog))
