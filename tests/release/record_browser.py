"""Records what the installed release's pages leave in a browser, with their links and their database."""

import json
import tempfile
from pathlib import Path

import yaml
from playwright.sync_api import expect

from tests.kit import players
from tests.kit.browser import DESKTOP, launched
from tests.kit.players import button, press
from tests.release.calls import add_to_shelf, save_database, serve, write_files

FLIP, THREAD = "The Rulebook's Examples", "Half Each"


def _with_two_endings(files):
    deck = yaml.safe_load(files["rulebook/deck.yaml"])
    deck["endings"]["bed"] = {"title": "Still Abed", "text": "Nothing happens."}
    deck["cards"][0]["front"]["options"].append({"text": "Stay in bed.", "do": "end bed"})
    return yaml.safe_dump(deck)


def _table(page):
    return page.url.rpartition("/")[2]


def _link(page, label):
    address = page.get_by_label(label, exact=True).and_(page.locator("input")).input_value()
    return address[address.index("#") :]


def _finished_game(page, server):
    players.open_flip(page, server.url, FLIP)
    players.choose(page, button(page, "Stay in bed."))
    press(page, "Undo")
    players.read_to_the_end(page)
    code = page.get_by_text("Give a friend").text_content().split()[-1]
    return {"table": _table(page), "code": code, "link": _link(page, "Link")}


def _game_half_read(page, server):
    players.open_flip(page, server.url, FLIP)
    players.choose(page, players.open_options(page).first)
    press(page, "Menu")
    page.get_by_label("Hide effects").check()
    return {"table": _table(page)}


def _shared_device(page, server):
    players.open_thread(page, server.url, THREAD, "Friends, on this device")
    players.name_players(page, "Ana", "Bo")
    players.deal(page)
    hands = {name: players.take_device(page, name) for name in ("Ana", "Bo")}
    press(page, "Menu")
    page.get_by_text("Continue on another device").click()
    return {"table": _table(page), "hands": hands, "link": _link(page, "Continue on another device")}


def _hosted_lobby(page, server):
    players.open_thread(page, server.url, THREAD, "Friends, each on a phone")
    page.get_by_label("Your name").fill("Zoë")
    press(page, "Set the table")
    link = _link(page, "Link")
    watch = page.locator("details input").first.input_value()
    return {"table": _table(page), "link": link, "watch_link": watch[watch.index("#") :]}


def _watched_table(page, server):
    (host,) = server.table("half-each")
    page.goto(f"{server.url}/#/t/{host.id}/watch")
    expect(page.locator(".timeline")).to_be_visible()
    host.act("lock")  # so that only the stored token gets in
    return {"table": host.id}


def record_browser(sample, decks):
    sample.mkdir()
    scenes = (_finished_game, _game_half_read, _shared_device, _hosted_lobby, _watched_table)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        write_files(folder, decks["half-each"] | {"rulebook/deck.yaml": _with_two_endings(decks["rulebook"])})
        with serve(folder) as server, launched() as browser:
            for name in ("rulebook", "half-each"):
                add_to_shelf(server, folder, name)
            page = browser.new_page(**DESKTOP, reduced_motion="reduce")
            recorded = {scene.__name__.lstrip("_"): scene(page, server) for scene in scenes}
            recorded["storage"] = page.evaluate("({ ...localStorage })")
        save_database(folder, sample)
    (sample / "browser.json").write_text(json.dumps(recorded, ensure_ascii=False, indent=1) + "\n", "utf-8")
