"""The cover: the heir is kept dry on the wall, and Dab does the crying. The title goes over the sky."""

from art.crown.canvas import DEEP, FOAM, GOLD, INK, PAPER, RUST, SEA, STRAW, Canvas, rough_box, rough_polygon
from art.crown.creatures import fish, seal
from art.crown.props import boot, crown, drop, fist, hand, plait, umbrella
from art.crown.scenery import breaker, house, masonry, sea
from art.paper import svg
from art.paper.geometry import oval, step
from art.paper.rng import Rng

# It is drawn at half size and scaled up, so that its lines match the emblems'.
WIDTH, HEIGHT = 350, 600
# The shelf sets the title in two lines, down to y = 165, so nothing pale stands above that.
WALL_TOP = 460


def _sky(b: Canvas) -> None:
    b.flat(DEEP, rough_box(-5, -5, WIDTH + 5, HEIGHT + 5))
    rng = Rng(5)
    for y in range(4, 250, 8):
        x = rng.between(60, 290)
        b.tapers(INK, 9.5 - y / 28, [(-160, y), (x + 40, y)], [(x - 40, y + 1), (WIDTH + 160, y + 1)])
    moon = (160, 322)
    b.tapers(
        SEA, 3.4, *([step(moon, a, 124), step(moon, a, rng.between(142, 166))] for a in range(120, 280, 4))
    )
    b.shape(GOLD, oval(*moon, 118))
    b.tapers(
        STRAW, 2.8, *([step(moon, a, rng.between(56, 86)), step(moon, a, 116)] for a in range(0, 360, 5))
    )


def _heir(b: Canvas) -> None:
    for side in (1, -1):
        half = b.at(0, 0, flip=side)
        half.cord(PAPER, 6, "9,-40 9,-20")
        boot(half.at(9, 0, 0.4), GOLD)
    b.shape(RUST, "-12,-86! 12,-86! 24,-66 32,-32! 0,-28 -32,-32! -24,-66", shade=10)
    b.shape(PAPER, "-32,-38! 0,-35 32,-38! 34,-30! 0,-26 -34,-30!", "-14,-88! 14,-88! 25,-70! 0,-64 -25,-70!")
    b.tapers(
        INK,
        2.6,
        "-13,-78 -14,-70 | 0,-75 0,-67 | 13,-78 14,-70 | -22,-35 -22,-29 | -8,-34 -8,-28 | 8,-34 8,-28 |"
        " 22,-35 22,-29",
    )
    b.shape(PAPER, "-4,-66! 4,-66! 6,-35! -6,-35!")
    b.tapers(INK, 2.6, "0,-60 0,-53 | 0,-48 0,-41")
    b.tapers(INK, 2, "-15,-64 -19,-42")
    b.shape(INK, "-23,-94! -23,-116 0,-129 23,-116 23,-94!")
    b.shape(PAPER, "-18,-113! 0,-115 18,-113! 18,-97 10,-86 0,-84 -10,-86 -18,-97")
    b.dots(INK, 2.3, "-6,-104 10,-104")
    b.tapers(INK, 1.8, "-4,-91 6,-91 | 1,-103 -1,-97 3,-96 | -12,-107 -2,-107 | 4,-107 14,-107")
    b.dots(RUST, 2.8, "-12,-96 13,-96")
    crown(b.at(-1, -120, 0.72, -7))


def _pounce(b: Canvas) -> None:
    """The Lord High Towel, one pace behind."""
    b.shape(INK, "-14,-84! 12,-84! 10,-44 7,-9! 27,-3 27,0! 1,0! 0,-48! -7,-8! -2,0! -15,0! -13,-44")
    b.tapers(SEA, 1.6, "5,-74 5,-14 | -7,-70 -10,-14")
    b.shape(INK, "-2,-160! 12,-154 20,-124 15,-84! 0,-84! -12,-56 -34,-38! -22,-84 -21,-134")
    b.shape(PAPER, "4,-156! 13,-153! 19,-128 16,-108!")
    b.cord(INK, 10, "6,-138 46,-136 78,-164")
    b.shape(PAPER, "-8,-188 5,-198 18,-191 21,-183! 35,-171! 21,-168! 19,-158 6,-155 -6,-167")
    b.shape(FOAM, "-3,-188! -14,-191! -11,-184! -19,-180! -12,-176! -16,-168! -6,-167! 0,-177")
    b.tapers(INK, 1.9, "7,-181 12,-178 17,-180 | 6,-188 12,-190 18,-186 | 5,-176 6,-168 9,-163")
    b.shape(FOAM, "21,-169! 12,-166 7,-158! 17,-161 26,-161!")
    b.shape(PAPER, "-18,-118! 6,-120! 6,-94 9,-72! -16,-70! -16,-94", shade=4)
    b.line(RUST, 3, "-14,-84 5,-86 | -14,-77 6,-79")
    b.comb(PAPER, 2, "-14,-70 7,-72", "-14,-60 8,-62", 5)
    b.tapers(SEA, 2.2, "-8,-150 -15,-134 -12,-121 | -18,-66 -26,-48")
    fist(b.at(13, -115, 0.6, 90))


def _dab(b: Canvas) -> None:
    """She howls, and holds out a hand for her penny."""
    for side in (1, -1):
        b.at(0, 0, flip=side).shape(PAPER, "4,-30! 11,-30! 10,-8! 20,-3 20,0! 4,0!")
    b.shape(INK, "-11,-82! 11,-82! 18,-60 30,-26! 0,-21 -30,-26! -18,-60", shade=9)
    b.shape(FOAM, "-9,-74! 9,-74! 10,-58! 18,-32! 0,-29 -18,-32! -10,-58!", shade=5)
    b.shape(RUST, rough_polygon("-10,-46 -2,-47 -1,-38 -10,-37"))
    b.cord(INK, 8, "-12,-74 -24,-58 -34,-58 | 12,-74 28,-62 30,-76")
    hand(b.at(-36, -58, 0.32, -80))
    b.shape(GOLD, oval(-46, -71, 4.6))
    head = b.at(0, -80, turn=10)
    for side in (1, -1):
        plait(head.at(0, 0, flip=side).at(20, -18, 0.46, -62), 3)
    head.shape(RUST, "-22,-14 -22,-34 0,-47 22,-34 22,-14 0,-8", shade=5)
    head.shape(PAPER, "-17,-26! -7,-31 0,-39! 7,-31 17,-26! 17,-12 10,-1 0,2 -10,-1 -17,-12")
    head.tapers(INK, 2.2, "-14,-22 -9,-20 -3,-22 | 14,-22 9,-20 3,-22 | -12,-25 -4,-29 | 12,-25 4,-29")
    head.flat(INK, "-8,-4! -6,-13 0,-16 6,-13 8,-4! 0,-3")
    head.flat(RUST, oval(0, -5, 4.5, 2.4))
    head.tapers(SEA, 3, "-11,-20 -13,-13 -11,-4 | 11,-20 13,-13 11,-4")
    for side in (1, -1):
        for x, y, turn in ((30, -36, -120), (43, -38, -80), (27, -52, -150)):
            drop(head.at(side * x, y, 0.5, side * turn), PAPER)
    b.shape(PAPER, "30,-76! 40,-68 42,-52! 34,-55! 27,-48! 25,-64")
    fist(b.at(30, -76, 0.5))


def _town(b: Canvas) -> None:
    for x, y, turn, wall, roof in (
        (20, 574, -5, GOLD, RUST),
        (74, 584, 3, PAPER, SEA),
        (278, 586, -3, GOLD, RUST),
        (330, 572, 5, PAPER, RUST),
        (40, 628, 2, PAPER, RUST),
        (108, 626, -4, GOLD, RUST),
        (242, 628, 4, PAPER, RUST),
        (312, 630, -2, GOLD, SEA),
    ):
        house(b.at(x, y, 1, turn), wall, roof)


def cover() -> str:
    back, figures, town = Canvas(), Canvas(), Canvas()
    _sky(back)
    breaker(
        back,
        "440,460 416,330 372,232 312,190 252,184 204,204",
        "256,460 298,384 304,314 280,256 242,222 204,204",
        1.35,
    )
    sea(back, 404, width=WIDTH, depth=WALL_TOP + 20)
    masonry(back, -8, WALL_TOP, WIDTH + 10, HEIGHT + 10, SEA)
    back.shape(PAPER, rough_box(-8, WALL_TOP, WIDTH + 10, WALL_TOP + 10))
    back.comb(INK, 2.6, f"10,{WALL_TOP - 2} 340,{WALL_TOP - 2}", f"10,{WALL_TOP + 12} 340,{WALL_TOP + 12}", 9)
    _pounce(figures.at(50, WALL_TOP, 1.04))
    umbrella(figures.at(150, 256, 1, 30), 54)
    fist(figures.at(132, 287, 0.75, 110))
    _heir(figures.at(170, WALL_TOP, 1.05))
    _dab(figures.at(276, WALL_TOP, 1.08))
    back.dots(PAPER, 2.6, "222,250 232,268 240,252 226,284")
    fish(figures.at(326, 284, 0.8, 50))
    _town(town)
    porthole = _porthole(Canvas().at(WIDTH / 2, 526))
    layers = back.to_svg(), figures.to_svg(halo=True), porthole, town.to_svg(halo=True)
    return svg.document(['<g transform="scale(2)">', *layers, "</g>"], 2 * WIDTH, 2 * HEIGHT)


def _porthole(b: Canvas) -> str:
    """The Bailiff looks in through the wall, from well above the rooftops."""
    b.shape(RUST, oval(0, 0, 51), shade=5)
    b.dots(INK, 2, [step((0, 0), a, 46) for a in range(0, 360, 30)])
    b.shape(DEEP, oval(0, 0, 40))
    view = Canvas(b.place)
    view.tapers(SEA, 2.6, *([(-42, y), (0, y + 2), (42, y)] for y in range(-34, 40, 8)))
    seal(view.at(8, 78, 1.05, -4))
    view.dots(PAPER, 2.2, "27,-14 23,-24 -30,-8")
    return b.to_svg(halo=True) + svg.clipped([b.place(oval(0, 0, 40))], view.to_svg())
