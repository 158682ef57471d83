#include "core/config/plugin_args.h"
#include "core/plugins/registry.h"
#include "core/scheduler/retry_rule.h"
#include "tests/core/engine/small_clusters.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace small_clusters;

/// Each row has a pod `p` that a plugin rejected, an object before and after a change, and whether that wakes the pod.
/// An object that is made has no `before`, and one that is deleted no `after`.
class QueueingHintsTest : public QObject {
    Q_OBJECT

    struct Rows {
        QString plugin;
        QString rejected;
        QString release = "1.34";

        void add(const QString& name, const QString& before, const QString& after, bool wakes) const {
            QTest::addRow("%s on %s: %s", qPrintable(plugin), qPrintable(release), qPrintable(name))
                << plugin << release << rejected << before << after << wakes;
        }
        void wakes(const QString& name, const QString& before, const QString& after) const {
            add(name, before, after, true);
        }
        void sleeps(const QString& name, const QString& before, const QString& after) const {
            add(name, before, after, false);
        }
    };

    static QString storage(const QString& kind, const QString& name, const QString& body) {
        return object("storage.k8s.io/v1", kind, name, body);
    }
    static QString claim(const QString& name, const QString& size = "1Gi") {
        return object("v1", "PersistentVolumeClaim", name,
                      "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: " + size + "}}}");
    }
    static QString volume(const QString& zone, const QString& size = "1Gi") {
        return object("v1", "PersistentVolume", "v, labels: {topology.kubernetes.io/zone: " + zone + '}',
                      "spec: {accessModes: [ReadWriteOnce], capacity: {storage: " + size +
                          "}, csi: {driver: d, volumeHandle: v}}");
    }
    static QString csiNode(const QString& drivers) {
        return storage("CSINode", "n1", "spec: {drivers: [" + drivers + "]}");
    }
    static QString limit(int count) { return QString("{name: d, nodeID: n1, allocatable: {count: %1}}").arg(count); }
    static QString other(const QString& app, const QString& spec = {}, const QString& container = {}) {
        return pod("o", spec.isEmpty() ? "nodeName: n1" : "nodeName: n1, " + spec, container,
                   "labels: {app: " + app + '}');
    }
    static QString near(const QString& kind, const QString& app) {
        return QString("affinity: {%1: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, "
                       "labelSelector: {matchLabels: {app: %2}}}]}}")
            .arg(kind, app);
    }
    static QString tainted(const QString& key) {
        return node("n1", {}, "taints: [{key: " + key + ", effect: NoSchedule}]");
    }

    static void addNodeRows() {
        const QString cordoned = node("n1", {}, "unschedulable: true");
        const QString tolerant = pod("p", "tolerations: [{operator: Exists}]");
        const Rows cordon{"NodeUnschedulable", pod("p")};
        cordon.wakes("uncordoned", cordoned, node("n1"));
        cordon.wakes("a new node", {}, node("n1"));
        cordon.sleeps("a new node that is cordoned", {}, cordoned);
        cordon.sleeps("an open node changes", node("n1"), node("n1", "a: b"));
        cordon.sleeps("a node goes", cordoned, {});
        Rows{"NodeUnschedulable", tolerant}.wakes("it now tolerates the cordon", pod("p"), tolerant);

        const Rows taints{"TaintToleration", pod("p", "tolerations: [{key: known, operator: Exists}]")};
        taints.wakes("the taint goes", tainted("gpu"), node("n1"));
        taints.wakes("a new node with a tolerated taint", {}, tainted("known"));
        taints.sleeps("another taint takes its place", tainted("gpu"), tainted("spot"));
        taints.sleeps("a node that was open already", node("n1"), tainted("known"));
        taints.sleeps("a pod leaves", other("web"), {});
        taints.wakes("it gets a toleration", pod("p"), taints.rejected);

        const Rows labels{"NodeAffinity", pod("p", "nodeSelector: {disk: ssd}")};
        labels.wakes("the label comes", node("n1"), node("n1", "disk: ssd"));
        labels.wakes("a new node with the label", {}, node("n1", "disk: ssd"));
        labels.sleeps("another value", node("n1"), node("n1", "disk: hdd"));
        labels.sleeps("a node that matched already", node("n1", "disk: ssd"), node("n1", "disk: ssd, a: b"));

        const QString declaring = node("n1", {}, {}, {}, "declaredFeatures: [RestartAllContainersOnContainerExits]");
        const Rows features{"NodeDeclaredFeatures", pod("p"), "1.36"};
        features.wakes("the kubelet declares more", node("n1"), declaring);
        features.wakes("a new node", {}, declaring);
        features.sleeps("a new label", node("n1"), node("n1", "a: b"));
    }

    static void addRoomRows() {
        const QString port = "ports: [{containerPort: 80, hostPort: %1}]";
        const Rows ports{"NodePorts", pod("p", {}, port.arg(80))};
        ports.wakes("the holder leaves", other("web", {}, port.arg(80)), {});
        ports.sleeps("the holder of another port leaves", other("web", {}, port.arg(81)), {});
        ports.wakes("a new node", {}, node("n1"));
        ports.sleeps("a new label", node("n1"), node("n1", "a: b"));

        const Rows fit{"NodeResourcesFit", pod("p", {}, "resources: {requests: {cpu: 6}}")};
        fit.wakes("a pod leaves", other("web"), {});
        fit.sleeps("a pod arrives", {}, other("web"));
        fit.wakes("a large node", {}, node("n1", {}, {}, "cpu: 6"));
        fit.sleeps("a small node", {}, node("n1"));
        fit.wakes("a node grows enough", node("n1"), node("n1", {}, {}, "cpu: 8"));
        fit.sleeps("a node grows too little", node("n1"), node("n1", {}, {}, "cpu: 5"));
        fit.sleeps("a large node gets a label", node("n1", {}, {}, "cpu: 8"), node("n1", "a: b", {}, "cpu: 8"));
    }

    static void addTopologyRows() {
        const Rows spread{"PodTopologySpread",
                          pod("p", "topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: "
                                   "DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]")};
        spread.wakes("a peer arrives", {}, other("web"));
        spread.wakes("a peer leaves", other("web"), {});
        spread.wakes("a pod becomes a peer", other("db"), other("web"));
        spread.sleeps("a stranger leaves", other("db"), {});
        spread.sleeps("a peer in another namespace", {},
                      pod("o", "nodeName: n1", {}, "namespace: x, labels: {app: web}"));
        spread.wakes("a node changes its zone", node("n1", "zone: a"), node("n1", "zone: b"));
        spread.wakes("a node goes", node("n1", "zone: a"), {});
        spread.sleeps("a node grows", node("n1", "zone: a"), node("n1", "zone: a", {}, "cpu: 8"));

        const Rows drawn{"InterPodAffinity", pod("p", near("podAffinity", "db"))};
        drawn.wakes("what it wants arrives", {}, other("db"));
        drawn.sleeps("what it wants leaves", other("db"), {});
        drawn.sleeps("a stranger arrives", {}, other("web"));
        drawn.wakes("a node gets the label", node("n1"), node("n1", "zone: a"));
        const Rows shy{"InterPodAffinity", pod("p", near("podAntiAffinity", "db"), {}, "labels: {app: web}")};
        shy.wakes("what it avoids leaves", other("db"), {});
        shy.wakes("what it avoids is relabelled", other("db"), other("cache"));
        shy.sleeps("what it avoids arrives", {}, other("db"));
        shy.wakes("what avoids it leaves", other("cache", near("podAntiAffinity", "web")), {});
    }

    static void addVolumeRows() {
        const QString user = pod("p", mounting("data"));
        const QString waiting = storage("StorageClass", "c", "provisioner: d, volumeBindingMode: WaitForFirstConsumer");
        const Rows restrictions{"VolumeRestrictions", user};
        restrictions.wakes("its claim is made", {}, claim("data"));
        restrictions.sleeps("another claim is made", {}, claim("logs"));
        restrictions.wakes("the claim's user leaves", other("db", mounting("data")), {});
        restrictions.sleeps("another claim's user leaves", other("db", mounting("logs")), {});

        const QString pool = "storageClassName: c, nodeTopology: {}, capacity: ";
        const Rows binding{"VolumeBinding", user};
        binding.wakes("a new volume", {}, volume("a"));
        binding.sleeps("a volume goes", volume("a"), {});
        binding.wakes("its claim changes", claim("data"), claim("data", "2Gi"));
        binding.sleeps("another claim changes", claim("logs"), claim("logs", "2Gi"));
        binding.wakes("a new class", {}, waiting);
        binding.wakes("a pool grows", storage("CSIStorageCapacity", "s", pool + "1Gi"),
                      storage("CSIStorageCapacity", "s", pool + "2Gi"));
        binding.sleeps("a pool shrinks", storage("CSIStorageCapacity", "s", pool + "2Gi"),
                       storage("CSIStorageCapacity", "s", pool + "1Gi"));
        binding.sleeps("a node is tainted", node("n1"), tainted("gpu"));

        const Rows zone{"VolumeZone", user};
        zone.wakes("a volume changes its zone", volume("a"), volume("b"));
        zone.sleeps("a volume grows", volume("a"), volume("a", "2Gi"));
        zone.wakes("a class that waits", {}, waiting);
        zone.sleeps("a class that binds at once", {}, storage("StorageClass", "c", "provisioner: d"));
        zone.wakes("a node is relabelled", node("n1"), node("n1", "a: b"));

        const Rows limits{"NodeVolumeLimits", user};
        limits.wakes("a pod with a volume leaves", other("db", mounting("logs")), {});
        limits.sleeps("a pod without one leaves", other("db"), {});
        limits.wakes("the limit rises", csiNode(limit(1)), csiNode(limit(2)));
        limits.sleeps("the limit falls", csiNode(limit(2)), csiNode(limit(1)));
        limits.sleeps("a driver is installed", csiNode({}), csiNode(limit(1)));
        Rows{"NodeVolumeLimits", user, "1.37"}.wakes("a driver is installed", csiNode({}), csiNode(limit(1)));
        limits.wakes(
            "a volume is detached",
            storage("VolumeAttachment", "a", "spec: {attacher: d, nodeName: n1, source: {persistentVolumeName: v}}"),
            {});

        const Rows inTree{"EBSLimits", user, "1.30"};
        inTree.wakes("a pod leaves", other("db"), {});
        inTree.wakes("a claim is made", {}, claim("data"));
        inTree.sleeps("a claim changes", claim("data"), claim("data", "2Gi"));
    }

    static void addDeviceRows() {
        const auto devices = [](const QString& kind, const QString& name, const QString& body) {
            return object("resource.k8s.io/v1", kind, name, body);
        };
        const QString slice = devices("ResourceSlice", "s",
                                      "spec: {driver: d.example.com, nodeName: n1, pool: {name: n1, generation: 1, "
                                      "resourceSliceCount: 1}, devices: [{name: gpu-0}]}");
        const QString asks = "spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu}}]}}";
        const QString allocated = ", status: {allocation: {devices: {results: [{request: r, driver: d.example.com, "
                                  "pool: n1, device: gpu-0}]}}}";
        const Rows claims{"DynamicResources", pod("p", "resourceClaims: [{name: c, resourceClaimName: own}]")};
        claims.wakes("a new slice", {}, slice);
        claims.wakes("a new class", {}, devices("DeviceClass", "gpu", "spec: {}"));
        claims.wakes("its claim is made", {}, devices("ResourceClaim", "own", asks));
        claims.sleeps("another claim is made", {}, devices("ResourceClaim", "foreign", asks));
        const Rows ready{"DynamicResources", devices("ResourceClaim", "own", asks) + claims.rejected};
        ready.wakes("another claim gives its devices back", devices("ResourceClaim", "foreign", asks + allocated),
                    devices("ResourceClaim", "foreign", asks));
        ready.sleeps("another claim takes devices", devices("ResourceClaim", "foreign", asks),
                     devices("ResourceClaim", "foreign", asks + allocated));
        claims.sleeps("a pod arrives", {}, other("web"));
    }

    static void addRowsWithoutHints() {
        const Rows ports{"NodePorts", pod("p", {}, "ports: [{containerPort: 80, hostPort: 80}]"), "1.31"};
        ports.wakes("any pod leaves", other("web"), {});
        const Rows taints{"TaintToleration", pod("p", "nodeSelector: {disk: ssd}"), "1.31"};
        taints.wakes("a node that suits it changes", node("n1", "disk: ssd"), node("n1", "disk: ssd, a: b"));
        taints.sleeps("the taint goes from a node that does not suit it", tainted("gpu"), node("n1"));
        taints.sleeps("a pod leaves", other("web"), {});
    }

    static std::vector<ObjectPtr> objectsOf(const QString& yaml, const QString& release) {
        return inputsOf(yaml + scenario("kubernetes: '" + release + '\'')).objects;
    }
    static ObjectPtr objectOf(const QString& yaml, const QString& release) {
        return yaml.isEmpty() ? nullptr : objectsOf(yaml, release).back();
    }

private slots:
    void aChangeWakesAPod_data() {
        for (const char* column : {"plugin", "release", "rejected", "before", "after"})
            QTest::addColumn<QString>(column);
        QTest::addColumn<bool>("wakes");
        addNodeRows();
        addRoomRows();
        addTopologyRows();
        addVolumeRows();
        addDeviceRows();
        addRowsWithoutHints();
    }

    void aChangeWakesAPod() {
        QFETCH(QString, plugin);
        QFETCH(QString, release);
        QFETCH(QString, rejected);
        QFETCH(QString, before);
        QFETCH(QString, after);
        const ObjectPtr old = objectOf(before, release);
        const ObjectPtr now = objectOf(after, release);
        Cluster cluster(Release::nearest(release.toStdString()).value());
        const PodInfo info(0, objectCast<Pod>(objectOf(rejected, release)), cluster.release());
        for (const ObjectPtr& existing : objectsOf(rejected, release))
            if (existing->kind != Kind::Pod)
                cluster.apply(ObjectChange{nullptr, existing});
        ClusterEvent event{old.get(), now.get()};
        if (event.kind() != Kind::Pod && now)
            cluster.apply(ObjectChange{nullptr, now});
        else if (event.kind() == Kind::Pod && (now ? now : old)->meta.name != info.pod->meta.name)
            event.node = cluster.nodeSlot(Symbol("n1"));

        const auto rejector = makePlugin(plugin.toStdString(), {});
        QTEST(wantsEvent(rejector->interest(), event) && deservesRetry(*rejector, event, info, cluster), "wakes");
    }
};

SCHEDLAB_TEST(QueueingHintsTest)
#include "queueing_hints_test.moc"
