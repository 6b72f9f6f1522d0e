"""`play --json`: one action a line in, the referee's view a line out."""

import json
from collections.abc import Iterator
from typing import IO

from ..rules.actions import Action, Json, Refusal
from ..rules.kinds import Game

MAX_LINE_BYTES = 65_536


def referee(game: Game, lines: IO[bytes], out: IO[str]) -> None:
    def send(message: Json) -> None:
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
        raise Refusal("malformed", f"A line may be {MAX_LINE_BYTES} bytes at most.")
    try:
        action: Action = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise Refusal("malformed", "That line is not JSON.") from None
    return action
