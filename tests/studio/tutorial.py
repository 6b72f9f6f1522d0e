"""A tutorial, to be followed block by block: its commands, its YAML, and its steps in Chromium."""

import re
import shlex
import subprocess
import sys

from tests.kit.manual import ROOT
from tests.kit.players import button
from tests.studio.running import save


class Tutorial:
    def __init__(self, name):
        self.text = (ROOT / "docs" / name).read_text("utf-8")
        self.blocks = re.findall(r"^```(\w+)\n(.*?)^```", self.text, re.M | re.S)

    def next(self, language):
        found, block = self.blocks.pop(0)
        assert found == language
        return block

    def run(self, status=0):
        for line in self.next("sh").splitlines():
            done = subprocess.run([sys.executable, "-m", *shlex.split(line)], capture_output=True, text=True)
            assert done.returncode == status, done.stdout + done.stderr
        if self.blocks and self.blocks[0][0] == "text":
            assert self.next("text").strip() in done.stdout

    def start(self, server, command):
        program, written, *arguments = shlex.split(self.next("console"))
        assert (program, written) == ("taledeck", command)
        return server(*arguments)

    def patch(self, file):
        lines = self.next("diff").splitlines(keepends=True)
        save(file, *("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-"))

    def press(self, page, *names):
        for name in names:
            assert f"**{name}**" in self.text
            button(page, re.compile(f"^ ?{name}")).last.click()


def verdict(page):
    return page.locator("#findings h2")
