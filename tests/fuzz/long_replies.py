"""A server on loopback whose replies are as long as their URL asks."""

import contextlib
import functools
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

BLOCK = b" " * (1 << 20)


class Handler(BaseHTTPRequestHandler):
    """Sends `{}` and spaces to an extender's call or a request for the version, else a 404."""

    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        _, size, rest = self.path.split("/", 2)
        if self.command == "GET" and rest != "version":
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", size)
        self.end_headers()
        self.wfile.write(b"{}")
        for left in range(int(size) - 2, 0, -len(BLOCK)):
            self.wfile.write(BLOCK[:left])

    do_POST = do_GET

    def handle(self):
        with contextlib.suppress(ConnectionError):  # The client has had enough.
            super().handle()

    def log_message(self, *_):
        pass


@functools.cache
def port():
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.server_address[1]


def url_of_reply(size):
    return f"http://127.0.0.1:{port()}/{size}"
