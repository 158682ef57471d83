#pragma once

#include "core/api/object.h"
#include "core/config/plugin_catalog.h"

#include <array>

namespace schedlab {

class Field;
namespace cel {
class Program;
}

/// A plugin that a Scenario declares in CEL. docs/plugins.md has the format.
struct DeclaredPlugin {
    enum class Normalize { None, HigherIsBetter, LowerIsBetter };
    /// The points that take an expression, in the order of `expressions`.
    static constexpr std::array expressionPoints{ExtensionPoint::PreFilter, ExtensionPoint::Filter,
                                                 ExtensionPoint::Score, ExtensionPoint::Permit};
    static constexpr std::array<std::string_view, 3> normalizeNames{"None", "HigherIsBetter", "LowerIsBetter"};

    std::string name;
    /// Null where it has none.
    std::array<std::shared_ptr<const cel::Program>, expressionPoints.size()> expressions;
    Normalize normalize = Normalize::None;
    /// Zero: Permit rejects at once.
    Duration permitTimeout{};
    /// What a rejection says; empty for a message made from the name.
    std::string reason;
    /// Points at which it may be enabled and does nothing, as a stand-in for a plugin that we cannot run.
    std::vector<ExtensionPoint> passesAt;

    /// Null unless it has an expression there.
    const cel::Program* at(ExtensionPoint point) const;
    config::PluginInfo info() const;
};

/// The Scenario's `spec.plugins`.
std::vector<DeclaredPlugin> decodeDeclaredPlugins(const Field& list);

} // namespace schedlab
