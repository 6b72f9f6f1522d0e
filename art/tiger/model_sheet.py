"""The cast on a plain ground, where a pose is judged before it goes into a scene."""

from typing import get_args

from art.paper.geometry import Place
from art.paper.svg import solid
from art.tiger import beast, gear, poses, props
from art.tiger.beast_head import tongue
from art.tiger.faces import Mood, girl_head
from art.tiger.injuries import gash
from art.tiger.lanterns import broken_lantern, lantern
from art.tiger.limbs import Hand
from art.tiger.people import GIRL, GRANDFATHER, person
from art.tiger.picture import CARD, Picture
from art.tiger.portrait import girl_square_on
from art.tiger.scarves import knotted_scarf, scarf


def _plain(key: str) -> Picture:
    return Picture(key, layers=[solid([CARD], "#cfd8e6")])


def _people() -> Picture:
    sheet = _plain("people")
    for i, pose in enumerate((poses.STAND, poses.RUN, poses.KNEEL, poses.SIT)):
        girl = person(GIRL, Place(80 + i * 165, 330, 1.3), pose)
        sheet.add(girl.art, scarf(girl.neck))
    for i, pose in enumerate((poses.OLD_STAND, poses.OLD_KNEEL, poses.OLD_POLING)):
        old = person(GRANDFATHER, Place(80 + i * 220, 720, 1.3), pose)
        sheet.add(old.art, props.worn_hat(old.head) if i else "")
    for i, mood in enumerate(get_args(Mood)):
        sheet.add(girl_head(Place(90 + i % 5 * 115, 880 + i // 5 * 200, 1.7), mood))
    back = girl_square_on(Place(610, 1160, 1.15), (Hand(40, -100), Hand(50, -180)))
    sheet.add(back.art, scarf(back.neck))
    return sheet


def _tigers() -> Picture:
    sheet = _plain("tigers")
    hurt = beast.walking(Place(330, 330, 0.9), gape=22)
    sheet.add(
        hurt.art, gash(hurt.foreleg), tongue(hurt.jaws), hurt.lip, beast.sitting(Place(550, 620, 0.7)).art
    )
    sheet.add(beast.walking(Place(220, 560, 0.55), nod=-14).art)
    sheet.add(beast.lying(Place(330, 780, 0.8)).art, beast.facing(Place(150, 1150, 0.65)))
    sheet.add(beast.lying(Place(510, 1100, 0.5), head_at=(196, -104), asleep=True).art)
    return sheet


def _props() -> Picture:
    sheet = _plain("props")
    sheet.add(props.hat(Place(150, 160, 2)), props.fish(Place(350, 120, 2), 20))
    sheet.add(props.dish(Place(150, 330, 1.6)), props.dish(Place(420, 330, 1.6), eaten=True))
    sheet.add(props.packed_basket(Place(150, 650, 2)), broken_lantern(Place(450, 650, 2)))
    sheet.add(lantern(Place(120, 720, 2), "cold"), lantern(Place(320, 720, 2)))
    sheet.add(gear.stump(Place(620, 900, 2)), knotted_scarf(Place(640, 700, 2), "-7,0 -30,6 -56,2 -80,14"))
    sheet.add(props.boat(Place(350, 1120, 1.4)), props.spear(Place(520, 800, 1.2)))
    return sheet


def model_sheets() -> list[Picture]:
    return [_people(), _tigers(), _props()]
