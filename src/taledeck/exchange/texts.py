"""A text file's words, in whichever encoding it was saved."""

import re

from ..decks.encodings import Encoding, decode, find_encoding, first_accented_words
from ..decks.problems import Report, quoted
from ..words import Message

_FENCED = re.compile(r"(\s*+)```\w*+[ \t]*+(\n.*\n)```\s*+", re.DOTALL)


def read_text(data: bytes, report: Report, codec: str | None = None) -> tuple[str, list[Message]]:
    """With a note on any code page that was not given by name."""
    encoding = Encoding(codec) if codec else find_encoding(data)
    try:
        text = decode(data, encoding.codec).rstrip("\x1a")  # old Windows programs end a file with Ctrl-Z
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise report.fatal(
            line, "encoding", Message("exchange.file.encoding", encoding=encoding.name)
        ) from None
    if fenced := _FENCED.fullmatch(text):  # as copied from a chat; its lines keep their numbers
        text = fenced[1] + fenced[2]
    if codec or encoding.codec.startswith("utf"):
        return text, []
    words = quoted(first_accented_words(text)[1])
    return text, [Message("exchange.file.code-page", encoding=encoding.name, words=words)]
