#include "tests/core/engine/random_clusters.h"

#include "tests/core/engine/small_clusters.h"

#include <QStringList>

#include <random>

namespace small_clusters {

QString crowdedCluster(unsigned seed, int nodes, bool withHostPorts) {
    std::mt19937 random(seed);
    const auto oneOf = [&](const QStringList& choices) {
        return choices[static_cast<qsizetype>(random()) % choices.size()];
    };
    const QStringList amounts{"cpu: 500m", "cpu: 1, memory: 3Gi", "cpu: 2", "cpu: 1, a.com/gpu: 1", "memory: 1Gi"};
    QString text = priorityClasses() + "---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {name: b}\n"
                                       "spec: {minAvailable: 2, selector: {matchLabels: {app: guarded}}}\n";
    for (int number = 0; number < nodes; ++number) {
        const QString name = QString("n%1").arg(number);
        text += node(name, {}, {}, oneOf({"cpu: 4", "cpu: 3, a.com/gpu: 2", "pods: 4"}));
        for (int resident = 0; resident < 5; ++resident) {
            const QString priority = oneOf({"low", "low", "mid", "high"});
            const QString asked = oneOf(amounts);
            const QString app = oneOf({"guarded", "free", "free"});
            text += pod(QString("%1-%2").arg(name).arg(resident),
                        "nodeName: " + name + ", priorityClassName: " + priority, requests(asked),
                        "labels: {app: " + app + '}', "startTime: '2020-01-0" + oneOf({"1", "2"}) + "T00:00:00Z'");
        }
    }
    for (int number = 0; number < 12; ++number) {
        const QString priority = oneOf({"mid", "high"});
        const QString port = QString(", ports: [{containerPort: 80, hostPort: %1}]").arg(1000 + number);
        text += pod(QString("p%1").arg(number), "priorityClassName: " + priority,
                    requests(oneOf({"cpu: 3, memory: 7Gi", "cpu: 3", "cpu: 3, a.com/gpu: 2"})) +
                        (withHostPorts ? port : ""));
    }
    return text;
}

QString largeCluster() {
    QString text = priorityClasses();
    for (int number = 0; number < 120; ++number)
        text += node(QString("n%1").arg(number), {}, "taints: [{key: a, effect: PreferNoSchedule}]");
    for (int number = 0; number < 2100; ++number)
        text += pod(QString("p%1").arg(number), number < 2050 ? QString("nodeName: n%1").arg(number % 120) : "",
                    requests("cpu: 100m"));
    return text + pod("stuck", "nodeSelector: {disk: ssd}", requests("cpu: 5"));
}

QString replicasInRows(unsigned seed, int nodes) {
    std::mt19937 random(seed);
    const auto oneOf = [&](const QStringList& choices) {
        return choices[static_cast<qsizetype>(random() % static_cast<unsigned>(choices.size()))];
    };
    const auto apart = [](const QString& key, const QString& more = {}) {
        return "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: " + key +
               more + ", labelSelector: {matchLabels: {app: a}}}]}}";
    };
    const auto spread = [](const QString& key, const QString& action) {
        return "topologySpreadConstraints: [{maxSkew: 1, topologyKey: " + key + ", whenUnsatisfiable: " + action +
               ", labelSelector: {matchLabels: {app: a}}}]";
    };
    const QString host = "kubernetes.io/hostname";
    const QStringList rules{"nodeSelector: {}",
                            "nodeSelector: {zone: z1}",
                            "tolerations: [{operator: Exists}]",
                            apart(host),
                            apart(host, ", namespaceSelector: {matchLabels: {team: x}}"),
                            apart("zone"),
                            spread("zone", "DoNotSchedule"),
                            spread("zone", "DoNotSchedule") + ", nodeSelector: {disk: ssd}",
                            spread("zone", "ScheduleAnyway") + ", nodeSelector: {disk: hdd}",
                            spread("zone", "ScheduleAnyway"),
                            spread(host, "ScheduleAnyway")};
    QString text = priorityClasses() + "---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {name: b}\n"
                                       "spec: {maxUnavailable: 2, selector: {matchLabels: {app: a}}}\n";
    for (int number = 0; number < nodes; ++number) {
        const QString name = QString("n%1").arg(number);
        text += node(name, QString("zone: z%1, disk: %2").arg(number % 3).arg(number % 2 == 0 ? "ssd" : "hdd"), {},
                     oneOf({"cpu: 4", "cpu: 3", "pods: 2"}));
        text += pod("on-" + name, "priorityClassName: low, nodeName: " + name, requests("cpu: 2"),
                    "labels: {app: " + oneOf({"a", "b"}) + '}');
    }
    QString events;
    for (int row = 0; row < 8; ++row) {
        const QString ranked = "priorityClassName: " + oneOf({"low", "mid", "high"}) + ", ";
        const QString rule = oneOf(rules);
        const QString asked = requests(oneOf({"cpu: 200m", "cpu: 1, memory: 3Gi", "cpu: 3", "cpu: 5"}));
        const QString port = oneOf({"", "", ", ports: [{containerPort: 80, hostPort: 80}]"});
        for (int replica = 0; replica < 10; ++replica) {
            const QString at = QString("{at: %1s, ").arg(100 * row + 40 * (replica / 4));
            const QString app = replica < 8 ? "a" : "b";
            events += at + QString("create: {apiVersion: v1, kind: Pod, metadata: {name: p%1-%2, labels: {app: %3}}, "
                                   "spec: {%4, containers: [{name: c, image: i, %5}]}}}, ")
                               .arg(row)
                               .arg(replica)
                               .arg(app, ranked + rule, asked + port);
            const QString any = QString("n%1").arg(random() % static_cast<unsigned>(nodes));
            if (replica % 4 == 3)
                events += at +
                          oneOf({"cordon: {node: " + any + '}', "taint: {node: " + any + ", key: k, effect: NoExecute}",
                                 "delete: {kind: Node, name: " + any + '}',
                                 "apply: {apiVersion: v1, kind: Namespace, metadata: {name: default, labels: {team: " +
                                     oneOf({"x", "z"}) + "}}}"}) +
                          "}, ";
        }
    }
    return text + scenario("events: [" + events + ']');
}

QString shuffledPods(unsigned seed) {
    std::mt19937 random(seed);
    const auto oneOf = [&](const QStringList& choices) {
        return choices[static_cast<qsizetype>(random() % static_cast<unsigned>(choices.size()))];
    };
    const auto rarely = [&](const QStringList& choices) {
        return random() % 40 < seed % 5 ? oneOf(choices) : QString();
    };
    const QString fit =
        "pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: %1, resources: [%2]}}}]";
    QString text =
        profile(oneOf({"", "", fit.arg("MostAllocated", "{name: cpu, weight: 3}, {name: a.com/gpu, weight: 7}"),
                       fit.arg("LeastAllocated", "{name: memory, weight: 2}, {name: ephemeral-storage}")}));
    text += object("v1", "Service", "a", "spec: {selector: {app: a}}");
    for (int number = 0; number < (seed % 3 == 0 ? 130 : 9); ++number) {
        const QString odd = rarely({"memory: 0", "memory: 50Ti", "pods: 1"});
        const QString zone = QString("topology.kubernetes.io/zone: z%1").arg(number % 3);
        text += node(QString("n%1").arg(number), seed % 4 == 3 && number % 7 == 0 ? "" : zone,
                     rarely({"unschedulable: true", "taints: [{key: k, effect: NoSchedule}]",
                             "taints: [{key: k, effect: PreferNoSchedule}]"}),
                     odd.isEmpty() ? oneOf({"cpu: 3", "cpu: 7777m, memory: 12345678Ki, ephemeral-storage: 9Gi",
                                            "cpu: 10, memory: 10G, a.com/gpu: 3"})
                                   : odd,
                     rarely({"images: [{names: ['i:latest'], sizeBytes: 900000000}]"}));
    }
    const auto spreading = [&] {
        const QString rule =
            "{topologyKey: %1, maxSkew: %2, whenUnsatisfiable: %3, labelSelector: {matchLabels: {app: a}}}";
        const auto by = [&](const QString& key) {
            const QString skew = oneOf({"1", "2"});
            return rule.arg(key, skew, oneOf({"ScheduleAnyway", "DoNotSchedule", "DoNotSchedule, minDomains: 4"}));
        };
        const QString byZone = by("topology.kubernetes.io/zone");
        return "topologySpreadConstraints: [" + byZone + oneOf({"", ", " + by("kubernetes.io/hostname")}) + ']';
    };
    for (int number = 0; number < 60; ++number)
        text += pod(QString("p%1").arg(number), oneOf({"", "", "tolerations: [{operator: Exists}]", spreading()}),
                    requests(oneOf({"cpu: 100m, memory: 100M", "cpu: 1, memory: 1G", "cpu: 333m", "memory: 777Mi", "",
                                    "cpu: 9", "cpu: 1, a.com/gpu: 1", "ephemeral-storage: 1Gi"})),
                    "labels: {app: " + oneOf({"a", "b"}) + '}');
    return text;
}

QString gpuCluster(unsigned seed) {
    std::mt19937 random(seed);
    const QString api = "resource.k8s.io/v1";
    QString text = object(api, "DeviceClass", "gpu", "spec: {}");
    for (int number = 0; number < 6; ++number) {
        const QString name = QString("n%1").arg(number);
        QStringList devices;
        for (auto count = 1 + random() % 6; count > 0; --count)
            devices << QString("{name: gpu-%1, attributes: {model: {int: %2}}}")
                           .arg(count)
                           .arg(random() % 12 == 0 ? 2 : number % 2);
        text += node(name) + object(api, "ResourceSlice", name,
                                    QString("spec: {driver: gpu.example.com, nodeName: %1, pool: {name: %1, "
                                            "generation: 1, resourceSliceCount: 1}, devices: [%2]}")
                                        .arg(name, devices.join(", ")));
    }
    for (int number = 0; number < 12; ++number) {
        const QString name = QString("p%1").arg(number);
        const auto count = 1 + random() % 4;
        text += object(api, "ResourceClaim", name,
                       QString("spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: %1, "
                               "selectors: [{cel: {expression: 'device.attributes[\"gpu.example.com\"].model == "
                               "%2'}}]}}]}}")
                           .arg(count)
                           .arg(random() % 2)) +
                pod(name, QString("resourceClaims: [{name: gpu, resourceClaimName: %1}]").arg(name));
    }
    return text;
}

QString batchCluster(unsigned seed, const QString& settings) {
    std::mt19937 random(seed);
    const auto oneOf = [&](const QStringList& choices) {
        return choices[static_cast<qsizetype>(random() % static_cast<unsigned>(choices.size()))];
    };
    auto untilOdd = static_cast<qsizetype>(seed % 32);
    const auto takeOdd = [&](const QStringList& choices) {
        return choices.value(std::exchange(untilOdd, untilOdd - choices.size()));
    };
    const QString peers = "topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: a}}";
    const QString likesDisks = "{weight: 9, preference: {matchExpressions: [{key: disk, operator: Exists}]}}";
    const QString oddSpec = takeOdd(
        {"nodeSelector: {disk: ssd}",
         "affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [" + likesDisks + "]}}",
         "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{" + peers + "}]}}",
         "affinity: {podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 9, podAffinityTerm: {" +
             peers + "}}]}}",
         "topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: ScheduleAnyway, " + peers + "}]",
         mounting("absent"), "volumes: [{name: v, iscsi: {targetPortal: p, iqn: iqn.2020-01.a:b, lun: 0}}]",
         "volumes: [{name: v, emptyDir: {}}]", "priorityClassName: high"});
    const QString oddContainer = takeOdd({", ports: [{containerPort: 80, hostPort: 80}]"});
    const QString oddOwner =
        takeOdd({", ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: s, uid: u, controller: true}]"});
    const QString oddNodeSpec = takeOdd({"unschedulable: true", "taints: [{key: k, effect: NoSchedule}]",
                                         "taints: [{key: k, effect: PreferNoSchedule}]"});
    const QString oddRoom = takeOdd({"memory: 0", "memory: 50Ti", "pods: 1", "cpu: 100m"});
    const QString oddStatus = takeOdd({"images: [{names: ['app:latest'], sizeBytes: 90000000000}]"});
    QString text = priorityClasses() + takeOdd({object("v1", "Service", "a", "spec: {selector: {app: a}}"),
                                                scenario("preferences: {default/p0: n101, default/p1: n102}")});
    const QString plugins = takeOdd(
        {"preFilter: {disabled: [{name: NodeResourcesFit}]}", "preFilter: {disabled: [{name: VolumeBinding}]}",
         "preScore: {disabled: [{name: TaintToleration}]}", "score: {disabled: [{name: '*'}]}",
         "score: {disabled: [{name: NodeResourcesFit}, {name: NodeResourcesBalancedAllocation}]}",
         "score: {enabled: [{name: NodeResourcesFit, weight: 7}, {name: NodeResourcesBalancedAllocation, weight: 3}]}",
         "score: {enabled: [{name: NodeResourcesFit, weight: 2000000000}]}", "filter: {disabled: [{name: '*'}]}"});
    if (!oddOwner.isEmpty())
        text +=
            object("apps/v1", "StatefulSet", "s",
                   "spec: {replicas: 4, selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a}}, "
                   "spec: {containers: [{name: c, image: i}]}}}");
    const QString fit = "{name: NodeResourcesFit, args: {scoringStrategy: {type: " +
                        oneOf({"LeastAllocated", "LeastAllocated", "MostAllocated"}) + "}}}";
    text += profile("plugins: {" + plugins + "}, pluginConfig: [" + fit + ", " + settings + ']');
    const int nodes = seed / 32 % 2 == 0 ? 230 : 1 + static_cast<int>(random() % 6);
    for (int number = 0; number < nodes; ++number) {
        // In the large cluster, it is the one too many that the first search finds.
        const bool isOdd = number == (nodes > 112 ? 112 : 0);
        text += node(QString("n%1").arg(100 + number), isOdd ? "disk: ssd" : "", isOdd ? oddNodeSpec : "",
                     isOdd && !oddRoom.isEmpty() ? oddRoom : oneOf({"cpu: 8", "cpu: 7777m, memory: 12345678Ki"}),
                     isOdd ? oddStatus : "");
    }
    for (int number = 0; number < 20; ++number) {
        const bool isOdd = number % 5 == 4;
        const QString asked = requests(oneOf({"cpu: 100m, memory: 100M", "cpu: 1, memory: 1G", "cpu: 333m", ""}));
        text += pod(QString("p%1").arg(number), isOdd ? oddSpec : "", asked + (isOdd ? oddContainer : ""),
                    "labels: {app: " + oneOf({"a", "b"}) + '}' + (isOdd ? oddOwner : ""));
    }
    return text;
}

QString nodesAtWholePercents(unsigned seed) {
    std::mt19937_64 random(seed);
    const QStringList names{"memory", "ephemeral-storage", "cpu", "hugepages-1"};
    QStringList weighted;
    for (const QString& name : names.first(1 + seed % 4))
        weighted << QString("{name: %1, weight: %2}").arg(name).arg(seed % 8 == 7 ? 100 : 1 + random() % 100);
    QString text = profile(QString("pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: %1, "
                                   "resources: [%2]}}}]")
                               .arg(seed % 3 == 0 ? "MostAllocated" : "LeastAllocated", weighted.join(", ")));
    for (int number = 0; number < 60; ++number) {
        const std::uint64_t size = 100 * (1 + (random() % ((std::uint64_t{1} << 43U) / 100 - 1) >> (number % 4 * 11)));
        const std::uint64_t has = size + random() % 2;
        const std::uint64_t used =
            std::clamp<std::uint64_t>(size / 100 * (1 + random() % 100) - random() % 3, 1, has - 1);
        const auto amounts = [](std::uint64_t each) {
            return QString("memory: %1, ephemeral-storage: %1, cpu: %1m, hugepages-1: %1").arg(each);
        };
        const QString name = QString("n%1").arg(number);
        text += node(name, {}, {}, amounts(has)) + pod("on-" + name, "nodeName: " + name, requests(amounts(used)));
    }
    return text + pod("p", {}, requests("memory: 1, ephemeral-storage: 1, cpu: 1m, hugepages-1: 1"));
}

} // namespace small_clusters
