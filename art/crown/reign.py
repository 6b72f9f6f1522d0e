"""Wear and Tear: the story cards of the second chapter."""

from art.crown.canvas import DEEP, FOAM, GOLD, INK, PAPER, RUST, SEA, STRAW, Canvas, rough_box, rough_polygon
from art.crown.creatures import far_gull, fish
from art.crown.props import bucket, coin, crown, dial, drop, fist, pencil, wheel, writing
from art.crown.roundel import Emblem, Roundel
from art.crown.scenery import cloud, floor, house, masonry, sea
from art.paper.geometry import Point, along, heading, oval


def balance(b: Roundel) -> None:
    floor(b.behind, 166)
    b.shape(INK, "97,44! 103,44! 104,120 110,136 105,150 124,168! 76,168! 95,150 90,136 96,120")
    b.cord(INK, 2.4, "22,128 50,62! 78,128 | 122,110 150,46! 178,110")
    for x, colour in ((38, RUST), (62, SEA), (50, GOLD)):
        person = b.at(x, 130 if colour == GOLD else 125)
        person.shape(colour, "-11,2! -9,-12 0,-17 9,-12 11,2!")
        person.shape(PAPER, oval(0, -22, 7))
        person.dots(INK, 1.2, "-3,-23 3,-23")
    for x, y in ((139, 104), (161, 104), (150, 90)):
        coin(b.at(x, y))
    for x, y in ((50, 128), (150, 110)):
        b.at(x, y).shape(SEA, "-31,0! 31,0! 20,13 0,17 -20,13", shade=12)
    b.cord(INK, 6, "44,56 52,62 76,54 100,52 124,47 148,46 154,38")
    crown(b.at(100, 46, 0.58))


def cash_box(b: Roundel) -> None:
    floor(b.behind, 146)
    b.shape(SEA, rough_polygon("50,92 42,36 146,30 148,88"))
    b.flat(DEEP, rough_polygon("58,84 52,45 138,40 139,81"))
    b.line(
        PAPER,
        1.6,
        "52,45 88,46 | 52,45 82,66 | 52,45 60,80 | 80,46 74,52 74,60! 66,62 58,70 | 67,46 64,54! 56,58",
    )
    b.shape(INK, rough_polygon("50,92 148,88 166,112 34,116"))
    coin(b.at(112, 105, 1.2))
    b.shape(SEA, rough_polygon("34,116 166,112 162,160 38,162"), shade=18)
    b.tapers(GOLD, 3.4, "38,124 162,120 | 42,154 158,152")
    b.shape(GOLD, "88,120! 112,120! 112,140 100,150! 88,140")
    b.flat(INK, oval(100, 130, 4), "100,130! 104,142! 96,142!")
    moth = b.at(152, 56, turn=24)
    for side in (1, -1):
        moth.at(0, 0, flip=side).shape(PAPER, "0,0! 10,-14 24,-15! 20,-1 12,3! 16,12 6,14")
    moth.dots(RUST, 3, "-14,-7 14,-7")
    moth.tapers(INK, 6, "0,-10 0,16")
    moth.line(INK, 1.6, "-6,-19 0,-7! 6,-19")


def _bee(b: Canvas) -> None:
    b.shape(PAPER, "0,-4! -8,-15 -2,-20 2,-14! 9,-18 11,-11")
    b.shape(GOLD, "-13,0 -6,-7 6,-7 15,0! 6,7 -6,7")
    b.line(INK, 3, "-1,-7 -1,7 | 6,-6 6,6")
    b.dots(INK, 5, "-11,0")


def beehive(b: Roundel) -> None:
    floor(b.behind, 168, SEA)
    b.shape(
        INK,
        rough_box(40, 148, 156, 156),
        rough_polygon("56,156 66,156 62,174 52,174"),
        rough_polygon("130,156 140,156 144,174 134,174"),
    )
    b.cord(GOLD, 3, "90,46 91,32 105,32 106,46")
    for y, half in ((138, 50), (121, 51), (104, 49), (87, 44), (70, 36), (54, 22)):
        coil = b.at(98, y)
        coil.shape(
            GOLD,
            f"{-half},0 {8 - half},-10 0,-10 {half - 8},-10 {half},0 {half - 8},8 0,10 {8 - half},8",
            shade=16,
        )
        coil.tapers(PAPER, 2.6, f"{6 - half},-1 {-half // 4},1")
    b.flat(INK, "85,149! 87,132 98,125 109,132 111,149!")
    _bee(b.at(156, 56, 1.15, -20))
    _bee(b.at(38, 68, 1, -14, -1))


def foundling(b: Roundel) -> None:
    b.cord(INK, 4, "54,106 50,52 100,20 150,52 146,106")
    b.shape(INK, oval(100, 104, 46, 10))
    b.cord(PAPER, 10, "76,106 56,92 44,78 | 124,106 144,94 158,84")
    fist(b.at(42, 72, 1.1, -24))
    fist(b.at(160, 80, 1.1, -40, -1))
    b.shape(PAPER, oval(69, 78, 6), oval(131, 78, 6))
    b.shape(PAPER, "100,44 124,53 131,78 128,98 100,112 72,98 69,78 76,53", shade=5)
    b.line(INK, 2.8, "98,46 94,36 102,30 108,36 102,39 | 80,66 93,72 | 120,66 107,72 | 90,98 100,92 110,98")
    b.dots(INK, 3.2, "87,77 113,77")
    b.dots(RUST, 5, "79,89 121,89")
    b.tapers(INK, 2.4, "95,84 100,87 105,84")
    bucket(b.at(100, 106, 1.04), SEA)


def washing_line(b: Roundel) -> None:
    floor(b.behind, 168, SEA)
    b.cord(INK, 3, "12,52 100,66 188,48")
    for x, y, turn, colour, stripe in (
        (46, 59, 5, PAPER, RUST),
        (100, 66, -3, SEA, PAPER),
        (152, 58, -9, PAPER, RUST),
    ):
        towel = b.at(x, y, turn=turn)
        towel.shape(colour, "-21,0! 21,0! 19,36 25,80! 2,83 -18,80! -23,40", shade=8)
        towel.line(stripe, 5, "-19,62 2,65 20,62")
        towel.line(stripe, 2.2, "-18,71 2,74 21,71")
        towel.comb(INK, 2.4, "-16,79 23,79", "-15,93 26,93", 7)
        towel.tapers(INK, 2, "-12,6 -10,40")
        towel.shape(GOLD, rough_box(-16, -10, -11, 7), rough_box(11, -10, 16, 7))
    drop(b.at(102, 170, 0.8), FOAM)
    far_gull(b.at(104, 36))


def clay_cart(b: Roundel) -> None:
    floor(b.behind, 164)
    b.cord(GOLD, 5, "118,70 138,30 | 130,25 147,33")
    b.shape(SEA, "38,98! 44,76 58,72! 66,54 84,52! 98,42 114,56! 130,62 134,76! 146,82 148,98!", shade=14)
    b.tapers(PAPER, 3, "50,86 58,79 68,82 | 72,66 82,60 92,64 | 88,86 98,76 112,80")
    b.cord(RUST, 6, "130,124 186,112 | 146,124 152,162")
    b.shape(RUST, rough_polygon("26,94 158,94 146,134 38,134"), shade=12)
    b.tapers(INK, 2.6, "28,107 156,107 | 32,121 152,121")
    b.shape(SEA, "40,92! 62,92! 60,104 54,104 50,116 44,106")
    wheel(b.at(90, 138, 1.25))


def masthead_hen(b: Roundel) -> None:
    sea(b.behind, 164)
    b.cord(INK, 2, "96,134 50,176 | 104,134 150,176")
    b.cord(GOLD, 8, "100,122 100,184")
    b.shape(PAPER, "46,134! 154,134! 146,152 124,144! 100,156 76,144! 54,152", shade=8)
    b.cord(GOLD, 5, "34,132 166,132")
    b.cord(INK, 3.4, "92,108 90,128! 82,129 | 108,108 108,128! 100,129")
    b.shape(INK, "120,72! 128,40 146,24! 144,42! 164,32! 156,54! 172,52! 158,72 140,92!")
    b.tapers(PAPER, 2.2, "128,68 140,36 | 134,72 154,44 | 140,76 160,60")
    b.shape(RUST, "56,34! 52,20! 62,25! 66,12! 72,24! 82,19! 78,36! | 54,50! 50,62 57,66 62,54!")
    b.shape(GOLD, "54,38! 38,46! 54,50!")
    b.shape(
        PAPER, "53,40 65,29 80,36 88,58 106,66 128,60! 144,76 132,102 100,114 70,102 57,76 58,56", shade=12
    )
    b.shape(GOLD, "82,78 100,74 128,78! 120,85! 124,90! 112,94! 112,99! 92,96")
    b.dots(INK, 3, "65,42")
    b.comb(INK, 2.2, "62,60 82,56", "64,74 86,68", 4)


def chancellor(b: Roundel) -> None:
    b.behind.shape(INK, "26,190! 38,134 70,114 130,114 162,134 174,190!", shade=12)
    b.behind.shape(PAPER, "84,104! 116,104! 114,122 100,136! 86,122")
    for x, y in along("60,122 72,146 100,156 128,146 140,122", 2):
        b.behind.shape(GOLD, oval(x, y, 7))
        b.behind.dots(INK, 3, [(x, y)])
    b.behind.shape(GOLD, oval(100, 166, 15))
    b.behind.line(INK, 3, "93,159 93,173 | 100,157 100,175 | 107,159 107,173")
    pencil(b.at(124, 76, 0.7, -52), 74)
    b.shape(PAPER, oval(68, 74, 7, 10), oval(132, 74, 7, 10))
    b.shape(PAPER, "100,28 124,38 130,68 122,98 100,114 78,98 70,68 76,38", shade=4)
    b.shape(
        RUST,
        "70,58! 72,36 90,25! 84,15! 98,22! 104,12! 108,24! 127,34 130,58! 121,42! 100,45 84,38! 76,46",
        shade=7,
    )
    b.shape(SEA, "100,124! 86,117! 86,131! | 100,124! 114,117! 114,131!", oval(100, 124, 3))
    b.line(INK, 3, *([*oval(x, 70, 11), Point(x + 11, 70)] for x in (86, 114)))
    b.dots(INK, 2.8, "87,70 113,70")
    b.tapers(INK, 2.6, "100,72 96,87 103,88 | 92,97 100,100 109,96")


def readers_hat(b: Roundel) -> None:
    hat = b.at(100, 104, turn=-10)
    hat.shape(PAPER, rough_polygon("-34,16 28,8 40,66 -22,76"), shade=6)
    writing(hat.at(-20, 44, turn=-10), 48, 3)
    hat.shape(INK, "-84,18! -50,0 0,-4 50,0 84,12! 50,28 0,32 -46,32")
    hat.shape(INK, "-42,6! -36,-28 -30,-66! 0,-72 30,-66! 36,-28 42,6! 0,14", shade=14)
    hat.shape(RUST, "-42,6! -39,-14! 0,-8 39,-14! 42,6! 0,14")
    hat.line(GOLD, 4.4, "-11,-10! 11,-10! 11,14! -11,14! -11,-10!")
    hat.tapers(PAPER, 3.4, "-23,-60 -26,-40 -30,-20 | -72,18 -40,25 0,25")


def news_gull(b: Roundel) -> None:
    sea(b.behind, 160)
    b.shape(RUST, "96,156! 136,156! 134,182! 98,186!", shade=10)
    b.cord(GOLD, 3.4, "108,130 108,154! 98,155 | 124,130 124,154! 115,155")
    b.shape(
        PAPER, "70,46 84,28 104,30 114,50 118,72 146,92 176,122! 142,128 112,136 86,120 78,90 82,66", shade=6
    )
    b.shape(SEA, "102,88 120,80 148,94 170,114! 136,120 110,108")
    b.shape(INK, "154,100! 188,120! 148,119!")
    b.tapers(PAPER, 2.4, "110,92 142,106 | 114,102 138,114")
    paper = b.at(46, 94, turn=10)
    paper.shape(PAPER, rough_box(-27, -36, 25, 38))
    paper.flat(INK, rough_box(-22, -26, 20, -15), rough_box(-22, -9, -2, 12))
    paper.comb(INK, 2.4, "1,-8 1,10", "23,-8 23,10", 4)
    paper.comb(INK, 2.4, "-24,18 -24,31", "23,18 23,31", 3)
    b.shape(GOLD, "76,44! 54,48 42,58! 58,58 80,60!")
    b.tapers(INK, 2, "48,55 82,53")
    b.dots(INK, 3.4, "90,45")
    b.tapers(INK, 3.4, "81,41 98,36")


def _judge(b: Canvas) -> None:
    b.shape(RUST, "-36,70! -30,34 0,22 30,34 36,70!", shade=8)
    b.shape(PAPER, "-22,0 -19,-22 0,-31 19,-22 22,0 0,10")
    b.shape(STRAW, "-13,-14! 0,-17 13,-14! 14,10 8,24 0,27 -8,24 -14,10")
    for y in (36, 25, 14, 3, -8):
        b.shape(PAPER, *(oval(side * (21 + y / 9), y, 8, 5.4) for side in (1, -1)))
    b.shape(PAPER, "-2,30! -8,50! -1,50! | 2,30! 8,50! 1,50!")
    b.tapers(INK, 2.4, "-11,-4 -7,-1 -2,-3 | 11,-4 7,-1 2,-3 | -7,20 0,16 7,20 | 0,-2 -3,9 3,11")
    b.tapers(INK, 1.6, "-14,-21 0,-24 14,-21")


def judges(b: Roundel) -> None:
    _judge(b.at(46, 94, 0.86, -10))
    _judge(b.at(154, 94, 0.86, 10))
    _judge(b.at(100, 64, 1.25))
    b.front.shape(INK, rough_box(0, 146, 200, 200))
    b.front.tapers(GOLD, 3.4, "24,153 176,153")
    b.front.comb(SEA, 3, "60,160 140,160", "60,186 140,186", 7)


def crowned_mountain(b: Roundel) -> None:
    b.behind.shape(INK, rough_polygon("0,140 36,96 80,150 130,140 166,100 200,140 200,200 0,200"))
    b.behind.shape(SEA, rough_polygon("14,186 56,116 64,118 92,56 108,56 130,104 138,102 188,186"), shade=30)
    b.behind.shape(
        PAPER, rough_polygon("72,100 92,56 108,56 128,100 114,92 106,110 96,92 84,108 82,94"), shade=9
    )
    for x, y in ((52, 164), (80, 178), (76, 142), (110, 184)):
        b.behind.at(x, y).flat(
            INK, rough_polygon("0,-30 8,-16 4,-16 12,-4 2,-4 2,3 -2,3 -2,-4 -12,-4 -4,-16 -8,-16")
        )
    cloud(b.at(42, 78, 0.95))
    cloud(b.at(158, 74, 0.75, flip=-1))
    coronet = b.at(101, 56, turn=8)
    coronet.shape(GOLD, "-20,2! -26,-22! -14,-11! -9,-26! 0,-12! 9,-26! 14,-11! 26,-22! 20,2!")
    coronet.shape(PAPER, oval(-27, -26, 4), oval(-9, -31, 4), oval(9, -31, 4), oval(27, -26, 4))
    coronet.dots(RUST, 2.6, "-11,-4 0,-4 11,-4")


def _daisy(b: Canvas, colour: str) -> None:
    for turn in range(0, 360, 60):
        b.at(0, 0, turn=turn).shape(colour, "0,0! -6,-11 0,-19 6,-11")
    b.shape(GOLD, oval(0, 0, 5.5))


def bouquet(b: Roundel) -> None:
    bunch = b.at(98, 134, turn=12)
    bunch.cord(SEA, 3.4, "-8,40 0,0 22,-50 | 8,40 0,0 -24,-50 | 0,42 0,-70")
    for side in (1, -1):
        bunch.at(0, 0, flip=side).shape(
            SEA, "10,-26! 34,-46 64,-44! 44,-26", "14,-66! 22,-92 38,-104! 38,-80", shade=6
        )
    _daisy(bunch.at(0, -88, 1.2), RUST)
    _daisy(bunch.at(-32, -66, 1.15, 20), PAPER)
    _daisy(bunch.at(32, -64, 1.15, 10), PAPER)
    _daisy(bunch.at(0, -50, 1.05, 30), RUST)
    bunch.shape(PAPER, "-36,-38! 0,-22! 36,-38! 8,8! -8,8!", shade=9)
    bunch.shape(RUST, "0,8! -24,-2! -24,20! | 0,8! 24,-2! 24,20!", oval(0, 8, 5))
    b.cord(GOLD, 4, "152,128 163,140 152,152 141,140 152,128")
    b.shape(PAPER, "144,118! 148,112! 158,112! 162,118! 153,127!")


def clock_on_cart(b: Roundel) -> None:
    b.behind.shape(SEA, "0,178! 200,146! 200,200! 0,200!")
    clock = b.at(92, 126, turn=-16)
    clock.shape(
        RUST,
        "-22,0! -22,-18! -15,-22! -15,-58! -26,-62! -26,-98! -12,-104 0,-112! 12,-104 26,-98! 26,-62!"
        " 15,-58! 15,-22! 22,-18! 22,0!",
        shade=6,
    )
    dial(clock.at(0, -80, 0.62))
    clock.flat(INK, rough_box(-8, -54, 8, -20))
    clock.line(GOLD, 2.4, "0,-54 2,-32")
    clock.dots(GOLD, 5.5, "2,-29")
    clock.shape(SEA, "26,0! 24,-18 38,-28! 32,-38! 48,-38! 44,-28! 56,-18 54,0!", shade=7)
    clock.cord(GOLD, 5, "50,6 84,2 94,8")
    clock.shape(GOLD, rough_box(-54, 0, 60, 14), rough_box(-56, -22, -48, 4))
    wheel(b.at(94, 152, 0.95), PAPER)


def briefcase(b: Roundel) -> None:
    case = b.at(100, 120, 1, 7)
    case.cord(INK, 6, "-18,-38 -14,-52 14,-52 18,-38")
    case.shape(RUST, "-54,-38! 54,-38! 57,34 50,42! -50,42! -57,34", shade=14)
    case.shape(RUST, "-55,-40! 55,-40! 54,-6 0,4 -54,-6")
    case.shape(INK, rough_box(-36, -40, -29, 20), rough_box(29, -40, 36, 20))
    case.shape(GOLD, rough_box(-9, -6, 9, 12), rough_box(-39, 4, -26, 14), rough_box(26, 4, 39, 14))
    case.dots(INK, 2.8, "0,3 -32,9 32,9")
    hat = b.at(102, 56, 0.95, -8)
    hat.shape(INK, "-40,-6! -26,-4! -22,-28 0,-40 22,-28 26,-4! 40,-6! 28,4 -28,4")
    hat.tapers(PAPER, 3, "-17,-14 -14,-27 -2,-34 | -27,-5 0,-3 27,-5")
    sea(b.front, 148)


def slopping_bucket(b: Roundel) -> None:
    floor(b.behind, 166)
    pail = b.at(96, 92, 1.12, 10)
    pail.shape(INK, oval(0, 0, 44, 10))
    pail.shape(
        SEA,
        "-40,4! -44,-16 -58,-26! -38,-26 -26,-14! -22,-36 -6,-50! -6,-30 4,-16! 20,-32 46,-34 58,-18!"
        " 42,-18 40,4! 0,12",
    )
    pail.tapers(PAPER, 3, "-16,0 -17,-20 -12,-36 | 8,0 20,-18 40,-27 | -30,2 -38,-18")
    bucket(pail, RUST)
    pail.cord(GOLD, 3, "-43,8 -40,34 0,46 40,34 43,8")
    fish(b.at(126, 34, 0.85, 30, -1))
    drop(b.at(170, 104, turn=-20), SEA)
    drop(b.at(56, 38, 0.9, 140), SEA)


def deckchair(b: Roundel) -> None:
    masonry(b.behind, 0, 44, 204, 170, SEA)
    floor(b.behind, 160, GOLD)
    b.behind.flat(INK, rough_polygon("140,42 156,42 150,58 166,72 160,90 170,112 150,92 146,74 136,60"))
    b.shape(FOAM, "156,78! 140,62 118,58 102,68 96,84! 108,76! 110,92! 120,76 136,72")
    drop(b.at(102, 102, 0.7, 10), FOAM)
    b.cord(GOLD, 5, "36,62 120,168 | 46,164 144,132 | 54,86 48,160")
    b.shape(PAPER, "32,64! 66,54! 82,102 112,120 150,116! 126,140! 88,144 54,116")
    b.flat(
        RUST,
        "32,64! 41,61! 61,112 92,138 132,134! 126,140! 88,144 54,116 | 49,59! 58,56! 75,106 106,125"
        " 145,121! 139,127! 99,132 68,108",
    )
    b.cord(GOLD, 5, "30,64 68,53 | 124,141 152,116 | 138,130 144,162")


def no_cheese(b: Roundel) -> None:
    floor(b.behind, 158)
    b.shape(GOLD, oval(100, 32, 9))
    b.shape(FOAM, "34,146! 36,88 58,52 100,40 142,52 164,88 166,146!", shade=7)
    b.tapers(PAPER, 6, "44,104 50,76 70,56")
    b.line(INK, 3, "124,141 144,138 148,122 139,110 144,100")
    b.shape(INK, "86,143! 84,124 92,102! 112,98 128,120 128,143!")
    b.shape(INK, oval(116, 74, 13), oval(94, 68, 10), "62,86! 86,79 106,82 111,96 98,106 78,99")
    b.flat(RUST, oval(117, 74, 8), oval(62, 86, 4))
    b.dots(PAPER, 4, "89,88")
    b.dots(INK, 2, "88,87")
    b.line(INK, 1.4, "72,91 58,99 | 74,93 66,104 | 72,84 68,72")
    b.shape(PAPER, "90,107! 110,104! 108,122 98,134! 90,122")
    b.dots(RUST, 2, "96,112 104,111 100,120")
    b.line(INK, 4, "88,118 76,126 66,124 | 90,142 76,143")
    b.line(INK, 2.4, "65,138 65,116 | 59,106 60,115 65,117 70,115 71,106 | 65,106 65,116")
    b.shape(PAPER, "22,146! 178,146! 164,160! 36,160!", shade=16)


def full_chest(b: Roundel) -> None:
    floor(b.behind, 158)
    b.shape(GOLD, "40,106! 44,74 100,66 160,56 162,106!")
    for x, y in ((54, 96), (76, 90), (120, 80), (146, 74), (98, 96), (154, 96), (130, 98)):
        coin(b.at(x, y))
    lid = b.at(98, 72, turn=-13)
    lid.shape(RUST, "-64,4! -60,-22 -44,-34! 44,-34! 60,-22 64,4!", shade=14)
    lid.line(INK, 8, "-42,2 -40,-20 -34,-32 | 42,2 40,-20 34,-32")
    lid.shape(FOAM, rough_box(-6, -8, 6, 12))
    b.shape(RUST, rough_polygon("34,106 166,106 160,162 40,162"), shade=16)
    b.line(INK, 8, "58,108 60,160 | 142,108 140,160")
    b.tapers(INK, 2, "38,126 162,126 | 40,144 160,144")
    b.dots(GOLD, 2, "58,116 59,134 60,152 142,116 141,134 140,152")
    b.shape(FOAM, "88,112! 112,112! 112,132 100,142! 88,132")
    b.flat(INK, oval(100, 122, 4), "100,122! 104,134! 96,134!")
    for x, y in ((176, 124), (160, 160), (32, 150)):
        coin(b.at(x, y))


def slate(b: Roundel) -> None:
    board = b.at(98, 96, turn=-6)
    board.shape(RUST, rough_box(-64, -54, 64, 54), shade=7)
    board.flat(INK, rough_box(-54, -44, 54, 44))
    for x in (-44, -10, 24):
        tally = board.at(x, -36)
        tally.comb(PAPER, 3, "0,0 20,0", "-1,28 21,28", 4)
        tally.tapers(PAPER, 3, "-6,22 26,6")
    board.tapers(PAPER, 2.6, "-48,2 48,0")
    board.line(GOLD, 3.4, "-42,26 -34,24 -28,14! -18,25 -6,14! 4,25 16,14! 26,25 38,14! 44,22")
    board.tapers(GOLD, 2.6, "-44,35 44,34")
    b.at(138, 154, turn=-32).shape(PAPER, "-24,-4! -20,-7! 24,-7! 24,7! -22,7!", shade=8)


def bunting(b: Roundel) -> None:
    for x, scale in ((58, 0.8), (142, 0.8), (100, 0.95)):
        house(b.behind.at(x, 190, scale), PAPER, INK)
    colours = (RUST, PAPER, SEA, GOLD)
    for first, rope in enumerate(("30,34 96,44 170,30", "18,78 100,90 182,72")):
        samples = along(rope, 5)
        for i in range(1, 10, 2):
            flag = b.at(*samples[i], 0.9 + first / 10, heading(samples[i - 1], samples[i + 1]))
            flag.shape(colours[(i // 2 + first * 2) % 4], "-13,0! 13,0! 7,16 1,32! -6,16", shade=5)
        b.cord(INK, 3, rope)


def account_book(b: Roundel) -> None:
    book = b.at(100, 98, turn=-5)
    book.shape(SEA, rough_polygon("-78,-40 78,-40 80,52 -80,52"))
    for side in (1, -1):
        book.at(0, 0, flip=side).shape(PAPER, "0,-40! 30,-52 70,-48! 73,43! 32,39 0,48!", shade=7)
    book.line(INK, 2.6, "0,-40 0,48")
    writing(book.at(-62, -32), 36, 6)
    writing(book.at(10, -32), 36, 3)
    book.dots(GOLD, 3.8, "-14,-32 -14,-21 -14,-10 -14,1 -14,12 -14,23")
    book.line(RUST, 3.2, "50,-38 59,-28 | 59,-38 50,-28 | 50,-16 59,-6 | 59,-16 50,-6")
    b.shape(RUST, "100,146! 110,145! 110,176! 104,170! 97,176!")
    pencil(b.at(118, 112, 1.35, 40), 46)


EMBLEMS: dict[int, Emblem] = {
    26: balance,
    27: cash_box,
    28: beehive,
    29: account_book,
    30: foundling,
    31: washing_line,
    32: clay_cart,
    33: masthead_hen,
    34: chancellor,
    35: readers_hat,
    36: news_gull,
    37: judges,
    38: crowned_mountain,
    39: bouquet,
    40: clock_on_cart,
    41: briefcase,
    42: slopping_bucket,
    43: deckchair,
    44: no_cheese,
    45: full_chest,
    46: slate,
    47: bunting,
}
