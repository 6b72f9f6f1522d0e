"""The Dry Child: the story cards of the first chapter."""

from art.crown.canvas import DEEP, FOAM, GOLD, INK, PAPER, RUST, SEA, rough_box, rough_polygon
from art.crown.creatures import far_gull, fish, seal
from art.crown.props import boot, cheese, crown, dial, drop, hand, pencil, plait, umbrella, wax_seal, writing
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
        scroll.tapers(INK, 2.4, f"-46,{y + 4} 48,{y + 4}")
    writing(scroll.at(-33, -36), 66, 6)
    wax_seal(b.at(122, 130, 1.25, -8))


def height_chart(b: Roundel) -> None:
    floor(b.behind, 170)
    b.shape(GOLD, rough_polygon("44,18 70,16 70,174 46,174"))
    b.comb(INK, 3.2, "54,28 54,164", "74,28 74,164", 11)
    b.shape(RUST, "82,176! 88,150 104,140 130,140 146,150 150,166! 120,180", shade=12)
    b.shape(INK, "86,122! 86,96 116,80 146,96 146,122!")
    b.shape(PAPER, "93,102! 116,99 139,102! 139,124 128,139 116,142 104,139 93,124")
    b.shape(PAPER, "116,146! 102,157! 94,144! | 116,146! 130,157! 138,144!")
    b.dots(INK, 3, "105,113 126,113")
    b.tapers(INK, 2.6, "109,131 123,131 | 116,114 113,123 118,124")
    b.dots(RUST, 3.6, "101,124 131,124")
    crown(b.at(116, 88, 0.95))
    b.shape(RUST, rough_polygon("40,32 150,32 150,40 40,41"))


def rent_day(b: Roundel) -> None:
    sea(b.behind, 74, DEEP)
    seal(b.behind.at(138, 204, 1.25, -4))
    b.cord(RUST, 6, "14,64 60,36 116,18")
    b.cord(INK, 2.5, "60,36 60,62")
    cheese(b.at(58, 80, 0.98, -8))
    sea(b.front, 164)


def weeper(b: Roundel) -> None:
    b.behind.shape(INK, "46,190! 56,150 100,132 144,150 154,190!")
    b.behind.dots(GOLD, 3, "100,162 100,175")
    for x, turn in ((56, 14), (144, -14)):
        plait(b.at(x, 96, 0.9, turn), 5)
    b.shape(RUST, "54,102 52,60 72,30 100,24 128,30 148,60 146,102 100,110", shade=10)
    b.shape(PAPER, "62,76! 84,64 100,44! 116,64 138,76! 137,108 122,132 100,140 78,132 63,108")
    b.tapers(GOLD, 2.6, "94,32 76,48 60,66 | 84,32 68,42 59,56 | 106,32 122,48 136,62")
    b.tapers(INK, 3.8, "71,88 81,93 92,88 | 108,88 119,93 129,88 | 74,80 84,77 91,70 | 126,80 116,77 109,70")
    b.flat(INK, "86,124! 90,111 100,107 110,111 114,124! 100,121")
    b.tapers(INK, 2.4, "95,99 100,102 105,99")
    b.tapers(SEA, 5.5, "78,94 74,108 78,124 | 122,94 126,108 122,124")
    b.shape(PAPER, "100,143! 86,160! 76,140! | 100,143! 114,160! 124,140!")
    for x, y, turn in ((30, 84, 60), (34, 58, 100), (170, 84, -60), (166, 58, -100)):
        drop(b.at(x, y, 0.95, turn), PAPER)


def thursdays(b: Roundel) -> None:
    floor(b.behind, 160)
    b.shape(GOLD, "48,150! 66,150! 62,163! 44,163! | 152,150! 134,150! 138,163! 156,163!")
    b.shape(INK, "26,150! 27,136! 42,126 50,94 66,58 100,44 134,58 150,94 158,126 173,136! 174,150!")
    b.tapers(GOLD, 3.4, "34,143 166,143 | 38,134 52,126 57,112 | 162,134 148,126 143,112")
    b.dots(GOLD, 44, "100,94")
    dial(b.at(100, 94, 1.24))
    crown(b.at(100, 42, 0.6))


def lost_umbrella(b: Roundel) -> None:
    sea(b.behind, 158)
    b.behind.tapers(SEA, 4.5, "16,96 40,92 62,100 | 18,118 44,112 66,116 | 100,140 130,138 156,126 176,130")
    umbrella(b.at(112, 82, 1.05, 30), 72)
    far_gull(b.at(42, 74, 0.8))


def ruled_book(b: Roundel) -> None:
    book = b.at(100, 110, turn=-6)
    book.shape(RUST, rough_polygon("-70,18 20,34 72,4 72,16 20,52 -70,34"))
    book.shape(PAPER, "-66,-16! 18,0! 68,-32! 65,-12 68,8! 18,43! -66,27!")
    book.comb(INK, 1.8, "20,10 20,37", "67,-22 67,4", 5)
    book.shape(RUST, "-70,-22! 18,-4! 14,22 20,50! -70,33! -76,6")
    book.comb(GOLD, 5, "-58,-19 2,-6", "-60,35 2,46", 4)
    book.shape(RUST, rough_polygon("-70,-22 -14,-54 74,-38 19,-3"), shade=14)
    book.line(GOLD, 2.6, "-50,-24! -12,-46! 52,-35! 16,-12! -50,-24!")
    rule = b.at(104, 62, turn=-24)
    rule.shape(GOLD, rough_box(-72, -10, 72, 10))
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
    b.tapers(INK, 2, "117,84 136,89 158,86")
    b.tapers(INK, 5, "134,66 126,52 104,52 84,48 80,34 92,30 96,38 | 144,66 146,50 128,38 116,28 124,20")


def drain(b: Roundel) -> None:
    sea(b.behind, 140)
    grate = b.at(96, 90, turn=-8)
    grate.shape(GOLD, rough_polygon("-58,-50 58,-50 58,50 -58,50"), shade=7)
    grate.line(INK, 10, *(f"{x},-34 {x + 2},0 {x},34" for x in range(-38, 40, 19)))
    grate.line(GOLD, 5, "-48,0 48,0")
    grate.dots(INK, 2.6, "-51,-43 51,-43 -51,43 51,43")
    pencil(b.at(82, 172, 1.35, -42), 98)


def hull_in_hay(b: Roundel) -> None:
    b.behind.shape(GOLD, "0,130! 24,112 50,122! 100,116 150,120! 176,110 200,130! 200,200! 0,200!")
    b.cord(INK, 4.5, "98,106 98,18")
    b.shape(PAPER, "104,26! 134,52 152,90! 104,90!", shade=9)
    b.shape(PAPER, "91,36! 70,62 48,88! 91,90!")
    b.shape(SEA, rough_box(112, 64, 125, 78))
    b.shape(RUST, "20,84! 60,100 120,104 174,96! 166,128 148,150! 70,152! 38,128", shade=16)
    b.tapers(INK, 3, "28,108 90,122 170,114 | 42,128 96,138 162,132")
    b.tapers(PAPER, 4, "26,92 90,109 170,103")
    b.front.shape(
        GOLD,
        "10,140! 34,146! 28,130! 52,148! 54,138! 70,152! 84,142! 86,152! 108,142! 108,152! 130,140!"
        " 130,150! 156,134! 154,146! 190,134! 170,200! 30,200!",
    )
    for x, y, turn in ((56, 160, 30), (84, 168, -20), (112, 164, 24), (142, 158, -34), (106, 180, -10)):
        b.front.at(x, y, turn=turn).comb(INK, 1.8, "-12,-4 -14,4", "12,-6 14,5", 3)
    b.front.shape(PAPER, "72,146 78,136 86,146 85,157 73,157")


def mud_sledge(b: Roundel) -> None:
    b.behind.shape(INK, "0,100! 60,132 130,162 200,170! 200,200! 0,200!")
    b.behind.tapers(SEA, 3, "20,126 70,152 130,174 | 34,148 70,168 110,182")
    for x, y, turn in ((28, 92, 130), (44, 100, 150), (30, 68, 150)):
        drop(b.behind.at(x, y, 0.7, turn), INK)
    sledge = b.at(100, 126, turn=18)
    sledge.cord(GOLD, 5, "-36,0 -38,16 | 26,0 28,16 | -60,16 40,16 66,6 70,-12 60,-16")
    sledge.shape(GOLD, rough_box(-52, -6, 50, 2))
    sledge.shape(RUST, "-26,-44! -46,-42 -66,-50! -58,-36! -68,-26! -48,-24 -34,-8! 4,-8! 0,-44!", shade=7)
    sledge.cord(INK, 10, "-6,-14 14,-26! 30,-16")
    boot(sledge.at(46, -14, 0.4, -80), GOLD)
    sledge.cord(RUST, 8, "-4,-40 14,-48 24,-60")
    hand(sledge.at(25, -63, 0.42, 24))
    head = sledge.at(-16, -62, turn=-22)
    head.shape(INK, "-30,10! -24,-12 -2,-22 18,-12 19,4!")
    head.shape(PAPER, "-14,-8! 17,-9! 18,6 10,18 -2,20 -13,10")
    head.tapers(INK, 2.4, "-9,1 -5,-3 0,1 | 6,0 10,-4 15,0")
    head.flat(INK, "-5,6! 12,5! 9,13 2,15")
    crown(b.at(76, 40, 0.46, -34))


def linen_cupboard(b: Roundel) -> None:
    floor(b.behind, 164, GOLD)
    b.shape(RUST, rough_polygon("50,32 44,22 156,22 150,32 150,166 50,166"))
    b.flat(INK, rough_box(58, 36, 142, 164))
    b.line(PAPER, 7, "106,46 134,46 | 106,56 136,56 | 106,66 133,66")
    b.flat(PAPER, oval(118, 96, 5, 6), oval(132, 96, 5, 6))
    b.dots(INK, 2.6, "119,98 133,98")
    b.shape(PAPER, rough_polygon("56,34 106,42 106,178 56,164"))
    b.line(INK, 2.6, "66,50! 96,55! 96,96! 66,92! 66,50! | 66,116! 96,122! 96,162! 66,154! 66,116!")
    b.dots(INK, 4.5, "98,109")
    boot(b.at(128, 174, 0.85), GOLD)


def small_stamp(b: Roundel) -> None:
    for side in (1, -1):
        tassel = b.at(100, 0, flip=side).at(66, 148, turn=-12)
        tassel.shape(GOLD, "-3,4! 3,4! 8,24! -8,24!", oval(0, 3, 5))
        tassel.comb(INK, 1.6, "-2,10 2,10", "-4,25 4,25", 3)
    b.shape(
        RUST,
        "40,104! 70,106 100,102 130,106 160,104! 163,126 168,148! 140,162 100,169 60,162 32,148! 37,126",
        shade=12,
    )
    b.tapers(GOLD, 4, "34,147 100,153 166,147")
    b.tapers(INK, 3, "44,110 64,122 | 40,142 64,134 | 156,110 136,122 | 66,132 100,141 134,132")
    b.shape(INK, "92,92! 94,72 82,54 85,32 100,24 115,32 118,54 106,72 108,92!")
    b.tapers(PAPER, 4, "96,31 88,42 91,58")
    b.shape(INK, rough_box(70, 118, 130, 128))
    b.shape(GOLD, "66,102! 86,98 90,88! 110,88! 114,98 134,102! 134,120! 66,120!", shade=9)
    b.flat(INK, "92,116! 89,103! 96,108! 100,100! 104,108! 111,103! 108,116!")


def stocks(b: Roundel) -> None:
    floor(b.behind, 162)
    b.shape(RUST, "30,170! 30,56! 38,44! 46,56! 46,170! | 154,170! 154,56! 162,44! 170,56! 170,170!", shade=6)
    b.shape(GOLD, rough_box(24, 76, 176, 142), shade=12)
    b.line(INK, 3.4, "24,112 176,112")
    b.tapers(INK, 1.8, "30,86 60,88 | 86,84 116,83 | 30,132 52,130")
    for side in (1, -1):
        foot = b.at(100 + side * 27, 116, turn=side * 14, flip=side)
        foot.dots(INK, 19, "0,0")
        foot.shape(PAPER, "-10,8 -8,-14 -15,-36 -10,-50 6,-50 17,-38 14,-14 11,8 0,15", shade=6)
        foot.shape(
            PAPER, oval(-10, -57, 6, 8), oval(2, -58, 3.4, 5), oval(11, -54, 3, 4.5), oval(18, -47, 2.6, 4)
        )
        foot.tapers(INK, 2, "-11,-30 -2,-26 4,-30")


def queens_bed(b: Roundel) -> None:
    b.behind.shape(DEEP, "108,112! 108,56 136,30 164,56 164,112!")
    b.behind.flat(SEA, rough_box(109, 84, 163, 111))
    b.behind.tapers(PAPER, 2.4, "112,92 132,92 | 140,100 160,100")
    b.behind.dots(GOLD, 8, "149,60")
    b.behind.line(PAPER, 3.4, "136,32 136,111 | 109,74 163,74")
    b.behind.shape(INK, "0,150! 0,40! 50,34 84,56 90,130!")
    b.behind.tapers(GOLD, 3, "34,46 58,44 80,62")
    b.behind.shape(PAPER, "26,78! 60,86 92,122! 70,144 22,142! 28,110", shade=6)
    head = b.at(68, 94, turn=-22)
    head.shape(FOAM, "-22,16 -27,-4 -16,-22 6,-24 14,-14 -6,20")
    head.shape(PAPER, "-8,-8 0,-16! 15,-16! 17,-5! 25,6! 18,8! 18,16 12,24 0,24 -8,12")
    head.tapers(INK, 2.2, "3,-2 8,1 13,-2 | 10,15 19,14 | -20,-6 -18,6 -12,14")
    crown(head.at(-3, -19, 0.6))
    b.front.shape(RUST, "10,144! 50,136 88,118 130,124 160,114 200,126! 200,200! 10,200!", shade=14)
    b.front.comb(GOLD, 3.4, "96,128 170,124", "70,186 150,180", 5)
    b.front.shape(PAPER, "10,142! 50,132 88,115! 92,132! 56,150 20,160!")


def water_stairs(b: Roundel) -> None:
    cloud(b.behind.at(140, 54, 1.1))
    stairs = b.behind
    stairs.shape(
        PAPER, rough_polygon("0,54 58,54 58,78 84,78 84,102 110,102 110,126 136,126 136,200 0,200"), shade=12
    )
    stairs.tapers(
        INK,
        2.6,
        "6,78 60,78 | 6,102 86,102 | 6,126 112,126 | 34,56 34,78 | 52,80 52,102 | 28,104 28,126 | 76,104"
        " 76,126 | 52,128 52,146",
    )
    b.cord(INK, 4.5, "50,52 50,20 | 76,76 76,44 | 102,100 102,68 | 126,124 126,92 | 42,14 134,98")
    sea(b.front, 140)
    crown(b.front.at(156, 136, 0.5, 16))


def wet_crown(b: Roundel) -> None:
    floor(b.behind, 140, SEA)
    crown(b.at(96, 130, 1.85, -8))
    b.shape(SEA, "36,78! 50,72 58,90 54,104 60,122 54,146! 46,126 48,108 40,96")
    b.tapers(FOAM, 2, "46,80 52,96 51,108 54,130")
    for x, y in ((28, 104), (80, 158), (164, 76)):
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
    crab.tapers(INK, 2.4, "-8,1 0,5 8,1")


def dry_boots(b: Roundel) -> None:
    masonry(b.behind, 4, 132, 158, 190)
    boot(b.at(96, 126, 1.35), GOLD)
    boot(b.at(56, 132, 1.45), GOLD)
    sea(b.front, 166)


def ebb(b: Roundel) -> None:
    b.behind.shape(DEEP, rough_box(0, 70, 200, 200))
    sea(b.behind, 46, depth=76)
    b.behind.tapers(SEA, 3, "16,96 60,100 | 124,90 186,94 | 20,120 70,124 | 60,170 104,174")
    hand(b.at(76, 56, 1.15, 160))
    b.shape(RUST, rough_polygon("46,20 82,10 92,42 56,54"), shade=10)
    b.shape(GOLD, rough_polygon("54,48 92,36 95,48 59,60"))
    b.front.shape(PAPER, rough_polygon("130,166 146,160 160,196 142,200"))
    hand(b.front.at(137, 162, 0.95, -22))
    b.front.cord(GOLD, 4, "130,168 147,161")
    fish(b.at(52, 142, 0.8, 10, -1))
    b.behind.shape(FOAM, oval(158, 112, 4), oval(150, 96, 5.5), oval(160, 80, 4))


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
