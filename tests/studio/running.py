"""A real `taledeck studio` process, and photos to feed it."""

import io
import re
import sys

from PIL import Image, ImageDraw

from taledeck.web.secret import OwnerSecret
from tests.kit.server import Server, eventually


class Owned(Server):
    """A server with its owner's secret: `http` sends it, and `address` gives it to a browser."""

    def start(self):
        super().start()
        self.secret = eventually(lambda: re.search(r"#key=(\w+)", self.log))[1]
        self.address = f"{self.url}/#key={self.secret}"
        self.http.headers["Authorization"] = f"Bearer {self.secret}"
        self.live_url = f"ws://127.0.0.1:{self.port}/api/studio/live?key={OwnerSecret(self.secret).read_key}"


class Personal(Owned):
    """Plain `taledeck`, which opens no browser."""

    def __init__(self, **popen):
        super().__init__(command=(sys.executable, "-m", "taledeck"), **popen)


class Studio(Owned):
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
