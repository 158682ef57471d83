#include "core/plugins/volumes/csi_migration.h"
#include "core/plugins/volumes/pod_claims.h"
#include "core/plugins/volumes/volume_matching.h"
#include "core/simulation/storage/storage_controllers.h"

#include <fmt/ranges.h>

#include <unordered_set>

namespace schedlab {
namespace {

using namespace volumes;

Symbol driverOf(const StorageClass& storageClass) {
    const Migration* migration = migrationOf(storageClass.provisioner);
    return migration ? migration->driver : storageClass.provisioner;
}

/// Well-known provisioners of directories and disks on the node itself. Most have no CSINode entry to say so.
bool makesLocalVolumes(const StorageClass& storageClass) {
    constexpr std::array<std::string_view, 5> known{"rancher.io/local-path", "openebs.io/local", "microk8s.io/hostpath",
                                                    "topolvm.io", "local.csi.openebs.io"};
    return std::ranges::find(known, storageClass.provisioner.str()) != known.end();
}

class Provisioner final : public Controller {
public:
    explicit Provisioner(World& world) : m_world(world), m_cluster(world.cluster()) {}

    void start() override {
        for (const PersistentVolumeClaim* claim : m_cluster.all<PersistentVolumeClaim>())
            consider(claim->ref());
    }

    void objectChanged(const ObjectChange& change) override {
        const Kind kind = change.object().kind;
        if (kind == Kind::PersistentVolumeClaim && change.after)
            consider(change.after->ref());
        else if (kind == Kind::StorageClass && change.after)
            start();
    }

    Restorer save() override { return restorerOf(*this); }

private:
    /// The class in which the claim now asks for a new volume, or null.
    const StorageClass* classToProvision(const PersistentVolumeClaim* claim) const {
        if (!claim || !claim->volumeName.empty() || claim->assumed || claim->meta.deletionTimestamp)
            return nullptr;
        const StorageClass* storageClass = classOf(*claim, m_cluster);
        const bool isDue = storageClass && (!storageClass->waitsForFirstConsumer ||
                                            claim->meta.annotations.contains(annotations::selectedNode));
        return isDue && storageClass->canProvision() ? storageClass : nullptr;
    }

    void consider(const ObjectRef& name) {
        const std::uint64_t key = pairKey(name.ns, name.name);
        if (!classToProvision(findClaim(m_cluster, name.ns, name.name).get()) || !m_underWay.insert(key).second)
            return;
        m_world.after(provisioningTime, [this, name, key] {
            m_underWay.erase(key);
            const ClaimPtr claim = findClaim(m_cluster, name.ns, name.name);
            if (const StorageClass* storageClass = classToProvision(claim.get()))
                provision(*claim, *storageClass);
        });
    }

    void provision(const PersistentVolumeClaim& claim, const StorageClass& storageClass) {
        if (claim.selector) {
            m_world.report({Severity::Warning, claim.location, "spec.selector",
                            fmt::format("claim {} gets no new volume: provisioners refuse a claim with a selector",
                                        claim.meta.key())});
            return;
        }
        const bool isSelected = claim.meta.annotations.contains(annotations::selectedNode);
        const Node* node = isSelected ? selectedNode(claim, storageClass) : anyNode(claim, storageClass);
        if (isSelected && !node) {
            // This is how a provisioner asks the scheduler to choose again.
            auto copy = std::make_shared<PersistentVolumeClaim>(claim);
            copy->meta.annotations.erase(annotations::selectedNode);
            m_world.put(std::move(copy));
            return;
        }
        auto volume = newVolume(claim, storageClass);
        volume->nodeAffinity = affinityFor(claim, storageClass, node);
        if (node)
            useCapacity(storageClass, *node, claim.request);
        m_world.put(std::move(volume));
    }

    const CSIStorageCapacity* capacityOn(const StorageClass& storageClass, const Node& node) const {
        return m_cluster.index<StorageIndex>().ofClass(storageClass.meta.name).largestCapacity(node.meta.labels);
    }

    bool hasRoom(const PersistentVolumeClaim& claim, const StorageClass& storageClass, const Node& node) const {
        if (!tracksCapacity(storageClass, m_cluster))
            return true;
        const CSIStorageCapacity* capacity = capacityOn(storageClass, node);
        return capacity && capacity->limit()->value() >= claim.request.value();
    }

    /// Null when the node is gone, or earlier volumes have used up its storage.
    const Node* selectedNode(const PersistentVolumeClaim& claim, const StorageClass& storageClass) const {
        const NodeInfo* node = m_cluster.findNode(claim.meta.annotations.get(annotations::selectedNode));
        return node && hasRoom(claim, storageClass, *node->node) ? node->node.get() : nullptr;
    }

    /// With Immediate binding the provisioner knows of no pod, and spreads its volumes. Null when no node suits.
    const Node* anyNode(const PersistentVolumeClaim& claim, const StorageClass& storageClass) {
        const std::span<const NodeIndex> order = m_cluster.nodeOrder();
        for (std::size_t tried = 0; tried < order.size(); ++tried) {
            const Node& node = *m_cluster.node(order[m_turn++ % order.size()]).node;
            const auto* csiNode = m_cluster.find<CSINode>(node.meta.name);
            if (storageClass.allows(node.meta.labels) && hasRoom(claim, storageClass, node) &&
                (!csiNode || csiNode->findDriver(driverOf(storageClass))))
                return &node;
        }
        return nullptr;
    }

    void useCapacity(const StorageClass& storageClass, const Node& node, Quantity size) {
        const CSIStorageCapacity* capacity = capacityOn(storageClass, node);
        if (!capacity || !capacity->capacity)
            return;
        auto copy = std::make_shared<CSIStorageCapacity>(*capacity);
        copy->capacity = std::max(*copy->capacity - size, Quantity());
        if (copy->maximumVolumeSize)
            copy->maximumVolumeSize = std::min(*copy->maximumVolumeSize, *copy->capacity);
        m_world.put(std::move(copy));
    }

    std::shared_ptr<PersistentVolume> newVolume(const PersistentVolumeClaim& claim,
                                                const StorageClass& storageClass) const {
        const std::string stem = fmt::format("pvc-{}-{}", claim.meta.ns, claim.meta.name);
        Symbol name(stem);
        for (int copy = 2; m_cluster.find<PersistentVolume>(name); ++copy)
            name = Symbol(fmt::format("{}-{}", stem, copy));
        auto volume = std::make_shared<PersistentVolume>();
        volume->meta.name = name;
        volume->location = claim.location;
        volume->accessModes = claim.accessModes;
        volume->volumeMode = claim.volumeMode;
        volume->reclaimPolicy = storageClass.reclaimPolicy;
        volume->capacity = claim.request;
        volume->storageClassName = storageClass.meta.name;
        volume->volumeAttributesClassName = claim.volumeAttributesClassName;
        volume->claimRef = ClaimReference{claim.meta.ns, claim.meta.name, claim.meta.uid};
        volume->source = {.type = VolumeType::Csi, .id = name, .driver = driverOf(storageClass)};
        return volume;
    }

    /// The node labels that say where the new volume is, from the best source that the objects offer.
    std::vector<Symbol> topologyKeysFor(const PersistentVolumeClaim& claim, const StorageClass& storageClass,
                                        const Node& node) {
        const auto keysOf = [](const LabelSelector& selector) {
            std::vector<Symbol> keys;
            keys.reserve(selector.requirements.size());
            for (const Requirement& requirement : selector.requirements)
                keys.push_back(requirement.key);
            return keys;
        };
        const auto* csiNode = m_cluster.find<CSINode>(node.meta.name);
        const CSINodeDriver* driver = csiNode ? csiNode->findDriver(driverOf(storageClass)) : nullptr;
        if (driver && !driver->topologyKeys.empty())
            return driver->topologyKeys;
        if (makesLocalVolumes(storageClass))
            return {names::hostnameLabel};
        if (const CSIStorageCapacity* capacity = capacityOn(storageClass, node))
            return keysOf(*capacity->nodeTopology);
        for (const LabelSelector& term : storageClass.allowedTopologies)
            if (term.matches(node.meta.labels))
                return keysOf(term);
        if (driver || !storageClass.waitsForFirstConsumer || claim.accessModes.has(AccessMode::ReadWriteMany) ||
            !node.meta.labels.contains(names::zoneLabel))
            return {};
        m_world.report(
            {Severity::Notice,
             storageClass.location,
             {},
             fmt::format("nothing says where {} puts a volume, so those of class {} are taken to stay in the "
                         "zone of their first pod; a CSINode with topologyKeys would settle it",
                         storageClass.provisioner, storageClass.meta.name)});
        return {names::zoneLabel};
    }

    std::optional<NodeSelector> affinityFor(const PersistentVolumeClaim& claim, const StorageClass& storageClass,
                                            const Node* node) {
        NodeSelectorTerm term;
        if (node) {
            for (const Symbol key : topologyKeysFor(claim, storageClass, *node))
                if (const Symbol* value = node->meta.labels.find(key))
                    term.matchExpressions.push_back({key, Operator::In, {*value}});
        } else if (!storageClass.allowedTopologies.empty()) {
            term.matchExpressions = storageClass.allowedTopologies.front().requirements;
        }
        return term.matchExpressions.empty() ? std::nullopt : std::optional(NodeSelector{{term}});
    }

    World& m_world;
    const Cluster& m_cluster;
    std::unordered_set<std::uint64_t> m_underWay;
    std::size_t m_turn = 0;
};

} // namespace

std::unique_ptr<Controller> makeProvisioner(World& world) {
    return std::make_unique<Provisioner>(world);
}

} // namespace schedlab
