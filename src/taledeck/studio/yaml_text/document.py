"""A YAML text that can be changed by path. Each change is read back before it counts."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

import yaml

from ...rules.actions import Refusal
from ...words import Message
from . import splices
from .layout import Layout, Path, Span
from .spelling import Style, as_text

_PLACEHOLDER = {"place": "holder"}
_layout_of = lru_cache(maxsize=1)(Layout)  # what one edit reads back is what the next begins with


class Document:
    def __init__(self, text: str, can_hold: Callable[[str], bool] = lambda text: True) -> None:
        """`can_hold` says whether the file's encoding can spell a text."""
        self._unfinished = not text.endswith("\n")
        self._layout = _layout_of(text + "\n" * self._unfinished)
        self._can_hold = can_hold

    @property
    def text(self) -> str:
        return self._layout.text.removesuffix("\n" * self._unfinished)

    def get(self, path: Path) -> Any:
        """Numbers come as text, and a missing key as None."""
        span = self._layout.find(path)
        return span and span.value()

    def set(self, path: Path, value: Any, after: Collection[str] = ()) -> None:
        """A new key follows the last of the keys `after` that is there."""
        if self.get(path) == _as_read(value) or (value == "" and self.get(path) is None):
            return
        layout, parent, entry = self._layout, self._layout.at(path[:-1]), self._layout.find(path)
        wanted = layout.root.value()
        self._part(wanted, path[:-1])[entry.name if entry and entry.key else path[-1]] = _as_read(value)
        if entry:
            self._commit(wanted, lambda style: splices.replace(layout, parent, entry, value, style))
        else:
            key = str(path[-1])
            self._commit(wanted, lambda style: splices.add_key(layout, parent, key, value, style, after))

    def set_texts(self, texts: Mapping[Path, str]) -> None:
        """As `set` for each, where all are there already. It reads the file back once, if it can."""
        layout, wanted = self._layout, self._layout.root.value()
        changes = {path: text for path, text in texts.items() if layout.at(path).text != text}
        for path, text in changes.items():
            entry = layout.at(path)
            self._part(wanted, path[:-1])[entry.name if entry.key else path[-1]] = _as_read(text)
        try:
            if changes:
                self._commit(wanted, lambda style: splices.replace_texts(layout, changes, style))
        except Refusal:
            for path, text in changes.items():
                self.set(path, text)

    def rename(self, path: Path, name: str) -> None:
        layout, key = self._layout, self._layout.at(path).key
        if key and key.text != name:
            mapping = self._part(wanted := layout.root.value(), path[:-1])
            mapping[name] = mapping.pop(key.text)
            self._commit(wanted, lambda style: splices.rename(layout, key, name, style))

    def insert(self, path: Path, index: int, value: Any) -> None:
        """Into a list, which need not be there yet."""
        if not self.get(path):
            return self.set(path, [value])
        layout = self._layout
        self._part(wanted := layout.root.value(), path).insert(index, _as_read(value))
        return self._commit(
            wanted, lambda style: splices.add_item(layout, layout.at(path), index, value, style)
        )

    def remove(self, path: Path) -> None:
        layout, parent, entry = self._layout, self._layout.at(path[:-1]), self._layout.at(path)
        if len(parent.children) == 1:
            return self.set(path[:-1], {} if entry.key else [])
        del self._part(wanted := layout.root.value(), path[:-1])[entry.name if entry.key else path[-1]]
        return self._commit(wanted, lambda _: splices.remove(layout, parent, entry))

    def remove_comments(self, path: Path) -> None:
        """Those of a part that is about to go, which would otherwise be shared without it."""
        layout = self._layout
        new = _layout_of(splices.uncomment(layout, layout.at(path[:-1]), layout.at(path)))
        if new.root.value() == layout.root.value():  # a comment may be all that ends a block of text
            self._layout = new

    def move(self, source: Path, index: int, target: Path, to: int) -> None:
        """An item, with its comments, to the index `to` of the same list or of one that is not inside it."""
        self._layout.at((*source, index))  # or the placeholder could be taken for an item that is not there
        if (source, index) == (target, to):
            return
        # A block list cannot be empty, so a placeholder fills it meanwhile.
        bare = [path for path, least in ((source, 2), (target, 1)) if len(self.get(path)) < least]
        for path in bare:
            self.insert(path, len(self.get(path)), _PLACEHOLDER)
        self._move(source, index, target, to)
        for path in bare:
            self.remove((*path, len(self.get(path)) - 1))

    def _move(self, source: Path, index: int, target: Path, to: int) -> None:
        layout, wanted = self._layout, self._layout.root.value()
        item = self._part(wanted, source).pop(index)
        if layout.at(source).flow or layout.at(target).flow:
            self.remove((*source, index))
            return self.insert(target, to, item)
        self._part(wanted, target).insert(to, item)

        def moved(_: Style) -> str:
            text, lines, column = splices.lift(layout, layout.at(source), layout.at((*source, index)))
            rest = Layout(text)
            return splices.lay(rest, rest.at(target), to, lines, column)

        return self._commit(wanted, moved)

    def _part(self, value: Any, path: Path) -> Any:
        for depth, step in enumerate(path, 1):
            span: Span = self._layout.at(path[:depth])
            value = value[span.name if span.key else step]
        return value

    def _commit(self, wanted: Any, written: Callable[[Style], str]) -> None:
        """Keeps the first spelling that reads back as `wanted`, with every comment."""
        for style in Style:
            with suppress(yaml.YAMLError):
                new = _layout_of(written(style))
                is_whole = new.root.value() == wanted and _comments(new) == _comments(self._layout)
                if is_whole and self._can_hold(new.text):
                    self._layout = new
                    return
        raise Refusal("yaml-layout", Message("studio.edit.layout"))


def _comments(layout: Layout) -> list[str]:
    return sorted(comment[0] for comment in layout.comments)


def _as_read(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_read(child) for key, child in value.items()}
    return [_as_read(child) for child in value] if isinstance(value, list) else as_text(value).strip()
