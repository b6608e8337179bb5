"""Value names with markup, terminal escapes and CI commands, which every report must escape."""

from tests.support.builders.caffe2 import build_net
from tests.support.helpers import write_test_file

# Maps each name, as written in a text-format model, to the text that a report must display.
MALICIOUS_NAMES = {
    r"<script>&amp;[/b]]]>": "<script>&amp;[/b]]]>",
    r"a\n::error::%0A": r"a\n::error::%0A",
    r"\033[2J\000\377": r"\x1b[2J\x00\xff",
    r"q\"]\\N{0}[x](y)": r'q"]\N{0}[x](y)',
}


def write_malicious_model():
    """Write a Caffe2 net with one dangling output per malicious name, and return its path."""
    return write_test_file(
        "a,b:c.pbtxt", build_net("y = Relu(x)", inputs="x", outputs=" ".join(["y", *MALICIOUS_NAMES]))
    )
