#pragma once

#include "core/api/object.h"

#include <optional>
#include <string>

namespace schedlab::live {

/// Something that the client may read. There is no way to make any other path, so none leads to a Secret.
class ApiPath {
public:
    static ApiPath version() { return ApiPath("/version"); }
    /// The list of the resources in an API version.
    static ApiPath discovery(std::string_view apiVersion);
    /// The objects of the kind in a namespace, for which isNamespaceName() must hold, or in all if `ns` is empty.
    static ApiPath collection(Kind kind, std::string_view apiVersion, std::string_view ns);
    /// The scheduler config of an AKS cluster.
    static ApiPath aksSchedulerConfig();
    /// None unless both are valid names.
    static std::optional<ApiPath> configMap(std::string_view ns, std::string_view name);

    const std::string& str() const { return m_path; }

private:
    explicit ApiPath(std::string path) : m_path(std::move(path)) {}
    std::string m_path;
};

bool isNamespaceName(std::string_view name);

} // namespace schedlab::live
