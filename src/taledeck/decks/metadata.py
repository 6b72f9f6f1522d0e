"""Strips a picture's metadata: a timestamp can give away its place in the story, and GPS someone's home.

Nothing is decoded or drawn again, so the picture looks the same, and the same bytes come out anywhere.
"""

import base64
import codecs
import re
import struct
import zlib
from contextlib import suppress

_JPEG_MARKER = re.compile(rb"\xff([^\x00\x01\xd0-\xd8\xff])")  # one with a length, or the end
_JPEG_COLOURS = ((0xE2, b"ICC_PROFILE\0"), (0xEE, b"Adobe"))
_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_DRAWN = b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP sBIT cICP mDCV cLLI bKGD pHYs acTL fcTL fdAT"
_WEBP_DRAWN = (b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ANIM", b"ANMF", b"ICCP")
_WEBP_HAS_EXIF, _WEBP_HAS_XMP = 8, 4
_EXIF = b"Exif\0\0"
_ORIENTATION = 0x0112

_SVG_NOTES = ("title", "desc", "metadata")
_SVG_METADATA_HINTS = (*_SVG_NOTES, "<!--", "<?", "xmlns:", "data-", "data:", "aria-")
# Whatever is left open runs to the end, so that no part of the text is searched twice.
_MARKUP = re.compile(
    r"""<!\[CDATA\[.*?(?:\]\]>|\Z) | <\?xml[\s-]
    | (?P<comment> <!--.*?(?:-->|\Z) | <\?.*?(?:\?>|\Z) )
    | <(?P<closing>/?) (?P<name>[^\s<>/!]++) (?P<rest>(?:[^<>"']++|"[^"<]*+"|'[^'<]*+')*+) >""",
    re.ASCII | re.DOTALL | re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""(?<!\s)\s++([^\s=]++)\s*+=\s*+(?:"[^"]*+"|'[^']*+')""", re.ASCII)
_DRAWN_PREFIX = re.compile(
    r"""xmlns:([\w.-]++)\s*+=\s*+["']http://www\.w3\.org/(?:2000/svg|1999/xlink|1999/xhtml|1998/Math)"""
)
_EMBEDDED = re.compile(r"(data:image/[a-z]++;base64,)((?:[A-Za-z0-9+/=\s]++|&#\w++;)++)", re.ASCII)


def without_metadata(path: str, data: bytes) -> bytes:
    """Its orientation and colour profile stay. A file of any other kind, such as a font, is left as it is."""
    return _svg(data) if path.lower().endswith(".svg") else _raster(data)


def _raster(data: bytes) -> bytes:
    """The format is told by the first bytes, as a browser does, whatever the file extension."""
    if data.startswith(b"\xff\xd8"):
        return _jpeg(data)
    if data.startswith(_PNG):
        return _png(data)
    return _webp(data) if data[:4] + data[8:12] == b"RIFFWEBP" else data


def _jpeg(data: bytes) -> bytes:
    kept, at = bytearray(), 0
    while marker := _JPEG_MARKER.search(data, at):
        kept += data[at : marker.start()]
        kind, start = marker[1][0], marker.end()
        if kind == 0xD9:  # phones put previews and films after the end
            return bytes(kept + marker[0])
        at = start + max(2, int.from_bytes(data[start : start + 2]))
        if body := _jpeg_segment(kind, data[start + 2 : at]):
            kept += marker[0] + (len(body) + 2).to_bytes(2) + body
    return bytes(kept + data[at:])


def _jpeg_segment(kind: int, body: bytes) -> bytes:
    if kind == 0xE0 and body.startswith(b"JFIF\0"):
        return body[:12] + b"\0\0"  # with no thumbnail
    if kind == 0xE1 and body.startswith(_EXIF) and (exif := _orientation_alone(body)):
        return _EXIF + exif
    is_colour = any(kind == wanted and body.startswith(name) for wanted, name in _JPEG_COLOURS)
    return body if kind < 0xE0 or is_colour else b""


def _png(data: bytes) -> bytes:
    kept, at, kind, drawn = bytearray(_PNG), len(_PNG), b"", _PNG_DRAWN.split()
    while at < len(data) and kind != b"IEND":
        kind, end = data[at + 4 : at + 8], at + 12 + int.from_bytes(data[at : at + 4])
        if kind in drawn:
            kept += data[at:end]
        elif kind == b"eXIf" and (exif := _orientation_alone(data[at + 8 : end - 4])):
            kept += len(exif).to_bytes(4) + kind + exif + zlib.crc32(kind + exif).to_bytes(4)
        at = end
    return bytes(kept)


def _webp(data: bytes) -> bytes:
    kept, at, exif = bytearray(), 12, b""
    while at < len(data):
        kind, size = data[at : at + 4], int.from_bytes(data[at + 4 : at + 8], "little")
        end = at + 8 + size + size % 2
        if kind in _WEBP_DRAWN:
            kept += data[at:end]
        elif kind == b"EXIF":
            exif = _orientation_alone(data[at + 8 : end])
        at = end
    if kept.startswith(b"VP8X") and len(kept) > 8:
        kept[8] &= ~(_WEBP_HAS_EXIF | _WEBP_HAS_XMP)
        if exif:
            kept[8] |= _WEBP_HAS_EXIF
            kept += b"EXIF" + len(exif).to_bytes(4, "little") + exif
    return b"RIFF" + (len(kept) + 4).to_bytes(4, "little") + b"WEBP" + kept


def _orientation_alone(exif: bytes) -> bytes:
    """EXIF that says only which way up the picture goes; nothing, if it is upright."""
    tiff = exif.removeprefix(_EXIF)
    order = "<" if tiff.startswith(b"II") else ">"
    with suppress(struct.error):
        (first,) = struct.unpack_from(f"{order}I", tiff, 4)
        (count,) = struct.unpack_from(f"{order}H", tiff, first)
        for number in range(count):
            tag, kind, _, way = struct.unpack_from(f"{order}HHIH", tiff, first + 2 + 12 * number)
            if (tag, kind) == (_ORIENTATION, 3) and 2 <= way <= 8:
                return b"MM\0*" + struct.pack(">IHHHIH6x", 8, 1, tag, kind, 1, way)
    return b""


def _svg(data: bytes) -> bytes:
    # Latin-1 gives back each byte as it was, whichever extension of ASCII the file is in.
    encoding = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}.get(data[:2], "latin-1")
    with suppress(UnicodeError):
        text = data.decode(encoding)
        if any(sign in text for sign in _SVG_METADATA_HINTS):
            return _EMBEDDED.sub(_embedded, _drawn_markup(text)).encode(encoding)
    return data


def _drawn_markup(text: str) -> str:
    """Edits the text itself, since an XML parser would expand its entities and reformat the rest."""
    prefixes = {"", "xml", "xmlns", "svg", "xlink", *_DRAWN_PREFIX.findall(text)}
    styled = set(re.findall(r"\[\s*+([\w-]++)", text))  # attributes that a style sheet may select by
    counts_children = "-child" in text

    def is_note(name: str) -> bool:
        prefix, _, local = name.rpartition(":")
        return prefix not in prefixes or local in _SVG_NOTES

    def attribute(found: re.Match[str]) -> str:
        name = found[1]
        is_label = name.startswith(("data-", "aria-")) and name not in styled
        return "" if is_label or is_note(name) else found[0]

    kept, at, depth = [], 0, 0  # how deep inside a note
    for markup in _MARKUP.finditer(text):
        name, rest = markup["name"], markup["rest"]
        if not depth:
            kept.append(text[at : markup.start()])
        at = markup.end()
        if name and (depth or is_note(name)):
            if counts_children and not depth:
                kept.append("<desc/>")
            depth = max(0, depth - 1) if markup["closing"] else depth + (not rest.endswith("/"))
        elif name:
            kept.append(f"<{markup['closing']}{name}{_ATTRIBUTE.sub(attribute, rest)}>")
        elif not depth and not markup["comment"]:
            kept.append(markup[0])
    return "".join(kept) + text[at:]


def _embedded(found: re.Match[str]) -> str:
    with suppress(ValueError):
        data = base64.b64decode(re.sub(r"&#\w+;", "", found[2]) + "==")
        if (bare := _raster(data)) != data:
            return found[1] + base64.b64encode(bare).decode()
    return found[0]
