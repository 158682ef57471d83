#pragma once

#include "core/api/object.h"

#include <optional>
#include <string>

namespace schedlab::live {

/// Something that the client may read. There is no way to make any other path, so none leads to a Secret.
class ApiPath {
public:
    static ApiPath version() { return ApiPath("/version"); }
    /// All objects of the kind, in all namespaces.
    static ApiPath collection(Kind kind);
    /// The scheduler config of an AKS cluster.
    static ApiPath aksSchedulerConfig();
    /// None unless both are valid names.
    static std::optional<ApiPath> configMap(std::string_view ns, std::string_view name);

    const std::string& str() const { return m_path; }

private:
    explicit ApiPath(std::string path) : m_path(std::move(path)) {}
    std::string m_path;
};

} // namespace schedlab::live
