"""A real `taledeck studio` process, and photos to feed it."""

import io
import sys

from PIL import Image, ImageDraw

from tests.kit.server import Server, eventually


class Studio(Server):
    def __init__(self, *arguments, **popen):
        command = (sys.executable, "-m", "taledeck", "studio", "--no-browser")
        super().__init__(*arguments, command=command, **popen)

    @property
    def log(self):
        return super().log.replace("The studio is at", "Taledeck is at")  # which `Server` waits for

    def state(self, wanted=lambda state: True):
        return eventually(lambda: wanted(state := self.http.get("/api/studio/state").json()) and state)

    def edit(self, do, **fields):
        body = {"revision": self.state()["revision"], "edit": {"do": do, **fields}}
        return self.http.post("/api/studio/edit", json=body)


def photo(number, size=(400, 300)):
    """As a phone saves one: lying on its side, with a tag that says so. Its redness tells its number."""
    image, tags = Image.new("RGB", size, (20 * number, 140, 190)), Image.Exif()
    ImageDraw.Draw(image).text((20, 20), str(number), font_size=size[1] // 3)
    tags[0x0112], tags[0x010F] = 6, "Phone maker"
    image.rotate(90, expand=True).save(saved := io.BytesIO(), "JPEG", exif=tags)
    return saved.getvalue()


def number_of(file):
    with Image.open(file) as image:
        return round(image.getpixel((image.width * 3 // 4, image.height // 2))[0] / 20)


def save(file, old, new):
    """As an editor does that writes a new file, and renames it over the old."""
    text = file.read_text("utf-8")
    assert old in text
    (draft := file.with_suffix(".swp")).write_text(text.replace(old, new), "utf-8")
    draft.replace(file)
