"""Windows assumes a code page, where others assume UTF-8."""

import ast
import io
import os
import subprocess
import sys

import pytest
from rich.console import Console

from taledeck.terminal.screen import Screen
from tests.kit.manual import ROOT


def on_a_pipe(*words, language):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252", "TALEDECK_LANGUAGE": language}
    done = subprocess.run([sys.executable, "-m", "taledeck", *words], env=environment, capture_output=True)
    return (done.stdout + done.stderr).decode("cp1252")


def test_our_signs_have_stand_ins_on_a_cp1252_pipe(tmp_path):
    shown = on_a_pipe("simulate", "soup", "--games", "5", language="fr")
    assert "###" in shown and "?" not in shown and "\\u" not in shown
    assert "?ód?" in on_a_pipe("check", tmp_path / "Łódź", language="en")


@pytest.mark.parametrize("is_legacy", [False, True])
def test_a_hand_is_cleared_by_a_means_that_the_console_knows(monkeypatch, is_legacy):
    screen, commands, shown = Screen(), [], io.StringIO()
    shown.isatty = lambda: True
    screen._console = Console(file=shown, legacy_windows=is_legacy, force_terminal=True)
    monkeypatch.setattr(os, "system", commands.append)
    screen.clear()
    assert (commands, "\x1b[3J" in shown.getvalue()) == ((["cls"], False) if is_legacy else ([], True))


def assumes_an_encoding(call):
    name = getattr(call.func, "attr", getattr(call.func, "id", ""))
    keywords = {keyword.arg for keyword in call.keywords}
    if "encoding" in keywords:
        return False
    if name in ("read_text", "write_text") and isinstance(call.func, ast.Attribute):
        return len(call.args) <= (name == "write_text") and ast.unparse(call.func.value) != "formatter"
    if name in ("open", "fdopen"):
        modes = [word.value for word in call.args if isinstance(word, ast.Constant)]
        is_path = ast.unparse(call.func).endswith(("file.open", "path.open", ").open")) and not call.args
        return is_path or any(mode in ("r", "w", "a", "x") for mode in modes)
    return name in ("run", "Popen", "check_output") and "text" in keywords


def test_no_text_is_read_or_written_in_the_system_s_code_page():
    found = [
        f"{file.name}:{node.lineno}"
        for file in ROOT.glob("src/**/*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and assumes_an_encoding(node)
    ]
    assert found == []
