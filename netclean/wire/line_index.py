"""Load a text file into memory, and map byte offsets to line numbers."""

import re
from bisect import bisect_right
from functools import cached_property

from netclean.storage.content import Content
from netclean.util import limits


class LineIndex:
    """The bytes of a text file that is within the limits on length and block count."""

    def __init__(self, content: Content) -> None:
        limits.check_limit(len(content), limits.MAX_TEXT_BYTES, "bytes in a text file")
        self.data = bytes(content)
        block_count = self.data.count(b"{") + self.data.count(b"<")
        limits.check_limit(block_count, limits.MAX_TEXT_BLOCKS, "blocks in a text file")

    @cached_property
    def _line_offsets(self) -> list[int]:
        return [0, *(newline.end() for newline in re.finditer(b"\n", self.data))]

    def find_line_number(self, offset: int) -> int:
        """Return the 1-based number of the line that contains `offset`."""
        return bisect_right(self._line_offsets, offset)
