"""`taledeck site`: what it writes, and what it leaves alone."""

import errno
import io
import json
import os
import re
import shutil
from base64 import b64decode
from html import unescape
from pathlib import Path
from uuid import UUID

import pytest
from PIL import Image

from taledeck.decks.load import bundled_decks, open_deck
from taledeck.decks.sources import bundled_names
from taledeck.publishing import site_folder
from tests.kit.decks import card, flip_deck, thread_deck, write
from tests.kit.shelf import MARKUP
from tests.kit.systems import native
from tests.kit.translations import bread

SAMPLE = Path(__file__).parent.parent / "samples/site-1"
SOUND = flip_deck(card(1, "end won", "end lost"))


def held(folder="site"):
    return {f.relative_to(folder).as_posix(): f.read_bytes() for f in Path(folder).rglob("*") if f.is_file()}


@pytest.fixture
def decks(run, tmp_path):
    for name in ("one", "two"):
        write(tmp_path / name, SOUND | {"title": name.title()})


def test_by_default_it_has_the_bundled_stories_behind_a_small_first_load(run):
    run("site", "-o", "site", "--unchecked")
    files = held()
    titles = {open_deck(Path("site", path)).deck.about.title for path in files if path.endswith(".taledeck")}
    assert titles == {open_deck(name).deck.about.title for name in bundled_names()}
    ages = [loaded.deck.about.age for loaded in bundled_decks()]
    assert ages == sorted(ages)
    assert len(files["index.html"]) < 200_000
    assert not [path for path in files if path.endswith(".svg")]  # which could run as the site

    manifest, index = json.loads(files["manifest.webmanifest"]), files["index.html"].decode()
    addresses = re.findall(r'(?:href="|src="|url\()([^")]+)', index)
    assert {address for address in addresses if not address.startswith("data:")} <= set(files)
    icons = {icon["src"]: icon["sizes"] for icon in manifest["icons"]}
    icons[re.search('"apple-touch-icon" href="([^"]+)', index)[1]] = "180x180"
    for path, sizes in icons.items():
        assert "{}x{}".format(*Image.open(io.BytesIO(files[path])).size) == sizes


def test_the_same_decks_give_the_same_bytes_from_anywhere(run, decks, monkeypatch):
    run("site", "one", "two", "-o", "site")
    shutil.move("one", "moved")
    monkeypatch.setenv("TALEDECK_LANGUAGE", "fr")
    run("site", "moved", next(Path("site/files").glob("two-*.taledeck")), "-o", "again")
    assert held("again") == held()


def test_the_maker_is_in_files_of_its_own_and_can_be_left_out(run, tmp_path):
    write(tmp_path / "one", thread_deck(4))

    def parts(*options):
        run("site", "one", "-o", "site", "--force", *options)
        return {path.partition("-")[0].removeprefix("files/") for path in held()}

    assert parts() - parts("--no-source") == {"source"}
    assert parts() - parts("--no-maker") == {"maker", "template", "source", "pdf"}
    assert b"wasm" not in held()["index.html"].partition(b"</head>")[0]


def test_the_source_can_be_left_out_and_the_language_chosen(run, decks):
    run("site", "one", "-o", "site", "--no-source", "--language", "fr")
    assert not [path for path in held() if path.endswith(".taledeck")]
    assert b'data-language="fr"' in held()["index.html"]
    assert json.loads(held()["manifest.webmanifest"])["name"] == "One"


@pytest.mark.parametrize("command", ["site", "export", "print"])
def test_the_help_gives_the_true_default_language(run, command):
    assert "browser" in run(command, "--help").out


def test_a_site_starts_in_a_language_that_only_a_story_has(run, tmp_path):
    bread(tmp_path / "bread")
    run("site", "bread", "-o", "site", "--unchecked", "--language", "ar-EG")
    index = held()["index.html"].decode()
    assert 'data-language="ar"' in index
    assert "<title>الخبز</title>" in index
    assert "Siembra" not in str(json.loads(b64decode(re.search('id="taledeck-site"[^>]*>([^<]+)', index)[1])))


def test_titles_stay_text_and_make_plain_file_names(run, tmp_path):
    write(tmp_path / "a", SOUND | {"title": f"../{MARKUP}", "blurb": MARKUP, "authors": [MARKUP]})
    write(tmp_path / "b", thread_deck(4, title="虎"))
    run("site", "a", "b", "-o", "site", "--unchecked", "--title", f'">{MARKUP}')
    index = held()["index.html"].decode()
    assert "<!-- <script" not in index and " ".join(MARKUP.split()) in unescape(index)
    assert all(re.fullmatch(r"(files/)?[a-z0-9-]+\.[a-z0-9]+", path) for path in held())


def test_nothing_is_written_for_an_error_or_for_one_story_twice(run, decks, tmp_path):
    write(tmp_path / "stuck", flip_deck(card(1, "end won", "discard")))
    assert native("stuck/deck.yaml") in run("site", "one", "stuck", "-o", "site", fails=True).err
    write(tmp_path / "copy", SOUND | {"title": "ONE"})
    said = run("site", "one", "two", "copy", "-o", "site", fails=True).err
    assert native("one/deck.yaml and copy/deck.yaml are the same story") in said
    for name in ("Twin", "Other"):
        write(tmp_path / name, SOUND | {"format": 2, "title": name, "id": str(UUID(int=1, version=4))})
    assert "have the same id" in run("site", "Twin", "Other", "-o", "site", fails=True).err
    assert not Path("site").exists()


def test_a_new_site_drops_the_old_ones_files_and_no_others(run, decks):
    run("site", "one", "two", "-o", "site")
    assert "--force" in run("site", "two", "-o", "site", fails=True).err
    edited = next(path for path in held() if re.match(r"files/one-.*taledeck", path))
    theirs = {"CNAME": b"tales.example", "files/notes-0123456789abcdef.js": b"Mine.", edited: b"Changed."}
    for path, data in theirs.items():
        Path("site", path).write_bytes(data)
    record = json.loads(held()["taledeck-site.json"])
    record["files"] += ["../one/deck.yaml", "CNAME"]
    Path("site/taledeck-site.json").write_text(json.dumps(record))
    run("site", "two", "-o", "site", "--force")
    run("site", "two", "-o", "fresh")
    assert held() == held("fresh") | theirs
    assert Path("one/deck.yaml").exists()


def test_a_site_of_format_1_is_replaced(run, decks):
    shutil.copytree(SAMPLE, "site")
    run("site", "one", "-o", "site", "--force")
    run("site", "one", "-o", "fresh")
    assert held() == held("fresh")


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"index.html": "Mine."}, "not part of a site"),
        ({"worker.js": "Mine."}, "not part of a site"),
        ({"index.html": "Mine.", "taledeck-site.json": '{"format": 1, "files": []}'}, "not part of a site"),
        ({"taledeck-site.json": '{"format": 2}'}, "newer Taledeck"),
        ({"taledeck-site.json": "[" * 9999}, "damaged"),
    ],
)
def test_even_force_replaces_only_a_site_that_is_known_to_be_ours(run, decks, files, said):
    Path("site").mkdir()
    for path, text in files.items():
        Path("site", path).write_text(text)
    before = held()
    assert said in run("site", "one", "-o", "site", "--force", fails=True).err
    assert held() == before


def test_an_earlier_file_past_the_limit_is_neither_replaced_nor_deleted(tmp_path, monkeypatch):
    monkeypatch.setattr(site_folder, "MAX_FILE_BYTES", 1000)
    most, over = ({f"files/old-{site_folder.digest(bytes(size))}.js": bytes(size)} for size in (1000, 1001))
    first = most | over | {"taledeck-site.json": site_folder.record("1", [*most, *over])}
    site_folder.SiteFolder(tmp_path).write(first)
    second = {"taledeck-site.json": site_folder.record("2", []), "worker.js": bytes(1001)}
    site_folder.SiteFolder(tmp_path, force=True).write(second)
    assert held(tmp_path) == second | over
    with pytest.raises(OSError, match=r"is over \d+ MB.*worker\.js|worker\.js.*is over \d+ MB"):
        site_folder.SiteFolder(tmp_path, force=True)


def test_a_failure_at_the_last_file_leaves_the_old_site_whole(run, decks, monkeypatch):
    run("site", "one", "-o", "site")
    before, replace = held(), os.replace

    def locked(source, target):
        if Path(target).name == "index.html":
            raise PermissionError(errno.EACCES, "Permission denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", locked)
    assert "index.html" in run("site", "two", "-o", "site", "--force", fails=True).err
    assert held() == before
