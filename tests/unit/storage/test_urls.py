"""URL parsing and redaction, which need no server."""

import os
import pickle

import pytest

from netclean.errors import UsageError
from netclean.storage.locator import parse_path_argument, to_absolute_path
from netclean.storage.remote.url_parser import parse_url
from netclean.storage.urls import is_url


@pytest.mark.parametrize("text", ["s3://bucket/m.onnx", "https://example.com/a/m.onnx", "hf://org/repo@v1/m.onnx"])
def test_url_converted_to_string_keeps_scheme(text):
    url = pickle.loads(pickle.dumps(parse_path_argument(text)))
    assert (os.fspath(url), to_absolute_path(url), url.as_posix(), is_url(url.parent)) == (text, text, text, True)


@pytest.mark.parametrize(
    "root",
    ["hf://org/repo", "hf://models/org/repo@v1", "hf://spaces/org/repo@a%2Fb", "hf://org/repo@refs/convert/onnx"],
)
@pytest.mark.parametrize("suffix", ["", "/", "/a@1//./m.onnx"])
def test_parse_url_for_hub_finds_repository_root(root, suffix):
    assert str(parse_url(root + suffix).root) == root


def test_parse_url_for_hub_bucket_raises():
    with pytest.raises(UsageError, match="Hub buckets are not supported"):
        parse_url("hf://buckets/org/name/m.onnx")


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("HTTPS://user:secret@host:8/a%20b/m.onnx?sig=secret#secret", "https://host:8/a b/m.onnx"),
        ("http://host/models%2Fm.onnx", "http://host/models%2Fm.onnx"),
        ("hf://org/repo@refs/pr/1/onnx/", "hf://org/repo@refs/pr/1/onnx"),
        ("s3://bucket/a#b%20", "s3://bucket/a#b%20"),
    ],
)
def test_url_path_omits_secrets(url, expected):
    assert str(parse_path_argument(url)) == expected


@pytest.mark.parametrize(
    ("url", "expected_message"),
    [
        ("ftp://user:secret@host/m", "supported schemes: https://"),
        ("s3://key:sec/secret@bucket/m", "credentials in the URL are not supported"),
        ("az://container/m?sig=secret", "credentials in the URL are not supported"),
        ("https://user:secret/x@host/m", "no valid host"),
        ("https://host/a/../m?secret", 'must not contain ".."'),
        ("hf://org", "hf://org/repo"),
        ("gs://", "no bucket"),
    ],
)
def test_invalid_url_error_omits_secrets(url, expected_message):
    with pytest.raises(UsageError, match=expected_message) as caught:
        parse_path_argument(url)
    assert "secret" not in str(caught.value)
