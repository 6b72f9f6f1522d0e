"""Tells which encoding a text was saved in: Unicode by its form, and a code page by its words."""

import codecs
import re
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ..words import Message, UserError
from .problems import quoted

WESTERN = "cp1252"

# The code pages that are told apart, the commonest first, each with its usual name and the languages that
# need it. English is listed nowhere, since a deck may keep `en` from the one it was copied from.
_WEST = "fr es pt it ca de nl sv fi da no nb nn is"
_CENTRAL, _CYRILLIC = "pl cs sk hu sl hr bs sr ro", "ru uk be bg sr mk"
_CODE_PAGES = {
    WESTERN: ("Windows-1252", _WEST),
    "cp1250": ("Windows-1250", _CENTRAL),
    "cp1251": ("Windows-1251", _CYRILLIC),
    "cp1253": ("Windows-1253", "el"),
    "cp1254": ("Windows-1254", "tr"),
    "cp1255": ("Windows-1255", "he"),
    "cp1256": ("Windows-1256", "ar fa ur"),
    "cp1257": ("Windows-1257", "lt lv"),
    "cp874": ("CP874", "th"),
    "cp932": ("Shift-JIS", "ja"),
    "gb18030": ("GB18030", "zh"),
    "cp949": ("CP949", "ko"),
    "big5hkscs": ("Big5-HKSCS", "zh"),
    "euc_jis_2004": ("EUC-JIS-2004", "ja"),
    "mac-roman": ("MacRoman", _WEST),
    "mac-cyrillic": ("MacCyrillic", _CYRILLIC),
    "iso8859-2": ("ISO-8859-2", _CENTRAL),
    "iso8859-7": ("ISO-8859-7", "el"),
    "koi8-r": ("KOI8-R", "ru"),
    "cp850": ("CP850", _WEST),
    "cp852": ("CP852", _CENTRAL),
    "cp866": ("CP866", _CYRILLIC),
}
# Files under these names are in practice in a larger set.
_ALIASES = {"shiftjis": "cp932", "sjis": "cp932", "gb2312": "gb18030", "euckr": "cp949", "big5": "cp950"}
_NOT_FOR_FILES = ("unicode-escape", "raw-unicode-escape", "idna", "punycode", "utf-7")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# In Windows-1252, a word's last letter and its punctuation can spell a UTF-8 character by chance. Â, Ã and Å
# are left out, as they start the commonest real ones.
_UTF8_BY_CHANCE = re.compile("[ÄÆ-ô][\N{NO-BREAK SPACE}\N{SOFT HYPHEN}«»‹›“”‘’…–—®™°²³]+".encode(WESTERN))
# As a line of `deck.yaml`, or as a row of a sheet.
_LANGUAGE = re.compile(rb"""(?i)(?<![^\n\r,;\t|])["']?language["']?[:,;\t|][ ,;\t|"']{0,99}([a-z]{2})\b""")
_PHRASE = re.compile(rb"[^\0-\x1f,;:\"\x80-\xff]{0,40}+[\x80-\xff][^\0-\x1f,;:\"]*+")
_MOST_PHRASES = 2_000
# What other code pages give when read as Windows-1252, and Western writing does not.
_NOT_WESTERN = re.compile(
    r"(?!.?(.)\1\1)[À-ÖØ-öø-ÿ]{4}"  # a word in another script
    r"|[^\W\d][¡-¬¯-±³µ-¶¸¹¼-¿‚„†‡‰‹›][^\W\d]"  # a sign inside a word
    r"|[a-z][À-ÖØ-ÞŠŒŽŸ](?<!c.)|Ÿ[a-z]|[ˆ˜ƒ¤¦¨¬¯¸]|[£¥¼¾³¹][a-z]{2}|[a-z][£¥¼¾¹¿‡]"
)
# The accented letters of each language, by the code pages that hold them.
_WESTERN_LETTERS = (
    "àâæçéèêëîïôœùûüÿ áéíóúüñ áàâãçéêíóôõúü àèéìíîòóùú àçéèíïòóúü äöüßé áéèëíïóöúü åäöéšž æøåéóòô "
    "áðéíóúýþæöø äöüõšž"
)
_CENTRAL_LETTERS = "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű čćđšž ăâîşţ"
_ALPHABETS = {
    **dict.fromkeys((WESTERN, "mac-roman", "cp850"), _WESTERN_LETTERS),
    **dict.fromkeys(("cp1250", "iso8859-2", "cp852"), _CENTRAL_LETTERS),
    "cp1254": "çğıİöşüâîû",
    "cp1257": "ąčęėįšųūž āčēģīķļņšūž",
}
_MARGIN = 1.5  # how much better a code page must score to displace a sound Western reading
_LEAST_SCORE = 0.1  # under this, there are too few words to tell by


class Encoding(NamedTuple):
    codec: str
    is_guess: bool = False  # neither the bytes nor the deck's `language` settle it

    @property
    def name(self) -> str:
        return _CODE_PAGES[self.codec][0] if self.codec in _CODE_PAGES else self.codec.upper()


def codec_named(name: str) -> str:
    """Python's name for an encoding, from any that people know it by. Raises `UserError`."""
    plain = re.sub(r"[\W_]", "", name.lower())
    for spelling in (_ALIASES.get(plain, name), plain, re.sub("^(windows|win|dos)", "cp", plain)):
        with suppress(LookupError, ValueError):
            if (
                "card".encode(spelling).decode(spelling)
                and (codec := codecs.lookup(spelling).name) not in _NOT_FOR_FILES
            ):
                return codec
    raise UserError(Message("deck.file.no-such-encoding", name=quoted(name)))


def decode(data: bytes, codec: str | None = None) -> str:
    """With any line ends, and with no byte order mark. Raises `UnicodeDecodeError`."""
    text = data.decode(codec or find_encoding(data).codec).removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def unicode_form(data: bytes) -> str | None:
    """The codec, where the bytes show that they are Unicode."""
    for mark, codec in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return codec
    if 0 in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8" if _decodes(data, "utf-8") else None


def find_encoding(data: bytes) -> Encoding:
    """UTF-8 where nothing fits, so that decoding then points at the first bad byte."""
    if codec := unicode_form(data):
        return Encoding(codec)
    as_utf8 = _UTF8_BY_CHANCE.sub(b" ", data).decode("utf-8", "replace")
    stray = as_utf8.count("\N{REPLACEMENT CHARACTER}")
    whole = len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) - stray
    found = _code_page(data)
    # UTF-8 with a stray byte, or pasted together with Windows-1252, has no right reading.
    is_mixed = (
        whole > 3 * stray or (0 < stray <= whole and found.is_guess) or (whole and found.codec == WESTERN)
    )
    return Encoding("utf-8") if is_mixed else found


def first_accented_words(text: str) -> tuple[int, str]:
    """Their line, and enough of them to show a person whether the code page is the right one."""
    at = found.start() if (found := re.search(r"[^\0-\x7f]", text)) else 0
    before = re.split(r"[\s,;:\"]", text[max(0, at - 15) : at])[-1]
    return text.count("\n", 0, at) + 1, before + re.split(r"[\n\t,;:\"]", text[at : at + 25])[0].rstrip()


def likely_readings(data: bytes, most: int = 6) -> dict[str, str]:
    """Where the code page is only a guess: the words that each codec gives, the likeliest first."""
    if not (found := find_encoding(data)).is_guess:
        return {}
    sample = b" ".join(
        dict.fromkeys(phrase[0].strip() for phrase in islice(_PHRASE.finditer(data), _MOST_PHRASES))
    )
    possible = [codec for codec in _CODE_PAGES if _decodes(data, codec)]
    codecs_by_words: dict[str, str] = {}
    for codec in (found.codec, *_scores(sample, possible)):
        words = re.findall(r"\S*[^\0-\x7f]\S*", sample.decode(codec, "replace"))
        codecs_by_words.setdefault(" ".join(dict.fromkeys(words))[:80], codec)
    return {codec: words for words, codec in islice(codecs_by_words.items(), most)}


def _decodes(data: bytes, codec: str) -> bool:
    with suppress(UnicodeDecodeError):
        return data.decode(codec) is not None
    return False


def _code_page(data: bytes) -> Encoding:
    possible = [codec for codec in _CODE_PAGES if _decodes(data, codec)]
    # Keys and effects are English in any deck, and would drown the story's own words.
    sample = b" ".join(dict.fromkeys(found[0] for found in islice(_PHRASE.finditer(data), _MOST_PHRASES)))
    language = found[1].decode().lower() if (found := _LANGUAGE.search(data)) else None
    expected = [codec for codec in possible if language in _CODE_PAGES[codec][1].split()]
    is_sound = WESTERN in possible and not _NOT_WESTERN.search(sample.decode(WESTERN))
    if expected and WESTERN not in expected:
        # A story in another script may be in Latin letters, with nothing odder than a curly quote.
        if expected[0] in _ALPHABETS or not (is_sound and _spells_one_language(sample, WESTERN)):
            return Encoding(next(iter(_scores(sample, expected))))
        return Encoding(WESTERN, is_guess=True)
    if is_sound:
        return _western_or_near(sample, [codec for codec in expected or possible if codec in _ALPHABETS])
    return Encoding(next(iter(_scores(sample, expected or possible))), is_guess=True)


def _western_or_near(sample: bytes, candidates: list[str]) -> Encoding:
    """For a text that reads soundly as Windows-1252, which only good evidence displaces."""
    scores, western = _scores(sample, candidates), sample.decode(WESTERN)
    fitting = [codec for codec in scores if _spells_one_language(sample, codec)]
    best = next(iter(fitting or scores))
    if sample.decode(best) != western:
        if fitting and WESTERN not in fitting and scores[best] > scores[WESTERN]:
            return Encoding(best, is_guess=True)
        if scores[best] >= _LEAST_SCORE:
            return Encoding(best if scores[best] > _MARGIN * scores[WESTERN] else WESTERN, is_guess=True)
    # A few words can be sound in two of Windows's code pages: "Erdő" and "Erdõ".
    rivals = [codec for codec in fitting if codec.startswith("cp125") and sample.decode(codec) != western]
    return Encoding(WESTERN, is_guess=bool(rivals) or WESTERN not in fitting)


def _spells_one_language(sample: bytes, codec: str) -> bool:
    letters = {letter for letter in set(sample.decode(codec)) if letter >= "À" and letter.isalpha()}
    return any(letters <= {*alphabet, *alphabet.upper()} for alphabet in _ALPHABETS[codec].split())


def _scores(sample: bytes, candidates: list[str]) -> dict[str, float]:
    """How like some language each one's reading is, from 0 to 1, the best first."""
    import chardet  # late, as nearly every file is UTF-8

    scores = dict.fromkeys(candidates, 0.0)
    for result in chardet.detect_all(
        sample,
        ignore_threshold=True,
        include_encodings=candidates,
        no_match_encoding=candidates[0],  # its own is Windows-1252, with a warning where that is left out
        compat_names=False,
    ):
        if result["encoding"] and (codec := codecs.lookup(result["encoding"]).name) in scores:
            scores[codec] = max(scores[codec], result["confidence"])
    return dict(sorted(scores.items(), key=lambda score: -score[1]))
