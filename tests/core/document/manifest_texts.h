#pragma once

#include "core/document/loader.h"

#include <QString>

#include <fmt/ranges.h>

namespace schedlab::testing {

/// A valid pod on five lines, with more of its spec after them.
inline std::string podYaml(std::string_view name, std::string_view moreSpec = "") {
    return fmt::format(
        "apiVersion: v1\nkind: Pod\nmetadata: {{name: {}}}\nspec:\n  containers: [{{name: c, image: i}}]\n{}", name,
        moreSpec);
}

inline std::string podJson(std::string_view name) {
    return fmt::format(R"({{"apiVersion": "v1", "kind": "Pod", "metadata": {{"name": "{}"}}, )"
                       R"("spec": {{"containers": [{{"name": "c", "image": "i"}}]}}}})",
                       name);
}

/// A line for each.
inline QString linesOf(const Diagnostics& diagnostics) {
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics)
        lines += toString(diagnostic) + '\n';
    return QString::fromStdString(lines);
}

/// Such as `Node n1@1 Pod default/web@7`, with the line of each.
inline QString objectsOf(const LoadResult& result) {
    std::vector<std::string> names;
    names.reserve(result.inputs.objects.size());
    for (const ObjectPtr& object : result.inputs.objects)
        names.push_back(fmt::format("{} {}@{}", toString(object->kind), object->meta.key(), object->location.line));
    return QString::fromStdString(fmt::format("{}", fmt::join(names, " ")));
}

} // namespace schedlab::testing
