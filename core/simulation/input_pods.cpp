#include "core/simulation/input_pods.h"

#include "core/base/parallel.h"
#include "core/simulation/admission.h"
#include "core/simulation/run.h"

#include <unordered_map>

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

void takeOver(std::vector<InputPod>& pods, const Inputs& inputs, const Run& earlier) {
    const auto objectAt = [&](std::size_t position) {
        return earlier.inputs.objects[earlier.inputPods[position].object].get();
    };
    // Mostly the two lists run side by side, so this is made only once they part.
    std::unordered_map<const Object*, std::size_t> positions;
    std::size_t next = 0;
    for (InputPod& pod : pods) {
        const Object* object = inputs.objects[pod.object].get();
        if (next == earlier.inputPods.size() || objectAt(next) != object) {
            if (positions.empty()) {
                positions.reserve(earlier.inputPods.size() - next);
                for (std::size_t position = next; position < earlier.inputPods.size(); ++position)
                    positions.emplace(objectAt(position), position);
            }
            const auto found = positions.find(object);
            if (found == positions.end())
                continue;
            next = found->second;
        }
        pod.stored = earlier.inputPods[next++].stored;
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
    if (earlier && Admission(earlier->inputs.objects, earlier->inputs.release).hasSameRules(admission))
        takeOver(pods, inputs, *earlier);

    constexpr std::size_t worthThreads = 2000;
    forEachInParallel(pods.size(), worthThreads, [&](std::size_t position) {
        const auto index = static_cast<PodIndex>(position);
        auto& [object, stored] = pods[position];
        Diagnostics ignored;
        if (constexpr std::size_t ahead = 2; !stored && position + ahead < pods.size())
            prefetch(static_cast<const Pod&>(*inputs.objects[pods[position + ahead].object]));
        if (stored)
            stored = withIndex(std::move(stored), index);
        else if (PodPtr pod = admission.admit(objectCast<Pod>(inputs.objects[object]), ignored))
            stored = std::make_shared<PodInfo>(index, std::move(pod), inputs.release);
    });
    return pods;
}

} // namespace schedlab
