"""Quotes the words of a command that we suggest, for this system's shell."""

import os
import re
import shlex


def shell_word(word: str) -> str:
    if os.name != "nt":
        return shlex.quote(word)
    # cmd, PowerShell and Git Bash all read double quotes, and no file's name there can hold one.
    return word if re.fullmatch(r"[\w.:/-]+", word) else '"' + word.rstrip("\\") + '"'
