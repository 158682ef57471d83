"""Plays timed events on a real control plane, with a stand-in for the kubelets and a clock that skips idle time."""

from __future__ import annotations

import contextlib
import json
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Callable

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "conformance"))
from controlplane import NO_HEARTBEATS, ControlPlane, Object, program, wait_until  # noqa: E402

CONTROLLERS = ("deployment", "replicaset", "statefulset", "daemonset", "job", "disruption", "resourcequota",
               "node-lifecycle", "taint-eviction", "pod-garbage-collector", "garbage-collector")
VERSIONS = {"Deployment": "apps/v1", "StatefulSet": "apps/v1", "DaemonSet": "apps/v1", "Job": "batch/v1",
            "ReplicaSet": "apps/v1", "ControllerRevision": "apps/v1", "PodDisruptionBudget": "policy/v1",
            "ResourceQuota": "v1", "LimitRange": "v1", "Pod": "v1", "Node": "v1",
            "PriorityClass": "scheduling.k8s.io/v1"}
WORKLOADS = ("Deployment", "StatefulSet", "DaemonSet", "Job", "ReplicaSet")
OUT_OF_SERVICE = "node.kubernetes.io/out-of-service"
REST_SECONDS = 2.0  # The Job controller gathers changes for one second.
PATIENCE_SECONDS = 90.0  # Longer than a Job's third backoff, or the quarantine of a deleted node.

Timer = tuple[float, Callable[[], None]]


def seconds(duration: str) -> float:
    units = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
    return sum(float(number) * units[unit] for number, unit in re.findall(r"([\d.]+)(ms|s|m|h)", duration))


def timestamp(ahead: float = 0) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() + ahead))


def condition(item: Object, kind: str) -> str | None:
    return next((c["status"] for c in item["status"].get("conditions", []) if c["type"] == kind), None)


def is_terminating(pod: Object) -> bool:
    return "deletionTimestamp" in pod["metadata"]


def is_live(pod: Object) -> bool:
    return not is_terminating(pod) and pod["status"]["phase"] in ("Pending", "Running")


def is_finished(job: Object) -> bool:
    return "True" in (condition(job, "Complete"), condition(job, "Failed"))


def matches(rule: Object, pod: Object) -> bool:
    node = pod["spec"].get("nodeName")
    return rule["labels"].items() <= pod["metadata"].get("labels", {}).items() and rule.get("node", node) == node


def tolerated_for(pod: Object, node: Object) -> int | None:
    """The shortest tolerationSeconds that applies to a NoExecute taint of the node."""
    taints = [taint for taint in node["spec"].get("taints", []) if taint["effect"] == "NoExecute"]
    used = [next((t for t in pod["spec"]["tolerations"] if t.get("key", taint["key"]) == taint["key"]
                  and t.get("effect", "NoExecute") == "NoExecute"), {}) for taint in taints]
    return min((t["tolerationSeconds"] for t in used if "tolerationSeconds" in t), default=None)


class Player:
    """One case on a control plane, which it leaves empty for the next."""

    def __init__(self, cluster: ControlPlane) -> None:
        self.cluster = cluster
        self.now = 0.0
        self._since: dict[tuple[str, str], float] = {}
        self._rules: dict[str, list[Object]] = {"crash": [], "hang": []}
        self._programs: dict[str, subprocess.Popen[bytes]] = {}

    def __enter__(self) -> Player:
        return self

    def __exit__(self, *_: object) -> None:
        for name in list(self._programs):
            self._stop(name)
        for kind in VERSIONS:
            for item in self.all(kind):
                if item["metadata"].get("finalizers"):
                    self.patch(item, {"metadata": {"finalizers": None}})
                with contextlib.suppress(RuntimeError):  # It has just gone, or is a built-in PriorityClass.
                    self.delete(item, "gracePeriodSeconds=0")

    def all(self, kind: str) -> list[Object]:
        stub = {"apiVersion": VERSIONS[kind], "kind": kind}
        path = self.cluster.collection_of({**stub, "metadata": {}}).replace("/namespaces/default", "")
        return [{**stub, **item} for item in self.cluster.request("GET", path)["items"]]

    def patch(self, item: Object, body: Object, subresource: str = "") -> None:
        self.cluster.request("PATCH", self.cluster.path_of(item) + subresource, body)

    def delete(self, item: Object, query: str = "") -> None:
        self.cluster.request("DELETE", f"{self.cluster.path_of(item)}?propagationPolicy=Background&{query}")

    def kubectl_flags(self) -> list[str]:
        return [f"--kubeconfig={self.cluster.kubeconfig}", f"--cache-dir={self.cluster.folder / 'cache'}"]

    def kubectl(self, *arguments: str, text: str | None = None) -> str:
        result = subprocess.run([program("kubectl"), *self.kubectl_flags(), *arguments], input=text,
                                capture_output=True, text=True, check=False)
        if result.returncode:
            raise RuntimeError(result.stderr)
        return result.stdout

    def apply(self, objects: list[Object]) -> None:
        """Nodes register themselves. All else goes through kubectl apply, and so gets its annotation."""
        known = {item["metadata"]["name"] for item in self.cluster.request("GET", "/api/v1/namespaces")["items"]}
        for name in {item["metadata"].get("namespace", "default") for item in objects} - known:
            self.cluster.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}})
        first = ("Node", "PriorityClass", "LimitRange")
        self.cluster.load([item for item in objects if item["kind"] in first])
        if rest := [item for item in objects if item["kind"] not in first]:
            self.kubectl("apply", "--openapi-patch=false", "-f", "-",
                         text=json.dumps({"apiVersion": "v1", "kind": "List", "items": rest}))

    # The kubelets

    def _report(self, pod: Object, phase: str, ready: bool, state: Object) -> None:
        mine = {"Initialized": True, "ContainersReady": ready, "Ready": ready}
        conditions = [c for c in pod["status"].get("conditions", []) if c["type"] not in mine]
        conditions += [{"type": kind, "status": str(value), "lastTransitionTime": timestamp()}
                       for kind, value in mine.items()]
        containers = [{"name": c["name"], "image": c["image"], "imageID": "", "ready": ready, "started": ready,
                       "restartCount": 7 if "waiting" in state else 0, "state": state}
                      for c in pod["spec"]["containers"]]
        self.patch(pod, {"metadata": {"resourceVersion": pod["metadata"]["resourceVersion"]}, "status": {
            "phase": phase, "conditions": conditions, "containerStatuses": containers,
            "startTime": pod["status"].get("startTime", timestamp())}}, "/status")

    def _end(self, pod: Object, code: int) -> None:
        state = {"exitCode": code, "reason": "Error" if code else "Completed", "finishedAt": timestamp()}
        self._report(pod, "Failed" if code else "Succeeded", False, {"terminated": state})

    def _tend(self, pod: Object, node: Object) -> None:
        crashes, hangs = (any(matches(rule, pod) for rule in self._rules[verb]) for verb in ("crash", "hang"))
        is_ready, phase = condition(pod, "Ready") == "True", pod["status"]["phase"]
        if condition(node, "Ready") == "Unknown":
            if is_ready:  # The node controller does this only where it saw the heartbeats stop.
                conditions = [{**c, "status": "False"} if c["type"] == "Ready" else c
                              for c in pod["status"]["conditions"]]
                self.patch(pod, {"status": {"conditions": conditions}}, "/status")
        elif is_terminating(pod):
            if not hangs and phase in ("Pending", "Running"):
                self._end(pod, 143)
            if not hangs and pod["metadata"].get("deletionGracePeriodSeconds"):
                self.delete(pod, "gracePeriodSeconds=0")
        elif crashes and (phase == "Pending" or is_ready):
            self._report(pod, "Running", False, {"waiting": {"reason": "CrashLoopBackOff"}})
        elif not crashes and is_live(pod) and not is_ready:
            self._report(pod, "Running", True, {"running": {"startedAt": timestamp()}})

    def heartbeat(self) -> None:
        """Stamps the live nodes with the case's clock, so that a dump shows how much time has passed."""
        for node in self.all("Node"):
            if condition(node, "Ready") == "True":
                beats = [{**c, "lastHeartbeatTime": timestamp(self.now)} for c in node["status"]["conditions"]]
                self.patch(node, {"status": {"conditions": beats}}, "/status")

    # Rest

    def _is_work_due(self, pods: list[Object], nodes: dict[str, Object]) -> bool:
        for pod in pods:
            name = pod["spec"].get("nodeName")
            if not name:
                if "kube-scheduler" in self._programs and is_live(pod) and not condition(pod, "PodScheduled"):
                    return True
            elif name not in nodes or (is_terminating(pod) and condition(nodes[name], "Ready") != "True" and any(
                    taint["key"] == OUT_OF_SERVICE for taint in nodes[name]["spec"].get("taints", []))):
                return True
        if any(condition(node, "Ready") != "True" and not any(
                taint["effect"] == "NoExecute" for taint in node["spec"].get("taints", [])) for node in nodes.values()):
            return True
        for job in self.all("Job"):
            spec, status = job["spec"], job["status"]
            done = status.get("succeeded", 0) + len(re.findall(r"\d+", status.get("failedIndexes", "")))
            wanted = min(spec["parallelism"], spec.get("completions", spec["parallelism"]) - done)
            if not is_finished(job) and not spec["suspend"] and status.get("active", 0) < max(wanted, 1):
                return True
        return any(item["status"].get("observedGeneration") != item["metadata"]["generation"]
                   for kind in (*WORKLOADS, "PodDisruptionBudget") if kind != "Job" for item in self.all(kind))

    def _revision(self) -> str:
        """Changes with every write to the cluster, and costs less than a list of its pods."""
        return self.cluster.request("GET", "/api/v1/namespaces?limit=1")["metadata"]["resourceVersion"]

    def _wait_for_quiet(self, quiet: float) -> None:
        """Under a quota, pods end only at a quiet moment: a recount that races with a new pod lets one too many in."""
        last, since = None, time.monotonic()
        limited = {quota["metadata"]["namespace"] for quota in self.all("ResourceQuota")}
        revision = None
        while True:
            looked = time.monotonic()
            if revision != (revision := self._revision()):
                pods, nodes = self.all("Pod"), {node["metadata"]["name"]: node for node in self.all("Node")}
            if (pods, nodes) != last:
                last, since = (pods, nodes), time.monotonic()
            for pod in pods:
                waits = is_terminating(pod) and pod["metadata"]["namespace"] in limited and looked - since <= quiet
                if not waits and (node := nodes.get(pod["spec"].get("nodeName"))):
                    with contextlib.suppress(RuntimeError):  # The pod has changed or gone meanwhile.
                        self._tend(pod, node)
            if looked - since > quiet:
                if not self._is_work_due(pods, nodes):
                    if self.all("Pod") == pods:
                        return
                elif looked - since > PATIENCE_SECONDS:
                    raise RuntimeError("the cluster does not come to rest")
                time.sleep(0.3)
            time.sleep(0.3)

    def rest(self, quiet: float = REST_SECONDS) -> None:
        """Waits until nothing changes. Controllers that a quota refused retry ever later, so they get a nudge."""
        self._wait_for_quiet(quiet)
        while self.all("ResourceQuota"):
            before = self.all("Pod")
            for item in self.all("ReplicaSet") + self.all("StatefulSet") + self.all("DaemonSet"):
                for value in ("yes", None):
                    self.patch(item, {"metadata": {"annotations": {"retry": value}}})
            self._wait_for_quiet(REST_SECONDS / 2)
            if before == self.all("Pod"):
                return

    # The clock

    def _due(self, what: str, item: Object, after: float) -> float:
        return self._since.setdefault((what, item["metadata"]["uid"]), self.now) + after

    def _end_tolerations(self, pod: Object) -> None:
        """The taint controller keeps a running timer, so it is cancelled first and then set to nothing."""
        given = pod["spec"]["tolerations"]
        for value in (None, 0):
            changed = [{**t, "tolerationSeconds": value} if "tolerationSeconds" in t else t for t in given]
            self.patch(pod, {"spec": {"tolerations": changed}})
            time.sleep(0.5)
        if not wait_until(lambda: is_terminating(self.cluster.request("GET", self.cluster.path_of(pod))), 10):
            raise RuntimeError("a pod outlasted its toleration")
        self.patch(pod, {"spec": {"tolerations": given}})

    def _timers(self) -> list[Timer]:
        timers: list[Timer] = []
        nodes = {node["metadata"]["name"]: node for node in self.all("Node")}
        for pod in self.all("Pod"):
            if not is_live(pod) or not (node := nodes.get(pod["spec"].get("nodeName"))):
                continue
            duration = pod["metadata"].get("annotations", {}).get("schedlab/runs-for")
            if duration and condition(node, "Ready") == "True":
                timers.append((self._due("bound", pod, seconds(duration)), lambda pod=pod: self._end(pod, 0)))
            if (limit := tolerated_for(pod, node)) is None:
                self._since.pop(("tainted", pod["metadata"]["uid"]), None)
            else:
                timers.append((self._due("tainted", pod, limit), lambda pod=pod: self._end_tolerations(pod)))
        for job in self.all("Job"):
            if (limit := job["spec"].get("activeDeadlineSeconds", 0)) > 1 and not is_finished(job):
                timers.append((self._due("started", job, limit),
                               lambda job=job: self.patch(job, {"spec": {"activeDeadlineSeconds": 1}})))
        return timers

    def advance(self, until: float) -> None:
        while timers := [timer for timer in self._timers() if timer[0] <= until]:
            self.now = min(due for due, _ in timers)
            for due, action in timers:
                if due == self.now:
                    action()
            self.rest()

    # Events

    def _change_node(self, verb: str, details: Object) -> None:
        node = next(node for node in self.all("Node") if node["metadata"]["name"] == details["node"])
        fields = {key: value for key, value in details.items() if key != "node"}
        if verb == "condition":
            others = [c for c in node["status"]["conditions"] if c["type"] != fields["type"]]
            self.patch(node, {"status": {"conditions": [*others, {**fields, "lastTransitionTime": timestamp()}]}},
                       "/status")
        elif verb in ("cordon", "uncordon"):
            self.patch(node, {"spec": {"unschedulable": verb == "cordon"}})
        else:
            others = [taint for taint in node["spec"].get("taints", []) if taint["key"] != fields["key"]]
            self.patch(node, {"spec": {"taints": others + [fields] * (verb == "taint")}})

    def _do(self, verb: str, details: Object) -> None:
        if verb in ("create", "apply"):
            self.apply(details if isinstance(details, list) else [details])
        elif verb in self._rules:
            self._rules[verb].append(details)
        elif verb in ("cordon", "uncordon", "taint", "untaint", "condition"):
            self._change_node(verb, details)
        elif verb in ("delete", "scale"):
            item = {"apiVersion": VERSIONS[details["kind"]], "kind": details["kind"],
                    "metadata": {"name": details["name"], "namespace": details.get("namespace", "default")}}
            field = "parallelism" if item["kind"] == "Job" else "replicas"
            self.delete(item) if verb == "delete" else self.patch(item, {"spec": {field: details["replicas"]}})
        elif verb != "dump":
            raise RuntimeError(f"the verb {verb} is not played")

    def play(self, events: list[Object]) -> None:
        start = self.now
        for at in sorted({seconds(event["at"]) for event in events}):
            self.advance(start + at)
            self.now = start + at
            verbs = [(verb, event[verb]) for event in events if seconds(event["at"]) == at
                     for verb in event.keys() - {"at"}]
            for verb, details in verbs:
                self._do(verb, details)
            if any(verb not in ("dump", "hang") for verb, _ in verbs):
                self.rest()

    # Programs

    def _stop(self, name: str) -> None:
        process = self._programs.pop(name)
        process.kill()
        process.wait()

    def _start_scheduler(self) -> None:
        self._programs["kube-scheduler"] = self.cluster.start_scheduler({}, "-v=3")
        if not wait_until(lambda: "Handlers synced" in self.cluster.log("kube-scheduler").read_text(), 60):
            raise RuntimeError("kube-scheduler did not start")

    def start(self, objects: list[Object]) -> None:
        """The controllers make the first pods before the scheduler starts, as in a run."""
        self._programs["kube-controller-manager"] = self.cluster.start_controllers(
            *(f"{name}-controller" for name in CONTROLLERS),
            flags=[*NO_HEARTBEATS, "--node-monitor-period=500ms", "--node-eviction-rate=100"])
        self.apply([item for item in objects if item["kind"] == "ResourceQuota"])
        if not wait_until(lambda: all(quota["status"].get("used") for quota in self.all("ResourceQuota")), 60):
            raise RuntimeError("a quota got no status, and so is not enforced")
        self.apply([item for item in objects if item["kind"] != "ResourceQuota"])
        self.rest(REST_SECONDS / 4)
        self._start_scheduler()
        self.rest()

    def finish(self) -> None:
        """Runs out the timers. A new scheduler stands in for the retry that a pending pod gets after five minutes."""
        self.advance(float("inf"))
        if any(not pod["spec"].get("nodeName") for pod in self.all("Pod")):
            self._stop("kube-scheduler")
            self._start_scheduler()
            self.rest(REST_SECONDS / 2)
            self.advance(float("inf"))

    def drain(self, nodes: list[str]) -> None:
        """kubectl tries a refused eviction every five seconds; it is stopped after two tries that change nothing."""
        self._programs["kubectl"] = process = self.cluster.spawn(
            "kubectl", *self.kubectl_flags(), "drain", *nodes, "--ignore-daemonsets", "--delete-emptydir-data")
        if not wait_until(lambda: "evicting pod" in self.cluster.log("kubectl").read_text(), 30):
            raise RuntimeError(self.cluster.log("kubectl").read_text())
        self.rest()
        if process.poll() is None:
            self.rest(12)
        self._stop("kubectl")
