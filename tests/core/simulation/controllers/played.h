// Short manifests, and a run of them to ask about.
#pragma once

#include "core/simulation/inspector.h"

#include <string>
#include <vector>

namespace schedlab::testing {

/// `spec` and `metadata` are further members in flow style, here and below.
std::string nodeYaml(std::string_view name, int cpu = 8, std::string_view spec = "");
/// Its pods have the label `app: NAME` and ask for one CPU.
std::string workloadYaml(std::string_view kind, std::string_view name, std::string_view spec,
                         std::string_view podSpec = "");
std::string podYaml(std::string_view name, std::string_view metadata, std::string_view spec,
                    std::string_view status = "");
/// For `metadata`: the label `app: APP` and a controller.
std::string ownedBy(std::string_view app, std::string_view kind, std::string_view name, std::string_view labels = "");
std::string eventsYaml(std::string_view events);
std::string sourceText(const std::string& relativePath);

class Played {
public:
    /// Throws if the text has errors.
    explicit Played(std::string yaml);

    const Run& run() const { return m_inspector.run(); }
    const Cluster& atEnd() { return m_inspector.clusterAt(run().changes.size()); }
    /// The pods that exist at the end, oldest first.
    std::vector<PodRecord> pods();
    /// `NAME@NODE` for each of them; NODE is empty while it is pending, and a `!` follows one that is terminating.
    std::string placement();
    /// `NODE=COUNT` for each node with pods, by name, and `=COUNT` for the pending ones.
    std::string counts();
    /// `wanted 3, placed 2, pending 1`: those of its counts at the end that are not 0, and then its trouble.
    std::string workload(std::string_view name) const;
    /// All that the run reported, a line each.
    std::string diagnostics() const;

private:
    Inspector m_inspector;
};

} // namespace schedlab::testing
