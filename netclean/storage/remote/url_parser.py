"""Validates a URL, and separates its credentials from the path that reports show."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

lazy from huggingface_hub.errors import HfUriError
lazy from huggingface_hub.utils import parse_hf_uri  # type: ignore[attr-defined]

from netclean.errors import UsageError
from netclean.storage.urls import Url, redact_urls
from netclean.util.text import format_list

HTTP_SCHEMES = ("https", "http")
OBJECT_STORE_SCHEMES = ("s3", "gs", "az")
_SCHEMES = (*HTTP_SCHEMES, *OBJECT_STORE_SCHEMES, "hf")


class ParsedUrl(NamedTuple):
    scheme: str
    url: Url
    root: Url  # no path outside this directory is read
    raw_url: str  # includes the credentials and the query


def parse_url(raw_url: str) -> ParsedUrl:
    """Parse `raw_url`, or raise a UsageError that contains none of its credentials."""
    scheme, _, location = raw_url.partition("://")
    scheme = scheme.lower()
    try:
        if scheme not in _SCHEMES:
            raise ValueError(f"unsupported scheme; supported schemes: {format_list(f'{name}://' for name in _SCHEMES)}")
        url, root = _parse_http_url(scheme, raw_url) if scheme in HTTP_SCHEMES else _parse_store_url(scheme, location)
        if ".." in url.parts:
            raise ValueError('the path must not contain ".."')
    except ValueError as error:
        # In a malformed URL, any "@" may terminate a password.
        display_url = redact_urls(f"{scheme}://{re.sub('^[^@]*:.*@', '', location)}")
        raise UsageError(f"{display_url}: {error}") from None
    return ParsedUrl(scheme, url, root, raw_url)


def _parse_http_url(scheme: str, raw_url: str) -> tuple[Url, Url]:
    """Return the URL without credentials or query, and its directory. Raise ValueError for an invalid host."""
    try:
        parts = urlsplit(raw_url)
        is_valid = parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid:
        raise ValueError("the URL has no valid host and port")
    segments = [unquote(segment).replace("/", "%2F") for segment in parts.path.split("/") if segment]
    url = Url(f"{scheme}:/{parts.netloc.rpartition('@')[2]}/{'/'.join(segments)}")
    return url, url.parent if segments and not parts.path.endswith("/") else url


def _parse_store_url(scheme: str, location: str) -> tuple[Url, Url]:
    """Return the URL and the root of its bucket or Hub repository. Raise ValueError if `location` is invalid."""
    authority = location.partition("/")[0]
    if "?" in location or "@" in authority or ":" in authority:
        raise ValueError(
            "credentials in the URL are not supported; set them in the environment, or use a signed https:// URL"
        )
    url = Url(f"{scheme}:/{location}")
    if scheme == "hf":
        return url, _get_repository_root(url)
    if not re.fullmatch(r"\w[\w.-]*", authority):
        raise ValueError("the URL has no bucket name")
    return url, Url(f"{scheme}:/{authority}")


def _get_repository_root(url: Url) -> Url:
    try:
        uri = parse_hf_uri(str(url))
    except HfUriError:
        raise ValueError("expected hf://org/repo[@revision][/path], or hf://datasets/org/repo") from None
    if uri.is_bucket:
        raise ValueError("Hub buckets are not supported; expected a Hub repository")
    return (url, *url.parents)[len(PurePosixPath(uri.path_in_repo).parts)]
