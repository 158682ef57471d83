#include "core/questions/diagnose/phrases.h"

#include "core/framework/resources.h"
#include "core/text/suggest.h"

#include <cctype>

namespace schedlab::diagnosis {
namespace {

struct CauseLabeller {
    std::string operator()(const cause::Cordon& /*cordon*/) const { return "cordoned"; }
    std::string operator()(const cause::UntoleratedTaint& found) const { return "taint " + toString(found.taint); }
    std::string operator()(const cause::NodeLabel& label) const {
        return fmt::format("no label {}={}", label.key, label.wanted);
    }
    std::string operator()(const cause::NodeAffinityTerm& missed) const {
        if (!missed.unmet.matchFields.empty())
            return "the pod is for another node";
        return missed.isAdded ? "the profile's node affinity" : "node affinity";
    }
    std::string operator()(const cause::Shortage& shortage) const {
        if (shortage.resource == names::pods)
            return "no free pod slot";
        if (shortage.allocatable == 0)
            return fmt::format("no {}", shortage.resource);
        return fmt::format("too little {}{}", shortage.exceedsNode() ? "" : "free ", shortage.resource);
    }
    std::string operator()(const cause::PortTaken& taken) const {
        return fmt::format("host port {} taken", taken.port);
    }
    std::string operator()(const cause::Spread& spread) const {
        const Symbol key = spread.constraint.topologyKey;
        return spread.problem == cause::Spread::Problem::NoLabel ? fmt::format("no label {}", key)
                                                                 : "spread by " + domainNoun(key);
    }
    std::string operator()(const cause::PodAffinity& affinity) const {
        using enum cause::PodAffinity::Problem;
        return affinity.problem == Avoids || affinity.problem == Repelled ? "pod anti-affinity" : "pod affinity";
    }
    std::string operator()(const cause::VolumeClaim& found) const {
        using enum cause::VolumeClaim::Problem;
        const bool isElsewhere =
            found.problem == VolumeElsewhere || found.problem == VolumeInOtherZone || found.problem == PromisedToNode;
        return fmt::format(fmt::runtime(isElsewhere ? "the volume of {} is elsewhere" : "no volume for {}"),
                           found.claim);
    }
    std::string operator()(const cause::DiskTaken& taken) const { return fmt::format("disk {} in use", taken.disk); }
    std::string operator()(const cause::AttachLimit& limit) const {
        return fmt::format("attach limit of {}", limit.driver);
    }
    std::string operator()(const cause::DriverMissing& missing) const {
        return fmt::format("no CSI driver {}", missing.driver);
    }
    std::string operator()(const cause::DeviceClaim& found) const {
        return found.problem == cause::DeviceClaim::Problem::Taken ? "devices taken" : "no devices that suit";
    }
    std::string operator()(const cause::FeaturesMissing& /*missing*/) const { return "kubelet features missing"; }
    std::string operator()(const cause::Other& other) const { return other.message; }
};

/// The runs of three or more letters, in lower case: those of `general-v2` are just `general`.
std::vector<std::string> stemsOf(Symbol name) {
    std::vector<std::string> stems(1);
    for (const char letter : name.str()) {
        if (std::isalpha(static_cast<unsigned char>(letter)) != 0)
            stems.back() += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        else
            stems.emplace_back();
    }
    std::erase_if(stems, [](const std::string& stem) { return stem.size() < 3; });
    return stems;
}

} // namespace

std::string causeLabel(const Cause& cause) {
    return std::visit(CauseLabeller(), cause);
}

std::vector<std::string> causeLabels(std::span<const Cause> causes) {
    std::vector<std::string> labels;
    for (const Cause& each : causes)
        addOnce(labels, causeLabel(each));
    return labels;
}

std::string roughAmount(Symbol resource, std::int64_t amount) {
    constexpr std::int64_t mebibyte = std::int64_t{1} << 20U;
    if (resource == names::cpu && amount > 20'000)
        return std::to_string(amount / 1000);
    std::string exact = formatAmount(resource, amount);
    if ((resource != names::memory && resource != names::ephemeralStorage) || amount < mebibyte || exact.size() <= 5)
        return exact;
    const std::int64_t mebibytes = amount / mebibyte;
    if (mebibytes < 2048)
        return fmt::format("{}Mi", mebibytes);
    const std::int64_t tenths = mebibytes * 10 / 1024;
    return tenths % 10 == 0 ? fmt::format("{}Gi", tenths / 10) : fmt::format("{}.{}Gi", tenths / 10, tenths % 10);
}

std::string amountOf(Symbol resource, std::int64_t amount) {
    const bool isBytes = resource == names::memory || resource == names::ephemeralStorage;
    return fmt::format("{} {}{}", roughAmount(resource, amount), isBytes ? "of " : "", resource);
}

std::string countedAre(std::int64_t count, std::string_view noun) {
    return counted(count, noun) + (count == 1 ? " is" : " are");
}

std::string listedNames(const std::vector<Symbol>& names, std::size_t atMost) {
    std::vector<std::string> texts;
    texts.reserve(names.size());
    for (const Symbol name : names)
        texts.push_back(name.str());
    return listed(texts, atMost);
}

std::string named(std::string_view noun, const std::vector<Symbol>& names) {
    return fmt::format("the {}{} {}", noun, names.size() == 1 ? "" : "s", listedNames(names));
}

std::string domainNoun(Symbol topologyKey) {
    if (topologyKey == names::hostnameLabel)
        return "node";
    return topologyKey.str().ends_with("/zone") ? "zone" : topologyKey.str() + " domain";
}

std::string capitalised(std::string text) {
    if (!text.empty())
        text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
    return text;
}

bool isSlip(Symbol written, Symbol meant) {
    const std::string_view candidate = meant.str();
    return !written.empty() && closestWord(written.str(), {&candidate, 1}).has_value();
}

bool isSlipOfKey(Symbol written, Symbol meant) {
    const auto lastPart = [](Symbol key) { return Symbol(key.str().substr(key.str().rfind('/') + 1)); };
    return isSlip(written, meant) || isSlip(lastPart(written), lastPart(meant));
}

int resemblance(Symbol written, Symbol other) {
    int score = isSlip(written, other) ? 4 : 0;
    const std::vector<std::string> stems = stemsOf(other);
    for (const std::string& own : stemsOf(written))
        for (const std::string& stem : stems)
            score += own == stem ? 2 : static_cast<int>(own.starts_with(stem) || stem.starts_with(own));
    return score;
}

bool hasAllWordsOf(Symbol name, Symbol other) {
    const std::vector<std::string> has = stemsOf(name);
    const std::vector<std::string> words = stemsOf(other);
    return !words.empty() &&
           std::ranges::all_of(words, [&](const std::string& word) { return std::ranges::count(has, word) > 0; });
}

Symbol likelyName(Symbol written, const std::vector<Symbol>& candidates) {
    std::vector<std::string_view> texts;
    for (const Symbol candidate : candidates)
        if (candidate != written)
            texts.emplace_back(candidate.str());
    return Symbol(closestWord(written.str(), texts).value_or(""));
}

Symbol likelyNameOfSameNumber(Symbol written, std::vector<Symbol> candidates) {
    const auto digitsOf = [](Symbol name) {
        std::string digits = name.str();
        std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
        return digits;
    };
    std::erase_if(candidates, [&](Symbol candidate) { return digitsOf(candidate) != digitsOf(written); });
    return likelyName(written, candidates);
}

} // namespace schedlab::diagnosis
