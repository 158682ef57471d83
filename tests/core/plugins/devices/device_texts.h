// Devices, classes and claims as text.
#pragma once

#include "tests/core/extensions/run_texts.h"

namespace schedlab::testing::texts {

inline std::string draObject(std::string_view kind, std::string_view name, std::string_view spec) {
    return object("resource.k8s.io/v1", kind, fmt::format("metadata: {{name: {}}}, spec: {{{}}}", name, spec));
}

/// Devices gpu-0, gpu-1 and so on, with these NUMA nodes.
inline std::string gpuSlice(std::string_view nodeName, const std::vector<int>& numa) {
    std::string devices;
    for (std::size_t index = 0; index < numa.size(); ++index)
        devices += fmt::format("{{name: gpu-{0}, attributes: {{numa: {{int: {1}}}, serial: {{int: {0}}}}}}},", index,
                               numa[index]);
    return draObject(
        "ResourceSlice", nodeName,
        fmt::format("driver: gpu, nodeName: {0}, pool: {{name: {0}, resourceSliceCount: 1}}, devices: [{1}]", nodeName,
                    devices));
}

inline std::string gpuCluster(const std::vector<int>& numa = {0, 1, 1}) {
    return node("n1") + gpuSlice("n1", numa) +
           draObject("DeviceClass", "gpu", "selectors: [{cel: {expression: \"device.driver == 'gpu'\"}}]");
}

inline std::string asking(std::string_view exactly, std::string_view more = "") {
    return fmt::format("requests: [{{name: r, exactly: {{deviceClassName: gpu, {}}}}}], {}", exactly, more);
}

inline std::string selecting(std::string_view expression) {
    return fmt::format("selectors: [{{cel: {{expression: \"{}\"}}}}]", expression);
}

/// A claim, and a pod of the same name that uses it.
inline std::string claimant(std::string_view name, std::string_view devices, std::string_view labels = "") {
    return draObject("ResourceClaim", name, fmt::format("devices: {{{}}}", devices)) +
           pod(name, 0, labels, fmt::format("resourceClaims: [{{name: c, resourceClaimName: {}}}]", name));
}

} // namespace schedlab::testing::texts
