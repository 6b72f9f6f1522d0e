"""Takes the numbers and bullets off a list. `frontend/src/studio/thread/sentences.ts` does the same."""

import re
from collections.abc import Sequence

_BULLET = re.compile(r"(?:[-*+]\s+(?:\[[ xX]\]\s+)?|[-*+]$|[•◦▪▫■□●○‣⁃∙·➢➤►▶→✓✔☐・\uf0a7\uf0b7]\s*|o\t)")
_NUMBER = re.compile(r"[(（]?([0-9０-９]{1,3})(?:\.[)-]|[.．](?![0-9])|[)）、])\s*|[①-⑳]\s*")
_DASH = re.compile(r"–\s*|-(?=[^\s0-9-])")  # never "—", which begins a line of dialogue
_QUESTION = re.compile(r"[–-].*[?？]")  # with one of these, the shorter dashes are dialogue's too
# These could be a sentence's own beginning, so they must count up from the first line.
_LOOSE_NUMBER = re.compile(r"#?([0-9]{1,3})(?:\s*[:/–—-]\s+|\t\s*| +(?![a-zà-ÿа-я0-9 ]))")
_LETTER = re.compile(r"\(?([a-z]{1,5})[.)]\s+", re.I)
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def without_marks(lines: Sequence[str]) -> list[str]:
    """The lines are trimmed, and none is empty. One that was only a mark comes back empty."""
    counted = [_counted(line, place) for place, line in enumerate(lines, 1)]
    if len(lines) > 1 and all(counted):
        return [line[mark.end() :] for line, mark in zip(lines, counted, strict=True) if mark]
    kinds = [_BULLET, _DASH, *[_NUMBER] * _do_count(lines)]
    marks = [next(filter(None, (kind.match(line) for kind in kinds)), None) for line in lines]
    if any(map(_QUESTION.match, lines)):
        marks = [None if line[0] in "–-" else mark for line, mark in zip(lines, marks, strict=True)]
    is_list = 2 * sum(map(bool, marks)) > len(lines)
    return [
        line[mark.end() :] if mark and (is_list or mark.re is _BULLET or own) else line
        for line, mark, own in zip(lines, marks, counted, strict=True)
    ]


def has_heading(lines: Sequence[str]) -> bool:
    """Whether the first line stands over a list, and is no part of it."""
    first, *rest = lines
    if _BULLET.match(first) or _NUMBER.match(first) or len(rest) < 2:
        return False
    is_counted = all(_counted(line, place) for place, line in enumerate(rest, 1))
    return (
        is_counted or bool(re.match(r"#+ ", first)) or (first.endswith(":") and all(map(_BULLET.match, rest)))
    )


def _do_count(lines: Sequence[str]) -> bool:
    """From 1, or with no gap. Dates such as "3. Mai" and "9. Juni" do not."""
    numbers = {int(mark[1]) for mark in map(_NUMBER.match, lines) if mark and mark[1]}
    return not numbers or min(numbers) <= 1 or len(numbers) == max(numbers) - min(numbers) + 1 > 1


def _counted(line: str, place: int) -> re.Match[str] | None:
    """Its mark, if that is its place as a number, a letter or a Roman numeral."""
    mark = _NUMBER.match(line) or _LOOSE_NUMBER.match(line) or _LETTER.match(line)
    names = str(place), f"{place:02}", chr(ord("a") + place - 1), "x" * (place // 10) + _UNITS[place % 10]
    return mark if mark and (mark[1] or "").lower() in names else None
