"""The Dry Child: the story cards of the first chapter."""

from art.crown.block import DEEP, FOAM, GOLD, INK, PAPER, RUST, SEA, STRAW, hewn, slab
from art.crown.creatures import far_gull, fish, seal
from art.crown.props import boot, cheese, crown, dial, drop, pencil, plait, umbrella, wax_seal, writing
from art.crown.roundel import Emblem, Roundel
from art.crown.scenery import cloud, floor, masonry, sea
from art.paper.geometry import oval


def lease(b: Roundel) -> None:
    sea(b.behind, 132)
    scroll = b.at(100, 88, turn=-7)
    scroll.shape(PAPER, "-44,-56! 44,-56! 41,-10 46,44! -42,44! -46,-4", shade=9)
    for y in (-58, 46):
        scroll.cord(GOLD, 6, f"-61,{y} 61,{y}")
        scroll.shape(PAPER, f"-50,{y - 8}! 50,{y - 8}! 53,{y} 50,{y + 8}! -50,{y + 8}! -53,{y}")
        scroll.gouge(INK, 2.4, f"-46,{y + 4} 48,{y + 4}")
    writing(scroll.at(-33, -36), 66, 6)
    wax_seal(b.at(122, 130, 1.25, -8))


def height_chart(b: Roundel) -> None:
    floor(b.behind, 170)
    b.shape(GOLD, hewn("44,18 70,16 70,174 46,174"))
    b.comb(INK, 3.2, "54,28 54,164", "74,28 74,164", 11)
    b.shape(RUST, "82,176! 88,150 104,140 130,140 146,150 150,166! 120,180", shade=12)
    b.shape(INK, "86,122! 86,96 116,80 146,96 146,122!")
    b.shape(PAPER, "93,102! 116,99 139,102! 139,124 128,139 116,142 104,139 93,124")
    b.shape(PAPER, "116,146! 102,157! 94,144! | 116,146! 130,157! 138,144!")
    b.dots(INK, 3, "105,113 126,113")
    b.gouge(INK, 2.6, "109,131 123,131 | 116,114 113,123 118,124")
    b.dots(RUST, 3.6, "101,124 131,124")
    crown(b.at(116, 88, 0.95))
    b.shape(RUST, hewn("40,32 150,32 150,40 40,41"))


def rent_day(b: Roundel) -> None:
    b.cord(RUST, 6, "14,76 70,44 132,24")
    b.cord(INK, 2.5, "76,42 76,60")
    cheese(b.at(74, 82, 1.15, -6))
    seal(b.behind.at(140, 196, 1.12, -14))
    sea(b.front, 160)


def weeper(b: Roundel) -> None:
    for x, turn in ((56, 14), (144, -14)):
        plait(b.at(x, 96, 0.9, turn), 5)
    b.shape(RUST, "54,102 52,60 72,30 100,24 128,30 148,60 146,102 100,110", shade=10)
    b.shape(PAPER, "62,76! 84,64 100,44! 116,64 138,76! 137,108 122,132 100,140 78,132 63,108")
    b.gouge(GOLD, 2.6, "94,32 76,48 60,66 | 84,32 68,42 59,56 | 106,32 122,48 136,62")
    b.gouge(INK, 3.8, "71,88 81,93 92,88 | 108,88 119,93 129,88 | 74,80 84,77 91,70 | 126,80 116,77 109,70")
    b.flat(INK, "86,124! 90,111 100,107 110,111 114,124! 100,121")
    b.gouge(INK, 2.4, "95,99 100,102 105,99")
    b.gouge(SEA, 5.5, "78,94 74,108 78,124 | 122,94 126,108 122,124")
    b.shape(PAPER, "106,136! 122,140 134,160 126,178! 112,172 98,186! 88,172 72,172! 82,148")
    b.gouge(INK, 2.2, "104,142 96,158 90,168 | 108,142 112,156 111,168")
    b.dots(SEA, 2.6, "82,166 98,176 124,168 122,152 103,162")
    for x, y, turn in ((34, 76, 70), (38, 50, 120), (166, 76, -70), (162, 50, -120)):
        drop(b.at(x, y, 1.1, turn), SEA)


def thursdays(b: Roundel) -> None:
    floor(b.behind, 160)
    b.shape(GOLD, "48,150! 66,150! 62,163! 44,163! | 152,150! 134,150! 138,163! 156,163!")
    b.shape(INK, "26,150! 27,136! 42,126 50,94 66,58 100,44 134,58 150,94 158,126 173,136! 174,150!")
    b.gouge(GOLD, 3.4, "34,143 166,143 | 38,134 52,126 57,112 | 162,134 148,126 143,112")
    b.dots(GOLD, 44, "100,94")
    dial(b.at(100, 94, 1.24))
    crown(b.at(100, 42, 0.6))


def lost_umbrella(b: Roundel) -> None:
    sea(b.behind, 158)
    b.behind.gouge(SEA, 4.5, "16,96 40,92 62,100 | 18,118 44,112 66,116 | 100,140 130,138 156,126 176,130")
    umbrella(b.at(112, 82, 1.05, 30), 72)
    far_gull(b.at(48, 62, 0.9))


def ruled_book(b: Roundel) -> None:
    book = b.at(100, 110, turn=-6)
    book.shape(RUST, hewn("-70,18 20,34 72,4 72,16 20,52 -70,34"))
    book.shape(PAPER, "-66,-16! 18,0! 68,-32! 65,-12 68,8! 18,43! -66,27!")
    book.comb(INK, 1.8, "20,10 20,37", "67,-22 67,4", 5)
    book.shape(RUST, "-70,-22! 18,-4! 14,22 20,50! -70,33! -76,6")
    book.comb(GOLD, 5, "-58,-19 2,-6", "-60,35 2,46", 4)
    book.shape(RUST, hewn("-70,-22 -14,-54 74,-38 19,-3"), shade=14)
    book.line(GOLD, 2.6, "-50,-24! -12,-46! 52,-35! 16,-12! -50,-24!")
    rule = b.at(104, 62, turn=-24)
    rule.shape(GOLD, slab(-72, -10, 72, 10))
    rule.comb(INK, 2.6, "-64,-13 64,-13", "-64,2 64,2", 13)


def clay_pipe(b: Roundel) -> None:
    masonry(b.behind, 4, 134, 196, 192, GOLD)
    b.shape(
        PAPER,
        "16,92! 20,86! 56,98 96,112 112,106 116,72! 160,74! 158,104 146,124 134,129! 132,134! 123,133!"
        " 122,129! 92,125 54,108",
        shade=14,
    )
    b.shape(INK, oval(138, 73, 21, 6))
    b.flat(RUST, oval(138, 73, 15, 3.6), "16,92! 20,86! 38,92! 34,100!")
    b.gouge(INK, 2, "117,84 136,89 158,86")
    b.shape(
        PAPER, "136,62! 124,52 106,54 92,48! 76,48 68,36 78,24 90,25! 104,14 120,20! 138,22 146,36 140,48"
    )
    b.gouge(SEA, 3, "82,40 84,32 96,34 | 106,28 122,28 132,38 130,48")


def drain(b: Roundel) -> None:
    masonry(b.behind, 4, 10, 196, 192, FOAM)
    grate = b.at(94, 96, turn=-8)
    grate.shape(GOLD, hewn("-58,-50 58,-50 58,50 -58,50"), shade=7)
    grate.line(INK, 10, *(f"{x},-34 {x + 2},0 {x},34" for x in range(-38, 40, 19)))
    grate.line(GOLD, 5, "-48,0 48,0")
    grate.dots(INK, 2.6, "-51,-43 51,-43 -51,43 51,43")
    pencil(b.at(82, 172, 1.35, -42), 98)


def hull_in_hay(b: Roundel) -> None:
    b.behind.cord(INK, 9, "10,84 100,16 | 100,16 190,84 | 52,52 148,52")
    b.cord(PAPER, 5, "62,100 60,70 | 86,104 85,74 | 110,104 111,74 | 134,100 137,70")
    b.shape(
        RUST,
        "16,66! 24,64! 36,88! 100,98 164,86! 174,58! 183,60! 174,110 146,146 100,152 54,146 26,110",
        shade=16,
    )
    b.gouge(INK, 3, "26,102 100,114 176,100 | 36,120 100,130 166,120")
    b.gouge(PAPER, 3.4, "34,94 100,104 166,92")
    b.front.shape(
        GOLD,
        "10,130! 30,136! 26,120! 46,138! 50,126! 62,142! 76,132! 82,146! 100,134! 106,146! 124,132!"
        " 128,144! 148,126! 150,138! 174,120! 170,136! 190,130! 170,200! 30,200!",
    )
    b.front.comb(INK, 2.2, "36,142 100,150 164,142", "56,166 100,174 144,166", 12)


def mud_sledge(b: Roundel) -> None:
    b.behind.shape(INK, "0,96! 60,128 130,158 200,166! 200,200! 0,200!")
    b.behind.gouge(SEA, 3, "20,122 70,148 130,170 | 34,146 70,166 110,180")
    b.behind.dots(INK, 4.5, "26,84 38,70 22,100 44,90 52,56")
    sledge = b.at(100, 120, turn=18)
    sledge.cord(GOLD, 5, "-36,0 -38,18 | 26,0 28,18 | -60,18 40,18 66,8 70,-10 58,-14")
    sledge.shape(SEA, "-34,-6! -32,-34 -14,-48 4,-38 10,-26! 30,-30 44,-14! 52,-24! 58,-18! 48,-4!", shade=7)
    sledge.shape(RUST, slab(-52, -6, 50, 3))
    sledge.cord(SEA, 8, "-6,-38 14,-50 22,-66 | -26,-38 -44,-46 -54,-60")
    sledge.shape(PAPER, oval(-16, -60, 17), oval(24, -70, 5), oval(-57, -64, 5))
    sledge.flat(INK, "-34,-52! -33,-70 -16,-79 0,-70! -20,-68 -26,-54! | -18,-56! -4,-58! -9,-48")
    sledge.dots(INK, 2, "-16,-63 -6,-64")
    crown(b.at(88, 32, 0.45, -24))


def linen_cupboard(b: Roundel) -> None:
    floor(b.behind, 164, GOLD)
    b.shape(RUST, hewn("50,32 44,22 156,22 150,32 150,166 50,166"))
    b.flat(INK, slab(58, 36, 142, 164))
    b.line(PAPER, 7, "106,46 134,46 | 106,56 136,56 | 106,66 133,66")
    b.flat(PAPER, oval(118, 96, 5, 6), oval(132, 96, 5, 6))
    b.dots(INK, 2.6, "119,98 133,98")
    b.shape(PAPER, hewn("56,34 106,42 106,178 56,164"))
    b.line(INK, 2.6, "66,50! 96,55! 96,96! 66,92! 66,50! | 66,116! 96,122! 96,162! 66,154! 66,116!")
    b.dots(INK, 4.5, "98,109")
    boot(b.at(128, 174, 0.85), GOLD)


def small_stamp(b: Roundel) -> None:
    for side in (1, -1):
        b.at(100, 0, flip=side).shape(GOLD, "68,150! 80,158 82,176! 66,174! 64,160")
    b.shape(RUST, "42,112! 100,112 158,112! 162,132 172,152! 136,162 100,166 64,162 28,152! 38,132", shade=14)
    b.gouge(GOLD, 3.6, "30,150 100,150 170,150")
    b.gouge(INK, 2.6, "48,120 66,130 | 44,142 66,136")
    b.shape(INK, "90,98! 93,76 80,56 84,34 100,26 116,34 120,56 107,76 110,98!")
    b.gouge(PAPER, 4, "96,33 87,44 90,60")
    b.shape(GOLD, "68,112! 74,102 88,96! 112,96! 126,102 132,112! 132,128! 100,132 68,128!", shade=12)
    b.gouge(INK, 3, "66,114 100,118 134,114")


def stocks(b: Roundel) -> None:
    floor(b.behind, 162)
    b.shape(RUST, "30,170! 30,56! 38,44! 46,56! 46,170! | 154,170! 154,56! 162,44! 170,56! 170,170!", shade=6)
    b.shape(GOLD, slab(24, 76, 176, 142), shade=12)
    b.line(INK, 3.4, "24,112 176,112")
    b.gouge(INK, 1.8, "30,86 60,88 | 86,84 116,83 | 30,132 52,130")
    for side in (1, -1):
        foot = b.at(100 + side * 27, 116, turn=side * 14, flip=side)
        foot.dots(INK, 19, "0,0")
        foot.shape(PAPER, "-10,8 -8,-14 -15,-36 -10,-50 6,-50 17,-38 14,-14 11,8 0,15", shade=6)
        foot.shape(
            PAPER, oval(-10, -57, 6, 8), oval(2, -58, 3.4, 5), oval(11, -54, 3, 4.5), oval(18, -47, 2.6, 4)
        )
        foot.gouge(INK, 2, "-11,-30 -2,-26 4,-30")


def queens_bed(b: Roundel) -> None:
    floor(b.behind, 160)
    b.shape(DEEP, "98,96! 98,46 124,22 150,46 150,96!")
    b.flat(SEA, slab(99, 74, 149, 95))
    b.dots(GOLD, 7, "137,50")
    b.line(PAPER, 3, "124,24 124,95 | 99,64 149,64")
    b.shape(
        INK,
        "30,166! 30,70! 24,62 34,52 44,62 38,70! 38,166! | 160,166! 160,112! 156,106 164,98 172,106"
        " 168,112! 168,166!",
    )
    b.shape(PAPER, "40,96! 62,98 78,114! 66,128 40,126!")
    b.shape(PAPER, oval(63, 100, 13))
    b.gouge(INK, 2.4, "63,98 68,101 73,98")
    crown(b.at(55, 90, 0.48, -28))
    b.shape(RUST, "40,124! 66,118 88,106 116,114 142,106 158,118! 158,150! 40,150!", shade=14)
    b.comb(GOLD, 3, "84,114 140,114", "72,148 128,148", 5)
    b.shape(PAPER, "40,124! 66,117 80,109! 68,132 62,150! 40,150!")


def water_stairs(b: Roundel) -> None:
    cloud(b.behind.at(140, 54, 1.1))
    stairs = b.behind
    stairs.shape(PAPER, hewn("0,54 58,54 58,78 84,78 84,102 110,102 110,126 136,126 136,200 0,200"), shade=12)
    stairs.gouge(
        INK,
        2.6,
        "6,78 60,78 | 6,102 86,102 | 6,126 112,126 | 34,56 34,78 | 52,80 52,102 | 28,104 28,126 | 76,104"
        " 76,126 | 52,128 52,146",
    )
    b.cord(INK, 4.5, "50,52 50,20 | 76,76 76,44 | 102,100 102,68 | 126,124 126,92 | 42,14 134,98")
    sea(b.front, 140)
    crown(b.front.at(156, 136, 0.5, 16))


def wet_crown(b: Roundel) -> None:
    b.behind.shape(SEA, "30,160 60,148 130,148 172,158 140,176 70,178")
    crown(b.at(96, 130, 1.85, -8))
    b.shape(SEA, "50,112! 70,114 72,138 66,156 60,140 58,126")
    for x, y in ((28, 96), (92, 156), (166, 100)):
        drop(b.at(x, y), PAPER)
    crab = b.at(136, 146, turn=-14)
    crab.cord(
        RUST,
        3,
        *(f"{s * 14},{y} {s * 30},{y + 1}! {s * 34},{y + 10}" for s in (1, -1) for y in (-2, 8)),
        "-6,-10 -7,-20 | 6,-10 7,-20 | -16,-6 -28,-16 | 16,-6 28,-16",
    )
    for side in (1, -1):
        crab.at(0, 0, flip=side).shape(RUST, "26,-14 20,-26 25,-38! 29,-26! 37,-35! 38,-22")
    crab.shape(RUST, "-22,0 -12,-12 12,-12 22,0 12,13 -12,13")
    crab.shape(PAPER, oval(-7, -21, 3.6), oval(7, -21, 3.6))
    crab.dots(INK, 2, "-7,-21 7,-21")
    crab.gouge(INK, 2.4, "-8,1 0,5 8,1")


def dry_boots(b: Roundel) -> None:
    masonry(b.behind, 4, 132, 158, 190)
    boot(b.at(96, 126, 1.35), GOLD)
    boot(b.at(56, 132, 1.45), GOLD)
    sea(b.front, 166)


def ebb(b: Roundel) -> None:
    sea(b.behind, 52)
    b.shape(
        PAPER,
        "66,44! 92,38! 100,64 114,74 122,90 116,93 106,82! 112,104 109,113 103,108 97,90! 99,112 94,117"
        " 89,111 87,91! 84,110 78,110 78,88 74,68",
        shade=5,
    )
    b.shape(RUST, hewn("48,16 88,6 98,40 62,52"), shade=10)
    b.shape(GOLD, hewn("60,42 97,32 100,43 64,54"))
    hand = b.at(124, 150, turn=-18)
    hand.shape(
        PAPER,
        "-9,32! -9,14 -18,4 -24,-8 -19,-11 -11,-2! -13,-24 -8,-27 -4,-8! -2,-29 4,-29 4,-8! 9,-25 14,-23"
        " 12,-2 9,14 10,32!",
        shade=4,
    )
    hand.cord(GOLD, 4, "-10,19 10,19")
    fish(b.at(50, 130, 0.85, 10, -1))
    b.shape(STRAW, oval(148, 104, 4), oval(156, 86, 5.5), oval(146, 70, 3))


EMBLEMS: dict[int, Emblem] = {
    1: lease,
    2: height_chart,
    3: rent_day,
    4: weeper,
    5: thursdays,
    6: lost_umbrella,
    7: ruled_book,
    8: clay_pipe,
    9: drain,
    10: hull_in_hay,
    11: mud_sledge,
    12: linen_cupboard,
    13: small_stamp,
    14: stocks,
    15: queens_bed,
    16: water_stairs,
    17: wet_crown,
    18: dry_boots,
    25: ebb,
}
