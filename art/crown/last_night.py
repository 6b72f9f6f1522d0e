"""Vacant Possession: the story cards of the last chapter."""

from art.crown.canvas import FOAM, GOLD, INK, PAPER, RUST, SEA, STRAW, Canvas, rough_box, rough_polygon
from art.crown.creatures import far_gull, fish, seal
from art.crown.props import boot, cheese, crown, drop, fist, flame, steam
from art.crown.roundel import Emblem, Roundel
from art.crown.scenery import breaker, floor, house, masonry, moon, sea
from art.paper.geometry import Point, oval, step


def tide_gauge(b: Roundel) -> None:
    b.shape(PAPER, rough_polygon("52,22 67,12 82,22 82,168 52,168"))
    b.flat(INK, *(rough_box(52 + i % 2 * 15, 28 + i * 14, 67 + i % 2 * 15, 42 + i * 14) for i in range(9)))
    heart = b.at(128, 104, turn=12)
    heart.shape(RUST, "0,-22! 16,-38 36,-30 37,-4 18,22 0,42! -18,22 -37,-4 -36,-30 -16,-38", shade=14)
    heart.tapers(PAPER, 4.5, "-27,-4 -29,-22 -16,-30")
    b.cord(GOLD, 3, "50,62 84,56 108,58 131,80 | 50,68 84,62")
    sea(b.front, 138)


def spring_tide(b: Roundel) -> None:
    moon(b.at(100, 76, 1.7, 8))
    b.dots(PAPER, 2.2, "34,78 42,58 166,92 160,64")
    sea(b.front, 128, FOAM, depth=166)
    sea(b.front, 146)


def _mug(b: Canvas, colour: str, band: str) -> None:
    b.cord(colour, 6, "24,-46 42,-44 42,-22 24,-14")
    b.shape(colour, "-26,-58! 26,-58! 26,-20 21,0! -21,0! -26,-20", shade=10)
    b.line(band, 5, "-23,-36 0,-32 16,-34 | -22,-24 0,-20 14,-22")
    b.shape(PAPER, oval(0, -58, 26, 6))
    b.flat(INK, oval(0, -57, 21, 3.6))
    steam(b.at(0, -68, 1.15))


def two_mugs(b: Roundel) -> None:
    floor(b.behind, 146, RUST)
    _mug(b.at(128, 150, 1.05), GOLD, PAPER)
    _mug(b.at(70, 156, 0.98, 3, -1), PAPER, SEA)


def lantern(b: Roundel) -> None:
    b.behind.tapers(GOLD, 6, *([step((100, 108), a, 44), step((100, 108), a, 88)] for a in range(0, 360, 18)))
    b.cord(FOAM, 3, "66,70 70,28 100,12 130,28 134,70")
    b.cord(RUST, 6, "80,58 62,70 58,110 66,156 | 120,58 138,70 142,110 134,156")
    b.shape(STRAW, "84,72! 116,72! 128,108 118,142! 82,142! 72,108")
    b.shape(
        RUST,
        "78,74! 84,54! 88,42! 100,36 112,42! 116,54! 122,74! | 80,140! 120,140! 136,154! 138,172! 62,172!"
        " 64,154!",
        shade=12,
    )
    b.tapers(INK, 2.6, "62,155 138,155 | 82,55 118,55")
    flame(b.at(100, 134, 1.85))
    b.tapers(PAPER, 3.6, "86,80 79,104 83,128")


def last_envelope(b: Roundel) -> None:
    b.shape(INK, rough_polygon("50,96 150,96 172,124 28,124"))
    b.shape(GOLD, rough_polygon("46,94 52,94 34,124 26,124"), rough_polygon("148,94 154,94 174,124 166,124"))
    letter = b.at(100, 82, turn=-10)
    letter.shape(PAPER, rough_box(-50, -38, 50, 34), shade=8)
    letter.line(INK, 2.4, "-49,-37 0,4! 49,-37 | -49,33 -14,-7 | 49,33 14,-7")
    letter.shape(RUST, oval(0, 2, 12))
    letter.flat(PAPER, "-6,7! -8,-3! -3,1! 0,-6! 3,1! 8,-3! 6,7!")
    b.shape(GOLD, rough_box(26, 122, 174, 162), shade=16)
    b.line(INK, 1.8, "35,130! 165,130! 165,154! 35,154! 35,130!")
    b.shape(RUST, oval(100, 142, 6.5))


def eel_street(b: Roundel) -> None:
    house(b.at(54, 138, 1.2, -9), FOAM)
    house(b.at(148, 138, 1.25, 10), GOLD)
    house(b.at(100, 130, 1.5, 3))
    sea(b.front, 130)
    b.front.shape(
        GOLD,
        "34,150! 50,134 72,138 90,154 108,148 126,130 150,128 168,140! 154,141! 164,149! 146,148 132,148"
        " 116,166 88,170 68,152 52,146",
    )
    b.front.tapers(INK, 2.4, "54,141 72,146 88,162 112,158 126,142")
    b.front.dots(INK, 2.6, "147,135")


def floating_bed(b: Roundel) -> None:
    bed = b.at(100, 116, 1.08, -7)
    bed.cord(
        GOLD,
        4,
        "-66,16 -66,-56 | -30,-10 -30,-66 | -66,-50 -48,-66 -30,-60 | -54,-62 -54,-10 | -42,-65 -42,-10",
    )
    bed.shape(GOLD, oval(-66, -60, 5), oval(-30, -70, 5))
    bed.shape(PAPER, rough_box(-64, -10, 62, 8), "-60,-8! -58,-38! -16,-42! -12,-12!")
    bed.shape(PAPER, oval(-32, -32, 15))
    bed.flat(INK, "-48,-30! -46,-44 -32,-50 -17,-40! -30,-42! -40,-38")
    bed.tapers(INK, 2.4, "-40,-31 -36,-28 -31,-31 | -34,-22 -26,-22")
    bed.dots(INK, 2.6, "-24,-32")
    bed.shape(FOAM, "-46,-12! -14,-24 14,-22 34,-32 58,-20 60,12! -46,12!", shade=12)
    bed.comb(RUST, 5, "-22,-18 36,-26", "-22,10 36,10", 5)
    bed.cord(GOLD, 4, "68,20 68,-36 | 40,24 40,-26 | 40,-22 54,-34 68,-30 | 54,-33 54,12 | -66,13 68,13")
    bed.shape(GOLD, oval(68, -40, 5), oval(40, -29, 5))
    sea(b.front, 142)


def gaol_window(b: Roundel) -> None:
    masonry(b.behind, 4, 10, 196, 192, SEA)
    b.shape(PAPER, "38,150! 40,76 62,40 100,28 138,40 160,76 162,150!")
    b.comb(INK, 3, "36,120 42,62 100,24 158,62 164,120", "56,122 58,74 100,46 142,74 144,122", 11)
    b.flat(INK, "52,148! 53,80 71,51 100,42 129,51 147,80 148,148!")
    b.shape(RUST, "58,148! 68,126 100,118 132,126 142,148!")
    b.shape(STRAW, "100,60 120,68 125,96 122,120 100,130 78,120 75,96 80,68", shade=4)
    b.tapers(INK, 4, "85,82 100,85 115,82")
    b.dots(INK, 2.6, "92,91 108,91")
    b.tapers(INK, 2.4, "100,90 95,103 104,104 | 91,115 100,111 109,115")
    b.dots(INK, 1, "90,121 96,123 102,124 108,122 100,119")
    b.cord(FOAM, 3.4, "64,62 64,148 | 82,48 82,148 | 118,48 118,148 | 136,62 136,148")
    b.shape(PAPER, rough_box(32, 146, 168, 160), shade=14)
    fist(b.at(64, 122, 1, 80))
    fist(b.at(136, 122, 1, 80, -1))


def cow(b: Roundel) -> None:
    for side in (1, -1):
        half = b.at(100, 0, flip=side)
        half.shape(GOLD, "18,52! 38,44 44,20! 54,42 32,64!")
        half.shape(PAPER, "30,68! 54,58 78,68! 58,84 32,82!")
        half.tapers(RUST, 7, "38,74 54,70 70,69")
    b.shape(PAPER, "100,42 126,48 136,72 130,104 126,130 74,130 70,104 64,72 74,48", shade=6)
    b.flat(
        INK,
        "108,43! 127,48 137,72 131,104! 112,98 105,80 112,62 | 84,44! 100,38 110,44! 102,58! 98,50! 90,58!",
    )
    b.flat(PAPER, oval(119, 84, 7.5))
    b.dots(INK, 4.6, "82,84 118,84")
    b.tapers(INK, 2.6, "73,77 82,72 90,71")
    b.shape(RUST, "100,110 126,116 134,136 120,152 80,152 66,136 74,116", shade=9)
    b.flat(INK, oval(86, 127, 4.5, 6), oval(114, 127, 4.5, 6))
    b.tapers(INK, 3, "82,142 100,145 118,142")
    sea(b.front, 160)


def stuffed_pike(b: Roundel) -> None:
    b.shape(FOAM, rough_box(22, 58, 178, 138))
    b.tapers(SEA, 4, "48,136 42,118 46,104 | 56,136 60,116 | 140,136 144,114 | 150,136 156,120")
    b.line(INK, 3, "84,110 84,138 | 116,110 116,138")
    b.shape(
        RUST,
        "122,86! 132,70! 144,76! 140,90! | 124,104! 134,118! 142,102! | 76,108! 88,122! 92,108! | 148,94!"
        " 172,76! 166,96! 172,114!",
    )
    b.shape(GOLD, "28,88! 52,84 74,78 116,82 152,93! 152,99! 116,109 74,112 50,108 30,106! 54,97!")
    b.flat(INK, "36,90! 39,97! 42,92! 45,98! 48,94! | 35,104! 38,98! 42,102!")
    b.comb(INK, 3.4, "84,80 134,88", "80,100 131,100", 7)
    b.tapers(INK, 2.6, "68,82 73,95 66,109")
    b.dots(INK, 3.4, "59,89")
    b.tapers(PAPER, 3.4, "28,78 44,62 | 38,78 52,64")
    b.shape(RUST, rough_box(18, 50, 182, 59), rough_polygon("20,136 180,136 184,150 16,150"), shade=12)
    b.shape(GOLD, rough_box(82, 139, 118, 147), rough_box(36, 152, 48, 160), rough_box(152, 152, 164, 160))


def school_bell(b: Roundel) -> None:
    b.cord(PAPER, 3, "40,116 30,78 56,36 104,22 150,40 170,80 160,118")
    b.cord(RUST, 9, "40,116 50,142 | 160,118 150,144")
    bell = b.at(100, 112, turn=14)
    bell.shape(FOAM, oval(8, 50, 9))
    bell.shape(RUST, "-5,-26! -6,-42 -11,-60 0,-72 11,-60 6,-42 5,-26!", shade=5)
    bell.shape(GOLD, "0,-28 20,-20 27,6 32,26 42,40! 0,46 -42,40! -32,26 -27,6 -20,-20", shade=14)
    bell.tapers(INK, 3, "-33,26 0,32 33,26 | -22,-15 0,-12 22,-15")
    bell.tapers(PAPER, 4.6, "-15,-8 -19,8 -22,22")


def breach(b: Roundel) -> None:
    masonry(b.behind, 0, 40, 84, 200)
    b.behind.flat(INK, rough_polygon("30,66 58,72 64,58 88,66 88,128 66,134 56,118 34,120 44,94"))
    b.shape(SEA, "48,82! 84,68 126,76 154,108 162,146! 100,160! 88,124 52,106!")
    b.tapers(
        PAPER, 3.4, "56,84 90,76 126,86 152,126 | 58,93 94,90 124,106 140,148 | 60,101 90,106 108,126 116,152"
    )
    b.tapers(INK, 3, "94,83 128,97 150,140 | 84,98 112,112 128,150")
    for x, y, turn in ((104, 44, -24), (146, 58, 32)):
        b.at(x, y, turn=turn).shape(PAPER, rough_box(-14, -8, 14, 8), shade=7)
    fish(b.at(120, 104, 1.05, -40, -1))
    sea(b.front, 162)
    b.front.shape(
        PAPER,
        "84,160! 82,144! 94,150! 98,136! 110,148! 122,136! 130,148! 144,134! 150,146! 166,132! 168,146!"
        " 184,142! 170,164 130,170",
    )


def teapot(b: Roundel) -> None:
    b.shape(GOLD, rough_box(48, 128, 152, 174), shade=10)
    b.line(
        INK,
        2.4,
        "60,129 60,173 | 140,129 140,173 | 60,138 140,138 | 60,165 140,165 | 62,164 120,139 | 82,164 139,140",
    )
    b.cord(PAPER, 6, "136,78 160,72 164,96 138,114")
    b.shape(PAPER, "70,116! 48,104 42,80 28,68! 42,64 54,76 68,88!")
    b.shape(PAPER, "82,62! 122,62! 142,88 138,112 124,126! 80,126! 66,112 62,88", shade=12)
    b.shape(RUST, "80,62! 90,51 114,51 124,62!", oval(102, 43, 6))
    b.line(SEA, 4, "68,96 76,94 81,86! 90,95 101,86! 110,95 121,86! 127,94")
    b.tapers(SEA, 4, "72,106 100,111 128,106")
    steam(b.at(52, 58, 0.75, 20))


def cracked_ceiling(b: Roundel) -> None:
    b.behind.shape(PAPER, rough_box(0, 0, 200, 58))
    b.behind.comb(INK, 3, "30,48 170,48", "30,60 170,60", 18)
    b.behind.line(INK, 2.4, "20,48 180,48")
    b.behind.flat(INK, rough_polygon("84,10 98,24 92,30 124,32 146,48 152,60 140,50 120,38 82,35 89,25"))
    lamp = b.at(96, 60, turn=7)
    lamp.cord(GOLD, 4, "0,0 0,84")
    lamp.shape(GOLD, "-16,-2! 16,-2! 8,8 -8,8", "0,52! 9,70 5,86 12,94 0,110! -12,94 -5,86 -9,70", shade=5)
    for side in (1, -1):
        arm = lamp.at(0, 0, flip=side)
        arm.cord(GOLD, 4, "4,88 26,98 50,92 56,74 | 4,74 18,78 27,64")
        for x, y in ((56, 74), (27, 62)):
            arm.shape(PAPER, rough_box(x - 4, y - 20, x + 4, y))
            arm.shape(GOLD, rough_box(x - 8, y - 2, x + 8, y + 2))
            flame(arm.at(x, y - 23, 0.62))
    drop(b.at(152, 76, 0.85), FOAM)


def tear(b: Roundel) -> None:
    b.shape(FOAM, "100,14! 116,52 142,94 148,132 128,166 100,174 72,166 52,132 58,94 84,52", shade=14)
    b.tapers(PAPER, 7, "88,60 68,96 62,128")
    boot(b.at(92, 146, 0.85, -8))
    b.tapers(SEA, 4, "70,156 98,160 128,152")


def tideline(b: Roundel) -> None:
    b.behind.shape(STRAW, rough_box(0, 60, 200, 200))
    b.behind.shape(SEA, "0,30! 200,30! 200,72! 166,76 140,66! 106,76 76,66! 40,78 0,68!")
    b.behind.tapers(
        PAPER,
        4,
        "14,66 42,71 74,60 | 78,60 106,69 138,60 | 142,60 166,69 190,66 | 50,44 90,48 | 106,42 150,48",
    )
    b.behind.line(INK, 3.4, "10,104 50,96 90,108 130,96 190,106")
    b.behind.tapers(
        INK,
        7,
        "30,100 46,82 | 50,96 74,88 | 70,102 84,122 | 100,106 116,86 | 126,96 152,86 | 146,98 172,118 |"
        " 24,102 36,122",
    )
    b.behind.dots(INK, 1.4, "96,168 106,174 88,176 40,136 164,132 100,128")
    star = [Point(*step((0, 0), i * 36 - 90, 11 if i % 2 else 31)) for i in range(10)]
    b.at(64, 134, turn=-14).shape(RUST, star)
    b.at(64, 134, turn=-14).dots(
        PAPER, 1.8, [step((0, 0), a - 90, r) for a in range(0, 360, 72) for r in (8, 17)]
    )
    shell = b.at(130, 152, turn=16)
    shell.shape(
        PAPER, "-10,8! -8,0! -28,-20! -24,-34 -14,-36! -8,-44 0,-42! 8,-44 14,-36! 24,-34 28,-20! 8,0! 10,8!"
    )
    shell.comb(INK, 2.4, "-5,0 0,0 5,0", "-24,-28 0,-42 24,-28", 5)


def rings(b: Roundel) -> None:
    b.behind.shape(INK, rough_box(0, 96, 200, 200))
    b.behind.dots(PAPER, 1.8, "50,50 150,56 126,32 78,30 168,80 32,78")
    for radius, colour in ((88, SEA), (72, FOAM), (56, PAPER)):
        arc = (step((0, 0), a, radius) for a in range(-40, 221, 26))
        b.behind.at(100, 122).tapers(colour, 4, [(x, y * radius / 170) for x, y in arc])
    cheese(b.at(100, 102, 1.25, 10))
    b.front.shape(INK, "56,120! 70,124 84,120! 98,127 114,123! 128,129 144,124! 126,136 90,137")


def high_water(b: Roundel) -> None:
    breaker(
        b.behind, "0,160 12,96 46,48 96,32 136,48 148,76", "110,160 84,122 82,88 102,66 128,64 148,76", 0.95
    )
    house(b.at(148, 164, 0.78), GOLD)
    masonry(b.front, 0, 136, 122, 190)
    b.front.shape(INK, rough_box(122, 164, 200, 200))


def enthroned_bailiff(b: Roundel) -> None:
    b.shape(
        GOLD,
        "50,160! 50,52! 44,42 54,32 64,42! 80,28 100,14! 120,28 136,42! 146,32 156,42 150,52! 150,160!",
        shade=8,
    )
    b.shape(RUST, "64,150! 64,56! 84,42 100,30! 116,42 136,56! 136,150!")
    b.shape(GOLD, rough_box(40, 114, 60, 154), rough_box(140, 114, 160, 154))
    seal(b.at(100, 156, 1))
    crown(b.at(100, 58, 0.45, 14))
    sea(b.front, 154)


def sunrise(b: Roundel) -> None:
    sky = b.behind
    sky.flat(FOAM, rough_box(0, 0, 200, 140))
    sky.tapers(PAPER, 7, *([step((100, 112), a, 46), step((100, 112), a, 104)] for a in range(180, 361, 15)))
    sky.shape(GOLD, oval(100, 112, 40))
    sea(sky, 120)
    for x, y, scale, turn in ((48, 154, 1.15, -5), (150, 156, 1.35, 4), (104, 156, 0.7, 0)):
        chimney = b.at(x, y, scale, turn)
        chimney.shape(
            GOLD, rough_polygon("-10,-38 -9,-52 -3,-52 -2,-38"), rough_polygon("2,-38 3,-56 9,-56 10,-38")
        )
        chimney.shape(RUST, rough_polygon("-13,0 -13,-30 -16,-30 -16,-38 16,-38 16,-30 13,-30 13,0"), shade=7)
        chimney.tapers(INK, 2, "-14,-29 14,-29 | -13,-19 6,-19 | -13,-9 6,-9")
    far_gull(b.at(74, 52, 0.9))
    far_gull(b.at(122, 42, 0.7))
    sea(b.front, 150)


EMBLEMS: dict[int, Emblem] = {
    53: tide_gauge,
    54: spring_tide,
    55: two_mugs,
    56: lantern,
    57: last_envelope,
    58: eel_street,
    59: floating_bed,
    60: gaol_window,
    61: cow,
    62: stuffed_pike,
    63: school_bell,
    64: breach,
    65: teapot,
    66: cracked_ceiling,
    67: tear,
    68: tideline,
    69: rings,
    70: high_water,
    71: enthroned_bailiff,
    72: sunrise,
}
