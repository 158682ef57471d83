#pragma once

#include "core/framework/plugin.h"

namespace schedlab {

/// Holds a pod to its `spec.nodeName`. A pod that has one never reaches the scheduler, so every node passes.
class NodeName final : public FilterPlugin {
public:
    Status filter(const CycleState& state, const NodeInfo& node) const override {
        const Symbol wanted = state.pod().spec.nodeName;
        return wanted.empty() || wanted == node.name ? Status::success() : Status::unresolvable(m_otherName);
    }
    bool filterAll(const CycleState& state, NodeList nodes, std::span<Status> statuses) const override {
        return state.pod().spec.nodeName.empty() || filterEach(*this, state, nodes, statuses);
    }
    std::optional<Room> roomNeeded(const CycleState& /*state*/) const override { return Room(); }
    std::optional<Resources> roomOnPlainNodes(const CycleState& state) const override {
        return state.pod().spec.nodeName.empty() ? std::optional(Resources()) : std::nullopt;
    }

    Explanation explainFilter(const CycleState& state, const NodeInfo& /*node*/) const override {
        const Symbol wanted = state.pod().spec.nodeName;
        return {wanted.empty() ? "The pod names no node" : fmt::format("The pod names the node {}", wanted)};
    }

private:
    Reason m_otherName{"node(s) didn't match the requested node name"};
};

} // namespace schedlab
