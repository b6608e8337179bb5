"""Valid TensorFlow models, generated on first use and cached with the runtimes. Each has its own directory."""

from tests.differential.support import export_cached_models, find_models


def prepare_exports():
    """Return small networks by name, which is NETWORK-frozen or NETWORK-saved."""
    return find_models(export_cached_models("tensorflow-exports", "tensorflow", "export_tensorflow.py"), "*model.pb")


def prepare_single_op_models():
    """Return graphs that each exercise one op, by name."""
    directory = export_cached_models("tensorflow-single-ops", "tensorflow", "tensorflow_single_ops.py")
    return find_models(directory, "*model.pb")
