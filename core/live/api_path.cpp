#include "core/live/api_path.h"

#include "core/api/decode/validation.h"
#include "core/config/aks.h"

namespace schedlab::live {

ApiPath ApiPath::collection(Kind kind) {
    const std::string_view apiVersion = kindInfo(kind).apiVersion();
    return ApiPath(fmt::format("/{}/{}/{}", apiVersion == "v1" ? "api" : "apis", apiVersion, kindInfo(kind).resource));
}

ApiPath ApiPath::aksSchedulerConfig() {
    return ApiPath(fmt::format("/apis/{}/schedulerconfigurations/upstream", config::aksApiVersion));
}

std::optional<ApiPath> ApiPath::configMap(std::string_view ns, std::string_view name) {
    if (ns.empty() || name.empty() || !dnsLabelProblem(ns).empty() || !dnsSubdomainProblem(name).empty())
        return std::nullopt;
    return ApiPath(fmt::format("/api/v1/namespaces/{}/configmaps/{}", ns, name));
}

} // namespace schedlab::live
