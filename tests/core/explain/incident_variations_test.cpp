#include "tests/core/pools/fleet_texts.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace schedlab;
using namespace small_clusters;
using namespace fleet_texts;

/// The kinds of trouble in tests/incidents, with other names, sizes and bystanders.
class IncidentVariationsTest : public QObject {
    Q_OBJECT

    static QString inPool(const QString& name, const QString& pool, const QString& labels = {},
                          const QString& spec = {}, const QString& room = {}, const QString& zone = "z1") {
        return node(name,
                    QString("eks.amazonaws.com/nodegroup: %1, topology.kubernetes.io/zone: %2%3")
                        .arg(pool, zone, labels.isEmpty() ? "" : ", " + labels),
                    spec, room);
    }
    static QString apps() { return inPool("a1", "apps") + inPool("a2", "apps", {}, {}, {}, "z2"); }
    static QString priorityClass(const QString& name, int value) {
        return object("scheduling.k8s.io/v1", "PriorityClass", name, QString("value: %1").arg(value));
    }
    static QString storageClass(const QString& name, const QString& driver) {
        return object("storage.k8s.io/v1", "StorageClass", name,
                      "volumeBindingMode: WaitForFirstConsumer, provisioner: " + driver);
    }
    static QString claim(const QString& name, const QString& mode = "ReadWriteOnce", const QString& more = {}) {
        return object("v1", "PersistentVolumeClaim", name,
                      QString("spec: {accessModes: [%1], resources: {requests: {storage: 1Gi}}, %2}").arg(mode, more));
    }
    static QString tainted(const QString& team) {
        return "taints: [{key: team, value: " + team + ", effect: NoSchedule}]";
    }
    static Value firstProblem(const QString& input, const QString& change = {}) {
        return ask("diagnose", input, change).fields["problems"].items().at(0);
    }
    static QString firstRemedy(const Value& problem, const char* field = "summary") {
        return QString::fromStdString(problem["remedies"].items().at(0)[field].text());
    }

    static void addDeviceRows() {
        const QString train = deployment("train", 1, "nvidia.com/gpu: 1", "tolerations: [{key: team, value: cv}]");
        const QString ours = inPool("g2", "gpu-cv", {}, tainted("cv"));
        QTest::newRow("two dark pools, and only one is its own")
            << inPool("g1", "gpu-ads", {}, tainted("ads")) + ours + train +
                   workload("DaemonSet", "nvidia-device-plugin", "", "cpu: 10m")
            << "" << "Let the DaemonSet default/nvidia-device-plugin tolerate team=cv:NoSchedule.";
        QTest::newRow("a plugin that is not called one")
            << ours + train + workload("DaemonSet", "nvidia-gpu-exporter", "", "cpu: 10m") +
                   workload("DaemonSet", "nvidia-gpu-agent", "", "cpu: 10m")
            << "" << "Let the DaemonSet default/nvidia-gpu-agent tolerate team=cv:NoSchedule.";
        QTest::newRow("a plugin whose affinity names the old pool")
            << inPool("g1", "gpu-v2") + train +
                   workload("DaemonSet", "nvidia-device-plugin", "", "cpu: 10m",
                            "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "
                            "{nodeSelectorTerms: [{matchExpressions: [{key: eks.amazonaws.com/nodegroup, operator: In, "
                            "values: [gpu-v1]}]}]}}}")
            << "" << "Let the DaemonSet default/nvidia-device-plugin select eks.amazonaws.com/nodegroup=gpu-v2 too.";
    }

    static void addVolumeRows() {
        const QString disk = storageClass("disk", "disk.csi.azure.com");
        QTest::newRow("a claim with another number is another's")
            << apps() + disk + claim("cache-1", "ReadWriteOnce", "storageClassName: disk") +
                   deployment("web", 1, "cpu: 1", mounting("cache-2"))
            << "" << "Create the claim cache-2.";
        QTest::newRow("a shared claim needs no disk")
            << apps() + disk + storageClass("files", "file.csi.azure.com") + claim("c", "ReadWriteMany") +
                   deployment("web", 2, "cpu: 1", mounting("c"))
            << "" << "Give the claim c the StorageClass files.";
        QTest::newRow("half the name of a class")
            << apps() + storageClass("standard-rwo", "d") + storageClass("premium-rwo", "d") +
                   claim("c", "ReadWriteOnce", "storageClassName: premium") +
                   deployment("web", 1, "cpu: 1", mounting("c"))
            << "" << "Make the claim c again, with the StorageClass premium-rwo.";
        QTest::newRow("a driver without a class")
            << apps() + object("storage.k8s.io/v1", "CSIDriver", "ebs.csi.aws.com", "spec: {}") + claim("c") +
                   deployment("web", 1, "cpu: 1", mounting("c"))
            << "" << "Create a default StorageClass for the driver ebs.csi.aws.com.";
        QTest::newRow("only small nodes in the volume's zone")
            << inPool("s1", "small") + inPool("b1", "big", {}, {}, "memory: 32Gi", "z2") + disk +
                   object("v1", "PersistentVolume", "v",
                          "spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], storageClassName: disk, csi: "
                          "{driver: d, volumeHandle: v}, claimRef: {namespace: default, name: c}, nodeAffinity: "
                          "{required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, "
                          "operator: In, values: [z1]}]}]}}}") +
                   claim("c", "ReadWriteOnce", "storageClassName: disk, volumeName: v") +
                   deployment("web", 1, "memory: 20Gi", mounting("c"))
            << "" << "Add 1 node to the pool big in zone z1.";
    }

    static void addSelectorRows() {
        const QString general = deployment("web", 1, "cpu: 1", "nodeSelector: {eks.amazonaws.com/nodegroup: general}");
        QTest::newRow("the pool has moved to Karpenter")
            << inPool("s1", "system") + node("k1", "karpenter.sh/nodepool: general") + general << ""
            << "Select by the label karpenter.sh/nodepool instead of eks.amazonaws.com/nodegroup.";
        QTest::newRow("the system pool is no successor")
            << inPool("s1", "system") + inPool("s2", "system") + inPool("b1", "blue") + general << ""
            << "Select eks.amazonaws.com/nodegroup=blue instead.";
        QTest::newRow("the successor has the taint that it tolerates")
            << apps() + inPool("d1", "storage", {}, tainted("db")) +
                   deployment(
                       "db", 1, "cpu: 1",
                       "nodeSelector: {eks.amazonaws.com/nodegroup: postgres}, tolerations: [{key: team, value: db}]")
            << "" << "Select eks.amazonaws.com/nodegroup=storage instead.";
        const QString replaced = inPool("o1", "general", {}, "unschedulable: true") +
                                 inPool("o2", "general", {}, "unschedulable: true") + inPool("n1", "general-v2");
        QTest::newRow("its pool is being replaced")
            << replaced + general << "" << "Select the pool general-v2 instead.";
        QTest::newRow("the pool that replaces it is full")
            << replaced + deployment("web", 2, "cpu: 3") << "" << "Add 1 node to the pool general-v2.";
        QTest::newRow("Fargate beside another team's pool")
            << inPool("g1", "gpu", {}, tainted("ml")) +
                   node("f1", "eks.amazonaws.com/compute-type: fargate",
                        "taints: [{key: eks.amazonaws.com/compute-type, value: fargate, effect: NoSchedule}]",
                        "pods: 1") +
                   deployment("dns", 1, "cpu: 100m")
            << "" << "Restart the rollout, so that its pods are made again.";
        QTest::newRow("the master label")
            << node("c1", "node-role.kubernetes.io/control-plane: ''") +
                   deployment("web", 1, "cpu: 1", "nodeSelector: {node-role.kubernetes.io/master: ''}")
            << ""
            << "Select by the label node-role.kubernetes.io/control-plane instead of node-role.kubernetes.io/master.";
    }

    static void addSpreadRows() {
        const auto by = [](const QString& key) {
            return "{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, "
                   "topologyKey: " +
                   key + '}';
        };
        const QString zone = by("topology.kubernetes.io/zone");
        QTest::newRow("two constraints count the same tainted node")
            << apps() + inPool("g1", "gpu", {}, tainted("ml"), {}, "z3") +
                   deployment("web", 4, "cpu: 1",
                              "topologySpreadConstraints: [" + zone + ", " + by("kubernetes.io/hostname") + ']')
            << "" << "Set nodeTaintsPolicy to Honor, so that the spread leaves out the nodes that the pod cannot use.";
        QTest::newRow("a bare pod with matchLabelKeys can be made again")
            << apps() + pod("p",
                            "nodeSelector: {disk: hdd}, topologySpreadConstraints: [" +
                                QString(zone).replace("maxSkew", "matchLabelKeys: [rev], maxSkew") + ']',
                            {}, "labels: {rev: r1}")
            << "" << "Stop selecting nodes by disk.";
        QTest::newRow("a zone with only a tiny node")
            << apps() + inPool("t1", "tiny", {}, {}, "cpu: 500m", "z3") +
                   deployment("web", 3, "cpu: 1", "topologySpreadConstraints: [" + zone + ']')
            << "" << "Add 1 node to the pool apps in zone z3.";
    }

    static void addSizeRows() {
        const QString newPool = "Add a pool of machines with room for %1 of memory, and with the labels and taints of "
                                "the pool apps.";
        QTest::newRow("64Gi is no slip") << apps() + deployment("web", 1, "memory: 64Gi") << "" << newPool.arg("64Gi");
        QTest::newRow("nor is what would be far less than before")
            << apps() + deployment("web", 1, "memory: 256Mi") << deployment("web", 1, "memory: 40Gi")
            << newPool.arg("40Gi");
        QTest::newRow("a slip that another team's node would hold")
            << apps() + inPool("h1", "huge", {}, tainted("db"), "memory: 256Gi") + deployment("web", 1, "memory: 96Mi")
            << deployment("web", 1, "memory: 128Gi") << "Change the memory of the container c from 128Gi to 128Mi.";
        QTest::newRow("one pool has the cpus and another the memory")
            << inPool("a1", "apps", {}, {}, "cpu: 16") + inPool("m1", "memory", {}, {}, "memory: 64Gi") +
                   deployment("web", 1, "cpu: 12, memory: 40Gi")
            << "" << newPool.arg("12 cpu and 40Gi");
        QTest::newRow("a slip in ephemeral storage")
            << inPool("a1", "apps", {}, {}, "ephemeral-storage: 90Gi") +
                   deployment("web", 1, "ephemeral-storage: 500Gi")
            << "" << "Change the ephemeral-storage of the container c from 500Gi to 500Mi.";
    }

private slots:
    void firstRemedyIsTheOperators_data() {
        for (const char* column : {"cluster", "change", "remedy"})
            QTest::addColumn<QString>(column);
        addDeviceRows();
        addVolumeRows();
        addSelectorRows();
        addSizeRows();
        addSpreadRows();
        const QString spot = "eks.amazonaws.com/capacityType: SPOT";
        QTest::newRow("it runs on spot nodes too") << inPool("a1", "apps") + inPool("s1", "spot", spot) +
                                                          inPool("s2", "spot", spot) + deployment("web", 4, "cpu: 3")
                                                   << "" << "Add 1 node to the pool apps.";
        QTest::newRow("another tier is no slip")
            << apps() + priorityClass("tier-1", 1000) + deployment("web", 1, "cpu: 1", "priorityClassName: tier-3")
            << "" << "Create the PriorityClass tier-3.";
        QTest::newRow("a DaemonSet takes no tenant's class")
            << inPool("a1", "apps") + priorityClass("tenant", 10) + priorityClass("daemons", 9000) +
                   workload("DaemonSet", "monitor", "", "cpu: 10m", "priorityClassName: daemons") +
                   deployment("web", 2, "cpu: 1950m")
            << inPool("a2", "apps") + workload("DaemonSet", "agent", "", "cpu: 200m")
            << "Give it the PriorityClass daemons, so that it preempts pods that can run elsewhere.";
        QTest::newRow("a quota is raised once for larger pods")
            << apps() + object("v1", "ResourceQuota", "q", "spec: {hard: {requests.cpu: 3}}") +
                   deployment("web", 3, "cpu: 1")
            << deployment("web", 3, "cpu: 1500m") << "Raise the quota q: requests.cpu from 3 to 5500m.";
        const QString apart = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "
                              "[{topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: db}}}]}}";
        QTest::newRow("a StatefulSet with more replicas than zones")
            << apps() + workload("StatefulSet", "db", "replicas: 2", "cpu: 1", apart)
            << workload("StatefulSet", "db", "replicas: 3", "cpu: 1", apart)
            << "Make the anti-affinity against pods with app=db preferred instead of required. Delete db-1, whose old "
               "anti-affinity keeps the new pods away.";
    }

    void firstRemedyIsTheOperators() {
        QFETCH(QString, cluster);
        QFETCH(QString, change);
        QFETCH(QString, remedy);
        const Value problem = firstProblem(cluster, change);
        QVERIFY2(problem["remedies"].size() > 0, problem["cause"]["summary"].text().c_str());
        QCOMPARE(firstRemedy(problem), remedy);
    }

    void replicasThatShareANewClaimGetAShareOrAWarning() {
        const QString cluster =
            apps() + storageClass("disk", "ebs.csi.aws.com") + deployment("web", 2, "cpu: 1", mounting("c"));
        QVERIFY(firstRemedy(firstProblem(cluster), "sideEffects").contains("a disk attaches to one node at a time"));
        const QString words = wordsOf(ask("diagnose", cluster + storageClass("files", "efs.csi.aws.com")));
        QVERIFY2(words.contains("- ReadWriteMany") && words.contains("storageClassName: files"), qPrintable(words));
    }

    void twoResizesHoldTheRoomTogether() {
        QString cluster = node("n1") + deployment("web", 1, "cpu: 3");
        for (const char* name : {"a", "b"})
            cluster += pod(name, "nodeName: n1", requests("cpu: 2"), {},
                           "containerStatuses: [{name: c, allocatedResources: {cpu: 500m}, resources: {requests: "
                           "{cpu: 500m}}}]");
        QCOMPARE(firstProblem(cluster)["cause"]["kind"].text(), "resizeHoldsRoom");
    }

    void theOtherNodesAreSaidToBeRuledOutAndByWhat() {
        const QString words =
            wordsOf(ask("diagnose", apps() + inPool("d1", "db", {}, tainted("db")) + deployment("web", 3, "cpu: 3")));
        QVERIFY2(words.contains("The other node, of the pool db, is ruled out by taints."), qPrintable(words));
    }

    void aDaemonSetIsMeantForEveryNodeThatItWaitsFor() {
        const QString words = wordsOf(ask("diagnose", apps() + workload("DaemonSet", "agent", "", "cpu: 5")));
        QVERIFY2(words.contains("Its pods wait for the nodes a1 and a2.") && !words.contains("ruled out"),
                 qPrintable(words));
    }

    void takenDevicesNameTheirHolders() {
        const QString cluster =
            inPool("g1", "gpu") + object("resource.k8s.io/v1", "DeviceClass", "gpu", "spec: {}") +
            object("resource.k8s.io/v1", "ResourceSlice", "g1",
                   "spec: {driver: gpu.example.com, nodeName: g1, pool: {name: g1, generation: 1, resourceSliceCount: "
                   "1}, devices: [{name: a}]}") +
            object("resource.k8s.io/v1", "ResourceClaimTemplate", "one",
                   "spec: {spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu}}]}}}") +
            deployment("web", 2, "cpu: 1", "resourceClaims: [{name: g, resourceClaimTemplateName: one}]");
        QCOMPARE(firstProblem(cluster)["cause"]["summary"].text(),
                 "The devices of the class gpu on the node g1 are taken, by its own pods.");
    }

    void aManagedObjectIsChangedInItsSource_data() {
        QTest::addColumn<QString>("metadata");
        QTest::addColumn<QString>("manager");
        QTest::newRow("Argo CD, by annotation")
            << "annotations: {argocd.argoproj.io/tracking-id: 'shop:apps/Deployment:default/web'}"
            << "The Argo CD application shop";
        QTest::newRow("Argo CD, over Helm")
            << "labels: {argocd.argoproj.io/instance: shop, app.kubernetes.io/managed-by: Helm}"
            << "The Argo CD application shop";
        QTest::newRow("Flux") << "labels: {kustomize.toolkit.fluxcd.io/name: apps}" << "The Flux Kustomization apps";
        QTest::newRow("Flux, over Helm")
            << "labels: {helm.toolkit.fluxcd.io/name: shop}, annotations: {meta.helm.sh/release-name: shop}"
            << "The Flux HelmRelease shop";
        QTest::newRow("an operator")
            << "ownerReferences: [{apiVersion: example.com/v1, kind: Shop, name: main, uid: u, controller: true}]"
            << "The Shop main";
    }

    void aManagedObjectIsChangedInItsSource() {
        QFETCH(QString, metadata);
        QFETCH(QString, manager);
        const QString web = deployment("web", 1, "cpu: 250").replace("{name: web}", "{name: web, " + metadata + '}');
        QCOMPARE(firstRemedy(firstProblem(apps() + web), "sideEffects"),
                 manager + " manages the Deployment web, so make the change in its source, or it will be undone.");
    }

    void aLabelWithAnEmptyValueStartsARollout() {
        const auto web = [](const QString& selector) {
            return deployment("web", 1, "cpu: 1", "nodeSelector: {" + selector + '}');
        };
        const QString cluster = node("n1", "worker: ''");
        const auto findings = [&](const QString& before, const QString& after) {
            return columns(ask("check", cluster + web(before), web(after)).fields["findings"], {"workload", "new"});
        };
        QCOMPARE(findings("", "infra: ''"), "web:true");
        QCOMPARE(findings("worker: ''", "infra: ''"), "web:true");
        QCOMPARE(findings("infra: ''", "worker: ''"), "");
    }

    void planPacksAPodWithItsCompanion() {
        const QString near = "affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: "
                             "kubernetes.io/hostname, labelSelector: {matchLabels: {app: cache}}}]}}";
        const auto answer =
            ask("plan", pools("{name: general, nodes: 0, cpu: 4, memory: 16Gi}") + deployment("cache", 1, "cpu: 500m") +
                            deployment("web", 2, "cpu: 1", near) + deployment("large", 1, "cpu: 3"));
        QCOMPARE(columns(answer.fields["add"], {"pool", "count"}), "general:2");
        QCOMPARE(answer.fields["stillPending"].size(), 0U);
    }

    void aDrainedNodeComesBackWithoutWaitingForItsBatch() {
        const QString cluster =
            pools("{name: general, nodes: 3, cpu: 4, memory: 16Gi}") + deployment("web", 3, "cpu: 3");
        const QString upgrade = "upgrade --pool general --max-surge 0 --max-unavailable 2";
        QCOMPARE(ask(upgrade, cluster + budget("web", "maxUnavailable: 1")).fields["outcome"].text(), "completes");
        QCOMPARE(ask(upgrade, cluster + budget("web", "maxUnavailable: 0")).fields["outcome"].text(), "stalls");
    }

    void aTemplateThatWasEditedInADumpGetsAWarning() {
        const auto warnings = [](const QString& amounts) {
            const RunPtr run = runOf(
                node("n1") +
                workload("StatefulSet", "db", "replicas: 1", amounts).replace("{name: db}", "{name: db, uid: s}") +
                pod("db-0", "nodeName: n1", "resources: {limits: {cpu: 1}}",
                    "uid: p, labels: {app: db, controller-revision-hash: db-1}, ownerReferences: [{apiVersion: "
                    "apps/v1, kind: StatefulSet, name: db, uid: s, controller: true}]"));
            return std::ranges::count_if(run->diagnostics, [](const Diagnostic& each) {
                return each.message.find("only new pods get it") != std::string::npos;
            });
        };
        QCOMPARE(warnings("cpu: 1"), 0);
        QCOMPARE(warnings("cpu: 2"), 1);
    }
};

SCHEDLAB_TEST(IncidentVariationsTest)
#include "incident_variations_test.moc"
