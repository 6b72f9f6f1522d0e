"""The link for the internet. The tests play the service's part, and call the listener that it is given."""

import json
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.kit import cloudflared
from tests.kit.audit import audit
from tests.kit.browser import PHONE
from tests.kit.players import fits, press
from tests.kit.server import eventually
from tests.kit.systems import WINDOWS, needs_modes
from tests.studio.running import Personal

ROUTE, URL = "/api/studio/tunnel", f"https://{cloudflared.HOST}/"
FORWARDED = {"Host": cloudflared.HOST, "Origin": URL[:-1], "X-Forwarded-For": "203.0.113.7"}


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    return cloudflared.install(tmp_path_factory.mktemp("tunnel") / "bin")


@pytest.fixture(scope="module")
def running(programs):
    """The stand-in's folder is all of `PATH`, after a restart too, so that a real one is never found."""
    with Personal(env=os.environ | {"PATH": str(programs), "TUNNEL_NAME": "the-users-own"}) as server:
        yield server


@pytest.fixture
def server(running, programs):
    (programs / "runs").write_text("")
    yield running
    running.http.delete(ROUTE)


def is_closed(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def opened(server, programs):
    assert server.http.post(ROUTE).json() == {"installed": True, "url": URL}
    return cloudflared.runs(programs)[-1]


def test_a_guest_plays_through_it_until_it_is_closed(server, programs):
    with ThreadPoolExecutor() as tabs:
        list(tabs.map(lambda _: opened(server, programs), range(3)))
    (run,), ana = cloudflared.runs(programs), server.create("tiger")
    with httpx.Client(base_url=run["url"], headers=FORWARDED, trust_env=False) as guest:
        token = guest.post(f"/api/games/{ana.id}/join", json={"name": "Bo"}).json()["token"]
        with connect(f"{run['url'].replace('http', 'ws')}/api/games/{ana.id}/live", proxy=None) as live:
            live.send(json.dumps({"token": token}))
            assert len(json.loads(live.recv(timeout=30))["members"]) == 2
            assert server.http.delete(ROUTE).json()["url"] is None
            with pytest.raises(ConnectionClosed):
                while live.recv(timeout=30):
                    pass
    if WINDOWS:  # where the stand-in ends just after its batch file
        eventually(lambda: is_closed(run["metrics"]))
    assert is_closed(httpx.URL(run["url"]).port) and is_closed(run["metrics"])
    assert len(ana.view["members"]) == 2


@pytest.mark.parametrize("headers", [FORWARDED, {}, {"X-Forwarded-For": "127.0.0.1"}])
def test_nobody_is_the_owner_there_even_with_the_secret(server, programs, headers):
    headers = headers | {"Authorization": f"Bearer {server.secret}"}
    with httpx.Client(base_url=opened(server, programs)["url"], headers=headers, trust_env=False) as guest:
        assert not any(guest.get("/api/server").json().values())
        for path in (ROUTE, "/api/studio/drafts", "/api/decks/tiger/print", "/api/decks/tiger/publish"):
            assert guest.get(path).status_code == 403, path
        assert guest.post("/api/saves", json={"known": []}).status_code == 403
        assert guest.post("/api/network").status_code == 409


def test_it_takes_the_secret_to_open_and_its_name_is_good_only_on_its_own_listener(server, programs):
    assert server.http.post(ROUTE, headers={"Authorization": ""}).status_code == 403
    opened(server, programs)
    assert server.http.get("/healthz", headers=FORWARDED).status_code == 400


def test_a_failure_is_reported_and_an_end_is_noticed(server, programs):
    (programs / "offline").touch()
    failed = server.http.post(ROUTE).json()
    (programs / "offline").unlink()
    assert failed["code"] == "no-tunnel" and failed["error"].endswith("no such host")
    run = opened(server, programs)
    os.kill(run["pid"], getattr(signal, "SIGKILL", signal.SIGTERM))
    eventually(lambda: is_closed(httpx.URL(run["url"]).port))
    assert server.http.get(ROUTE).json()["url"] is None


def test_it_ends_with_a_killed_server(server, programs):
    run = opened(server, programs)
    with server.killed():
        assert eventually(lambda: is_closed(run["metrics"]))


@needs_modes
def test_an_invitation_says_how_to_get_it_then_opens_and_closes_it(server, programs, new_page):
    page, program = new_page(PHONE), programs / "cloudflared"
    ana = server.create("tiger")
    program.chmod(0o644)
    page.goto(server.address)
    expect(page.get_by_role("button", name="Make a story")).to_be_visible()
    page.goto(f"{server.url}/#/t/{ana.id}/seat/{ana.token}")
    page.get_by_text("Friends far away?").click()
    expect(page.get_by_role("link", name="Get it from Cloudflare")).to_be_visible()
    program.chmod(0o755)
    page.reload()
    page.get_by_text("Friends far away?").click()
    expect(page.get_by_text("passes through the company Cloudflare")).to_be_visible()
    press(page, "Make a link for the internet")
    expect(page.get_by_label("Link", exact=True).first).to_have_value(f"{URL}#/t/{ana.id}")
    fits(page)
    audit(page)
    page.goto(server.url)
    expect(page.get_by_text("open to the internet")).to_be_visible()
    press(page, "Close the link")
    expect(page.get_by_text("open to the internet")).to_be_hidden()
    assert is_closed(cloudflared.runs(programs)[0]["metrics"])
