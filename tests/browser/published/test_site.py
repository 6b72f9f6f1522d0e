"""A site on hosts of several kinds, from a disk, offline, and through new versions."""

import pytest
from playwright.sync_api import expect

from taledeck.decks.load import open_deck
from taledeck.decks.output import write_folder
from taledeck.publishing.site import make_site
from tests.kit import players
from tests.kit.audit import audit
from tests.kit.browser import LAN_NAME, PHONE
from tests.kit.decks import card, face, flip_deck, thread_deck, write
from tests.kit.players import button, expect_notice, open_options, press
from tests.kit.server import eventually

FOLDER = "mes récits/été 1/"
KEPT = "plays offline"
FOR_EVER = {"Cache-Control": "max-age=31536000, immutable"}


def tale(title, text="The gate."):
    second = {"number": 2, "front": face("end won", "end lost", text=text)}
    return flip_deck(card(1, "take 2, discard"), second) | {"title": title, "cover": "art/cover.svg"}


@pytest.fixture
def site(tmp_path_factory):
    def made(*decks, **options):
        return make_site([open_deck(write(tmp_path_factory.mktemp("deck"), d)) for d in decks], **options)

    return made


def to_the_gate(page, title, text="The gate."):
    press(page, f"Play {title}")
    players.choose(page, open_options(page).first)
    expect(page.locator(".face")).to_contain_text(text)


def to_the_shelf(page):
    page.evaluate("location.hash = '#/'")
    expect(page.locator(".boxes")).to_be_visible()


def cache_names(page):
    return page.evaluate("caches.keys()")


def test_after_one_visit_it_installs_and_the_whole_shelf_plays_offline(host, site, new_page):
    address = host.upload(FOLDER, site(tale("One"), thread_deck(5), title="Our <Tales>"))
    page = new_page(PHONE)
    page.goto(address)
    expect(page.get_by_role("heading", name="Our <Tales>")).to_be_visible()
    expect(page.get_by_text(KEPT)).to_be_visible()
    audit(page)
    tools = page.context.new_cdp_session(page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    faults = {
        fault["errorId"] for fault in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    }
    assert faults <= {"in-incognito"}
    assert all(path.startswith(FOLDER) and not path.endswith(".taledeck") for path in host.asked)

    host.up = False
    page.goto("about:blank")
    page.goto(address + "index.html?from=home")
    expect(page.locator(".cover img")).to_have_count(1)
    to_the_gate(page, "One")
    players.open_thread(page, address, "A Thread Story", "Me, with companions")
    players.deal(page)
    assert players.descriptions(page, ".timeline") == ["Scene 0-00."]
    page.get_by_role("button", name="Companions").click()
    page.get_by_label("Ask your companions").fill("a wahle")
    page.keyboard.press("Enter")
    expect(page.locator(".companion-reply")).to_contain_text("“whale”")  # so the lexicon was kept too


def test_the_download_goes_on_when_the_tab_is_closed(host, site, new_page):
    page = new_page()
    address = host.upload(FOLDER, site(tale("One")))
    with page.context.expect_event("serviceworker"):
        page.goto(address)
    page.close()
    page = page.context.new_page()
    page.goto(address + "taledeck-site.json")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    host.up = False
    players.open_flip(page, address, "One")


def test_on_plain_http_with_no_media_types_a_story_is_fetched_when_chosen(host, site, new_page):
    host.typed, host.headers = False, {"X-Content-Type-Options": "nosniff"}
    host.upload(FOLDER, site(tale("One"), tale("Two")))
    page = new_page()
    page.goto(host.url(FOLDER.rstrip("/"), LAN_NAME))
    expect(page.locator(".cover img")).to_have_count(2)
    page.wait_for_function("() => [...document.fonts].some((font) => font.status === 'loaded')")
    host.up = False
    press(page, "Play Two")
    expect_notice(page, "Check your connection")
    host.up = True
    to_the_gate(page, "Two")
    fetched = [path.removeprefix(FOLDER + "files/").partition("-")[0] for path in host.asked]
    assert "two" in fetched and "one" not in fetched
    page.goto(host.url(FOLDER, LAN_NAME))
    expect(page.locator(".box h2")).to_have_text(["Two", "One"])  # the one last played comes first


def test_it_plays_from_a_disk_or_says_what_is_missing(site, new_page, tmp_path):
    write_folder(tmp_path / FOLDER, site(tale("One"), tale("Two"), language="fr"))
    next((tmp_path / FOLDER).glob("files/two-*.js")).unlink()
    page = new_page(offline=True)
    page.goto((tmp_path / FOLDER / "index.html").as_uri())
    expect(page.locator(".cover img")).to_have_count(2)
    button(page, "Two").first.click()
    expect_notice(page, "copiez tout le dossier")
    button(page, "One").first.click()
    expect(page.locator(".face")).to_be_visible()


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'])
def test_it_plays_in_another_sites_frame(host, site, new_page, sandbox):
    address = host.upload("html/123/", site(tale("One"))) + "index.html"
    host.files["game.html"] = f'<iframe src="{address}" {sandbox} width=640 height=600></iframe>'.encode()
    page = new_page()
    page.goto(host.url("game.html", "localhost"))
    frame = page.frame_locator("iframe")
    expect(frame.get_by_text("cannot save" if sandbox else KEPT).first).to_be_visible()
    press(frame, "Play One")
    expect(frame.locator(".face")).to_be_visible()


def test_a_new_version_is_offered_and_an_old_tab_keeps_its_own(host, site, new_page):
    host.headers = FOR_EVER
    address = host.upload(FOLDER, site(tale("One"), tale("Two")))
    old = new_page()
    old.goto(address)
    expect(old.get_by_text(KEPT)).to_be_visible()
    to_the_gate(old, "One")

    host.upload(FOLDER, site(tale("One", "The new gate."), tale("Two", "The new gate.")))
    new = old.context.new_page()
    new.goto(address)
    expect(new.get_by_text(KEPT)).to_be_visible()
    host.up = False
    new.reload()
    new.get_by_role("link", name="One").click()
    expect(new.locator(".face")).to_contain_text("The new gate.")

    host.up = True
    old.evaluate("dispatchEvent(new Event('online'))")
    expect(old.locator(".face")).to_contain_text("The gate.")
    to_the_shelf(old)
    to_the_gate(old, "Two")
    to_the_shelf(old)
    press(old, "Update")
    expect(button(old, "Update")).to_have_count(0)
    old.get_by_role("link", name="Two").click()
    expect(old.locator(".face")).to_contain_text("The new gate.")


def test_with_no_worker_an_old_tab_is_told_that_its_story_was_replaced(host, site, new_page):
    host.headers = FOR_EVER
    host.upload(FOLDER, site(tale("One")))
    page = new_page()
    with page.expect_response("**/taledeck-site.json*"):
        page.goto(host.url(FOLDER, LAN_NAME))
    host.upload(FOLDER, site(tale("One", "The new gate.")))
    press(page, "Play One")
    expect_notice(page, "has a new version")
    press(page, "Update")
    page.wait_for_url("**/?version=*")
    to_the_gate(page, "One", "The new gate.")


def test_half_an_upload_never_replaces_the_version_on_the_device(host, site, new_page):
    address = host.upload(FOLDER, site(tale("One")))
    page = new_page()
    page.goto(address)
    expect(page.get_by_text(KEPT)).to_be_visible()
    files = site(tale("One", "The new gate."))
    host.upload(FOLDER, {path: data[:99] if "/one-" in path else data for path, data in files.items()})
    page.reload()
    expect(page.get_by_text("could not be kept")).to_be_visible()
    press(page, "Play One")
    expect_notice(page, "missing from the site")
    host.up = False
    page.reload()
    to_the_gate(page, "One")


def test_the_device_stands_in_for_a_failing_host_but_hides_no_login(host, site, new_page):
    files = site(tale("One"))
    page = new_page()
    page.goto(host.upload(FOLDER, files))
    expect(page.get_by_text(KEPT)).to_be_visible()
    for host.instead in [(200, files["index.html"][:50_000]), (200, b""), (404, b"Lost."), (503, b"Busy.")]:
        page.reload()
        expect(button(page, "Play One")).to_be_visible()
    for host.instead in [(401, b"Log in."), (200, b"We have moved.")]:
        page.reload()
        expect(page.get_by_text(host.instead[1].decode())).to_be_visible()


def test_a_worker_that_is_uploaded_last_is_taken_up_and_so_is_a_step_back(host, site, new_page):
    first, second = site(tale("One")), site(tale("One", "The new gate."))
    page = new_page()
    page.goto(host.upload(FOLDER, first))
    expect(page.get_by_text(KEPT)).to_be_visible()
    for files, said in [(second | {"worker.js": first["worker.js"]}, "could not be kept"), (second, KEPT)]:
        host.upload(FOLDER, files)
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.get_by_text(said)).to_be_visible()
    expect(button(page, "Update")).to_be_visible()
    assert len(cache_names(page)) == 2

    host.upload(FOLDER, first)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(button(page, "Update")).to_have_count(0)


def test_a_story_that_is_joined_by_another_keeps_its_games_and_settings(host, site, new_page):
    page = new_page()
    players.open_flip(page, host.upload(FOLDER, site(tale("One"))), "One")
    players.choose(page, open_options(page).first)
    press(page, "Menu")
    page.get_by_label("Hide effects").check()
    host.upload(FOLDER, site(tale("Two"), tale("One")))
    page.reload()
    expect(page.locator(".face")).to_contain_text("The gate.")
    press(page, "Menu")
    expect(page.get_by_label("Hide effects")).to_be_checked()


def test_two_sites_on_one_origin_keep_apart_and_old_versions_go(host, site, new_page):
    page = new_page()
    inner = host.upload("a/b/", site(tale("Inner")))
    page.goto(inner)
    expect(page.get_by_text(KEPT)).to_be_visible()
    for text in ("First.", "Second.", "Third."):
        host.files |= {f"a/{path}": data for path, data in site(tale("Outer", text)).items()}
        page.goto(host.url("a/"))
        expect(page.get_by_text(KEPT)).to_be_visible()
    eventually(lambda: len(cache_names(page)) == 3)
    host.up = False
    page.goto(inner)
    to_the_gate(page, "Inner")
    page.goto(host.url("a/"))
    to_the_gate(page, "Outer", "Third.")


def test_a_reader_who_saves_data_is_asked_first(host, site, new_page):
    page = new_page()
    page.add_init_script("Object.defineProperty(navigator, 'connection', { value: { saveData: true } })")
    page.goto(host.upload(FOLDER, site(tale("One"))))
    expect(page.get_by_text("download all the stories (1 MB)")).to_be_visible()
    assert cache_names(page) == []
    press(page, "Download")
    expect(page.get_by_text(KEPT)).to_be_visible()


def test_with_scripts_off_it_lists_the_stories_and_says_what_to_do(host, site, new_page):
    page = new_page(PHONE, java_script_enabled=False)
    page.goto(host.upload(FOLDER, site(tale("One") | {"blurb": "<b>Bold</b>"}, tale("Two"))))
    assert page.get_by_role("heading").all_inner_texts() == [
        "Taledeck",
        "Turn on JavaScript to play",
        "One",
        "Two",
    ]
    expect(page.get_by_text("<b>Bold</b>")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link").last.click()
    assert open_deck(download.value.path()).deck.about.title == "Two"
