#include "core/live/reflectors.h"

#include "core/api/pod.h"

#include <set>

#include <fmt/ranges.h>

namespace schedlab::live {
namespace {

using Cause = Failure::Cause;

constexpr std::ptrdiff_t mostListsAtOnce = 40;
/// Each costs a request, most of which are refused.
constexpr std::size_t mostNamespacesTried = 1000;

/// A failure that says nothing about the other kinds.
bool concernsOneKind(Cause cause) {
    return cause == Cause::Forbidden || cause == Cause::NotServed || cause == Cause::Busy || cause == Cause::Gone ||
           cause == Cause::Cut || cause == Cause::Silent || cause == Cause::BadReply;
}

bool isDeviceKind(Kind kind) {
    return kindInfo(kind).group() == "resource.k8s.io";
}

std::string namespaceList(const std::vector<std::string>& namespaces) {
    constexpr std::size_t mostNamed = 8;
    const std::size_t named = std::min(namespaces.size(), mostNamed);
    return fmt::format("namespace{} {}{}", namespaces.size() > 1 ? "s" : "",
                       fmt::join(std::span(namespaces).first(named), ", "),
                       namespaces.size() > named ? fmt::format(" and {} more", namespaces.size() - named) : "");
}

} // namespace

Reflectors::Reflectors(ApiClient& client, ReflectorOptions options, std::function<void(Reflector&)> prepare)
    : m_client(client), m_options(options), m_prepare(std::move(prepare)) {
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        m_queued.emplace_back(static_cast<Kind>(kind), "");
}

bool Reflectors::advance() {
    auto underWay = std::ranges::count_if(m_all, [](const auto& reflector) { return !reflector->hasSettled(); });
    while (underWay == 0 && m_queued.empty() && m_stage != Stage::Done)
        queueNextStage();
    for (; !m_queued.empty() && underWay < mostListsAtOnce; m_queued.pop_front(), ++underWay) {
        const auto& [kind, ns] = m_queued.front();
        m_prepare(*m_all.emplace_back(std::make_unique<Reflector>(m_client, kind, ns, m_options)));
        m_all.back()->start();
    }
    return underWay == 0;
}

void Reflectors::queueNextStage() {
    const bool seesAllPods = ofWholeCluster(Kind::Pod).hasListed();
    const std::vector<std::string>& known = m_client.endpoint().knownNamespaces;
    if (m_stage == Stage::WholeCluster) {
        std::set<std::string> candidates(known.begin(), known.end());
        for (const auto& [name, stored] : ofWholeCluster(Kind::Namespace).store())
            if (candidates.size() < mostNamespacesTried)
                candidates.insert(name);
        for (const std::string& ns : candidates)
            if (!seesAllPods && isNamespaceName(ns))
                m_queued.emplace_back(Kind::Pod, ns);
    } else if (m_stage == Stage::PodsByNamespace) {
        const std::vector<std::string> open = seesAllPods ? known : namespacesOf(Kind::Pod);
        for (const auto& reflector : m_all)
            if (const Kind kind = reflector->kind();
                kind != Kind::Pod && isNamespaced(kind) && reflector->wasRefused(Cause::Forbidden))
                for (const std::string& ns : std::set(open.begin(), open.end()))
                    if (isNamespaceName(ns))
                        m_queued.emplace_back(kind, ns);
    } else {
        std::ranges::stable_sort(m_all, {}, [](const auto& reflector) { return reflector->kind(); });
    }
    m_stage = static_cast<Stage>(static_cast<int>(m_stage) + 1);
}

const Reflector& Reflectors::ofWholeCluster(Kind kind) const {
    return **std::ranges::find(m_all, kind, [](const auto& reflector) { return reflector->kind(); });
}

std::vector<std::string> Reflectors::namespacesOf(Kind kind) const {
    std::vector<std::string> namespaces;
    for (const auto& reflector : m_all)
        if (reflector->kind() == kind && !reflector->ns().empty() && reflector->hasListed())
            namespaces.push_back(reflector->ns());
    return namespaces;
}

std::optional<Failure> Reflectors::fatalFailure() const {
    const Endpoint& endpoint = m_client.endpoint();
    for (const auto& reflector : m_all) {
        if (reflector->hasListed() || !reflector->failure())
            continue;
        Failure failure = *reflector->failure();
        const Kind kind = reflector->kind();
        if (!reflector->isEssential() && concernsOneKind(failure.cause))
            continue;
        if (kind == Kind::Pod && failure.cause == Cause::Forbidden &&
            (!reflector->ns().empty() || m_stage != Stage::Done || !namespacesOf(kind).empty()))
            continue;
        if (failure.cause == Cause::Forbidden)
            failure.message = fmt::format(
                "context {} is forbidden to list {}, and without them nothing can be answered; {}ask for the "
                "ClusterRole schedlab-reader ({})",
                endpoint.context, kindInfo(kind).resource,
                kind == Kind::Pod ? "name a namespace that you may read with -n, or " : "", failure.message);
        else if (failure.cause == Cause::NotServed)
            failure.message = fmt::format("{} serves no {}; is it a Kubernetes API server?", endpoint.serverName(),
                                          kindInfo(kind).resource);
        else if (failure.cause == Cause::Busy)
            failure.message = fmt::format("cannot list {}: {}", kindInfo(kind).resource, failure.message);
        return failure;
    }
    return std::nullopt;
}

bool Reflectors::usesDevices() const {
    for (const auto& reflector : m_all)
        if (reflector->kind() == Kind::Pod)
            for (const auto& [key, stored] : reflector->store())
                if (const auto* pod = objectCast<Pod>(stored->object.get()); pod && !pod->spec.resourceClaims.empty())
                    return true;
    return false;
}

std::vector<std::string> Reflectors::gaps() const {
    // The kinds with the same cause and effect share one sentence: what comes before their names, and what after.
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> sentences;
    std::set<std::string> polled;
    std::vector<std::string> gaps;
    for (const auto& reflector : m_all) {
        const Kind kind = reflector->kind();
        const std::string resource(kindInfo(kind).resource);
        if (reflector->isPolled())
            polled.insert(resource);
        if (reflector->hasListed() || (!reflector->ns().empty() && reflector->wasRefused(Cause::Forbidden)))
            continue;
        const std::string effect = fmt::format("without them, {}", kindInfo(kind).effectOfMissing);
        if (const std::vector<std::string> open = namespacesOf(kind); !open.empty() && kind == Kind::Pod)
            gaps.push_back(fmt::format("this answer is partial: pods may be listed only in {}. Other pods take room "
                                       "that is not counted, so nodes look emptier than they are, and affinity to "
                                       "those pods is missed",
                                       namespaceList(open)));
        else if (!open.empty() && reflector->ns().empty())
            sentences[{"it is forbidden to list", " outside " + namespaceList(open)}].push_back(resource);
        else if (reflector->wasRefused(Cause::Forbidden))
            sentences[{"it is forbidden to list", "; " + effect}].push_back(resource);
        else if (!reflector->wasRefused(Cause::NotServed))
            sentences[{"cannot list", fmt::format(" ({}); {}", reflector->failure()->message, effect)}].push_back(
                resource);
        else if (!kindInfo(kind).isOptional && (!isDeviceKind(kind) || usesDevices()))
            sentences[{"the server serves no version that Schedlab reads of", "; " + effect}].push_back(resource);
    }
    for (const auto& [words, resources] : sentences)
        gaps.push_back(fmt::format("{} {}{}", words.first, fmt::join(resources, ", "), words.second));
    if (!polled.empty())
        gaps.push_back(
            fmt::format("it is forbidden to watch {}, so they are read again each minute", fmt::join(polled, ", ")));
    return gaps;
}

} // namespace schedlab::live
