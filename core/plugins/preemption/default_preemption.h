#pragma once

#include "core/config/plugin_args.h"
#include "core/framework/plugin.h"
#include "core/framework/preemption.h"

namespace schedlab {

/// Makes room for a pod that fits nowhere by evicting pods of lower priority from one node.
class DefaultPreemption final : public PreEnqueuePlugin, public PostFilterPlugin {
public:
    explicit DefaultPreemption(const config::PluginArgs& args) : m_args(args.defaultPreemption) {}

    /// Upstream holds a preemptor back while its evictions are on their way to the API server. Ours take no time.
    Status preEnqueue(const Pod& /*pod*/, const Cluster& /*cluster*/) const override { return Status::success(); }
    Status postFilter(PostFilterCycle& cycle) const override;

private:
    Preemption findCandidates(const PostFilterCycle& cycle) const;

    config::DefaultPreemptionArgs m_args;
};

} // namespace schedlab
