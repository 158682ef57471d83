#include "core/live/api_path.h"

#include "core/api/decode/validation.h"
#include "core/config/aks.h"

namespace schedlab::live {

bool isNamespaceName(std::string_view name) {
    return !name.empty() && dnsLabelProblem(name).empty();
}

ApiPath ApiPath::discovery(std::string_view apiVersion) {
    return ApiPath(fmt::format("/{}/{}", apiVersion == "v1" ? "api" : "apis", apiVersion));
}

ApiPath ApiPath::collection(Kind kind, std::string_view apiVersion, std::string_view ns) {
    return ApiPath(fmt::format("{}{}{}/{}", discovery(apiVersion).str(), ns.empty() ? "" : "/namespaces/", ns,
                               kindInfo(kind).resource));
}

ApiPath ApiPath::aksSchedulerConfig() {
    return ApiPath(fmt::format("/apis/{}/schedulerconfigurations/upstream", config::aksApiVersion));
}

std::optional<ApiPath> ApiPath::configMap(std::string_view ns, std::string_view name) {
    if (!isNamespaceName(ns) || name.empty() || !dnsSubdomainProblem(name).empty())
        return std::nullopt;
    return ApiPath(fmt::format("/api/v1/namespaces/{}/configmaps/{}", ns, name));
}

} // namespace schedlab::live
