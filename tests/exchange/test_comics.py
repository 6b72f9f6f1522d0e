"""The finder of panels, in Python and as the browser has it, and `new thread --from-comic`."""

import io
from base64 import b64encode
from pathlib import Path

import pytest
import typst
from PIL import Image, ImageDraw

from taledeck import load_deck
from taledeck.decks.sources import BUNDLED
from taledeck.exchange.comics import cutting, pdf
from taledeck.exchange.comics.boxes import Box, in_reading_order
from taledeck.exchange.comics.finder import find_panels
from taledeck.exchange.photos import read_photo
from tests.kit.comic_pages import as_pdf, comic_page, grid_page, is_cut_right, panel_number


@pytest.fixture
def found(as_in_browser):
    """Gives Python's cuts, once the browser's have been held to them."""

    def find(picture, right_to_left=False):
        cuts = find_panels(picture, right_to_left)
        pixels = b64encode(picture.convert("RGBA").tobytes()).decode()
        size = {"width": picture.width, "height": picture.height}
        theirs = as_in_browser({"pixels": pixels, "rightToLeft": right_to_left, **size})
        assert theirs["angle"] == pytest.approx(cuts.angle, abs=0.25)
        assert theirs["panels"] == [pytest.approx(box, abs=0.006) for box in cuts.panels]
        return cuts

    return find


@pytest.mark.parametrize(
    "traits",
    [
        "crooked title off-white noisy uneven number",
        "dark tall balloon",
        "borderless photo",
        "desk sketched open",
    ],
)
def test_a_generated_page_is_cut_right(found, traits):
    page = comic_page(1, traits.split())
    assert is_cut_right(page, *found(read_photo(page.data, (900, 900))))


def test_pale_pictures_with_no_frames_stay_whole(found):
    art = BUNDLED / "muddle/art"
    images = ", ".join(f'image("{file.name}")' for file in sorted(art.iterdir())[:6])
    source = f"""#set page(width: 16cm, height: 22cm, margin: 1.3cm, numbering: "1")
= The muddle
Cut these out and put them in order.
A line of instructions runs on here, for two lines or so, above the pictures.
#grid(columns: 3, gutter: 3mm, {images})"""
    (page,) = pdf.pdf_pages(typst.compile(source.encode(), root=art))
    panels = found(read_photo(page, (6000, 6000))).panels
    areas = [(box.right - box.left) * (box.bottom - box.top) for box in panels]
    assert areas == pytest.approx([max(areas)] * 6, rel=0.05)


def ruled_table():
    page = Image.new("RGB", (400, 300), "white")
    for x, y in [(x, y) for y in (30, 150) for x in (20, 140, 260)]:
        ImageDraw.Draw(page).rectangle((x, y, x + 120, y + 120), None, "black")
        ImageDraw.Draw(page).ellipse((x + 30, y + 30, x + 90, y + 80), "red")
    return page


def bare_drawings():
    page = Image.new("RGB", (400, 300), "white")
    for x, y in [(x, y) for y in (30, 170) for x in (20, 150, 280)]:
        ImageDraw.Draw(page).polygon([(x, y + 100), (x + 40, y + 30), (x + 100, y + 100)], "green")
        ImageDraw.Draw(page).ellipse((x + 46, y, x + 90, y + 32), None, "black")
    return page


@pytest.mark.parametrize(
    "draw",
    [
        ruled_table,
        bare_drawings,
        lambda: grid_page(3, 2, margin=0),
        lambda: grid_page(3, 2, margin=0, frame=0),
    ],
)
def test_panels_with_no_gutters_frames_or_margins_are_found(found, draw):
    panels = found(draw()).panels
    places = [(round((box.left + box.right) * 1.5), box.top + box.bottom > 0) for box in panels]
    assert places == [(column, is_low) for is_low in (False, True) for column in (-1, 0, 1)]


@pytest.mark.parametrize("size", [(1, 1), (4000, 3), (200, 200)])
def test_an_empty_picture_has_no_panels(found, size):
    assert found(Image.new("RGB", size, "white")).panels == []


@pytest.mark.parametrize("plan", ["ab cd", "ab ac", "ac bc", "abc ade", "abe cde", "aab cdd", "abd acd eee"])
@pytest.mark.parametrize("right_to_left", [False, True])
def test_panels_are_read_in_order(plan, right_to_left):
    cells = {}
    for y, row in enumerate(plan.split()):
        for x, name in enumerate(row[::-1] if right_to_left else row):
            cells.setdefault(name, []).append((x, y))
    boxes = [Box(*min(own), max(own)[0] + 1.1, max(own)[1] + 1.1) for _, own in sorted(cells.items())]
    assert in_reading_order(boxes[::-1], right_to_left) == boxes


def made(run, data, *options, fails=False):
    Path("secret name.dat").write_bytes(data)
    ran = run("new", "thread", "comic", "--from-comic", "secret name.dat", *options, fails=fails)
    assert Path("comic").exists() != fails
    return ran.out + ran.err


def numbers():
    chapters = load_deck("comic").chapters
    return [[panel_number(Path("comic", picture.image)) for picture in each.pictures] for each in chapters]


def saved(page, kind="PNG", **options):
    page.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("size", "shape"), [((70, 120), "portrait"), ((120, 70), "landscape"), ((90, 80), "square")]
)
def test_a_crooked_photo_makes_straight_cards_of_a_fitting_shape(run, size, shape):
    tags = Image.Exif()
    tags[0x0112], tags[0x010F] = 6, "secret phone"
    page = grid_page(3, 2, size).rotate(93, Image.Resampling.BICUBIC, True, fillcolor="white")
    assert "Found 6 panels." in made(run, saved(page, "JPEG", exif=tags))
    assert (numbers(), load_deck("comic").shape) == ([[1, 2, 3, 4, 5, 6]], shape)
    for file in Path("comic/art").iterdir():
        with Image.open(file) as card:
            assert card.size == pytest.approx(size, abs=4)
    assert not any(b"secret" in file.read_bytes() for file in Path("comic").rglob("*.*"))
    run("check", "comic")


def test_a_pictures_name_does_not_depend_on_its_place(run):
    made(run, saved(grid_page(2, 2)))
    names = sorted(Path("comic/art").iterdir())
    made(run, saved(grid_page(2, 2)), "--right-to-left", "--force")
    assert (numbers(), sorted(Path("comic/art").iterdir())) == ([[2, 1, 4, 3]], names)


def test_a_pdfs_pages_follow_each_other(run):
    pages = [grid_page(5, 1), Image.new("RGB", (200, 9), "white"), grid_page(6, 1, first=5)]
    assert "5, 0, 6" in made(run, as_pdf(pages))
    assert numbers() == [[1, 2, 3, 4, 5, 5, 6, 7, 8, 9, 10]]


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: saved(grid_page(3, 1)), "found 3 panels, and a story needs 4"),
        (lambda: b"words", "not a photo that can be read"),
        (lambda: saved(grid_page(2, 2))[:300], "damaged"),
        (lambda: as_pdf([grid_page(2, 2)])[:300], "damaged"),
        (lambda: as_pdf([Image.new("L", (9, 9))] * (pdf.MAX_PAGES + 1)), "over 50 pages"),
        (lambda: (Path(__file__).parent / "cases/locked.pdf").read_bytes(), "needs a password"),
    ],
)
def test_a_file_that_cannot_be_a_deck_is_refused(run, make, said):
    told = made(run, make(), fails=True)
    assert said in told and "secret name.dat" in told


def test_too_many_panels_and_too_slow_a_pdf_are_refused(run, monkeypatch):
    monkeypatch.setattr(cutting, "MAX_PHOTOS", 5)
    assert "over 5 panels" in made(run, saved(grid_page(3, 2)), fails=True)
    monkeypatch.setattr(pdf, "MAX_SECONDS", 0)
    assert "seconds to draw" in made(run, as_pdf([grid_page(2, 2)]), fails=True)
