"""Every (architecture, mode) pair for which netclean has a GGUF tensor layout."""

from netclean.formats.gguf.architectures import load_architecture_table

LAYOUTS = [
    (architecture, mode) for architecture, modes in load_architecture_table()["layouts"].items() for mode in modes
]
