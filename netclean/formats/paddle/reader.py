"""Selects the reader for a ProgramDesc or a PIR program."""

from netclean.formats.paddle.model import PaddleModel
from netclean.formats.paddle.sniffing import PIR
from netclean.ir.model import ModelSource
lazy from netclean.formats.paddle import pir, program_desc


def read_model(source: ModelSource) -> PaddleModel:
    return pir.read_model(source) if source.file_type == PIR else program_desc.read_model(source)
