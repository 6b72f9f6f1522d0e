"""The server's selector on Windows."""

import socket
from contextlib import ExitStack
from selectors import EVENT_READ, EVENT_WRITE

import pytest

from tests.kit.systems import WINDOWS

pytestmark = pytest.mark.skipif(not WINDOWS, reason="Only Windows has WSAPoll.")


def test_it_finds_each_ready_socket_among_more_than_select_takes():
    from taledeck.web.windows_selector import PollSelector

    def ready():
        return {key.data: events for key, events in selector.select(0.2)}

    with PollSelector() as selector, ExitStack() as held:
        pairs = [[*map(held.enter_context, socket.socketpair())] for _ in range(600)]
        for number, (ours, _) in enumerate(pairs):
            selector.register(ours, EVENT_READ, number)
        assert ready() == {}
        for number in (0, 300, 598):
            selector.unregister(pairs[number][0])
        for number in (0, 1, 599):
            pairs[number][1].send(b"x")
        pairs[597][1].close()
        selector.modify(pairs[1][0], EVENT_READ, "renamed")
        selector.modify(pairs[2][0], EVENT_READ | EVENT_WRITE, 2)
        assert ready() == {"renamed": EVENT_READ, 2: EVENT_WRITE, 597: EVENT_READ, 599: EVENT_READ}
