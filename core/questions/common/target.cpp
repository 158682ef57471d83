#include "core/questions/common/target.h"

#include "core/api/workloads.h"
#include "core/framework/explanation.h"
#include "core/simulation/final_state.h"
#include "core/simulation/workload_status.h"
#include "core/text/suggest.h"

#include <map>
#include <set>

namespace schedlab {
namespace {

/// One way to read a target. An empty part is left open.
struct TargetReading {
    std::optional<Kind> kind;
    std::string_view ns;
    std::string_view name;
};

/// A namespace may be called `jobs` or `ds`, so `a/b` has two readings. The released one, a pod in a namespace, is
/// first.
std::vector<TargetReading> readingsOf(std::string_view text) {
    const std::size_t first = text.find('/');
    const std::size_t last = text.rfind('/');
    if (first == std::string_view::npos)
        return {{Kind::Pod, {}, text}, {{}, {}, text}};
    const std::string_view head = text.substr(0, first);
    const std::string_view name = text.substr(last + 1);
    const std::optional<Kind> kind = kindSpelt(first == last ? head : text.substr(first + 1, last - first - 1));
    if (first != last)
        return kind ? std::vector<TargetReading>{{kind, head, name}} : std::vector<TargetReading>{};
    if (kind)
        return {{Kind::Pod, head, name}, {kind, {}, name}, {{}, head, name}};
    return {{Kind::Pod, head, name}, {{}, head, name}};
}

/// Calls back with each state of each pod and workload, in the order of the run.
template <typename Visit>
void forEachPodAndWorkload(const Run& run, Visit visit) {
    for (const ClusterChange& change : run.changes) {
        if (const auto* pod = std::get_if<PodChange>(&change)) {
            if (pod->after.info && pod->after.info != pod->before.info)
                visit(pod->after.info->pod);
        } else if (const ObjectPtr& object = std::get<ObjectChange>(change).after; object && workloadSpec(*object)) {
            visit(object);
        }
    }
}

std::string spellingOf(const Object& object) {
    if (object.kind == Kind::Pod)
        return object.meta.key();
    const KindInfo& info = kindInfo(object.kind);
    return fmt::format("{}/{}/{}", object.meta.ns, info.shortName.empty() ? info.resource : info.shortName,
                       object.meta.name);
}

std::string whyNoTarget(const Run& run, std::string_view text, std::string_view name, std::optional<Kind> kind) {
    std::set<std::string> spellings;
    forEachPodAndWorkload(run, [&](const auto& object) { spellings.insert(spellingOf(*object)); });
    std::vector<std::string> similar;
    std::ranges::copy_if(spellings, std::back_inserter(similar),
                         [&](const std::string& each) { return each.ends_with(fmt::format("/{}", name)); });
    if (similar.empty())
        std::ranges::copy_if(spellings, std::back_inserter(similar),
                             [&](const std::string& each) { return each.find(name) != std::string::npos; });
    const bool hasNamespace = std::ranges::count(text, '/') > (kind ? 1 : 0);
    const std::string key =
        fmt::format("{}/{}", hasNamespace ? text.substr(0, text.find('/')) : run.inputs.defaultNamespace.str(), name);
    const std::vector<std::string_view> all(spellings.begin(), spellings.end());
    return fmt::format("there is no {} {}{}", kind.value_or(Kind::Pod) == Kind::Pod ? "pod" : toString(*kind),
                       inQuotes(key), similar.empty() ? didYouMean(key, all) : "; there is " + listed(similar));
}

} // namespace

Target findTarget(const Run& run, std::string_view text) {
    const std::string_view name = text.substr(text.rfind('/') + 1);
    std::map<std::string, ObjectPtr> namesakes;
    forEachPodAndWorkload(run, [&, wanted = Symbol(name)](const auto& object) {
        if (object->meta.name == wanted)
            namesakes[spellingOf(*object)] = object;
    });
    std::optional<Kind> spelt;
    for (const TargetReading& reading : readingsOf(text)) {
        if (reading.kind && (reading.ns.empty() ? name != text : std::ranges::count(text, '/') > 1))
            spelt = reading.kind;
        const std::string_view ns = reading.ns.empty() ? run.inputs.defaultNamespace.str() : reading.ns;
        std::vector<ObjectPtr> inside;
        std::vector<ObjectPtr> anywhere;
        for (const auto& [spelling, object] : namesakes)
            if (reading.kind.value_or(object->kind) == object->kind)
                (object->meta.ns.str() == ns ? inside : anywhere).push_back(object);
        if (inside.size() == 1)
            return {inside.front()};
        if (inside.empty() && anywhere.size() == 1 && reading.ns.empty() &&
            run.inputs.defaultNamespace == names::defaultNamespace)
            return {anywhere.front()};
    }
    return {nullptr, whyNoTarget(run, text, name, spelt)};
}

std::string problemWithNode(const Run& run, std::string_view name) {
    std::vector<std::string_view> known;
    for (const NodePtr& node : finalNodes(run))
        known.emplace_back(node->meta.name.str());
    return std::ranges::count(known, name) > 0
               ? ""
               : fmt::format("there is no node {}{}", inQuotes(name), didYouMean(name, known));
}

Value toValue(const ObjectRef& object) {
    return Value::map({{"kind", toString(object.kind)}, {"namespace", object.ns}, {"name", object.name}});
}

Value toValue(const WorkloadRef& workload) {
    return Value::map({{"kind", workload.kind}, {"namespace", workload.ns}, {"name", workload.name}});
}

} // namespace schedlab
