#include "core/config/decode/extender_decoder.h"

#include "core/config/decode/config_fields.h"
#include "core/text/base64.h"
#include "core/text/suggest.h"

#include <unordered_set>

namespace schedlab::config {
namespace {

/// Nothing unless the text is padded base64.
/// `marker` must be in the PEM text, if the scheduler will load it.
std::string decodePemData(const Field& data, std::string_view marker, bool isLoaded) {
    std::string text = data.string();
    std::erase_if(text, [](char letter) { return letter == '\n' || letter == '\r'; });
    const std::optional<std::string> pem = decodeBase64(text);
    if (!pem)
        data.error("is not base64; encode the PEM file with `base64 -w0`");
    else if (isLoaded && !pem->empty() && pem->find(marker) == std::string::npos)
        data.error("does not hold a PEM block of the right kind; encode the PEM file with `base64 -w0`");
    return text;
}

ExtenderTls decodeExtenderTls(const Field& tls) {
    tls.allow({"insecure", "serverName", "certFile", "keyFile", "caFile", "certData", "keyData", "caData"});
    const auto has = [&](std::string_view key) { return !tls[key].text().empty(); };
    const bool hasClientPair = (has("certFile") || has("certData")) && (has("keyFile") || has("keyData"));
    const ExtenderTls out{tls["insecure"].boolean(),
                          tls["serverName"].string(),
                          tls["certFile"].string(),
                          tls["keyFile"].string(),
                          tls["caFile"].string(),
                          decodePemData(tls["certData"], "BEGIN CERTIFICATE-----", hasClientPair),
                          decodePemData(tls["keyData"], "PRIVATE KEY-----", hasClientPair),
                          decodePemData(tls["caData"], "BEGIN CERTIFICATE-----", true)};
    if (out.insecure && (has("caFile") || has("caData")))
        tls["insecure"].error("cannot be true when a CA is given; remove one of them");
    for (const std::string_view key : {"certFile", "keyFile", "caFile"})
        if (has(key))
            tls[key].notice("not checked here: kube-scheduler does not start unless it can read this file");
    return out;
}

ManagedResource decodeManagedResource(const Field& item, std::unordered_set<Symbol>& seen) {
    item.allow({"name", "ignoredByScheduler"});
    const Field name = item["name"];
    const std::string_view text = name.text();
    if (text.find('/') == std::string_view::npos || text.find("kubernetes.io/") != std::string_view::npos ||
        text.starts_with("requests."))
        name.error(fmt::format("{} is not an extended resource, such as example.com/fpga", inQuotes(text)));
    else
        checkQualifiedName(name);
    if (!seen.insert(name.symbol()).second)
        name.error(fmt::format("{} is managed twice; keep one", inQuotes(text)));
    return {name.symbol(), item["ignoredByScheduler"].boolean()};
}

Extender decodeExtender(const Field& item, ExtenderSpelling spelling, std::unordered_set<Symbol>& managed) {
    const bool inPolicy = spelling == ExtenderSpelling::Policy;
    const std::string_view httpsKey = inPolicy && !item["enableHTTPS"] ? "enableHttps" : "enableHTTPS";
    item.allow({"urlPrefix", "filterVerb", "preemptVerb", "prioritizeVerb", "bindVerb", "weight", httpsKey, "tlsConfig",
                "httpTimeout", "nodeCacheCapable", "managedResources", "ignorable"});
    Extender out{item["urlPrefix"].string(),      item["filterVerb"].string(), item["preemptVerb"].string(),
                 item["prioritizeVerb"].string(), item["bindVerb"].string(),   item["weight"].int64(),
                 item[httpsKey].boolean()};
    if (item["tlsConfig"])
        out.tls = decodeExtenderTls(item["tlsConfig"]);
    const Field timeout = item["httpTimeout"];
    out.httpTimeout = inPolicy && timeout.node().type() != ValueType::String ? std::chrono::nanoseconds(timeout.int64())
                                                                             : decodePlainDuration(timeout);
    out.nodeCacheCapable = item["nodeCacheCapable"].boolean();
    out.managedResources =
        item["managedResources"].list([&](const Field& resource) { return decodeManagedResource(resource, managed); });
    out.ignorable = item["ignorable"].boolean();
    if (!out.prioritizeVerb.empty() && out.weight <= 0)
        item["weight"].error("an extender with a prioritizeVerb needs a weight of at least 1");
    return out;
}

} // namespace

std::vector<Extender> decodeExtenders(const Field& extenders, ExtenderSpelling spelling) {
    std::unordered_set<Symbol> managed;
    int binders = 0;
    return extenders.list([&](const Field& item) {
        Extender extender = decodeExtender(item, spelling, managed);
        if (!extender.bindVerb.empty() && ++binders > 1)
            item["bindVerb"].error("only one extender may bind; remove this verb");
        return extender;
    });
}

std::vector<Symbol> resourcesLeftToExtenders(const std::vector<Extender>& extenders) {
    std::vector<Symbol> ignored;
    for (const Extender& extender : extenders)
        for (const ManagedResource& resource : extender.managedResources)
            if (resource.ignoredByScheduler)
                ignored.push_back(resource.name);
    return ignored;
}

} // namespace schedlab::config
