#include "core/api/decode/template_fingerprint.h"

#include "core/base/one_of.h"
#include "core/base/quantity.h"
#include "core/base/stable_hash.h"
#include "core/text/field.h"

namespace schedlab {
namespace {

/// A value that the API server fills in, or leaves out, under the key `within`. A probe may be under any of three.
struct TemplateDefault {
    std::string_view within;
    std::string_view key;
    std::string_view value;
};

// clang-format off
constexpr TemplateDefault templateDefaults[] = {
    {"spec", "dnsPolicy", "ClusterFirst"}, {"spec", "restartPolicy", "Always"},
    {"spec", "schedulerName", "default-scheduler"}, {"spec", "terminationGracePeriodSeconds", "30"},
    {"spec", "hostNetwork", "false"}, {"spec", "hostPID", "false"}, {"spec", "hostIPC", "false"},
    {"spec", "volumeMode", "Filesystem"},
    {"ontainers", "terminationMessagePath", "/dev/termination-log"}, {"ontainers", "terminationMessagePolicy", "File"},
    {"ontainers", "stdin", "false"}, {"ontainers", "stdinOnce", "false"}, {"ontainers", "tty", "false"},
    {"ports", "protocol", "TCP"}, {"ports", "hostPort", "0"},
    {"Probe", "timeoutSeconds", "1"}, {"Probe", "periodSeconds", "10"}, {"Probe", "successThreshold", "1"},
    {"Probe", "failureThreshold", "3"}, {"Probe", "initialDelaySeconds", "0"},
    {"httpGet", "scheme", "HTTP"}, {"httpGet", "path", "/"},
    {"fieldRef", "apiVersion", "v1"}, {"resourceFieldRef", "divisor", "0"},
    {"", "defaultMode", "420"}, {"", "readOnly", "false"}, {"serviceAccountToken", "expirationSeconds", "3600"},
    {"iscsi", "iscsiInterface", "default"}, {"rbd", "pool", "rbd"}, {"rbd", "user", "admin"},
    {"rbd", "keyring", "/etc/ceph/keyring"}, {"azureDisk", "cachingMode", "ReadWrite"}, {"azureDisk", "fsType", "ext4"},
    {"azureDisk", "kind", "Shared"}};
// clang-format on

std::string_view defaultPullPolicy(std::string_view image) {
    const std::size_t digest = image.find('@');
    std::string_view name = image.substr(0, digest);
    name.remove_prefix(name.rfind('/') + 1);
    const bool isLatest =
        name.ends_with(":latest") || (digest == std::string_view::npos && name.find(':') == std::string_view::npos);
    return isLatest ? "Always" : "IfNotPresent";
}

std::string storedSpelling(TreeNode scalar, std::string_view within) {
    if (isOneOf(within, {"requests", "limits", "overhead"}) || isOneOf(scalar.key(), {"sizeLimit", "divisor"}))
        if (const auto quantity = Quantity::parse(scalar.text()))
            return quantity->toString();
    Diagnostics ignored;
    if (scalar.type() == ValueType::Integer)
        return std::to_string(Field(scalar, ignored).int64());
    if (scalar.type() == ValueType::Boolean)
        return Field(scalar, ignored).boolean() ? "true" : "false";
    return std::string(scalar.text());
}

bool isTemplateDefault(TreeNode scalar, std::string_view within, std::string_view spelling) {
    const std::string_view key = scalar.key();
    if (key == "imagePullPolicy" || (key == "pullPolicy" && within == "image"))
        return spelling == defaultPullPolicy(scalar.parent()[key == "pullPolicy" ? "reference" : "image"].text());
    return std::ranges::any_of(templateDefaults, [&](const TemplateDefault& known) {
        return known.key == key && known.value == spelling && within.ends_with(known.within);
    });
}

/// 0 for what is the same as nothing. `within` is the key of the nearest ancestor that has one.
std::uint64_t fingerprintOf(TreeNode node, std::string_view within) {
    if (node.isNull() || node.key() == "pod-template-hash")
        return 0;
    if (!node.isMap() && !node.isList()) {
        const std::string spelling = storedSpelling(node, within);
        // An empty field is left out, but a label with an empty value is still a label.
        if (spelling.empty())
            return isOneOf(within, {"nodeSelector", "labels", "annotations", "matchLabels", "values"}) ? 1 : 0;
        return isTemplateDefault(node, within, spelling) ? 0 : stableHash(spelling);
    }
    // An empty selector selects everything, and a missing one does not.
    std::uint64_t sum = isOneOf(node.key(), {"labelSelector", "namespaceSelector"}) ? 1 : 0;
    std::uint64_t position = 0;
    for (const TreeNode child : node) {
        std::string_view key = child.key();
        // The server stores the account under both its old name and its new one.
        if (key == "serviceAccount") {
            if (!node["serviceAccountName"].text().empty())
                continue;
            key = "serviceAccountName";
        }
        if (const std::uint64_t inner = fingerprintOf(child, node.key().empty() ? within : node.key()); inner != 0)
            sum += stableHash(key, inner + (node.isList() ? ++position : 0));
    }
    return sum;
}

} // namespace

std::uint64_t templateFingerprint(TreeNode podTemplate) {
    return fingerprintOf(podTemplate, {});
}

} // namespace schedlab
