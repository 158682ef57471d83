#include "core/plugins/basic/image_locality.h"

#include "core/base/behaviour.h"
#include "core/framework/node_columns.h"
#include "core/framework/scoring.h"

namespace schedlab {
namespace {

constexpr std::int64_t mebibyte = 1 << 20;
constexpr std::int64_t imageFloor = 23 * mebibyte;
constexpr std::int64_t imageCeilingPerContainer = 1000 * mebibyte;

struct CachedImage {
    /// As the first node that lists it gives it.
    std::int64_t sizeBytes = 0;
    std::int64_t nodeCount = 0;
    /// By NodeIndex, up to the last node that has it.
    std::vector<bool> isOnNode;

    bool isOn(NodeIndex node) const {
        return static_cast<std::size_t>(node) < isOnNode.size() && isOnNode[static_cast<std::size_t>(node)];
    }
};

class ImageIndex final : public ClusterIndex {
public:
    explicit ImageIndex(const Cluster& cluster) : m_cluster(cluster) {}

    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override {
        const auto imagesOf = [](const ObjectPtr& object) {
            const Node* node = objectCast<Node>(object.get());
            return node ? std::span(node->images) : std::span<const ContainerImage>();
        };
        const auto isSame = [](const ContainerImage& left, const ContainerImage& right) {
            return left.sizeBytes == right.sizeBytes && left.names == right.names;
        };
        m_isStale = m_isStale || !std::ranges::equal(imagesOf(before), imagesOf(after), isSame);
    }

    bool isEmpty() {
        if (std::exchange(m_isStale, false))
            rebuild();
        return m_images.empty();
    }

    const CachedImage* find(Symbol name) {
        if (isEmpty())
            return nullptr;
        const auto found = m_images.find(name);
        return found == m_images.end() ? nullptr : &found->second;
    }

private:
    void rebuild() {
        m_images.clear();
        for (NodeIndex index = 0; index < static_cast<NodeIndex>(m_cluster.nodeSlots()); ++index)
            if (const NodePtr& node = m_cluster.node(index).node)
                for (const ContainerImage& image : node->images)
                    for (const Symbol name : image.names)
                        add(m_images.try_emplace(name, CachedImage{image.sizeBytes}).first->second, index);
    }

    static void add(CachedImage& image, NodeIndex node) {
        if (image.isOn(node))
            return;
        image.isOnNode.resize(static_cast<std::size_t>(node) + 1);
        image.isOnNode.back() = true;
        ++image.nodeCount;
    }

    const Cluster& m_cluster;
    bool m_isStale = true;
    std::unordered_map<Symbol, CachedImage> m_images;
};

struct PodImage {
    Symbol name;
    /// Null when no node has it.
    const CachedImage* cached;
    /// Its size times the share of nodes that have it, so that pods do not all pile onto one node.
    std::int64_t scaledBytes;
};

struct PodImages {
    std::vector<PodImage> images;
    /// How many of them raise the upper threshold.
    std::size_t counted = 0;
};

Symbol withTag(Symbol image) {
    const std::size_t last = image.str().find_last_of(":/");
    return last != std::string::npos && image.str()[last] == ':' ? image : Symbol(image.str() + ":latest");
}

std::int64_t bytesOnNode(const std::vector<PodImage>& images, NodeIndex node) {
    std::int64_t sum = 0;
    for (const PodImage& image : images)
        sum += image.cached && image.cached->isOn(node) ? image.scaledBytes : 0;
    return sum;
}

std::int64_t imageScore(std::int64_t bytes, std::size_t containers) {
    if (bytes <= imageFloor)
        return 0;
    const std::int64_t ceiling = imageCeilingPerContainer * static_cast<std::int64_t>(containers);
    return percentOf(std::min(bytes, ceiling) - imageFloor, ceiling - imageFloor);
}

std::string inMebibytes(std::int64_t bytes) {
    return fmt::format("{:.1f}", static_cast<double>(bytes) / mebibyte);
}

} // namespace

bool ImageLocality::hasImages(const Cluster& cluster) {
    return !cluster.index<ImageIndex>().isEmpty();
}

Status ImageLocality::withoutPreScore(CycleState& state, NodeList /*feasible*/) const {
    auto& index = state.cluster().index<ImageIndex>();
    if (index.isEmpty() && state.find<ScoredColumns>())
        return Status::skip();
    auto& written = state.write<PodImages>();
    const auto nodes = static_cast<double>(state.cluster().nodeOrder().size());
    const auto add = [&](Symbol image) {
        const Symbol name = withTag(image);
        const CachedImage* cached = index.find(name);
        const double bytes =
            cached ? static_cast<double>(cached->sizeBytes) * (static_cast<double>(cached->nodeCount) / nodes) : 0;
        written.images.push_back({name, cached, static_cast<std::int64_t>(bytes)});
    };
    for (const auto* containers : {&state.pod().spec.initContainers, &state.pod().spec.containers})
        for (const Container& container : *containers)
            add(container.image);
    written.counted = written.images.size();
    const Release& release = state.cluster().release();
    for (const PodVolume& volume : state.pod().spec.volumes)
        if (!volume.image.empty() && release.has(Behaviour::ImageVolumesInLocality))
            add(volume.image);
    if (release.has(Behaviour::ImageVolumesInLocalityThreshold))
        written.counted = written.images.size();
    return Status::success();
}

NodeScore ImageLocality::score(const CycleState& state, const NodeInfo& node) const {
    const auto& [images, counted] = state.read<PodImages>();
    return node.isBare ? 0 : imageScore(bytesOnNode(images, node.index), counted);
}

Status ImageLocality::scoreAll(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const {
    return scoreEach(*this, state, nodes, scores);
}

bool ImageLocality::scoresAllAlike(const CycleState& state) const {
    return std::ranges::none_of(state.read<PodImages>().images, &PodImage::cached);
}

Explanation ImageLocality::explainScore(const CycleState& state, const ScoreContext& context) const {
    const auto& [images, counted] = state.read<PodImages>();
    const NodeInfo& node = context.node();
    if (node.isBare)
        return {.summary = "Sees no images on a node that came from an extender", .working = {"no images = 0"}};
    Explanation explanation{.table = {{"image", "MiB", "on nodes", "counts"}}, .objects = {node.node->ref()}};
    std::vector<std::string> present;
    std::string misspelt;
    for (const auto& [name, cached, scaledBytes] : images) {
        if (cached && cached->isOn(node.index)) {
            present.push_back(name.str());
            explanation.table.push_back({name.str(), inMebibytes(cached->sizeBytes),
                                         fmt::format("{} of {}", cached->nodeCount, state.cluster().nodeOrder().size()),
                                         inMebibytes(scaledBytes)});
            continue;
        }
        explanation.table.push_back({name.str(), "", "not here", "0"});
        for (const ContainerImage& image : node.node->images)
            for (const Symbol other : image.names)
                if (other.str().ends_with('/' + name.str()))
                    misspelt =
                        fmt::format("Lists {}, which does not match {}, as names are compared as written", other, name);
    }
    explanation.summary = present.empty() ? (misspelt.empty() ? "Has none of the pod's images" : misspelt)
                                          : "Has pulled " + listed(present);
    explanation.details.emplace_back(
        "An image counts by its size times the share of nodes that have it, from 23 MiB up to 1000 MiB a container.");

    const std::int64_t bytes = bytesOnNode(images, node.index);
    const std::int64_t ceiling = imageCeilingPerContainer * static_cast<std::int64_t>(counted);
    const std::int64_t result = imageScore(bytes, counted);
    if (result == 0 && !present.empty())
        explanation.summary += ", which is too small or too rare to count";
    if (bytes <= imageFloor)
        explanation.working = {fmt::format("{} MiB is not above 23 MiB = {}", inMebibytes(bytes), result)};
    else
        explanation.working = {fmt::format("100 × ({} − 23) / ({} − 23) = {}", inMebibytes(std::min(bytes, ceiling)),
                                           ceiling / mebibyte, result)};
    return explanation;
}

} // namespace schedlab
