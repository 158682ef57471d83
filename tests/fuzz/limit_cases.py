"""The cases of ./limits."""
import json
from collections import namedtuple

from long_replies import url_of_reply

# `write` is the text of input.yaml, or a function that writes it.
Case = namedtuple("Case", "name write status words command memory_gib",
                  defaults=["simulate -f input.yaml", 4])
MIB = 1 << 20
PLACED = "1 placed"
CONFIG = "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n"
LIVE = "simulate --live --kubeconfig input.yaml"
EXTENDED = "simulate -f input.yaml --allow-extenders"
CHECK = "config check input.yaml"


def document(api_version, kind, name, rest):
    return f"---\napiVersion: {api_version}\nkind: {kind}\nmetadata: {{name: {name}}}\n{rest}\n"


def node(name="node", cpu="4", memory="8Gi", pods="110"):
    return document(
        "v1",
        "Node",
        name,
        f"status: {{allocatable: {{cpu: {cpu}, memory: {memory}, pods: {pods}}}}}",
    )


def pod_spec(requests="cpu: 1m", more=""):
    return (
        f"{{containers: [{{name: c, image: i, resources: {{requests: {{{requests}}}}}}}], {more}}}"
    )


def pod(name="p", requests="cpu: 1m", more=""):
    return document("v1", "Pod", name, "spec: " + pod_spec(requests, more))


def workload(fields, name="w", kind="Deployment", more=""):
    template = f"template: {{metadata: {{labels: {{a: {name}}}}}, spec: {pod_spec(more=more)}}}"
    if kind == "Job":
        return document("batch/v1", kind, name, f"spec: {{{fields}, {template}}}")
    return document(
        "apps/v1",
        kind,
        name,
        f"spec: {{{fields}, selector: {{matchLabels: {{a: {name}}}}}, {template}}}",
    )


def job(fields):
    return workload(fields, kind="Job", more="restartPolicy: Never")


def scenario(spec):
    return document("schedlab/v1", "Scenario", "s", f"spec: {{{spec}}}")


def with_plugin(fields):
    return (
        node()
        + pod()
        + scenario(f"plugins: [{{name: Mine, {fields}}}]")
        + "---\n"
        + CONFIG
        + "profiles: [{plugins: {multiPoint: {enabled: [{name: Mine}]}}}]\n"
    )


def with_filter(expression):
    return with_plugin("filter: " + json.dumps(expression))


def unused(data):
    """A small cluster, and an object that is read but not decoded."""
    return node() + pod() + document("v1", "Secret", "s", data)


def nested(levels):
    return "[" * levels + "]" * levels


def aliases(per_alias, count):
    """It spells out 7 + per_alias + count values, and its aliases add per_alias * count."""
    return unused(f"a: &a [{','.join('0' * per_alias)}]\nb: [{','.join(['*a'] * count)}]")


def long_aliases(count):
    args = f"{{a: &a {'x' * MIB}, b: [{'*a,' * count}]}}"
    return CONFIG + f"profiles: [{{pluginConfig: [{{name: X, args: {args}}}]}}]"


def with_labels(count):
    return node() + pod(name=f"p, labels: {{{many('k#: v', count)}}}")


def object_of_size(size):
    def write(file):
        start, end = (
            '{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "s"}, "data": "',
            '"}',
        )
        file.write(start + "x" * (size - len(start) - len(end)) + end)

    return write


def many(pattern, count, separator=", "):
    return separator.join(pattern.replace("#", str(index)) for index in range(count))


def loops(depth):
    return (
        "".join(f"[0,1,2,3,4,5,6,7,8,9].all(v{level}, " for level in range(depth))
        + "true"
        + ")" * depth
    )


def slice_of(devices):
    return document(
        "resource.k8s.io/v1",
        "ResourceSlice",
        "s",
        "spec: {driver: gpu, nodeName: node, pool: {name: p, "
        f"generation: 1, resourceSliceCount: 1}}, devices: [{many('{name: d#}', devices)}]}}",
    )


def device_claim(devices, count):
    api = "resource.k8s.io/v1"
    request = f"{{name: r, exactly: {{deviceClassName: gpu, count: {count}}}}}"
    return (node() + slice_of(devices) + document(api, "DeviceClass", "gpu", "spec: {}")
            + document(api, "ResourceClaim", "c", f"spec: {{devices: {{requests: [{request}]}}}}")
            + pod(more="resourceClaims: [{name: c, resourceClaimName: c}]"))


def doubling(first, twice, times):
    start = f"cel.bind(s, {first}, " + f"cel.bind(s, {twice}, " * times
    return with_filter(start + "s == s" + ")" * (times + 1))


def extender_replying(size):
    extender = f"{{urlPrefix: '{url_of_reply(size)}', filterVerb: f, httpTimeout: 10m}}"
    return node() + pod() + f"---\n{CONFIG}extenders: [{extender}]"


def cluster_replying(size):
    return (f"clusters: [{{name: k, cluster: {{server: '{url_of_reply(size)}'}}}}]\n"
            "contexts: [{name: c, context: {cluster: k}}]\ncurrent-context: c")


STATED = [
    Case("file over 8 GiB", lambda file: file.truncate((8 << 30) + 1), 2,
         "larger than the limit of 8 GiB"),
    Case("file of 8 GiB, with too little memory", lambda file: file.truncate(8 << 30), 2,
         "out of memory"),
    Case("object of 256 MiB", object_of_size(256 * MIB), 0, ""),
    Case("object over 256 MiB", object_of_size(256 * MIB + 1), 2,
         "input.yaml:1:1: error: this document is larger"),
    Case("nesting of 200", unused("a: " + nested(199)), 0, PLACED),
    Case("nesting of 201", unused("a: " + nested(200)), 2, "deeper than the limit of 200"),
    Case("nesting of 200 in JSON",
         f'{{"apiVersion": "v1", "kind": "Secret", "a": {nested(199)}}}', 0, ""),
    Case("nesting of 201 in JSON",
         f'{{"apiVersion": "v1", "kind": "Secret", "a": {nested(200)}}}', 2, "limit of 200"),
    Case("aliases at their allowance", aliases(200, 307), 0, PLACED),
    Case("aliases over their allowance", aliases(200, 308), 2, "aliases expand to more than"),
    Case("aliases add 4 million", aliases(100, 40_000), 0, PLACED),
    Case("aliases add over 4 million", aliases(100, 40_001), 2, "more than 4000000 values"),
    Case("aliases add 64 MiB", long_aliases(64), 0, "valid for", CHECK),
    Case("aliases add over 64 MiB", long_aliases(65), 2, "more than 64 MiB", CHECK),
    Case("labels of 10,000", with_labels(10_000), 0, PLACED),
    Case("labels over 10,000", with_labels(10_001), 2, "more than 10000"),
    Case("replicas of 150,000", node() + workload("replicas: 150000"), 0,
         "110 placed, 149890 pending"),
    Case("replicas over 150,000", workload("replicas: 150001"), 2, "is more than 150000"),
    Case("pods of 500,000 in all", node() + many(workload("replicas: 125000", "w#"), 4, ""), 0,
         "499890 pending"),
    Case("pods over 500,000 in all",
         many(workload("replicas: 125000", "w#"), 4, "") + workload("replicas: 1"), 2,
         "more than 500000 pods"),
    Case("event at 8760h",
         node() + pod() + scenario("events: [{at: 8760h, cordon: {node: node}}]"), 0, PLACED),
    Case("event after 8760h", scenario("events: [{at: 8760h1ms, cordon: {node: node}}]"), 2,
         "8760h"),
    Case("permit wait of 15m", with_plugin("permit: 'false', permitTimeout: 15m"), 0, "1 pending"),
    Case("permit wait over 15m", with_plugin("permit: 'false', permitTimeout: 15m1ms"), 2, "15m"),
    Case("CEL of 10 KiB", with_filter("true".ljust(10240)), 0, PLACED),
    Case("CEL over 10 KiB", with_filter("true".ljust(10241)), 2, "longer than 10240 bytes"),
    Case("CEL 250 deep", with_filter("(" * 249 + "true" + ")" * 249), 0, PLACED),
    Case("CEL over 250 deep", with_filter("(" * 251 + "true" + ")" * 251), 2, "250"),
    Case("CEL of 100,000 operations", with_filter(loops(5)), 0, PLACED),
    Case("CEL of a million operations", with_filter(loops(6)), 0, "cost limit exceeded"),
    Case("slice of 128 devices, claim of 32", device_claim(128, 32), 0, PLACED),
    Case("slice of 129 devices", slice_of(129), 2, "128"),
    Case("device search that times out", device_claim(31, 32), 0, "timed out"),
    Case("capacity of 150,000", node(cpu="1000", pods="1000000") + pod(), 0, '"capped": true',
         "capacity p -f input.yaml -o json"),
    Case("capacity with 5,000 new nodes", node(pods="1") + workload("replicas: 5002"), 0,
         '"nodes": 5000', "capacity --nodes-like node -f input.yaml -o json"),
    Case("51 identical errors", many(pod("p#", "cpu: x"), 51, ""), 2, "1 more"),
    Case("kubeconfig of 16 MiB", "#" * (16 * MIB), 3, "no current-context", LIVE),
    Case("kubeconfig over 16 MiB", "#" * (16 * MIB + 1), 3, "larger than 16 MiB", LIVE),
    Case("cluster's reply of 1 GiB", cluster_replying(1024 * MIB), 3, "serves no", LIVE, 8),
    Case("cluster's reply over 1 GiB", cluster_replying(1024 * MIB + 1), 3, "than 1 GiB", LIVE, 8),
    Case("extender's reply of 256 MiB", extender_replying(256 * MIB), 0, "0/1 nodes", EXTENDED),
    Case("extender's reply over 256 MiB", extender_replying(256 * MIB + 1), 0, "than 256 MiB",
         EXTENDED),
]

UNSTATED = [
    Case("a million open brackets", "a: " + "[" * MIB, 2, "input.yaml:1:"),
    Case("a million open brackets in JSON", '{"a": ' + "[" * MIB, 2, "input.yaml:1:"),
    Case("a million empty documents", "---\n" * MIB + node() + pod(), 0, PLACED),
    Case("a line of 50 MiB", "x" * (50 * MIB), 2, "input.yaml:1:"),
    Case("an endless device", "", 2, "it is not text", "simulate -f /dev/zero"),
    Case("aliases of aliases", unused("a0: &a0 [0]\n"
         + "".join(f"a{level + 1}: &a{level + 1} [{f'*a{level},' * 9}]\n" for level in range(30))
         ), 2, "aliases expand"),
    Case("aliases of long text", long_aliases(10_000), 2, "aliases expand", CHECK),
    Case("200,000 labels", with_labels(200_000), 2, "more than 10000"),
    Case("an image of a million parts", pod().replace("image: i", "image: " + "a__" * MIB), 0,
         "image: x", "snapshot -f input.yaml --redact"),
    Case("200,000 errors in one list", pod(more=f"tolerations: [{many('#', 200_000)}]"), 2,
         "tolerations[0]"),
    Case("200,000 unknown fields", pod(more=many("k#: v", 200_000)), 0, "unknown field"),
    Case("200,000 repeated keys", pod(more=f"tolerations: [{many('{key: a, key: b}', 200_000)}]"),
         0, "written twice"),
    Case("200,000 errors in a config", CONFIG + f"profiles: [{many('#', 200_000)}]", 2,
         "profiles[0]", CHECK),
    Case("50,000 containers", node() + document(
         "v1", "Pod", "p", f"spec: {{containers: [{many('{name: c#, image: i#}', 50_000)}]}}"), 0,
         PLACED),
    Case("100,000 objects of one name", pod() * 100_000, 2, "input.yaml:"),
    Case("1,000 profiles with advice",
         CONFIG + f"profiles: [{many('{schedulerName: s#, percentageOfNodesToScore: 5}', 1000)}]",
         0, "valid for", CHECK),
    Case("a quantity of a million digits", node() + pod(requests=f"memory: '{'9' * MIB}Ei'"), 0,
         "Insufficient memory"),
    Case("a quantity with a huge exponent", node() + pod(requests="memory: '1e2000000000'"), 0,
         "1 pending"),
    Case("requests that overflow together",
         node(memory="7Ei") + many(pod("p#", "memory: 6Ei"), 3, ""), 0, "1 placed, 2 pending"),
    Case("a Job of 2 billion", job("parallelism: 2147483647"), 2, "is more than 150000"),
    Case("a scale event to 2 billion", workload("replicas: 1")
         + scenario("events: [{at: 1s, scale: {kind: Deployment, name: w, replicas: 2147483647}}]"),
         2, "150000"),
    Case("a StatefulSet from ordinal 2 billion",
         node() + workload("replicas: 3, ordinals: {start: 2147483647}", kind="StatefulSet"), 0,
         "3 placed"),
    Case("a claim of 2 billion devices", device_claim(4, 2147483647), 0, "1 pending"),
    Case("50,000 events", node() + pod(requests="cpu: 9") + scenario("events: [%s]" % many(
         "{at: #s, cordon: {node: node}}, {at: #s, uncordon: {node: node}}", 25_000)), 0,
         "1 pending"),
    Case("a year of waiting", node() + workload("replicas: 1000")
         + scenario("events: [{at: 8760h, cordon: {node: node}}]"), 0, "890 pending"),
    Case("pods that are evicted for ever", node() + workload("replicas: 1",
         more="tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 1}]")
         + scenario("events: [{at: 0s, taint: {node: node, key: k, effect: NoExecute}}]"), 0,
         "again and again"),
    Case("the longest backoff", node() + pod(requests="cpu: 9")
         + scenario("events: [{at: 1s, uncordon: {node: node}}]") + "---\n" + CONFIG
         + f"podInitialBackoffSeconds: {2 ** 63 - 1}\npodMaxBackoffSeconds: {2 ** 63 - 1}",
         0, "1 pending"),
    Case("CEL that doubles a string", doubling("'xxxxxxxx'", "s + s", 60), 0, "cost limit"),
    Case("CEL that doubles a list", doubling("[1]", "dyn([s, s])", 80), 0, "cost limit"),
    Case("CEL with a slow pattern", with_filter(
         loops(5).replace("true", "'a'.matches(string(v0) + '|(\\\\pL{30}){30}') || true")), 0,
         "cost limit"),
    Case("CEL with a long chain", with_filter("1" + "+1" * 5000 + ">0"), 2, "250"),
    Case("2 billion seeds", node() + pod(), 2, "--seeds",
         "compare -f input.yaml --seeds 2000000000" + " --config preset:default" * 2),
]

CASES = STATED + UNSTATED
