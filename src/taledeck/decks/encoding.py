"""Text from the bytes that editors and spreadsheets really save."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# In Windows-1252, a word's last letter and its punctuation can spell a UTF-8 character by chance. Â, Ã and Å
# are left out, as they start the commonest real ones.
_BY_CHANCE = re.compile("[ÄÆ-ô][\N{NO-BREAK SPACE}\N{SOFT HYPHEN}«»‹›“”‘’…–—®™°²³]+".encode("cp1252"))


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line ends. Raises `UnicodeDecodeError`."""
    return data.decode(_encoding(data)).replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if 0 in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Any other whole UTF-8 character rules out Windows-1252, and a stray byte is then a fault.
        if _BY_CHANCE.sub(b" ", data).decode("utf-8", "ignore").isascii():
            return "cp1252"
    return "utf-8"
