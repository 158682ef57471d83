#include "core/questions/config/config_check.h"

#include "core/config/profile_differences.h"
#include "core/document/config_argument.h"
#include "core/questions/config/cluster_facts.h"
#include "core/simulation/simulation.h"

namespace schedlab {
namespace {

config::ConfigReading readOn(const SourceFile& source, config::Purpose purpose, const Release& release) {
    return config::readConfig(source.text, {Symbol(source.name), 1, 1},
                              {purpose, &config::PluginCatalog::inTree(release)});
}

void addAdvice(const OpenedConfig& opened, std::vector<ConfigFinding>& findings) {
    const config::Configuration& configuration = *opened.reading.configuration;
    std::optional<config::ClusterFacts> cluster;
    if (opened.hasCluster) {
        Inputs inputs = opened.inputs;
        inputs.config = configuration;
        cluster = clusterFactsOf(*simulate(std::move(inputs)));
    }
    for (const config::Advice& advice :
         config::advise(configuration, cluster ? &*cluster : nullptr, opened.catalog())) {
        findings.push_back(
            {{advice.severity, opened.reading.sourceMap.locate(advice.field), advice.field, advice.message},
             advice.rule});
        // A provider's setting has no place for a fix.
        if (opened.reading.wrapper == config::Wrapper::Managed)
            continue;
        for (const config::Fix& fix : advice.fixes)
            findings.back().fixes.push_back(fix.title);
    }
}

/// Also adds a notice with the reason of the first later release that refuses a config which this one takes.
void addVerdicts(const OpenedConfig& opened, ConfigCheck& check) {
    const Release& current = opened.inputs.release;
    bool looksAhead = opened.reading.configuration && current.featureGates().empty();
    for (const Release& release : Release::all()) {
        const config::ConfigReading reading = readOn(*opened.source, config::Purpose::Verify, release);
        check.verdicts.emplace_back(release, reading.configuration.has_value());
        const auto error = std::ranges::find(reading.diagnostics, Severity::Error, &Diagnostic::severity);
        if (error == reading.diagnostics.end() || !isOlderVersion(current.version(), release.version()) ||
            !std::exchange(looksAhead, false))
            continue;
        check.findings.push_back(
            {{Severity::Notice, error->location, error->field,
              fmt::format("an upgrade to {} would stop the scheduler: {}", release.minorVersion(), error->message)},
             "refused-later"});
    }
}

std::vector<std::string> changesOfMeaning(const OpenedConfig& opened) {
    const Release& before = opened.unaskedRelease;
    const std::string then = before.minorVersion() == opened.inputs.release.minorVersion()
                                 ? "with the default gates"
                                 : "on " + before.minorVersion();
    const std::vector<config::Profile>& profiles = opened.reading.configuration->profiles;
    const config::Configuration earlier =
        readOn(*opened.source, config::Purpose::Verify, before).configuration.value_or(*opened.reading.configuration);
    std::vector<std::string> changes;
    for (std::size_t index = 0; index < profiles.size(); ++index)
        for (const auto& difference : config::differencesBetween(
                 earlier.profiles[index], config::PluginCatalog::inTree(before), profiles[index], opened.catalog()))
            changes.push_back(fmt::format(
                "{}{} {}; {} it {}", profiles.size() > 1 ? fmt::format("In {}, ", profiles[index].schedulerName) : "",
                difference.subject, difference.other, then, difference.one));
    return changes;
}

} // namespace

OpenedConfig openConfig(const ConfigRequest& request) {
    OpenedConfig opened;
    Diagnostics problems;
    opened.source = readConfigSource(request.argument, problems);
    ReleaseHints hints{request.asked, opened.source ? readOn(*opened.source, request.purpose, {}).clusterVersion : ""};
    if (request.clusterPaths.empty()) {
        std::ranges::move(chooseRelease(opened.inputs, hints), std::back_inserter(problems));
    } else {
        LoadResult loaded = load({.paths = request.clusterPaths, .settings = {.release = hints}});
        std::ranges::copy_if(loaded.diagnostics, std::back_inserter(problems), [](const Diagnostic& diagnostic) {
            return diagnostic.severity == Severity::Error || diagnostic.field.starts_with("--");
        });
        opened.hasCluster = loaded.ok();
        opened.inputs = std::move(loaded.inputs);
    }
    Inputs unasked = opened.inputs;
    chooseRelease(unasked, {{}, hints.serverVersion});
    opened.unaskedRelease = unasked.release;
    Inputs bare;
    chooseRelease(bare);
    opened.isReleaseAssumed = opened.inputs.whyRelease == bare.whyRelease;
    const bool isReleaseSound = std::ranges::none_of(problems, [](const Diagnostic& problem) {
        return problem.severity == Severity::Error && problem.field.starts_with("--");
    });
    if (opened.source && isReleaseSound)
        opened.reading = readOn(*opened.source, request.purpose, opened.inputs.release);
    opened.reading.diagnostics.insert(opened.reading.diagnostics.end(), problems.begin(), problems.end());
    return opened;
}

ConfigCheck checkConfig(const OpenedConfig& opened) {
    ConfigCheck check;
    for (const Diagnostic& diagnostic : opened.reading.diagnostics)
        check.findings.push_back({diagnostic});
    if (opened.reading.configuration && !hasErrors(opened.reading.diagnostics)) {
        addAdvice(opened, check.findings);
        check.changes = changesOfMeaning(opened);
    }
    if (opened.source)
        addVerdicts(opened, check);
    return check;
}

} // namespace schedlab
