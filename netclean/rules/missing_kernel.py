"""The `--target` release has no CPU kernel for an op's version, dtypes or attribute values.

The model is valid, but that release cannot load it, and the runtime's error often omits the unsupported dtype. Examples
in onnxruntime are a `Conv` on float64 and an `LSTM` with `layout=1`.

The finding names the unsupported feature and the releases that support it. The rule accounts for the casts that
onnxruntime inserts around float16 ops, and for ops that onnxruntime expands into their function bodies. A
runtime-specific op that has no CPU kernel in any release is intended for other hardware, and is only a warning.

If onnxruntime has a kernel for a similar dtype, the fix casts the inputs to that dtype and casts the results back. The
fix is unsafe, because rounding differs, and a narrower dtype loses range or precision.
"""

from netclean.diagnostics import Severity

SEVERITY: Severity = "error"
