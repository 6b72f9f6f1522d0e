"""`play --json`: one action a line in, the referee's view a line out. It is English in any locale."""

import json
from collections.abc import Iterator, Mapping
from typing import IO

from ..rules.actions import Action, Refusal
from ..rules.kind import Game
from ..words import Message

MAX_LINE_BYTES = 65_536


def referee(game: Game, lines: IO[bytes], out: IO[str]) -> None:
    def send(message: Mapping[str, object]) -> None:
        out.write(json.dumps(message) + "\n")
        out.flush()

    send(game.referee_view())
    for line in _bounded(lines):
        try:
            game = game.apply(_action(line))
            send(game.referee_view())
        except Refusal as refusal:
            send({"error": refusal.message})


def _bounded(lines: IO[bytes]) -> Iterator[bytes]:
    """Each line, cut just past the limit, so that an endless one fills no memory."""
    while line := lines.readline(MAX_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = lines.readline(MAX_LINE_BYTES)
        yield line


def _action(line: bytes) -> Action:
    if len(line) > MAX_LINE_BYTES:
        raise Refusal("malformed", Message("terminal.protocol.too-long", most=MAX_LINE_BYTES))
    try:
        action: Action = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise Refusal("malformed", Message("terminal.protocol.not-json")) from None
    return action
