"""The format registry. Each format is a package that defines one subclass of `Format`."""

from netclean.formats.base import AnyFormat
from netclean.formats.caffe2 import Caffe2Format
from netclean.formats.gguf import GgufFormat
from netclean.formats.onnx import OnnxFormat
from netclean.formats.paddle import PaddleFormat
from netclean.formats.safetensors import SafetensorsFormat
from netclean.formats.tensorflow import TensorFlowFormat

# In sniffing order: formats with a magic number first, and Caffe2, whose files are the least distinctive, last.
_SNIFFING_ORDER: list[AnyFormat] = [
    GgufFormat(),
    SafetensorsFormat(),
    OnnxFormat(),
    TensorFlowFormat(),
    PaddleFormat(),
    Caffe2Format(),
]

FORMATS = {format.name: format for format in _SNIFFING_ORDER}
FORMATS_BY_CATALOG = {catalog: format for format in _SNIFFING_ORDER for catalog in format.catalogs}
