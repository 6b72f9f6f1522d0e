import base64
import io
import random
from pathlib import Path

import pytest
import resvg_py
from PIL import Image, ImageCms, ImageSequence, PngImagePlugin

from taledeck.decks.load import open_deck
from taledeck.decks.metadata import without_metadata
from taledeck.exchange.files import as_pack
from tests.kit import decks
from tests.kit.server import Server

PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
ORIENTATION, TAKEN, GPS = 0x0112, 0x0132, 0x8825


def photo(format, mode="RGB", orientation=6, endian="<", frames=1, **options):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif.endian = endian
    exif.update({ORIENTATION: orientation, TAKEN: "secret time", GPS: {18: "secret place"}})
    text.add_text("Title", "secret title")
    noise = (Image.frombytes("RGBA", (40, 24), random.Random(n).randbytes(3840)) for n in range(frames))
    first, *rest = (frame.convert(mode) for frame in noise)
    notes = {"exif": exif, "pnginfo": text, "comment": b"secret remark", "xmp": b"<x>secret</x>"}
    more = {"save_all": True, "append_images": rest} if rest else {}
    first.save(saved := io.BytesIO(), format, icc_profile=PROFILE, **notes, **more, **options)
    return saved.getvalue()


def seen(data):
    with Image.open(io.BytesIO(data)) as image:
        profile = image.info["icc_profile"]
        return profile, [frame.convert("RGBA").tobytes() for frame in ImageSequence.Iterator(image)]


PHOTOS = {
    "jpeg": photo("JPEG") + b"a secret film",
    "progressive": photo("JPEG", progressive=True, restart_marker_blocks=1, endian=">"),
    "cmyk": photo("JPEG", "CMYK"),
    "png": photo("PNG", "RGBA") + b"secret",
    "palette": photo("PNG", "P"),
    "moving png": photo("PNG", frames=2),
    "webp": photo("WEBP", "RGBA"),
    "lossless": photo("WEBP", lossless=True),
    "moving webp": photo("WEBP", frames=2),
}

DRAWING = f"""<?xml version="1.0"?>
<!-- secret <g> --><?xpacket secret?>
<!DOCTYPE svg [<!ENTITY red "#c00">]>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink" xmlns:ed="urn:editor"
   ed:docname = 'secret>3.svg' width="60" height="40" aria-label="secret" xml:space="preserve">
<title>secret é</title><desc><![CDATA[</desc> secret]]></desc><title/>
<metadata><metadata><a/>secret</metadata>secret</metadata><ed:view ed:page="secret"><ed:grid/></ed:view>
<style><![CDATA[ [data-sky] {{ fill: blue }} g > :first-child {{ fill: green }} ]]></style>
<rect id="r" width="9" height="9" data-sky="" data-name="secret"/><use l:href="#r" x="10"/>
<g><title>secret</title><rect x="20" width="9" height="9" fill="&red;"/></g>
<image y="10" width="40" height="24"
 l:href="data:image/png;base64,{base64.encodebytes(PHOTOS["png"]).decode().replace(chr(10), "&#10;")}"/>
</svg>"""


@pytest.mark.parametrize("data", PHOTOS.values(), ids=PHOTOS)
def test_a_photo_keeps_its_pixels_its_colours_and_its_way_up_and_nothing_else(data):
    bare = without_metadata("whatever.jpg", data)
    assert (b"secret" in data, b"secret" in bare) == (True, False)
    assert seen(bare) == seen(data)
    assert dict(Image.open(io.BytesIO(bare)).getexif()) == {ORIENTATION: 6}
    assert without_metadata("whatever.jpg", bare) == bare


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_an_upright_photo_needs_no_exif(format):
    assert not Image.open(io.BytesIO(without_metadata("a.png", photo(format, orientation=1)))).getexif()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_drawing_is_drawn_alike_without_its_notes(encoding):
    data = without_metadata("a.SVG", DRAWING.encode(encoding))
    bare = data.decode(encoding)
    assert "secret" not in bare
    assert base64.b64encode(without_metadata("a.png", PHOTOS["png"])).decode() in bare
    assert resvg_py.svg_to_bytes(svg_string=bare) == resvg_py.svg_to_bytes(svg_string=DRAWING)
    assert without_metadata("a.svg", data) == data


def test_a_file_that_is_cut_short_or_is_no_picture_is_no_fault():
    for path, data in [("a.svg", DRAWING.encode("utf-16")), *(("a.jpg", data) for data in PHOTOS.values())]:
        for end in range(0, 1200, 7):
            assert b"secret" not in without_metadata(path, data[:end])
    assert without_metadata("a.ttf", b"\0\1\0\0<title>") == b"\0\1\0\0<title>"


def test_neither_a_player_nor_a_pack_gets_a_picture_s_metadata(tmp_path):
    deck = decks.write(tmp_path / "trip", decks.thread_deck(4) | {"cover": "cover.jpg"})
    (deck / "cover.jpg").write_bytes(PHOTOS["jpeg"])
    for file in deck.rglob("*.svg"):
        file.write_text(DRAWING, "utf-8")
    with Server(deck) as server:
        [ana] = server.table("trip")
        replies = [ana.request("GET", f"/pictures/{card}") for card in (*ana.hand, "cover")]
        replies.append(server.http.get("/api/decks/trip/cover"))
    assert {(reply.status_code, b"secret" in reply.content) for reply in replies} == {(200, False)}
    assert b"secret" not in as_pack(open_deck(deck), Path("trip"))["trip"]
