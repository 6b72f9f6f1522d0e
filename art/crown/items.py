"""The cards that can be kept."""

from art.crown.canvas import FOAM, GOLD, INK, PAPER, RUST, SEA, STRAW, Canvas, rough_box
from art.crown.props import crown, wax_seal, writing
from art.crown.roundel import CENTRE, Emblem, Roundel
from art.paper.geometry import oval, step


def cork_belt(b: Roundel) -> None:
    b.cord(PAPER, 3.5, "100,44 56,60 44,102 66,142 100,152 134,142 156,102 144,60 100,44")
    b.cord(PAPER, 3.5, "100,44 84,24 72,32 100,44! 116,22 130,30 100,44! 90,70 94,84 | 100,44 112,66 108,78")
    for angle in range(-38, 230, 43):
        cork = b.at(*step((100, 100), angle, 54), turn=angle + 90)
        cork.shape(STRAW, "-15,-19! 0,-21 15,-19! 11,18! 0,20 -11,18!", shade=6)
        cork.tapers(INK, 2.2, "-15,-14 0,-11 15,-14")
        cork.dots(INK, 1.5, "-6,-3 2,3 -4,10")


def _slipper(b: Canvas, heel: bool) -> None:
    if heel:
        b.shape(GOLD, "-52,-18! -30,-8! -37,8 -34,26! -45,26! -45,4")
    b.shape(
        FOAM, "-48,-44! -28,-28 0,-12 16,-16! 36,2 62,18! 40,26 8,24 -14,6 -36,-8 -54,-18 -55,-32", shade=8
    )
    b.tapers(SEA, 4.5, "-48,-35 -26,-19 -2,-5 | 22,14 36,18 50,18")
    b.shape(SEA, "20,-8! 4,-20! 4,-2! | 20,-8! 30,-24! 38,-8!", oval(20, -8, 4))


def green_shoes(b: Roundel) -> None:
    _slipper(b.at(108, 72, 1.02, 4), heel=True)
    _slipper(b.at(96, 136, 1.1, -8), heel=False)
    b.at(54, 156, turn=60).shape(GOLD, "-10,-12! 10,-12! 4,2 6,16! -4,16! -4,2")


def spade(b: Roundel) -> None:
    tool = b.at(*CENTRE, turn=36)
    tool.cord(GOLD, 10, "0,-58 0,20")
    tool.cord(GOLD, 7, "0,-56! -16,-68 -18,-88! 18,-88! 16,-68 0,-56!")
    tool.shape(FOAM, "-8,-4! 8,-4! 10,16! 33,16! 33,54 22,78 0,90! -22,78 -33,54 -33,16! -10,16!", shade=14)
    tool.tapers(INK, 5, "0,10 0,34 0,62")
    tool.tapers(PAPER, 4, "-25,22 -25,46 -19,66")
    tool.flat(INK, "-26,72! -14,66 -4,74 10,68 24,75! 0,90!")
    tool.dots(INK, 2, "0,3")


def rowlock(b: Roundel) -> None:
    oar = b.at(100, 70, turn=-14)
    oar.cord(PAPER, 9, "-74,0 36,0")
    oar.shape(PAPER, "30,-5! 48,-13 84,-14! 84,14! 48,13 30,5!", shade=6)
    oar.tapers(INK, 2, "30,0 76,0")
    lock = b.at(92, 102, 0.95, 6)
    lock.shape(
        GOLD,
        "-50,-66! -36,-70 -28,-56 -30,-30 -20,-8 0,-2 20,-8 30,-30 28,-56 36,-70 50,-66! 44,-54 47,-26"
        " 34,4 10,18! 10,26! 21,28! 21,37! 9,39! 8,70 0,78 -8,70 -9,39! -21,37! -21,28! -10,26! -10,18!"
        " -34,4 -47,-26 -44,-54",
        shade=7,
    )
    lock.tapers(PAPER, 4, "-38,-52 -38,-24 -24,2")
    lock.dots(INK, 3.6, "0,64")
    lock.tapers(INK, 2.4, "-12,27 12,27 | -12,38 12,38")
    oar.line(INK, 13, "-50,0 -26,0")
    oar.line(PAPER, 9, "-56,0 -20,0")


def penny(b: Roundel) -> None:
    b.shape(GOLD, "100,33 148,52 167,100 148,147 100,167 54,148 33,100 52,54", shade=12)
    b.dots(INK, 2, [step(CENTRE, a, 57) for a in range(0, 360, 12) if not 190 < a < 250])
    b.flat(
        INK,
        "84,76! 116,74! 126,88 134,86 139,96 132,105 122,103! 114,116 122,138! 100,144 84,138! 94,122!"
        " 82,120 80,113! 77,110! 79,106! 71,103! 80,90",
    )
    b.tapers(GOLD, 2.4, "83,92 92,93 | 98,80 106,94 120,98 | 108,80 114,88 122,91 | 95,130 114,128")
    b.flat(INK, "84,73! 78,55! 91,63! 99,49! 107,62! 120,53! 116,71!")
    b.tapers(PAPER, 6, "44,92 54,64 80,45")


def last_leaf(b: Roundel) -> None:
    leaf = b.at(*CENTRE, turn=8)
    leaf.shape(
        PAPER,
        "-44,-68! 50,-68! 48,-10 52,40! 24,68! -46,68! -38,54! -52,44! -39,30! -52,16! -40,4! -54,-10!"
        " -40,-22! -52,-38! -39,-50!",
        shade=7,
    )
    leaf.shape(STRAW, "52,40! 24,68! 27,54 24,40!")
    writing(leaf.at(-28, -50), 68, 4)
    leaf.shape(GOLD, "-16,0! 16,0! 13,12 3,24! 13,36 16,48! -16,48! -13,36 -3,24! -13,12")
    leaf.flat(PAPER, "-15,1! 15,1! 12,11! -12,11! | -2,26! 2,26! 12,38! 0,34! -12,38!")
    leaf.line(INK, 5, "-19,-1 19,-1 | -19,49 19,49")


def ribbon_loop(b: Roundel) -> None:
    b.shape(FOAM, "40,70! 60,44 100,36 140,44 160,70! 156,86! 134,64 100,57 66,64 44,86!", shade=10)
    b.shape(PAPER, "40,68! 62,90 100,98 138,90 160,68! 158,92 136,112 100,119 64,112 42,92", shade=8)
    b.shape(
        PAPER,
        "92,112! 78,132 58,136 36,150! 52,153! 52,170! 68,155 90,148 104,120!",
        "106,110! 122,128 142,132 162,152! 146,153! 142,170! 130,152 110,144 96,120!",
        shade=6,
    )
    b.tapers(SEA, 2.4, "94,124 82,140 60,146 | 106,124 118,137 138,143 | 48,88 64,102 82,107")
    b.shape(PAPER, "86,98 100,93 115,98 116,119 100,126 85,119")
    b.tapers(INK, 3, "90,95 98,109 94,125 | 104,93 110,107 106,125")


def hen_licence(b: Roundel) -> None:
    sheet = b.at(96, 104, turn=-7)
    sheet.shape(PAPER, rough_box(-62, -46, 62, 48))
    sheet.line(SEA, 2.6, "-55,-39! 55,-39! 55,41! -55,41! -55,-39!")
    sheet.flat(
        INK, "-48,-18! -39,-24 -32,-16 -28,-6 -16,-6 -6,-24! -3,-14! 4,-16! 2,4 -10,18 -28,18 -40,4 -42,-14!"
    )
    sheet.flat(RUST, "-43,-23! -43,-31! -38,-27! -34,-32! -32,-21!")
    sheet.line(INK, 2.6, "-24,16 -24,30! -31,31 | -15,16 -14,30! -21,32")
    sheet.tapers(PAPER, 2, "-30,2 -20,9 -8,2")
    wax_seal(b.at(124, 142), GOLD)
    quill = b.at(122, 112, turn=24)
    quill.shape(
        GOLD, "0,-12! -15,-32 -16,-52! -9,-48! -15,-62 2,-98! 16,-68 17,-50! 10,-47! 16,-40 10,-24", shade=7
    )
    quill.cord(INK, 3, "0,4 0,-40 2,-78")


def folded_towel(b: Roundel) -> None:
    b.cord(GOLD, 7, "34,52 166,52")
    b.shape(GOLD, oval(32, 52, 8), oval(168, 52, 8))
    b.shape(FOAM, "66,50! 144,50! 146,100 150,144! 70,144!", shade=12)
    b.comb(INK, 2.6, "130,142 148,142", "131,156 151,156", 4)
    b.shape(PAPER, "56,52 64,42! 134,42! 140,48! 132,56 130,110 134,158! 94,162 52,158! 56,104", shade=7)
    b.line(SEA, 8, "59,132 94,135 127,132")
    b.line(SEA, 3, "56,145 94,148 130,145")
    b.comb(PAPER, 3.6, "55,158 94,162 131,158", "52,174 94,180 134,174", 11)
    b.tapers(INK, 2, "64,50 63,84")
    crown(b.at(94, 108, 0.72))


def hill_deed(b: Roundel) -> None:
    deed = b.at(*CENTRE, turn=-5)
    deed.shape(PAPER, "-54,-62! 54,-62! 51,0 56,60! -52,60! -56,0")
    deed.shape(STRAW, "-58,-70! 58,-70! 62,-62 58,-55! -58,-55! -62,-62")
    deed.shape(SEA, "-46,32! -28,10 -4,-4 22,8 44,32!", shade=14)
    deed.line(INK, 5, "-4,-4 -3,-22")
    deed.shape(GOLD, "-18,-20 -21,-31 -13,-36! -4,-45 7,-38! 15,-31 12,-20 -3,-18", shade=6)
    deed.tapers(PAPER, 2.4, "-32,26 -20,12 -8,5")
    writing(deed.at(-42, 46), 56, 1)
    wax_seal(b.at(142, 148, 0.95, -14), GOLD)


def whistle(b: Roundel) -> None:
    pipe = b.at(*CENTRE, turn=-44)
    pipe.shape(PAPER, "-88,-11! -60,-11! -54,-7! -48,-11! 52,-13! 52,13! -88,11!")
    pipe.shape(SEA, "46,-14! 90,-14! 90,-5! 78,2 70,14! 46,14!")
    pipe.flat(INK, rough_box(56, -9, 66, 2))
    pipe.dots(INK, 4.6, "-72,0 -40,0 -24,0 -8,0 8,0 24,0")
    pipe.tapers(INK, 2.4, "-86,8 46,10")
    for x, y, turn in ((56, 84, -14), (86, 60, 6), (136, 148, 12)):
        b.at(x, y, turn=turn).shape(GOLD, "-12,2 -6,-5 2,-5! 2,-30! 14,-22 15,-12! 6,-19! 6,2 -3,8")


EMBLEMS: dict[int, Emblem] = {
    19: cork_belt,
    20: green_shoes,
    21: spade,
    22: rowlock,
    23: penny,
    24: last_leaf,
    48: ribbon_loop,
    49: hen_licence,
    50: folded_towel,
    51: hill_deed,
    52: whistle,
}
