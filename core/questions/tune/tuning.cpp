#include "core/questions/tune/tuning.h"

#include "core/config/config_writer.h"
#include "core/config/presets.h"
#include "core/framework/explanation.h"
#include "core/plugins/registry.h"
#include "core/questions/compare/comparison_words.h"
#include "core/questions/tune/scoring_choice.h"
#include "core/questions/tune/trials.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace schedlab {
namespace {

/// About half a minute on two cores. Of either budget, the search gets three fifths, and the two checks the rest.
constexpr Work usualWork = 600'000'000;
constexpr int usualRuns = 500;
constexpr double shareOfSearch = 0.6;
constexpr double shareOfACheck = 0.2;
constexpr Work endlessWork = std::numeric_limits<Work>::max();
/// Fixed, so that the answer does not depend on the number of cores.
constexpr std::size_t configsAtOnce = 4;

struct TuneCandidate {
    ScoringChoice choice;
    config::Configuration config;
    /// Empty unless it has a preset's scoring.
    std::string preset;
    /// Lower is simpler: no change, then a preset, then by the number of values in the config.
    std::size_t complexity = 0;
    Measurement measured;
};

std::size_t scalarsIn(const Value& value) {
    std::size_t count = value.isMap() || value.isList() ? 0 : 1;
    for (const Value& item : value.items())
        count += scalarsIn(item);
    for (const Value::Member& member : value.members())
        count += scalarsIn(member.second);
    return count;
}

/// Whether `ours` is above `theirs` by no more than the seeds or a hundredth explain.
bool isAsLow(const Spread& ours, const Spread& theirs) {
    const auto seeds = static_cast<double>(ours.values.size());
    const double gap = ours.mean() - theirs.mean();
    double squares = 0;
    for (std::size_t seed = 0; seed < ours.values.size(); ++seed)
        squares += std::pow(ours.values[seed] - theirs.values[seed] - gap, 2);
    const double standardError = seeds > 1 ? std::sqrt(squares / (seeds - 1) / seeds) : 0;
    return gap <= std::max(1.5 * standardError, std::abs(theirs.mean()) / 100);
}

std::size_t busiestProfile(const Run& run, std::size_t profiles) {
    std::vector<int> cycles(profiles);
    for (const Cycle& cycle : run.cycles)
        if (cycle.attempt == 1 && cycle.profile < std::ssize(cycles))
            ++cycles[static_cast<std::size_t>(cycle.profile)];
    return static_cast<std::size_t>(std::ranges::max_element(cycles) - cycles.begin());
}

class Tuner {
public:
    Tuner(Inputs inputs, const TuneOptions& options, const RunControl& control)
        : m_inputs(std::move(inputs)),
          m_figure(options.figure),
          m_control(control),
          m_mostRuns(options.runs.value_or(usualRuns)),
          m_mostWork(options.runs ? endlessWork : usualWork),
          m_nextSeed(m_inputs.scenario.seed),
          m_catalog(pluginCatalog(m_inputs.scenario.plugins, m_inputs.release)),
          m_space(m_inputs),
          m_trials(m_inputs, m_figure, control.stop, [this] { reportProgress(shareSpent()); }) {}

    std::optional<Tuning> run() {
        if (m_inputs.config.profiles.size() > 1)
            if (const RunPtr plain = simulate(m_inputs, {.stop = m_control.stop}))
                m_profile = busiestProfile(*plain, m_inputs.config.profiles.size());
        tryPresets();
        if (m_control.stop.stop_requested())
            return std::nullopt;
        const std::size_t bestPreset = m_best;
        tryAll(m_space.starts(), false);
        while (tryAll(m_space.neighbours(m_candidates[m_best].choice), true)) {
        }
        return confirm(pickFinalist(bestPreset));
    }

private:
    double shareSpent() const {
        return std::max(static_cast<double>(m_trials.workDone()) / static_cast<double>(m_mostWork),
                        static_cast<double>(m_trials.runsDone()) / m_mostRuns);
    }

    void reportProgress(double share) {
        constexpr std::size_t whole = 1000;
        m_thousandths = std::clamp(static_cast<std::size_t>(share * whole), m_thousandths, whole - 1);
        if (m_control.progress)
            m_control.progress(m_thousandths, whole - m_thousandths);
    }

    /// How many rounds of this many runs, which together cost this much, a share of the budget pays for.
    std::size_t roundsFor(double share, std::size_t runs, Work work, std::size_t most) const {
        const double rounds = share * std::min(static_cast<double>(m_mostRuns) / static_cast<double>(runs),
                                               static_cast<double>(m_mostWork) / static_cast<double>(work + 1));
        return static_cast<std::size_t>(std::clamp(rounds, 1.0, static_cast<double>(most)));
    }

    std::vector<std::uint64_t> freshSeeds(std::size_t count) {
        std::vector<std::uint64_t> seeds(count);
        std::iota(seeds.begin(), seeds.end(), m_nextSeed);
        m_nextSeed += count;
        return seeds;
    }

    /// False when it has been added before.
    bool add(const ScoringChoice& choice, const std::string& preset = {}) {
        config::Configuration config = m_inputs.config;
        if (!m_candidates.empty())
            config.profiles[m_profile] = choice.appliedTo(config.profiles[m_profile], m_catalog);
        if (std::ranges::count(m_candidates, config, &TuneCandidate::config) > 0)
            return false;
        const std::size_t complexity = m_candidates.empty() ? 0
                                       : preset.empty()     ? 2 + scalarsIn(config::minimalConfig(config))
                                                            : 1;
        m_candidates.push_back({choice, std::move(config), preset, complexity});
        return true;
    }

    /// No config may gain by leaving pods out.
    static bool placesAsMany(const Measurement& ours, const Measurement& theirs) {
        return ours.isComplete() && isAsLow(ours.neverPlaced, theirs.neverPlaced);
    }

    bool improves(const Measurement& ours, const Measurement& best) const {
        const bool isAWait = infoOf(m_figure).unit == MetricUnit::Seconds;
        return best.isComplete() && placesAsMany(ours, isAWait ? best : m_candidates[0].measured) &&
               std::pair(ours.cost.mean(), ours.neverPlaced.mean()) <
                   std::pair(best.cost.mean(), best.neverPlaced.mean());
    }

    /// Measures the candidates from this one on. A config that keeps many pods waiting is slow to run, and so is given
    /// up once it costs several times what the best does.
    void measureFrom(std::size_t first) {
        std::vector<config::Configuration> configs;
        for (const TuneCandidate& candidate : std::span(m_candidates).subspan(first))
            configs.push_back(candidate.config);
        const Work limit =
            first == 0 ? endlessWork : std::max(4 * m_candidates[m_best].measured.work, m_mostWork / 500);
        std::vector<Measurement> measured = m_trials.measure(configs, m_searchSeeds, limit);
        for (std::size_t index = first; index < m_candidates.size(); ++index) {
            m_candidates[index].measured = std::move(measured[index - first]);
            if (improves(m_candidates[index].measured, m_candidates[m_best].measured))
                m_best = index;
        }
    }

    /// The inputs' config and the presets are tried whatever the budget. The first runs show how many seeds it allows.
    void tryPresets() {
        constexpr std::size_t configsWanted = 50;
        constexpr std::size_t mostSeeds = 6;
        add(ScoringChoice::of(m_inputs.config.profiles[m_profile], m_catalog));
        addPreset(*config::findPreset("gpu-bin-packing"));
        m_searchSeeds = freshSeeds(1);
        measureFrom(0);
        const Work each = m_candidates[m_best].measured.work;
        if (const std::size_t seeds = roundsFor(shareOfSearch, configsWanted, each * configsWanted, mostSeeds);
            seeds > 1) {
            m_searchSeeds = freshSeeds(seeds);
            m_best = 0;
            measureFrom(0);
        }
        const std::size_t first = m_candidates.size();
        for (const config::Preset& preset : config::presets())
            if (preset.configuration.profiles.size() == 1)
                addPreset(preset);
        measureFrom(first);
    }

    void addPreset(const config::Preset& preset) {
        const ScoringChoice plain = ScoringChoice::of(preset.configuration.profiles[0]);
        const ScoringChoice adapted = m_space.adapted(plain);
        // One for GPUs, on a cluster that has none, is left to its namesake for CPU.
        if (adapted.resources.size() == plain.resources.size())
            add(adapted, preset.id);
    }

    /// No figure goes below zero.
    bool isUnbeatable() const {
        return infoOf(m_figure).better == Better::Lower && m_candidates[m_best].measured.cost.max() == 0;
    }

    /// A few at a time, while the budget lasts. True when one of them is the new best.
    bool tryAll(const std::vector<ScoringChoice>& choices, bool stopsAtAGain) {
        const std::size_t before = m_best;
        for (auto next = choices.begin(); next != choices.end() && (!stopsAtAGain || m_best == before);) {
            if (shareSpent() >= shareOfSearch || m_control.stop.stop_requested() || isUnbeatable())
                return false;
            const std::size_t first = m_candidates.size();
            while (next != choices.end() && m_candidates.size() < first + configsAtOnce)
                add(*next++);
            measureFrom(first);
        }
        return m_best != before;
    }

    /// The best, the best preset, the simplest that seemed as good, and the runner-up.
    std::vector<std::size_t> finalists(std::size_t bestPreset) const {
        const Measurement& best = m_candidates[m_best].measured;
        std::size_t simplest = m_best;
        std::size_t second = bestPreset;
        for (std::size_t index = 0; index < m_candidates.size(); ++index) {
            const TuneCandidate& candidate = m_candidates[index];
            if (index == m_best || !placesAsMany(candidate.measured, best))
                continue;
            if (isAsLow(candidate.measured.cost, best.cost) && candidate.complexity < m_candidates[simplest].complexity)
                simplest = index;
            if (improves(candidate.measured, m_candidates[second].measured))
                second = index;
        }
        std::vector<std::size_t> indexes{bestPreset, simplest, m_best, second};
        std::ranges::sort(indexes, {},
                          [this](std::size_t each) { return std::pair(m_candidates[each].complexity, each); });
        indexes.erase(std::unique(indexes.begin(), indexes.end()), indexes.end());
        return indexes;
    }

    /// On fresh seeds, as the best of many on one set of seeds is partly just the luckiest.
    std::size_t pickFinalist(std::size_t bestPreset) {
        constexpr std::size_t mostSeeds = 24;
        const std::vector<std::size_t> indexes = finalists(bestPreset);
        if (indexes.size() == 1)
            return indexes[0];
        std::vector<config::Configuration> configs;
        Work work = 0;
        for (const std::size_t index : indexes) {
            configs.push_back(m_candidates[index].config);
            work += m_candidates[index].measured.work;
        }
        const std::vector<Measurement> measured = m_trials.measure(
            configs, freshSeeds(roundsFor(shareOfACheck, configs.size(), work, mostSeeds)), endlessWork);
        if (m_control.stop.stop_requested())
            return 0;
        const Measurement& best =
            *std::ranges::min_element(measured, {}, [](const Measurement& each) { return each.cost.mean(); });
        const auto isAsGood = [&](const Measurement& each) { return isAsLow(each.cost, best.cost); };
        return indexes[static_cast<std::size_t>(std::ranges::find_if(measured, isAsGood) - measured.begin())];
    }

    /// On the workload as it is. A winner that does no better there than the inputs' config is dropped.
    std::optional<Tuning> confirm(std::size_t index) {
        const TuneCandidate& winner = m_candidates[index];
        const Work work = m_candidates[0].measured.work + winner.measured.work;
        const int seeds = std::max(2, static_cast<int>(roundsFor(shareOfACheck, 2, work, CompareOptions().seeds)));
        const double start = static_cast<double>(m_thousandths) / 1000;
        const auto progress = [&](std::size_t done, std::size_t left) {
            reportProgress(start + (1 - start) * static_cast<double>(done) / static_cast<double>(done + left));
        };
        Inputs inputs = m_inputs;
        inputs.scenario.seed = m_nextSeed;
        std::optional<Comparison> comparison =
            compareConfigs(std::move(inputs), {{"the present config", m_inputs.config}, {"tuned", winner.config}},
                           {.seeds = seeds}, {.stop = m_control.stop, .progress = progress});
        if (!comparison)
            return std::nullopt;
        const double gain = comparison->spread(0, m_figure).mean() - comparison->spread(1, m_figure).mean();
        const bool isChanged = infoOf(m_figure).better == Better::Lower ? gain > 0 : gain < 0;
        return Tuning{m_figure,
                      isChanged ? winner.config : m_inputs.config,
                      m_inputs.config.profiles[m_profile].schedulerName,
                      isChanged,
                      isChanged ? winner.preset : "",
                      static_cast<int>(m_candidates.size()),
                      m_searchSeeds,
                      std::move(*comparison)};
    }

    Inputs m_inputs;
    Metric m_figure;
    const RunControl& m_control;
    int m_mostRuns;
    Work m_mostWork;
    std::uint64_t m_nextSeed;
    config::PluginCatalog m_catalog;
    ScoringSpace m_space;
    Trials m_trials;
    std::size_t m_profile = 0;
    std::vector<std::uint64_t> m_searchSeeds;
    /// The first is the inputs' own.
    std::vector<TuneCandidate> m_candidates;
    std::size_t m_best = 0;
    std::size_t m_thousandths = 0;
};

} // namespace

std::optional<Tuning> tune(Inputs inputs, const TuneOptions& options, const RunControl& control) {
    if (options.afresh)
        takePlacedPodsOffNodes(inputs.objects);
    return Tuner(std::move(inputs), options, control).run();
}

std::vector<std::string> describe(const Tuning& tuning) {
    const Comparison& comparison = tuning.comparison;
    const std::string_view figure = infoOf(tuning.figure).phrase;
    if (comparison.sides[0].run->pods.empty())
        return {"No pod waits for a node, so there is nothing to tune unless the placed pods are rescheduled."};
    if (!tuning.isChanged)
        return {fmt::format("None of the {} tried does better than the present one, under which {} comes to {}.",
                            counted(tuning.configsTried, "config"), figure, comparison.text(0, tuning.figure))};
    std::vector<std::string> sentences{
        fmt::format("Tuning {} {}.", tuning.profile, describeChange(comparison, tuning.figure, 0, 1)),
        fmt::format("That is over {} that the search did not use.", counted(std::ssize(comparison.seeds), "seed")),
        fmt::format("Of the {} tried, this is the simplest that is as good as the best{}.",
                    counted(tuning.configsTried, "config"),
                    tuning.preset.empty() ? "" : "; it scores as the preset " + tuning.preset + " does")};
    if (!comparison.isBetter(tuning.figure, 1, 0))
        sentences.emplace_back("The two ranges overlap, so the gain may be luck in ties.");
    return sentences;
}

} // namespace schedlab
