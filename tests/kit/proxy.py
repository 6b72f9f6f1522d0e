"""A line between a browser and a server that can be made to misbehave."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


class Proxy(socketserver.ThreadingTCPServer):
    """Between a browser and the server. It can hold every byte back, or never answer a WebSocket."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.hangs_sockets = False
        self._port = port
        self._flowing = threading.Event()
        self.restore()

    def stall(self):
        self._flowing.clear()

    def restore(self):
        self._flowing.set()

    def finish_request(self, browser, _):
        with socket.create_connection(("127.0.0.1", self._port)) as server:
            threading.Thread(target=self._carry, args=(server, browser), daemon=True).start()
            self._carry(browser, server)

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                self._flowing.wait()
                if not (self.hangs_sockets and b"Upgrade: websocket" in data):
                    sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)


@contextmanager
def proxied(server):
    with Proxy(server.port) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.restore()
            proxy.shutdown()
