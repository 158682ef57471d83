"""What the client cases put beside the API server, all on 127.0.0.1: a load balancer, a proxy and an extender."""

from __future__ import annotations

import base64
import contextlib
import http.client
import http.server
import json
import select
import socket
import ssl
import sys
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Sequence
from urllib.parse import parse_qsl, urlencode, urlsplit

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "conformance"))
from controlplane import ControlPlane, Object  # noqa: E402


def key(item: Object) -> str:
    return f"{item['metadata']['namespace']}/{item['metadata']['name']}"


class Server(http.server.ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, handler: type[Handler]) -> None:
        super().__init__(("127.0.0.1", 0), handler)
        self.address = f"127.0.0.1:{self.server_port}"
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, *_: Any) -> None:
        if not isinstance(sys.exc_info()[1], (OSError, http.client.HTTPException)):
            super().handle_error(*_)

    def close(self) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: Any

    def log_message(self, *_: Any) -> None:
        pass

    def reply(self, status: int, body: bytes = b"", headers: dict[str, str] | None = None) -> None:
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **(headers or {})}.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


@dataclass
class Request:
    path: str
    query: dict[str, str]

    @property
    def resource(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def is_watch(self) -> bool:
        return self.query.get("watch") in ("true", "1")

    @property
    def is_list(self) -> bool:
        """A list proper, or a watch that starts by sending every object."""
        return not self.is_watch or self.query.get("sendInitialEvents") == "true" or self.query.get(
            "resourceVersion", "0") in ("", "0")


@dataclass
class Refusal:
    status: int
    retry_after: int = 0


SILENCE = Refusal(0)


class Front(Server):
    """A load balancer before the API server. It passes on GET only, and `rule` may refuse or alter a request."""

    def __init__(self, cluster: ControlPlane, chain: Path, private_key: Path) -> None:
        self.rule: Callable[[Request], Refusal | None] = lambda _: None
        self.idle_seconds = 300.0
        self.requests: list[Request] = []
        self.cuts = 0
        self.upstream_port = cluster.port
        self.trust = ssl.create_default_context(cafile=cluster.folder / "apiserver.crt")
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(chain, private_key)
        self.watches: set[socket.socket] = set()
        super().__init__(FrontHandler)

    def finish_request(self, request: Any, address: Any) -> None:
        with self.tls.wrap_socket(request, server_side=True) as secured:
            super().finish_request(secured, address)

    def lists(self, resource: str) -> int:
        return sum(r.resource == resource and r.is_list and "continue" not in r.query for r in self.requests)

    def end_watches(self) -> None:
        for upstream in list(self.watches):
            with contextlib.suppress(OSError):
                socket.socket.shutdown(upstream, socket.SHUT_RDWR)

    def close(self) -> None:
        self.end_watches()
        super().close()


class FrontHandler(Handler):
    def do_GET(self) -> None:
        url = urlsplit(self.path)
        request = Request(url.path, dict(parse_qsl(url.query)))
        self.server.requests.append(request)
        refusal = self.server.rule(request)
        if refusal is SILENCE:
            self.server.closing.wait()
            self.close_connection = True
        elif refusal:
            status = {"apiVersion": "v1", "kind": "Status", "status": "Failure", "code": refusal.status,
                      "message": self.responses[refusal.status][0]}
            self.reply(refusal.status, json.dumps(status).encode(),
                       {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else {})
        else:
            self.forward(request)

    def forward(self, request: Request) -> None:
        upstream = http.client.HTTPSConnection("127.0.0.1", self.server.upstream_port, context=self.server.trust)
        with contextlib.closing(upstream):
            upstream.putrequest("GET", f"{request.path}?{urlencode(request.query)}")
            for name, value in self.headers.items():
                if name.lower() not in ("host", "connection", "accept-encoding"):
                    upstream.putheader(name, value)
            upstream.endheaders()
            response = upstream.getresponse()
            content_type = response.getheader("Content-Type", "text/plain")
            if not request.is_watch or response.status != 200:
                self.reply(response.status, response.read(), {"Content-Type": content_type})
                return
            self.send_response(200)
            self.send_header("Content-Type", content_type)
            self.send_header("Transfer-Encoding", "chunked")
            self.end_headers()
            self.close_connection = True
            self.stream(upstream.sock, response)

    def stream(self, upstream: socket.socket, response: http.client.HTTPResponse) -> None:
        upstream.settimeout(self.server.idle_seconds)
        self.server.watches.add(upstream)
        try:
            while chunk := response.read1():
                self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        except TimeoutError:
            self.server.cuts += 1  # The connection just closes, with no last chunk.
            return
        except (http.client.IncompleteRead, ssl.SSLError):
            pass
        finally:
            self.server.watches.discard(upstream)
        self.wfile.write(b"0\r\n\r\n")


class Tunnel(Server):
    """An HTTP proxy that wants a password, and connects to the API server and to nothing else."""

    def __init__(self, cluster: ControlPlane, login: str) -> None:
        self.upstream_port = cluster.port
        self.authorization = "Basic " + base64.b64encode(login.encode()).decode()
        self.tunnels = 0
        super().__init__(TunnelHandler)


class TunnelHandler(Handler):
    def do_CONNECT(self) -> None:
        if self.headers.get("Proxy-Authorization") != self.server.authorization:
            self.reply(407, headers={"Proxy-Authenticate": 'Basic realm="lab"'})
            return
        self.close_connection = True
        if self.path != f"127.0.0.1:{self.server.upstream_port}":
            self.reply(403)
            return
        self.server.tunnels += 1
        with socket.create_connection(("127.0.0.1", self.server.upstream_port)) as upstream:
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            other = {upstream: self.connection, self.connection: upstream}
            while True:
                for ready in select.select(list(other), [], [])[0]:
                    if not (data := ready.recv(65536)):
                        return
                    other[ready].sendall(data)


class Extender(Server):
    """A scheduler extender whose filter refuses every node. It needs `nodeCacheCapable`."""

    def __init__(self) -> None:
        self.asked_about: set[str] = set()
        super().__init__(ExtenderHandler)


class ExtenderHandler(Handler):
    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked_about.add(key(body["Pod"]))
        refused = {name: "closed for stocktaking" for name in body["NodeNames"]}
        self.reply(200, json.dumps({"NodeNames": [], "FailedNodes": refused}).encode())


def small_pages(resource: str, size: int, refusals: Sequence[Refusal]) -> Callable[[Request], Refusal | None]:
    """A rule that shortens the pages of one kind, and gives each page these refusals before it is served."""
    left: list[Refusal] = list(refusals)

    def rule(request: Request) -> Refusal | None:
        if request.resource != resource or request.is_watch:
            return None
        if left:
            return left.pop(0)
        left.extend(refusals)
        if "limit" in request.query:
            request.query["limit"] = str(size)
        return None
    return rule
