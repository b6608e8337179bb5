"""Chooses the Authorization header of an HTTP request. Explicit credentials take precedence over .netrc."""

import base64
import netrc
import os
import re
from urllib.parse import unquote_to_bytes, urlsplit

_SIGNATURE_PARAMETER = re.compile(r"(?i)(?:^|&)[\w-]*(?:sig|signature|token)=")


def build_auth_headers(url: str, *, is_redirect: bool = False) -> dict[str, str]:
    """Return the Authorization header for the credentials in `url`, or else for its host's .netrc entry, or {}.

    A signed URL gets no .netrc entry. If `is_redirect` is true, the "default" entry of .netrc is not used.
    """
    parts = urlsplit(url)
    if parts.username or parts.password:
        return _build_basic_auth(unquote_to_bytes(parts.username or ""), unquote_to_bytes(parts.password or ""))
    if _SIGNATURE_PARAMETER.search(parts.query):
        return {}
    entries = _read_netrc()
    entry = entries.get(parts.hostname or "")
    if entry is None and not is_redirect:
        entry = entries.get("default")
    if entry is None:
        return {}
    login, account, password = entry
    return _build_basic_auth((login or account or "").encode(), (password or "").encode())


def _build_basic_auth(user: bytes, password: bytes) -> dict[str, str]:
    return {"Authorization": f"Basic {base64.b64encode(user + b':' + password).decode()}"}


def _read_netrc() -> dict[str, tuple[str, str, str]]:
    """Return the entries by host. A missing or malformed file has none."""
    for path in [os.environ["NETRC"]] if "NETRC" in os.environ else ["~/.netrc", "~/_netrc"]:
        try:
            return netrc.netrc(os.path.expanduser(path)).hosts
        except OSError, ValueError, netrc.NetrcParseError:
            continue
    return {}
