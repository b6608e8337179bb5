"""An ONNX model whose Reshape op can constrain the batch dimension."""

from tests.support.builders.onnx import build_onnx_model


def build_reshape_model(batch_dim, target_batch_dim):
    """Return a text model that reshapes an input [`batch_dim`, 8] to [`target_batch_dim`, 2, 4]."""
    return build_onnx_model(
        "y = Reshape(x, s)", inputs=f"x:{batch_dim}x8", outputs="y:?x?x?", weights=f"s={target_batch_dim},2,4"
    )
