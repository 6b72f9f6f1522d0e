"""Makes the sample of today's database format: `python -m tests.release.samples`.

Run it once for each new format. A sample that has been released is never made again.
"""

import json
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

from taledeck.decks.load import open_deck
from taledeck.decks.sources import BUNDLED
from taledeck.tables.database import SCHEMA_VERSION
from taledeck.tables.saves import open_save
from taledeck.terminal import flip
from tests.kit import sql
from tests.kit.classes import new_class
from tests.kit.needs import postgres_programs
from tests.kit.postgres import Postgres
from tests.kit.server import Server
from tests.kit.shelf import decks

SAMPLES = Path(__file__).parent.parent / "samples"

# What the page says in words of its own may be reworded by a later release.
_WORDING = ("words", "why", "needs", "topics")


def facts(value):
    if isinstance(value, dict):
        return {key: facts(child) for key, child in value.items() if key not in _WORDING}
    return [facts(child) for child in value] if isinstance(value, list) else value


def _flip_tables(server):
    reader, finisher = server.create("crown", "Zoë"), server.create("crown")
    for option in (0, 0, 0, 0):
        reader.act("choose", option=option)
    reader.act("undo", key="once")
    while finisher.view["status"] == "playing":
        finisher.act("choose", option=0)
    return [reader, reader.invite("Wanda"), finisher]


def _thread_tables(server):
    """One in its second chapter that has seen every kind of action, and one of a pack, in its lobby."""
    ana, bo, cy, di = server.table("tiger", "Bo", "Cy", "Di", start=False)
    ana.act("things", things=["key", "shell", "an acorn"])
    ana.act("add-companion")
    ana.act("start")
    bo.act("say", text="J’ai le <b>poisson</b> 🐟")
    bo.act("ask", text="picture")
    di.act("leave")
    ana.act("remove", member=cy.member, to=bo.member)
    bo = ana.invite("Bo again", reclaim=bo.member)
    ana.act("grant", member=bo.member)
    [held] = ana.view["companions"]["hands"]
    for card in held["cards"]:
        ana.act("tell", member=held["member"], card=card["id"], end="before")
    ana.play_out()
    bo.play_out()
    bo.act("move", card=bo.view["timeline"][0]["id"], to=4)
    ana.act("recite", member=bo.member)
    bo.act("agree")
    for step in ("close", "reveal", "reveal", "reveal", "next"):
        ana.act(step)
    bo.act("point", card=bo.view["starting_card"], at=[0.25, 0.5])
    watcher = ana.invite("The TV", watch=True)
    ana.act("lock")
    ana.act("hand-over", member=bo.member)

    added = server.http.post("/api/decks?name=rabbit", content=(SAMPLES / "format-1.taledeck").read_bytes())
    waiting = server.create(added.json()["name"])
    waiting.act("hide")
    return [ana, bo, watcher, waiting]


def _classes(server):
    """A paused one in two groups that has seen every kind of entry, and one that has read together."""
    names = ("Pupil Ana", "Pupil Bo", "Cy", "Di")
    teacher, ana, bo, cy, di = new_class(server, "tiger", *names, start=False, chapters=[1], chat=False)
    teacher.act("regroup", group_size=2)
    teacher.act("move", pupil=ana.number, group=1)
    teacher.act("start", key="once")
    ed = teacher.admit("Ed", beside=ana.token)
    teacher.act("move", pupil=bo.number, group=2)
    teacher.act("rename", pupil=cy.number, name="Zoë")
    teacher.act("remove", pupil=di.number)
    teacher.act("release", pupil=cy.number)
    cy = teacher.admit("Zoë")
    ana.table.play_out()
    for do in ("lock", "hide-names", "share-report", "pause", "resume", "pause"):
        teacher.act(do)
    teacher.act("show", chapter=0, step=2)

    reader, voter = new_class(server, "crown", "Flo", together=True, exclusive=True)
    for _ in range(3):
        voter.table.act("vote", option=0)
        reader.table.act("choose", option=0)
    reader.act("end")
    return [teacher, teacher.projector, reader], [ana, bo, cy, ed, voter]


def _seen(clients):
    return [{"id": client.id, "token": client.token, "view": facts(client.view)} for client in clients]


def _terminal_save(folder, database, choices):
    loaded = open_deck(folder)
    bundled = replace(loaded.source, file=str(BUNDLED / folder.name / "deck.yaml"))
    with open_save(replace(loaded, source=bundled), database, flip.start) as save:
        save.begin(seed=5, players=1)
        for _ in range(choices):
            save.apply({"do": "choose", "option": 0})
        return save.game.view()["heading"]["title"]


def _fill(database):
    """Small decks take the bundled ones' names, as an earlier edition of them would."""
    with tempfile.TemporaryDirectory() as folder:
        pair, errand, _ = decks(Path(folder))
        tiger, crown = pair.rename(pair.with_name("tiger")), errand.rename(errand.with_name("crown"))
        with Server(tiger, crown, "--db", database, "--allow-uploads") as server:
            clients = [*_flip_tables(server), *_thread_tables(server)]
            boards, pupils = _classes(server)
            seats, places = _seen([*clients, *(pupil.table for pupil in pupils)]), _seen([*boards, *pupils])
        # The other bundled stories would make the sample a hundred times as large.
        sql.run(database, "DELETE FROM deck_pictures WHERE deck NOT IN (SELECT deck FROM games)")
        sql.run(database, "DELETE FROM decks WHERE hash NOT IN (SELECT deck FROM games)")
        sql.run(database, "DELETE FROM pictures WHERE hash NOT IN (SELECT picture FROM deck_pictures)")
        return {"seats": seats, "places": places, "terminal": _terminal_save(crown, database, choices=4)}


def _make(folder):
    folder.mkdir()
    expected = {"sqlite": _fill(str(folder / "saves.sqlite3"))}
    sql.run(folder / "saves.sqlite3", "VACUUM")
    postgres = Postgres()
    try:
        expected["postgresql"] = _fill(database := postgres.new_database())
        dump = [postgres_programs() / "pg_dump", "--inserts", "--no-owner", database]
        lines = subprocess.run(dump, check=True, capture_output=True, text=True).stdout.splitlines(True)
    finally:
        postgres.remove()
    (folder / "postgresql.sql").write_text("".join(line for line in lines if line[0] != "\\"), "utf-8")
    (folder / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    _make(SAMPLES / f"database-{SCHEMA_VERSION}")
