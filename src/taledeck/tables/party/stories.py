"""What a player may hand in as a story. `frontend/src/party/lines.ts` tells them the same as they type."""

import re
import unicodedata

from ...rules.actions import Json, Refusal
from ...words import Message

MIN_LINES, MAX_LINES = 5, 9
MAX_LINE = 120
MAX_TITLE = 40

_CONTROL = re.compile("[\0-\x1f\x7f-\x9f]")
_UNSEEN = re.compile("[\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffe\uffff]")


def tidied(entry: Json) -> Json:
    """The `title` and `lines` to store. Empty lines are dropped, but count in a refusal's numbers."""
    title, typed = entry.get("title", ""), entry.get("lines")
    if not isinstance(typed, list) or not all(isinstance(text, str) for text in [title, *typed]):
        raise Refusal("malformed", Message("party.story.not-lines"))
    if len(title := _tidy(title)) > MAX_TITLE:
        raise Refusal("bad-story", Message("party.story.long-title", most=MAX_TITLE))
    lines = {number: line for number, text in enumerate(typed, 1) if (line := _tidy(text))}
    if not MIN_LINES <= len(lines) <= MAX_LINES:
        raise Refusal("bad-story", Message("party.story.count", least=MIN_LINES, most=MAX_LINES))
    firsts: dict[str, int] = {}
    for number, line in lines.items():
        if len(line) > MAX_LINE:
            raise Refusal("bad-story", Message("party.story.long", number=number, most=MAX_LINE))
        # Nobody could tell two such cards apart, so their order would be a toss of a coin.
        if (first := firsts.setdefault(line.lower(), number)) != number:
            raise Refusal("bad-story", Message("party.story.repeat", number=number, first=first))
    return {"title": title, "lines": list(lines.values())}


def _tidy(text: str) -> str:
    line = " ".join(unicodedata.normalize("NFC", _CONTROL.sub(" ", _UNSEEN.sub("", text))).split())
    return "" if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in line) else line
