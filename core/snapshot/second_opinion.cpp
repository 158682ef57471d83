#include "core/snapshot/second_opinion.h"

#include <unordered_map>

namespace schedlab {

std::vector<SecondOpinion> secondOpinions(const Run& run) {
    std::unordered_map<PodIndex, const Cycle*> firstAttempts;
    for (const Cycle& cycle : run.cycles)
        firstAttempts.try_emplace(cycle.pod->index, &cycle);
    std::vector<SecondOpinion> opinions;
    for (const PodResult& result : run.pods) {
        const PodPtr& pod = result.pod->pod;
        if (pod->meta.uid.empty())
            continue;
        SecondOpinion opinion{pod, pod->status.unschedulableMessage, result.reason};
        if (const auto found = firstAttempts.find(result.pod->index); found != firstAttempts.end()) {
            const Cycle& cycle = *found->second;
            opinion.ours = cycle.outcome == Outcome::Scheduled ? fmt::format("It fits on {}.", run.nodeName(cycle.node))
                                                               : cycle.message;
            opinion.differs = !opinion.theirs.empty() && opinion.theirs != opinion.ours;
        }
        opinions.push_back(std::move(opinion));
    }
    std::ranges::stable_partition(opinions, &SecondOpinion::differs);
    return opinions;
}

} // namespace schedlab
