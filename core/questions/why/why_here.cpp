#include "core/questions/why/cycle_view.h"

namespace schedlab {
namespace {

/// Two nodes' scores on one scale: the scheduler's if it scored both, else those of hindsight.
struct Duel {
    const ScoreRow& winner;
    const ScoreRow& other;

    static Duel of(const NodeDetail& winner, const NodeDetail& other) {
        return winner.scores && other.scores ? Duel{*winner.scores, *other.scores}
                                             : Duel{*winner.hindsightScores, *other.hindsightScores};
    }
    std::int64_t gap() const { return winner.total - other.total; }
    std::int64_t gap(std::size_t scorer) const { return winner.cells[scorer].weighted - other.cells[scorer].weighted; }
    /// The plugin that gives the winner its largest lead.
    std::size_t decider() const {
        std::size_t best = 0;
        for (std::size_t scorer = 0; scorer < winner.cells.size(); ++scorer)
            best = gap(scorer) > gap(best) ? scorer : best;
        return best;
    }
};

const NodeDetail& winnerOf(const CycleView& view) {
    return *view.detail().find(view.cycle().node);
}

/// The node with the highest rank, and of equals the first by name; null when `rank` gives none for every node.
template <typename Rank>
const NodeDetail* bestNodeBy(const CycleView& view, Rank rank) {
    const NodeDetail* best = nullptr;
    for (const NodeDetail& node : view.detail().nodes)
        if (rank(node) && (!best || *rank(node) > *rank(*best) ||
                           (*rank(node) == *rank(*best) && nameOf(node).str() < nameOf(*best).str())))
            best = &node;
    return best;
}

std::string describeTie(const CycleView& view, const NodeDetail& winner, Explanation& body) {
    std::vector<std::string> others;
    for (const NodeDetail& node : view.detail().nodes)
        if (node.isBest && &node != &winner)
            others.push_back(nameOf(node).str());
    std::ranges::sort(others);
    const auto& preferences = view.run().inputs.scenario.preferences;
    const auto preference = preferences.find(view.pod().meta.key());
    const bool isPreferred = preference != preferences.end() && preference->second == nameOf(winner).str();
    body.details.push_back(fmt::format("The real scheduler settles a tie at random; here {} did.",
                                       isPreferred ? "your preference" : "the seed"));
    return fmt::format("in a tie with {}{}", listed(others),
                       winner.scores ? fmt::format(" at {} points", winner.scores->total) : "");
}

std::string describeMargin(const CycleView& view, const NodeDetail& winner, const NodeDetail& second,
                           Explanation& body) {
    const Duel duel = Duel::of(winner, second);
    const std::size_t decider = duel.decider();
    const Symbol plugin = view.detail().scorers[decider].plugin;
    body.details.push_back(fmt::format("{}: {}.", nameOf(winner), asClause(view.score(winner, decider).summary)));
    body.details.push_back(fmt::format("{}: {}.", nameOf(second), asClause(view.score(second, decider).summary)));
    const auto totalWithout = [&](const NodeDetail& node) {
        return node.scores ? std::optional(node.scores->total - node.scores->cells[decider].weighted) : std::nullopt;
    };
    if (const NodeDetail* otherwise = bestNodeBy(view, totalWithout); totalWithout(*otherwise) > totalWithout(winner))
        body.details.push_back(fmt::format("Without {}, {} would win.", plugin, nameOf(*otherwise)));
    body.objects.push_back(second.node->ref());
    return fmt::format("{} ahead of {}; {} decides it ({:+})", counted(duel.gap(), "point"), nameOf(second), plugin,
                       duel.gap(decider));
}

std::string describeChoice(const CycleView& view, const NodeDetail& winner, Explanation& body) {
    const CycleDetail& detail = view.detail();
    if (detail.usedNominatedNode)
        return "the node that preemption had cleared for it; no other was looked at";
    if (view.cycle().tiedNodes > 1)
        return describeTie(view, winner, body);
    if (const NodeDetail* second = runnerUp(view))
        return describeMargin(view, winner, *second, body);
    if (detail.scorers.empty())
        return "the first node that fits, as the profile has no Score plugin";
    return detail.nodes.size() == 1
               ? "the only node"
               : fmt::format("the only one of {} nodes that fits, so nothing was scored", detail.nodes.size());
}

void noteSampling(const CycleView& view, const NodeDetail& winner, Explanation& body) {
    const auto unseen = std::ranges::count(view.detail().nodes, NodeFate::NotSampled, &NodeDetail::fate);
    if (unseen == 0 || view.detail().usedNominatedNode || !winner.hindsightScores)
        return;
    const NodeDetail* best = bestNodeBy(view, [](const NodeDetail& node) {
        return node.fate == NodeFate::NotSampled && node.hindsightScores ? std::optional(node.hindsightScores->total)
                                                                         : std::nullopt;
    });
    const std::int64_t lead = best ? best->hindsightScores->total - winner.hindsightScores->total : 0;
    body.details.push_back(fmt::format(
        "The search stopped at {} nodes that fit and never visited {}. {}", view.cycle().feasibleNodes, unseen,
        lead > 0 ? fmt::format("One of those, {}, would have scored {} more.", nameOf(*best), counted(lead, "point"))
                 : "None of those would have scored more."));
    if (lead > 0)
        body.objects.push_back(best->node->ref());
}

/// What someone asked this plugin for, in the pod or the profile; empty when it only does its default.
std::string_view wishBehind(const CycleView& view, Symbol plugin) {
    const PodSpec& pod = view.pod().spec;
    const auto& args = view.run().inputs.config.profiles[static_cast<std::size_t>(view.cycle().profile)].args;
    if (plugin.str() == "NodeAffinity")
        return pod.nodeAffinity.preferred.empty() ? "The profile's preferred node affinity"
                                                  : "The pod's preferred node affinity";
    if (plugin.str() == "InterPodAffinity" &&
        !(pod.podAffinity.preferred.empty() && pod.podAntiAffinity.preferred.empty()))
        return "The pod's preferred pod affinity";
    if (plugin.str() == "PodTopologySpread" && !pod.topologySpreadConstraints.empty())
        return "The pod's ScheduleAnyway spreading";
    if (plugin.str() == "NodeResourcesFit" && args.nodeResourcesFit.strategy != config::ScoringStrategy::LeastAllocated)
        return "The profile's packing strategy";
    return plugin.str() == "ImageLocality" ? "Having the image already" : "";
}

void noteLostWishes(const CycleView& view, const NodeDetail& winner, Explanation& body) {
    const auto& scorers = view.detail().scorers;
    for (std::size_t scorer = 0; winner.scores && scorer < scorers.size(); ++scorer) {
        const std::string_view wish = wishBehind(view, scorers[scorer].plugin);
        if (wish.empty())
            continue;
        const NodeDetail& wished = *bestNodeBy(view, [&](const NodeDetail& node) {
            return node.scores ? std::optional(std::pair(node.scores->cells[scorer].weighted, node.scores->total))
                               : std::nullopt;
        });
        const Duel duel = Duel::of(winner, wished);
        if (duel.gap(scorer) >= 0 || duel.gap() == 0)
            continue;
        body.details.push_back(fmt::format("{} points to {} ({:+}), but lost to {}, which gives {} {:+}.", wish,
                                           nameOf(wished), -duel.gap(scorer), scorers[duel.decider()].plugin,
                                           nameOf(winner), duel.gap(duel.decider())));
        body.objects.push_back(wished.node->ref());
    }
}

void notePreferencesOutOfReach(const CycleView& view, Explanation& body) {
    for (const PreferredNodeTerm& term : view.pod().spec.nodeAffinity.preferred) {
        std::vector<const NodeDetail*> meeting;
        for (const NodeDetail& node : view.detail().nodes)
            if (term.preference.matches(node.node->meta))
                meeting.push_back(&node);
        if (std::ranges::all_of(meeting, [](const NodeDetail* node) { return failsSomewhere(*node); }))
            body.details.push_back(
                fmt::format("The pod prefers {}, but {}.", toString(term.preference),
                            meeting.empty() ? "no node meets that" : "it fits on no node that meets that"));
    }
}

/// People expect a toleration to draw a pod to the tainted nodes.
void noteUnusedToleration(const CycleView& view, const NodeDetail& winner, Explanation& body) {
    if (findBlockingTaint(winner.node->taints, {}))
        return;
    const NodeDetail* tainted = bestNodeBy(view, [](const NodeDetail& node) {
        return node.scores && findBlockingTaint(node.node->taints, {}) ? std::optional(node.scores->total)
                                                                       : std::nullopt;
    });
    if (tainted)
        body.details.push_back(fmt::format("The pod tolerates {} on {}, but a toleration only allows a node. To draw "
                                           "the pod there takes a nodeSelector or node affinity.",
                                           toString(*findBlockingTaint(tainted->node->taints, {})), nameOf(*tainted)));
}

/// People expect a node that has the image to win, and not the spelling or the size to matter.
void noteIdleImages(const CycleView& view, Explanation& body) {
    const auto& scorers = view.detail().scorers;
    const auto scorer = static_cast<std::size_t>(
        std::ranges::find(scorers, Symbol("ImageLocality"), &ScoreColumn::plugin) - scorers.begin());
    const auto isPodsImage = [&](Symbol name) {
        return std::ranges::any_of(view.pod().spec.containers, [&](const Container& container) {
            return name.str().ends_with(container.image.str()) ||
                   name.str().ends_with(container.image.str() + ":latest");
        });
    };
    for (const NodeDetail& node : view.detail().nodes) {
        if (scorer == scorers.size() || !node.scores || node.scores->cells[scorer].raw > 0 ||
            std::ranges::none_of(node.node->images, [&](const ContainerImage& image) {
                return std::ranges::any_of(image.names, isPodsImage);
            }))
            continue;
        body.details.push_back(fmt::format("ImageLocality gives {} nothing: it {}.", nameOf(node),
                                           asClause(view.score(node, scorer).summary)));
        return;
    }
}

void noteUnlabelledNodes(const CycleView& view, Explanation& body) {
    for (const TopologySpreadConstraint& constraint : view.pod().spec.topologySpreadConstraints) {
        std::vector<std::string> lacking;
        for (const NodeDetail& node : view.detail().nodes)
            if (node.scores && !node.node->meta.labels.contains(constraint.topologyKey))
                lacking.push_back(nameOf(node).str());
        if (!lacking.empty() && constraint.whenUnsatisfiable == WhenUnsatisfiable::ScheduleAnyway)
            body.details.push_back(fmt::format("Spreading scores {} as 0, for lack of the label {}.", listed(lacking),
                                               constraint.topologyKey));
    }
}

/// How the winner meets the rules that count other pods, whose reach is easily mistaken.
void noteRulesMet(const CycleView& view, const NodeDetail& winner, Explanation& body) {
    for (std::size_t filter = 0; filter < winner.filters.size(); ++filter) {
        const std::string& plugin = view.detail().filters[filter].str();
        if (winner.filters[filter].verdict != Verdict::Passed ||
            (plugin != "InterPodAffinity" && plugin != "PodTopologySpread"))
            continue;
        Explanation rule = view.filter(winner, filter);
        rule.table.clear();
        absorb(body, rule);
    }
}

} // namespace

const NodeDetail* runnerUp(const CycleView& view) {
    return bestNodeBy(view, [&](const NodeDetail& node) {
        return node.scores && node.index != view.cycle().node ? std::optional(node.scores->total) : std::nullopt;
    });
}

Section whyHere(const CycleView& view) {
    const NodeDetail& winner = winnerOf(view);
    Explanation body{.objects = {view.pod().ref(), winner.node->ref()}};
    const std::string choice = describeChoice(view, winner, body);
    if (view.cycle().outcome == Outcome::Scheduled) {
        body.summary = fmt::format("{} goes to {}, {}.", view.pod().meta.name, nameOf(winner), choice);
    } else {
        body.summary = fmt::format("{} was given {}, but could not be bound there: {}", view.pod().meta.name,
                                   nameOf(winner), view.cycle().message);
        body.details.insert(body.details.begin(), fmt::format("{} was chosen {}.", nameOf(winner), choice));
    }
    noteSampling(view, winner, body);
    noteLostWishes(view, winner, body);
    notePreferencesOutOfReach(view, body);
    noteUnusedToleration(view, winner, body);
    noteIdleImages(view, body);
    noteUnlabelledNodes(view, body);
    noteRulesMet(view, winner, body);
    for (const Step& step : view.cycle().bindingSteps)
        for (const std::string& note : step.notes)
            if (step.point != ExtensionPoint::PreBind || view.cycle().outcome != Outcome::Scheduled)
                body.details.push_back(fmt::format("At {}: {}.", toString(step.point), asClause(note)));
    return {"Why here", std::move(body)};
}

Section compareScores(const CycleView& view, const NodeDetail& other) {
    const NodeDetail& winner = winnerOf(view);
    const Duel duel = Duel::of(winner, other);
    Explanation body{.table = {{"", nameOf(winner).str(), nameOf(other).str(), "gap"}},
                     .objects = {winner.node->ref(), other.node->ref()}};
    const auto signedGap = [](std::int64_t gap) { return gap == 0 ? std::string("0") : fmt::format("{:+}", gap); };
    for (std::size_t scorer = 0; scorer < duel.winner.cells.size(); ++scorer) {
        const ScoreColumn& column = view.detail().scorers[scorer];
        if (column.skipped && duel.winner.cells[scorer].weighted == 0 && duel.gap(scorer) == 0)
            continue;
        body.table.push_back({column.plugin.str(), std::to_string(duel.winner.cells[scorer].weighted),
                              std::to_string(duel.other.cells[scorer].weighted), signedGap(duel.gap(scorer))});
    }
    body.table.push_back(
        {"Total", std::to_string(duel.winner.total), std::to_string(duel.other.total), signedGap(duel.gap())});

    if (!other.scores) {
        body.summary = fmt::format("The pod fits on {}, but the scheduler never scored it.", nameOf(other));
        body.details.emplace_back("These are the scores in hindsight, had it scored every node that fits.");
    } else if (duel.gap() == 0) {
        body.summary = fmt::format("{} ties with {}, and could as well have won.", nameOf(other), nameOf(winner));
    } else {
        body.summary = fmt::format("{} fits, but scores {} less than {}.", nameOf(other), counted(duel.gap(), "point"),
                                   nameOf(winner));
    }
    return {fmt::format("{} against {}", nameOf(winner), nameOf(other)), std::move(body)};
}

} // namespace schedlab
