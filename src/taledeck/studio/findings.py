"""What `check` says of the open deck, with each problem set among its source lines."""

import json
from contextlib import suppress

from ..analysis.check import malformed
from ..decks.problems import DeckError, quoted
from ..rules.actions import Json
from ..words import Message
from .commands import taledeck
from .reading import Reading

_LINES_ROUND = 2
_LONGEST_LINE = 300


def unread(reading: Reading) -> Json:
    """For a deck that does not play."""
    return _placed({**malformed(DeckError(reading.problems)).as_json()}, reading)


async def checked(reading: Reading, file: str) -> Json:
    """In a process of its own: a long search never slows the preview, and the next save can end it."""
    async with taledeck("check", "--json", "--", file) as process:
        output, errors = await process.communicate()
    with suppress(ValueError):
        return _placed(json.loads(output), reading)
    reason = "".join(errors.decode(errors="replace").strip().splitlines()[-1:])
    return {"verdict": "undecided", "summary": f"The check stopped before its end. {reason}", "problems": []}


def _placed(report: Json, reading: Reading) -> Json:
    lines = reading.text.removesuffix("\n").split("\n") if reading.text else []
    problems = [
        problem | _seed(problem) | _source(problem["line"], lines) | _owner(problem, reading.preview)
        for problem in report["problems"]
    ]
    return {"verdict": report["verdict"], "summary": report["summary"], "problems": problems}


def _seed(problem: Json) -> Json:
    """As text, since a page's numbers hold only 53 bits."""
    return {} if problem.get("seed") is None else {"seed": str(problem["seed"])}


def _source(line: int | None, lines: list[str]) -> Json:
    if line is None:
        return {"source": []}
    numbers = range(max(1, line - _LINES_ROUND), min(len(lines), line + _LINES_ROUND) + 1)
    return {"source": [[number, lines[number - 1][:_LONGEST_LINE]] for number in numbers]}


def _owner(problem: Json, preview: Json | None) -> Json:
    """The chapter and the card that the line belongs to."""
    if preview is None or (line := problem["line"]) is None:
        return {}
    if preview["game"] == "flip":
        part = _holding(line, [*preview["cards"], *preview["endings"]])
        return {"card": part.get("number")} if part else {}
    if (chapter := _holding(line, preview["chapters"])) is None:
        return {}
    card, message = _holding(line, chapter["cards"]), problem["message"]
    index = preview["chapters"].index(chapter)
    for place, named in enumerate(chapter["cards"], 1):  # the editor shows no file names
        name = Message("check.name.picture", place=place, chapter=index + 1, file=quoted(named["id"]))
        message = message.replace(str(name), f"picture {place}")
    return {"chapter": index, "card": card and card["id"], "message": message}


def _holding(line: int, parts: list[Json]) -> Json | None:
    return max((part for part in parts if part["line"] <= line), key=lambda part: part["line"], default=None)
