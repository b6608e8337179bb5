"""The documentation's command examples print what it shows, and its relative links resolve."""

import os
import re
import shlex
import shutil

import pytest

from tests.support.helpers import FIXTURES, ROOT, run_cli

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
CODE_BLOCK_PATTERN = re.compile(r"^```.*?^```$", re.MULTILINE | re.DOTALL)
# A command in a code block, and its output, which ends at the next command or at the end of the block.
EXAMPLE_PATTERN = re.compile(r"^\$ (netclean .*)\n(?:(?!\$ |```).*\n)*", re.MULTILINE)


def read_prose(path):
    """Return the text of a Markdown file without its code blocks."""
    return CODE_BLOCK_PATTERN.sub("", path.read_text(encoding="utf-8"))


def list_anchors(path):
    """Return the anchor that GitHub generates for each heading of a Markdown file."""
    headings = re.findall(r"^#+ (.+)", read_prose(path), re.MULTILINE)
    return [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]


def record_example(match):
    """Run the command of an `EXAMPLE_PATTERN` match, and return it with its actual output."""
    result = run_cli(*shlex.split(match[1])[1:])
    output = (result.out + result.err).replace(os.sep, "/")
    return f"$ {match[1]}\n{output}"


@pytest.mark.parametrize("page", ["README.md", "docs/quickstart.md"])
def test_page_examples_match_actual_output(page, request):
    """Run the page's commands in order, in one copy of fixtures/demo."""
    shutil.copytree(FIXTURES / "demo", ".", dirs_exist_ok=True)
    path = ROOT / page

    actual, example_count = EXAMPLE_PATTERN.subn(record_example, path.read_text(encoding="utf-8"))

    if request.config.getoption("--update"):
        path.write_text(actual, encoding="utf-8", newline="\n")
    assert example_count
    assert actual == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_relative_links_resolve_to_file_and_anchor(page):
    broken_links = []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", read_prose(page)):
        relative_path, _, anchor = link.partition("#")
        target = page.parent / relative_path if relative_path else page
        if not target.exists() or (anchor and anchor not in list_anchors(target)):
            broken_links.append(link)
    assert broken_links == []
