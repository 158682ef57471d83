#include "core/simulation/input_pods.h"

#include "core/base/parallel.h"
#include "core/simulation/admission.h"
#include "core/simulation/run.h"

namespace schedlab {
namespace {

struct Arrival {
    Timestamp created;
    std::uint64_t name;
    std::size_t object;
};

std::vector<Arrival> podsByAge(const Inputs& inputs) {
    std::vector<Arrival> pods;
    pods.reserve(inputs.objects.size());
    for (std::size_t position = 0; position < inputs.objects.size(); ++position) {
        // A pod without a timestamp has yet to be created, so it is the newest.
        if (const Object& object = *inputs.objects[position]; object.kind == Kind::Pod)
            pods.push_back({object.meta.creationTimestamp.value_or(Timestamp::max()),
                            pairKey(object.meta.ns, object.meta.name), position});
    }
    if (!std::ranges::is_sorted(pods, {}, &Arrival::created))
        std::ranges::stable_sort(pods, {}, &Arrival::created);
    return pods;
}

bool hasRepeatedName(const std::vector<Arrival>& pods) {
    std::vector<std::uint64_t> names(pods.size());
    std::ranges::transform(pods, names.begin(), &Arrival::name);
    std::ranges::sort(names);
    return std::ranges::adjacent_find(names) != names.end();
}

/// Walks both lists side by side, so it misses what follows a long stretch that has gone, which only costs time.
void takeOver(std::vector<InputPod>& pods, const Inputs& inputs, const Run& earlier) {
    constexpr std::size_t lookAhead = 256;
    std::span<const InputPod> rest = earlier.inputPods;
    for (InputPod& pod : pods) {
        const auto near = rest.first(std::min(rest.size(), lookAhead));
        const auto same = std::ranges::find_if(near, [&](const InputPod& other) {
            return earlier.inputs.objects[other.object] == inputs.objects[pod.object];
        });
        if (same == near.end())
            continue;
        pod.stored = same->stored;
        rest = rest.subspan(static_cast<std::size_t>(same - near.begin()) + 1);
    }
}

} // namespace

std::vector<InputPod> admitInputPods(const Inputs& inputs, const Admission& admission, const Run* earlier) {
    const std::vector<Arrival> arrivals = podsByAge(inputs);
    std::vector<InputPod> pods(arrivals.size());
    for (std::size_t position = 0; position < pods.size(); ++position)
        pods[position].object = arrivals[position].object;
    if (hasRepeatedName(arrivals))
        return pods;
    if (earlier && Admission(earlier->inputs.objects).hasSameRules(admission))
        takeOver(pods, inputs, *earlier);

    constexpr std::size_t worthThreads = 2000;
    forEachInParallel(pods.size(), worthThreads, [&](std::size_t position) {
        const auto index = static_cast<PodIndex>(position);
        auto& [object, stored] = pods[position];
        Diagnostics ignored;
        if (stored)
            stored = withIndex(std::move(stored), index);
        else if (PodPtr pod = admission.admit(objectCast<Pod>(inputs.objects[object]), ignored))
            stored = std::make_shared<PodInfo>(index, std::move(pod));
    });
    return pods;
}

} // namespace schedlab
