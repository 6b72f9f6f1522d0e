"""Standard poses, which the model sheet shows. Vary one with `dataclasses.replace`."""

from art.tiger.limbs import Foot, Hand
from art.tiger.people import Pose

STAND = Pose((0, -80), (Hand(14, -78), Hand(-12, -76, "flat")), (Foot(10), Foot(-10)))
RUN = Pose(
    (0, -80),
    (Hand(72, -140, "grip"), Hand(-40, -120)),
    (Foot(42, -24, -6), Foot(-54, -40, 100)),
    lean=20,
    curl=-12,
    nod=-6,
    mood="laughing",
)
SHINS = (Foot(-12, -7, 172), Foot(-15, -7, 172))
KNEEL = Pose((-10, -27), (Hand(40, -62), Hand(22, -34, "flat")), SHINS, lean=4, curl=16, nod=14)
SIT = Pose((0, -14), (Hand(44, -48, "flat"), Hand(40, -40, "flat")), (Foot(54), Foot(44)), lean=2, curl=20)

OLD_STAND = Pose(
    (0, -105), (Hand(56, -128, "grip"), Hand(12, -96, "flat")), (Foot(20), Foot(-16)), lean=2, curl=28
)
OLD_KNEEL = Pose(
    (0, -61),
    (Hand(84, -112, "grip"), Hand(76, -92)),
    (Foot(54), Foot(-58, -16, 100)),
    lean=6,
    curl=24,
    nod=10,
    mood="glad",
)
OLD_POLING = Pose(
    (0, -96),
    (Hand(102, -158, "grip"), Hand(52, -108, "grip")),
    (Foot(42), Foot(-48, -9, 16)),
    lean=16,
    curl=18,
    nod=-2,
)

# He sits with his legs out before him, the hurt one nearer.
LAME = Pose(
    (0, -15), (Hand(50, -70), Hand(40, -40, "flat")), (Foot(95, -13, -44), Foot(102, -11, -66)), -8, 22
)
