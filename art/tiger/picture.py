"""A picture as it is built up, and the chapters that pictures make up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256

from art.paper.geometry import XY, Outline, bounding_circle, box
from art.paper.rng import Rng
from art.paper.svg import define, document, solid
from art.tiger.palette import CREAM, GOLD

WIDTH, HEIGHT = 700, 1200
CARD = box(0, 0, WIDTH, HEIGHT)
LOOP_MARGIN = 14


@dataclass(frozen=True)
class Piece:
    """Art with a bounding circle, where the clue's red loop goes."""

    art: str
    centre: XY
    radius: float

    @classmethod
    def around(cls, art: str, *outlines: Outline) -> "Piece":
        return cls(art, *bounding_circle(*outlines))

    def with_loop(self, x: float, y: float, radius: float) -> "Piece":
        """The same art, with its loop round just one part."""
        return Piece(self.art, (x, y), radius)

    def __add__(self, other: "Piece") -> "Piece":
        """Both pieces within one loop."""
        rims = [
            (p.centre[0] + dx * p.radius, p.centre[1] + dy * p.radius)
            for p in (self, other)
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
        ]
        return Piece.around(self.art + other.art, rims)


@dataclass(frozen=True)
class Clue:
    track: str
    centre: XY
    radius: float
    why: str


@dataclass
class Picture:
    """Layers from back to front, with the words and the clues that go with them."""

    key: str
    story: str = ""
    describe: str = ""
    layers: list[str] = field(default_factory=list)
    shows: dict[str, str] = field(default_factory=dict)
    clues: list[Clue] = field(default_factory=list)

    def add(self, *layers: str | Piece) -> None:
        self.layers += [layer if isinstance(layer, str) else layer.art for layer in layers]

    def show(self, track: str, state: str, piece: Piece, why: str = "") -> None:
        """Draw a piece as a track's state. With a `why`, it gets a red loop at the reveal."""
        self.add(piece)
        self.shows[track] = state
        if why:
            self.clues.append(Clue(track, piece.centre, piece.radius + LOOP_MARGIN, why))

    @property
    def name(self) -> str:
        """A file name that tells nothing of the picture's place in the story."""
        return sha256(self.key.encode()).hexdigest()[:8]

    def svg(self, framed: bool = True) -> str:
        layers = [*self.layers, _grain(), _FRAME if framed else ""]
        return document(layers, WIDTH, HEIGHT, prefix=f"p{self.name[:3]}")


@dataclass(frozen=True)
class Chapter:
    title: str
    start: int
    closing: str
    tracks: Mapping[str, Sequence[str]]
    scenes: Sequence[Callable[[], Picture]]


_FRAME = (
    f'<rect x="16" y="16" width="{WIDTH - 32}" height="{HEIGHT - 32}" rx="22" fill="none"'
    f' stroke="{GOLD}" stroke-opacity=".55" stroke-width="1.6"/>'
)


def _grain() -> str:
    rng = Rng(1)
    fibres = "".join(
        f"M{int(rng.between(0, 170))} {int(rng.between(0, 170))}l{int(rng.about(4))} {int(rng.about(3))}"
        for _ in range(200)
    )
    tile = f'<path d="{fibres}" stroke="{CREAM}" stroke-opacity=".08"/>'
    pattern = define("pattern", 'width="170" height="170" patternUnits="userSpaceOnUse"', tile)
    return solid([CARD], f"url(#{pattern})")
