"""What a published story shows with no script: its cover and how to open it, and its link preview."""

import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from html import escape

from ..decks.load import LoadedDeck
from ..decks.metadata import without_metadata
from ..decks.pictures import media_type
from ..rules.about import About
from ..words import ENGLISH, Message, and_list, find_language
from .assets import data_url

_MAX_COVER_BYTES = 200_000  # a larger photo is scaled down, since the archive has it too
_MAX_DRAWN_COVER_BYTES = 2_000_000  # a larger SVG is left out
_COVER_PIXELS = 640
# As the Treaty of Babel has it for an HTML story, where archives of interactive fiction look for it.
_IFID = (
    '\n<meta prefix="ifiction: http://babel.ifarchive.org/protocol/iFiction/"'
    ' property="ifiction:ifid" content="{}">'
)

# By the states of `published/fallback.ts`, which has its own words for a browser that is too old.
_ADVICE = {
    "no-script": (
        Message("publish.no-script.title"),
        Message("publish.no-script.computer"),
        Message("publish.no-script.phone"),
    ),
    "damaged": (Message("publish.damaged.title"), Message("publish.damaged.advice")),
}
_SITE_ADVICE = _ADVICE | {
    "no-script": (Message("site.page.no-script.title"), Message("site.page.no-script.advice"))
}


def link_preview(about: About, language: str) -> str:
    description = about.blurb or Message("publish.description").text(_ours(language))
    ifid = _IFID.format(escape(about.id)) if about.id else ""
    return _preview(about.title, description, about.authors) + ifid


def shelf_preview(title: str, stories: Sequence[About], language: str) -> str:
    if len(stories) == 1:
        return link_preview(replace(stories[0], title=title), language)
    titles = [about.title for about in stories]
    return _preview(title, Message("site.page.description", titles=titles).text(_ours(language)), ())


def _preview(title: str, description: str, authors: Sequence[str]) -> str:
    """With no picture, which would need an address outside the page."""
    title, description = _line(title), _line(description)
    tags = [
        f"<title>{title}</title>",
        f'<meta name="description" content="{description}">',
        *(f'<meta name="author" content="{_line(author)}">' for author in authors),
        '<meta property="og:type" content="website">',
        f'<meta property="og:title" content="{title}">',
        f'<meta property="og:description" content="{description}">',
    ]
    return "\n".join(tags)


def fallback(loaded: LoadedDeck, language: str) -> str:
    ours = _ours(language)
    parts = [*_described(loaded.deck.about, "h1", ours), *_advice(_ADVICE, ours)]
    if cover := cover_url(loaded):
        parts.insert(0, f'<img alt="" loading="lazy" src="{cover}">')
    return "\n".join([f'<main id="fallback" lang="{ours}">', *parts, "</main>"])


def shelf_fallback(title: str, stories: Sequence[tuple[About, str | None]], language: str) -> str:
    """Each story comes with the address of its pack, if it has one."""
    ours = _ours(language)
    parts = [f'<h1 dir="auto">{_line(title)}</h1>', *_advice(_SITE_ADVICE, ours)]
    for about, pack in stories:
        parts += ["<article>", *_described(about, "h2", ours)]
        if pack:
            parts.append(
                f'<p><a href="{pack}" download>{_line(Message("site.page.source").text(ours))}</a></p>'
            )
        parts.append("</article>")
    return "\n".join([f'<main id="fallback" lang="{ours}">', *parts, "</main>"])


def _described(about: About, heading: str, ours: str) -> Iterator[str]:
    authors = f'lang="{escape(about.language)}" dir="auto"'
    yield f"<{heading} {authors}>{_line(about.title)}</{heading}>"
    if about.authors:
        by = Message("page.published.by", authors=and_list(about.authors)).text(ours)
        yield f'<p class="authors">{_line(by)}</p>'
    if about.blurb:
        yield f"<p {authors}>{_line(about.blurb)}</p>"


def _advice(by_state: Mapping[str, Sequence[Message]], ours: str) -> Iterator[str]:
    for state, (title, *advice) in by_state.items():
        paragraphs = "".join(f"<p>{escape(line.text(ours))}</p>" for line in advice)
        yield f'<section class="{state}"><h2>{escape(title.text(ours))}</h2>{paragraphs}</section>'


def _ours(language: str) -> str:
    """Never the terminal's language, which would make the page depend on who exports it."""
    return find_language(language) or ENGLISH


def _line(text: str) -> str:
    return escape(" ".join(text.split()))


def cover_url(loaded: LoadedDeck) -> str | None:
    """A `data:` address, of a smaller copy if it is a large photo."""
    if (path := loaded.deck.about.cover) is None or (kind := media_type(path)) is None:
        return None
    data = without_metadata(path, loaded.source.pictures.read(path))
    if kind == "image/svg+xml":
        return data_url(kind, data) if len(data) <= _MAX_DRAWN_COVER_BYTES else None
    return data_url(kind, data) if len(data) <= _MAX_COVER_BYTES else _thumbnail(data)


def _thumbnail(photo: bytes) -> str | None:
    from PIL import Image, ImageOps  # late, as most decks have only SVG

    try:
        with Image.open(io.BytesIO(photo), formats=("JPEG", "PNG", "WEBP")) as image:
            image.thumbnail((_COVER_PIXELS, _COVER_PIXELS))
            ImageOps.exif_transpose(image).convert("RGBA").save(small := io.BytesIO(), "WEBP")
    except (OSError, SyntaxError, ValueError):  # a damaged picture, which `check` warns of
        return None
    return data_url("image/webp", small.getvalue())
