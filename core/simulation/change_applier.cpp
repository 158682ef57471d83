#include "core/simulation/change_applier.h"

#include "core/api/change/manifest.h"
#include "core/api/change/update.h"
#include "core/api/node_conditions.h"
#include "core/simulation/pools/new_nodes.h"

namespace schedlab {
namespace {

class ChangeResolver {
public:
    using Result = std::optional<TimedEvent::Action>;

    ChangeResolver(const Change& change, World& world) : m_change(change), m_world(world), m_cluster(world.cluster()) {
        const std::optional<ObjectRef> target = targetOf(change);
        if (target && target->kind != Kind::Pod)
            m_live = m_cluster.find(*target);
        else if (const PodIndex pod = target ? m_cluster.findPod(target->ns, target->name) : noPod; pod != noPod)
            m_live = m_cluster.pod(pod).info->pod;
        if (m_live)
            m_location = m_live->location;
    }

    Result operator()(const change::Patch& patch) {
        return m_live ? store(patched(manifestOf(*m_live), patch), patch.subresource == "resize")
                      : refuse("it does not exist");
    }

    Result operator()(const change::Create& create) {
        return m_live ? refuse("it exists already") : store({create.manifest});
    }

    Result operator()(const change::Apply& apply) {
        m_location = apply.object->location;
        return m_live ? store(applied(*m_live, *apply.object)) : action::Create{{apply.object}};
    }

    Result operator()(const change::Delete& removal) {
        if (!m_live)
            return refuse("it does not exist");
        return action::Delete{removal.target, removal.force ? std::optional<std::int64_t>(0) : std::nullopt};
    }

    Result operator()(const change::AddNodes& nodes) {
        const std::vector<ObjectPtr> objects = newNodes(m_cluster, nodes);
        if (objects.empty())
            return refuse("there is no such pool, or it cannot grow there");
        joinNodes(m_world, objects);
        return std::nullopt;
    }

private:
    Result store(const Updated& updated, bool resizes = false) {
        if (!updated.refusal.empty())
            return refuse(updated.refusal);
        if (updated.manifest.isNull())
            return std::nullopt;
        Diagnostics problems;
        ObjectPtr object = decodeManifest(updated.manifest, m_location, problems);
        if (!object) {
            const Diagnostic& error = *std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
            return refuse(fmt::format("{}: {}", error.field, error.message));
        }
        if (const auto* before = objectCast<Node>(m_live.get())) {
            auto node = std::make_shared<Node>(*objectCast<Node>(object));
            node->images = before->images;
            node->taints = taintsAfterChange(*before, *node);
            object = std::move(node);
        }
        return action::Create{{std::move(object)}, true, resizes};
    }

    Result refuse(std::string_view why) {
        m_world.report(
            {Severity::Error, m_location, {}, fmt::format("{}{}: {}", refusedChangeMark, describe(m_change), why)});
        return std::nullopt;
    }

    const Change& m_change;
    World& m_world;
    const Cluster& m_cluster;
    ObjectPtr m_live;
    Location m_location;
};

} // namespace

std::optional<TimedEvent::Action> actionFor(const Change& change, World& world) {
    return std::visit(ChangeResolver(change, world), change);
}

} // namespace schedlab
