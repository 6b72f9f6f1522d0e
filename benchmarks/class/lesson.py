"""One class's lesson: the teacher makes it, pupils mistype and join, and the groups play."""

import asyncio
import re
import secrets
import time
from collections.abc import Callable
from random import Random

import orjson

from taledeck.classes.codes import new_codes

from .browser import Browser, Json, Line

MISTYPED = 0.2  # of pupils give a wrong code first, of the kind that counts as a guess
SECONDS_A_MOVE = 3  # in each group, on average
_FIRST_CHAPTER = {"chapters": [0]}


class Pupil:
    lobby: Line
    table: Line

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self._pictures: set[str] = set()

    async def join(self, code: str, name: str, mistypes: bool) -> None:
        browser, path = self.browser, f"/api/classes/{code}"
        await _open_page(browser)
        if mistypes:
            await browser.fetch("The door", f"/api/classes/{next(new_codes(code + name))}/door", expected=404)
        await browser.fetch("The door", f"{path}/door")
        browser.token = secrets.token_urlsafe(24)
        await browser.fetch("A join", f"{path}/join", {"name": name, "token": browser.token})
        self.lobby = await browser.follow(path)
        await browser.fetch("A picture", f"{path}/pictures/cover")

    async def sit_down(self, started: float) -> None:
        await self.lobby.until(lambda view: view["game"])
        self.browser.timings["A start, to each pupil"].append(time.perf_counter() - started)
        self.table = await self.browser.follow(f"/api/games/{self.lobby.view['game']}", self._fetch_pictures)

    def _fetch_pictures(self, view: Json) -> None:
        for card in {card["id"] for card in (*view["timeline"], *view["hand"])} - self._pictures:
            self._pictures.add(card)
            self.browser.tasks.create_task(
                self.browser.fetch("A picture", f"/api/games/{view['id']}/pictures/{card}")
            )


async def _open_page(browser: Browser) -> None:
    """With an empty cache."""
    page = await browser.fetch("The page and its scripts", "/")
    paths = re.findall(r'"\.?/?(assets/[^"]+)"', page.decode())
    await asyncio.gather(*(browser.fetch("The page and its scripts", f"/{path}") for path in paths))


async def lesson(
    new_browser: Callable[[], Browser], deck: str, size: int, seconds: float, luck: Random
) -> int:
    """Its pupils come during one half of `seconds`. Gives the number of moves that were played."""
    teacher, projector = new_browser(), new_browser()
    await asyncio.sleep(luck.uniform(0, seconds / 2))
    made = await teacher.json("A teacher's request", "/api/classes", {"deck": deck, **_FIRST_CHAPTER}, 201)
    teacher.token, path = made["token"], f"/api/classes/{made['id']}"
    board = await teacher.follow(path)
    projector.token = board.view["projector"]
    screen = await projector.follow(path)
    await projector.fetch("A teacher's request", f"/api/qr?text=http://school.example/{made['id']}")

    async def arrive(number: int, pupil: Pupil, delay: float, mistypes: bool) -> None:
        await asyncio.sleep(delay)
        await pupil.join(made["id"], f"Pupil {number}", mistypes)

    pupils = [Pupil(new_browser()) for _ in range(size)]
    await asyncio.gather(
        *(arrive(*each, luck.uniform(0, seconds / 2), luck.random() < MISTYPED) for each in enumerate(pupils))
    )
    started = time.perf_counter()
    start = teacher.fetch("A teacher's request", f"{path}/actions", {"do": "start"})
    await asyncio.gather(start, *(pupil.sit_down(started) for pupil in pupils))
    groups: dict[str, list[Pupil]] = {}
    for pupil in pupils:
        groups.setdefault(pupil.lobby.view["game"], []).append(pupil)
    moves = await asyncio.gather(*(_play(group, Random(luck.random())) for group in groups.values()))

    await board.until(lambda view: all(group["phase"] == "debrief" for group in view["groups"]))
    results = await teacher.fetch("A teacher's request", f"{path}/results?as=csv")
    if len(results.splitlines()) != size + 1:
        raise RuntimeError("The results lack a pupil.")
    for line in (board, screen, *(line for pupil in pupils for line in (pupil.lobby, pupil.table))):
        line.close()
    for browser in (teacher, projector, *(pupil.browser for pupil in pupils)):
        browser.close()
    return sum(moves)


async def _play(group: list[Pupil], luck: Random) -> int:
    moves = 0
    while group[0].table.view["phase"] != "debrief":
        await asyncio.sleep(luck.uniform(0, 2 * SECONDS_A_MOVE))
        mover = luck.choice([pupil for pupil in group if pupil.table.view["hand"]] or group)
        view, moves = mover.table.view, moves + 1
        action = {"do": view["onward"], "key": f"move-{moves}", "seen": (seen := view["version"])}
        if view["hand"]:
            action |= {"do": "play", "card": view["hand"][0]["id"], "end": luck.choice(["before", "after"])}
        began = time.perf_counter()
        await mover.table.socket.send(orjson.dumps(action), text=True)
        for pupil in group:
            await pupil.table.until(lambda view, seen=seen: view["version"] > seen)
        mover.browser.timings["A move, to the last of its group"].append(time.perf_counter() - began)
    return moves
