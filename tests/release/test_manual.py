"""The manual's examples run, and its links lead somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.kit.manual import PAGES, ROOT, blocks
from tests.kit.systems import needs_shell

WITH_EXAMPLES = ("README.md", "docs/python.md")


def without_code(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", without_code(page), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    links = re.findall(r'\]\((?!https?:)([^)]+)\)|src="([^"]+)"', without_code(page))
    for path, _, anchor in ("".join(link).partition("#") for link in links):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.parametrize("code", [code for page in WITH_EXAMPLES for code in blocks(page, "python")])
def test_python_examples_run(code):
    exec(code, {})


@pytest.mark.parametrize("script", [script for page in WITH_EXAMPLES for script in blocks(page, "sh")])
@needs_shell
def test_shell_examples_run(script, tmp_path):
    """`./run` is `taledeck`. Those that wait for a person are written as `console`, and tested elsewhere."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = ["sh", "-ec", script.replace("./run ", "taledeck ")]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"PATH": path}, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
