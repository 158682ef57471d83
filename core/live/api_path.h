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

/// The name in a URL or a role: `pods`, `storageclasses`.
std::string resourceName(Kind kind);

/// To follow "without them,": which answers may be wrong when the kind cannot be read.
std::string_view effectOfMissing(Kind kind);

} // namespace schedlab::live
