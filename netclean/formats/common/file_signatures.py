"""Identify the content that a failed download or a wrong file name puts where a weights file is expected."""

import re

_DESCRIPTIONS_BY_SIGNATURE = {
    rb"(?is)(\xef\xbb\xbf)?\s*<(!doctype|html|head|\?xml|!--)": "is an HTML page, probably from a failed download",
    rb"PK\x03\x04": "is a zip archive, possibly from torch.save",
    rb"\x80[\x02-\x05](\x8a\x0a|\x95|c[a-z_]{4})": "is a pickle file",
    rb"\0+\Z": "starts with only zero bytes, probably from an incomplete download",
    rb"lmgg|fmgg|tjgg": "is in a legacy GGML format that predates GGUF",
    rb"[\t\r\n -~]{9,}\Z": "is plain text, possibly a server's error message",
    rb"\Z": "is empty",
}


def describe_file_signature(head: bytes) -> str | None:
    """Return the type of a file that starts with `head`, as a phrase to append to its name, or None if unknown."""
    for signature, description in _DESCRIPTIONS_BY_SIGNATURE.items():
        if re.match(signature, head):
            return description
    return None
