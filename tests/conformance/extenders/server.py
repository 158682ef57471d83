"""A scheduler extender on loopback. A pod's `extender` label says how it treats that pod."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SCORES = {"a": 1, "b": 7, "c": 3}


def names_in(request):
    if request.get("NodeNames") is not None:
        return request["NodeNames"]
    return [node["metadata"]["name"] for node in request["Nodes"]["items"]]


def filter_nodes(request, manner):
    names = names_in(request)
    kept = {"refuses": [], "drops": [], "keeps-c": ["c"], "invents": ["elsewhere"]}.get(
        manner, [name for name in names if name != "d"])
    reply = {}
    if manner != "drops":
        left = [name for name in names if name not in kept]
        reply["failedNodes"] = {name: "no licence" for name in left}
        retired = "bcd" if manner == "invents" else "d"
        reply["FailedAndUnresolvableNodes"] = {name: "retired" for name in left if name in retired}
    if manner == "complains":
        reply["Error"] = "the licence server is down"
    if request.get("NodeNames") is not None:
        return reply | {"NodeNames": kept}
    items = [node for node in request["Nodes"]["items"] if node["metadata"]["name"] in kept]
    return reply | {"Nodes": {"items": items}}


def prioritize(request, manner):
    factor = 5 if manner == "exaggerates" else 1
    return [{"Host": name, "Score": SCORES.get(name, 0) * factor} for name in names_in(request)]


def preempt(request, manner):
    offered = request.get("NodeNameToMetaVictims") or {
        name: {"Pods": [{"UID": pod["metadata"]["uid"]} for pod in victims["Pods"]]}
        for name, victims in request["NodeNameToVictims"].items()}
    kept = {name: victims for name, victims in offered.items()
            if name == "c" and manner != "vetoes"}
    return {"NodeNameToMetaVictims": kept}


VERBS = {"filter": filter_nodes, "prioritize": prioritize, "preempt": preempt}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        verb = self.path.rsplit("/", 1)[1]
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.verbs.append(verb)
        labels = request.get("Pod", {}).get("metadata", {}).get("labels", {})
        manner = labels.get("extender", "")
        reply = VERBS[verb](request, manner) if verb in VERBS else {}
        if manner == f"slow-{verb}":
            time.sleep(self.server.long_time)
            return
        body = b"<html>" if manner == f"garbled-{verb}" else json.dumps(reply).encode()
        self.send_response(500 if manner == f"broken-{verb}" else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def start(tls=None):
    """Serves on a free port until the process ends. `verbs` lists what it has been asked."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.verbs, server.long_time = [], 10
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server
