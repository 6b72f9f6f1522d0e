"""What `check` says of the open deck, with each problem set among its source lines."""

import asyncio
import json
import pickle
from pathlib import PurePath
from typing import Literal

from typing_extensions import TypedDict

from ..analysis.check import malformed
from ..analysis.findings import CheckJson, ProblemJson, Verdict
from ..decks.problems import DeckError
from ..decks.sources import Source
from ..words import Message, MessageJson
from .children import start_child
from .kind import DeckPart
from .kinds import KINDS
from .snapshot import Snapshot

_CONTEXT_LINES = 2
_LONGEST_LINE = 300


class StudioProblem(DeckPart):
    level: Literal["error", "warning"]
    code: str
    line: int | None
    reason: MessageJson
    what: MessageJson | None  # `reason` without its fix, for a page that offers its own
    source: list[tuple[int, str]]  # the numbered lines around it
    # A game that leads to it. The seed is text, since a page's numbers hold only 53 bits.
    seed: str | None
    choices: list[int]
    story: list[MessageJson]


class StudioFindings(TypedDict):
    verdict: Verdict
    detail: MessageJson  # what the verdict covers
    problems: list[StudioProblem]


def reader_findings(snapshot: Snapshot) -> StudioFindings:
    """For a deck that does not play."""
    return _findings(malformed(DeckError(snapshot.problems)).as_json(), snapshot)


async def check_findings(snapshot: Snapshot, source: Source) -> StudioFindings:
    """Checks in a child process, so that a long search slows nothing else, and cancelling this ends it.

    A thread waits for the child, since the event loop that we use on Windows has no subprocess support.
    """
    child = start_child("check_worker")
    try:
        report, _ = await asyncio.to_thread(child.communicate, pickle.dumps(source))
    finally:
        child.kill()
    if child.returncode:
        return {"verdict": "undecided", "detail": Message("studio.check.stopped").as_json(), "problems": []}
    return _findings(json.loads(report), snapshot)


def _findings(report: CheckJson, snapshot: Snapshot) -> StudioFindings:
    lines = snapshot.text.removesuffix("\n").split("\n") if snapshot.text else []
    problems = [_problem(problem, snapshot, lines) for problem in report["problems"]]
    detail = _in_writers_words(snapshot, report["summary_reason"]["values"]["detail"])
    return {"verdict": report["verdict"], "detail": detail, "problems": problems}


def _problem(problem: ProblemJson, snapshot: Snapshot, lines: list[str]) -> StudioProblem:
    line, seed, preview = problem["line"], problem.get("seed"), snapshot.preview
    part, reason = DeckPart(chapter=None, card=None), problem["reason"]
    if snapshot.loaded and problem["file"] != snapshot.loaded.source.file:  # a translation
        reason = _of_translation(PurePath(problem["file"]), line, Message.from_json(reason)).as_json()
        line = None
    if preview and line:
        part = KINDS[preview["game"]].part_at(preview, line)
        reason = _in_writers_words(snapshot, reason)
    around = range(max(1, line - _CONTEXT_LINES), min(len(lines), line + _CONTEXT_LINES) + 1) if line else ()
    return {
        **part,
        "level": "error" if problem["level"] == "error" else "warning",
        "code": problem["code"],
        "line": line,
        "reason": reason,
        "what": reason["values"]["what"] if reason["code"] == "check.problem" else None,
        "source": [(number, lines[number - 1][:_LONGEST_LINE]) for number in around],
        "seed": None if seed is None else str(seed),
        "choices": problem.get("choices", []),
        "story": [_in_writers_words(snapshot, step) for step in problem.get("story_reasons", [])],
    }


def _in_writers_words(snapshot: Snapshot, reason: MessageJson) -> MessageJson:
    if not (preview := snapshot.preview):
        return reason
    return KINDS[preview["game"]].in_writers_words(preview, Message.from_json(reason)).as_json()


def _of_translation(file: PurePath, line: int | None, reason: Message) -> Message:
    """What the translation's own screen mends needs no line, and no command."""
    if reason.code in ("translation.check.empty", "translation.check.new"):
        return Message("studio.check.untranslated", language=file.stem, count=reason.values["count"])
    if reason.code in ("translation.check.fuzzy", "translation.check.behind"):
        return Message("studio.check.to-review", language=file.stem, count=reason.values["count"])
    return Message("studio.check.in-file", place=file.name + (f":{line}" if line else ""), reason=reason)
