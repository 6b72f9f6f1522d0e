"""Clients for a class on a real server."""

import json
from contextlib import contextmanager
from ipaddress import IPv4Address
from itertools import count

from websockets.sync.client import connect

from .server import Client, Live

_ADDRESSES = count(int(IPv4Address("100.64.0.1")))


def outside_address():
    """One that is not on the server's own network, to name in a proxy's header. Nothing is sent to it."""
    return str(IPv4Address(next(_ADDRESSES)))


def coming_from(address):
    return {"X-Forwarded-For": address} if address else {}


def try_class(server, deck, address=None, **choices):
    return server.http.post("/api/classes", json={"deck": deck, **choices}, headers=coming_from(address))


def new_class(server, deck, *names, address="outside", start=True, **choices):
    """The teacher, then each pupil. By default they reserve the story only from an address of their own."""
    address = outside_address() if address == "outside" else address
    reply = try_class(server, deck, address, **choices)
    assert reply.status_code == 201, reply.text
    teacher = Attendee(server, address, **reply.json())
    pupils = [teacher.admit(name) for name in names]
    if start:
        teacher.act("start")
    return [teacher, *pupils]


class Attendee:
    """One token in one class."""

    def __init__(self, server, address, id, token):
        self.server, self.address, self.id, self.token = server, address, id, token

    def via(self, server):
        return Attendee(server, self.address, self.id, self.token)

    def request(self, method, path="", language="", **options):
        headers = {"Authorization": f"Bearer {self.token}", "Taledeck-Language": language}
        url = f"/api/classes/{self.id}{path}"
        return self.server.http.request(method, url, headers=headers | coming_from(self.address), **options)

    def try_join(self, name, address=None, **more):
        headers = coming_from(address or self.address)
        return self.server.http.post(
            f"/api/classes/{self.id}/join", json={"name": name, **more}, headers=headers
        )

    def admit(self, name, address=None, **more):
        reply = self.try_join(name, address, **more)
        assert reply.status_code == 200, reply.text
        return Attendee(self.server, address or self.address, **reply.json())

    @property
    def view(self):
        reply = self.request("GET")
        assert reply.status_code == 200, reply.text
        return reply.json()

    @property
    def number(self):
        return self.view["you"]

    @property
    def table(self):
        return Client(self.server, self.view["game"], self.token)

    @property
    def projector(self):
        return Attendee(self.server, self.address, self.id, self.view["projector"])

    @property
    def names(self):
        return [group["names"] for group in self.view["groups"]]

    def send(self, do, **fields):
        return self.request("POST", "/actions", json={"do": do, **fields})

    def act(self, do, **fields):
        reply = self.send(do, **fields)
        assert reply.status_code == 200, reply.text
        return reply.json()

    @contextmanager
    def live(self):
        url = f"ws://127.0.0.1:{self.server.port}/api/classes/{self.id}/live"
        with connect(url, proxy=None, max_queue=None) as socket:
            socket.send(json.dumps({"token": self.token}))
            yield Live(socket)
