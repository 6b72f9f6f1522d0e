"""How one view differs from the one before it."""

from typing import Any

from ..rules.actions import Json

# The lists that grow as a game goes on. Sent whole, they would make each message longer than the last.
_SPLICED = ("timeline", "solutions", "chat")


def changes(before: Json, after: Json) -> Json:
    return {
        key: value
        for key, value in after.items()
        if (old := before.get(key, ...)) is not value and old != value
    }


def spliced(before: Json, news: Json) -> Json:
    """The same news, with each long list as steps of `[key, start, how many go, *what comes]`."""
    short = dict(news)
    splices = [
        [key, *step] for key in _SPLICED if key in news for step in _steps(before[key], short.pop(key))
    ]
    if splices:
        short["splices"] = splices
    return short


def _steps(old: list[Any], new: list[Any]) -> list[list[Any]]:
    if old == new[: len(old)]:
        return [[len(old), 0, *new[len(old) :]]]
    if old == new[1:]:
        return [[0, 0, new[0]]]
    if old[1:] == new[:-1] and new:
        return [[0, 1], [len(new) - 1, 0, new[-1]]]
    return [[0, len(old), *new]]
