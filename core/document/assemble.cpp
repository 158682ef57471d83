#include "core/api/pod_defaults.h"
#include "core/api/workloads.h"
#include "core/config/config_reader.h"
#include "core/config/managed_schedulers.h"
#include "core/document/config_in_force.h"
#include "core/document/job_trace.h"
#include "core/document/missing_kinds.h"
#include "core/document/parsed_file.h"
#include "core/plugins/registry.h"
#include "core/simulation/pools/pool_description.h"
#include "core/simulation/release_choice.h"

#include <memory_resource>
#include <unordered_map>

namespace schedlab {
namespace {

std::string placeOf(const Location& location) {
    return fmt::format("{}:{}", location.file, location.line);
}

/// Keeps a dump whose every pod has the same flaw from giving 150,000 lines.
Diagnostics withRepeatsSummedUp(Diagnostics all) {
    struct Repeats {
        std::size_t count = 0;
        std::size_t lastShown = 0;
    };
    constexpr std::size_t errorsShown = 50;
    constexpr std::size_t othersShown = 5;
    const auto shownOf = [&](const Diagnostic& one) -> std::size_t {
        // What is said of a kind holds for every object of it.
        if (one.severity != Severity::Error && one.field == "kind")
            return 1;
        return one.severity == Severity::Error ? errorsShown : othersShown;
    };
    std::unordered_map<std::string, Repeats> byText;
    Diagnostics kept;
    for (Diagnostic& diagnostic : all) {
        Repeats& repeats = byText[diagnostic.field + diagnostic.message];
        if (++repeats.count > shownOf(diagnostic))
            continue;
        repeats.lastShown = kept.size();
        kept.push_back(std::move(diagnostic));
    }
    for (const auto& [text, repeats] : byText)
        if (Diagnostic& last = kept[repeats.lastShown]; repeats.count > shownOf(last))
            last.message += fmt::format(" (and {} more like this)", repeats.count - shownOf(last));
    return kept;
}

class Assembler {
public:
    Assembler(std::span<const ParsedFile> files, Diagnostics diagnostics) : m_files(files) {
        m_result.diagnostics = std::move(diagnostics);
    }

    LoadResult assemble(std::span<const ObjectPtr> baseObjects, const LoadSettings& settings) {
        // In a large input, each piece is one object, and nearly all are pods.
        std::size_t expected = baseObjects.size();
        for (const ParsedFile& file : m_files)
            expected += file.pieces.size();
        seenOf(Kind::Pod).reserve(expected);
        m_result.inputs.objects.reserve(expected);
        for (const ObjectPtr& object : baseObjects) {
            seenOf(object->kind)[pairKey(object->meta.ns, object->meta.name)] = {nullptr,
                                                                                 m_result.inputs.objects.size()};
            m_result.inputs.objects.push_back(object);
        }
        chooseConfig();
        for (const ParsedFile& file : m_files) {
            if (file.source.text.empty() && (!file.source.path.empty() || file.source.name == "<stdin>"))
                warnOfEmpty(Symbol(file.source.name));
            const bool isTrace = file.use == ParsedFile::Use::Input && isJobTrace(file.source);
            for (const Piece& piece : file.pieces) {
                report(piece.problems);
                for (const Manifest& manifest : piece.manifests)
                    isTrace ? addFromTrace(manifest) : add(manifest, file.use);
            }
        }
        std::erase(m_result.inputs.objects, nullptr);
        if (m_result.inputs.scenario.pools) {
            m_result.objectsBeforePools = m_result.inputs.objects;
            applyPoolDescriptions(m_result.inputs, m_result.diagnostics);
        }
        addTracedJobs();
        m_result.inputs.defaultNamespace = settings.defaultNamespace;
        report(chooseRelease(m_result.inputs, withProvidersVersion(settings.release),
                             m_scenario ? m_scenario->location : Location()));
        if (m_config)
            useConfig(*m_config);
        else if (config::namesGkeScheduler(m_result.inputs.objects))
            useGkeConfig();
        scopeExtenders();
        if (hasErrors(m_result.diagnostics))
            reportMissingClasses();
        else if (baseObjects.empty()) // A live cluster knows what it could not read.
            report(findMissingKinds(m_result.inputs.objects));
        m_result.diagnostics = withRepeatsSummedUp(std::move(m_result.diagnostics));
        return std::move(m_result);
    }

private:
    struct Seen {
        /// Null for a base object.
        const Manifest* manifest = nullptr;
        std::size_t index = 0;
    };

    using SeenByName = std::pmr::unordered_map<std::uint64_t, Seen>;

    static bool isConfig(const Manifest& manifest) { return rankAsConfig(manifest, ParsedFile::Use::Input) >= 0; }

    SeenByName& seenOf(Kind kind) { return m_seen[static_cast<std::size_t>(kind)]; }
    void report(const Diagnostics& more) { std::ranges::copy(more, std::back_inserter(m_result.diagnostics)); }
    void report(Severity severity, const Manifest& manifest, std::string field, std::string message) {
        m_result.diagnostics.push_back({severity, manifest.location, std::move(field), std::move(message)});
    }

    void warnOfEmpty(Symbol file) {
        const Diagnostic refusal{Severity::Error, {file}, {}, std::string(emptyInputMessage)};
        if (std::ranges::find(m_result.diagnostics, refusal) == m_result.diagnostics.end())
            m_result.diagnostics.emplace_back(refusal).severity = Severity::Warning;
    }

    void chooseConfig() {
        for (const ParsedFile& file : m_files) {
            bool hasConfigOrProblems = false;
            for (const Piece& piece : file.pieces) {
                hasConfigOrProblems |= !piece.problems.empty();
                for (const Manifest& manifest : piece.manifests) {
                    hasConfigOrProblems |= isConfig(manifest);
                    if (manifest.scenario && file.use != ParsedFile::Use::ConfigOnly)
                        m_declaredPlugins = manifest.scenario->plugins;
                    if (rankAsConfig(manifest, file.use) > m_configRank) {
                        m_config = &manifest;
                        m_configRank = rankAsConfig(manifest, file.use);
                    }
                }
            }
            if (file.use != ParsedFile::Use::Input && !hasConfigOrProblems)
                m_result.diagnostics.push_back(
                    {Severity::Error,
                     {Symbol(file.source.name), 1, 1},
                     {},
                     "this file was given as the config, but has no KubeSchedulerConfiguration"});
        }
    }

    void add(const Manifest& manifest, ParsedFile::Use use) {
        if (isConfig(manifest)) {
            addConfig(manifest, use);
            return;
        }
        if (use == ParsedFile::Use::ConfigOnly)
            return;
        report(manifest.diagnostics);
        if (manifest.role == Manifest::Role::Object)
            addObject(manifest);
        else if (manifest.role == Manifest::Role::Scenario)
            addScenario(manifest);
        else if (!manifest.kind.empty())
            ++m_result.unusedKinds[manifest.kind.str()];
    }

    /// A provider's description of the cluster may say which version its server has.
    ReleaseHints withProvidersVersion(ReleaseHints hints) const {
        if (hints.serverVersion.empty() && m_config && m_config->configSource)
            hints.serverVersion = config::readConfig(m_config->configSource->first, {}).clusterVersion;
        return hints;
    }

    void useGkeConfig() {
        m_result.inputs.config = config::gkeConfiguration();
        m_result.diagnostics.push_back({.severity = Severity::Notice,
                                        .message = fmt::format("pods name {}, so new pods are packed as on GKE. {}",
                                                               config::gkeSchedulerName, config::gkeBasis)});
    }

    /// Which plugins there are depends on the Scenario and the release, so the config may have to be read again.
    void useConfig(const Manifest& manifest) {
        config::ConfigReading reading{manifest.config ? std::optional(*manifest.config) : std::nullopt,
                                      manifest.diagnostics};
        if (manifest.configSource && (!m_declaredPlugins.empty() || m_result.inputs.release != Release())) {
            const config::PluginCatalog catalog = pluginCatalog(m_declaredPlugins, m_result.inputs.release);
            reading =
                config::readConfig(manifest.configSource->first, manifest.configSource->second, {.catalog = &catalog});
        }
        m_result.diagnostics.insert(m_result.diagnostics.begin() + static_cast<std::ptrdiff_t>(m_configDiagnosticsAt),
                                    reading.diagnostics.begin(), reading.diagnostics.end());
        if (reading.configuration)
            m_result.inputs.config = std::move(*reading.configuration);
    }

    void addConfig(const Manifest& manifest, ParsedFile::Use use) {
        const bool isWrapped = manifest.role == Manifest::Role::WrappedConfig;
        if (&manifest == m_config) {
            m_configDiagnosticsAt = m_result.diagnostics.size();
            if (isWrapped && use == ParsedFile::Use::Input)
                report(Severity::Notice, manifest, {},
                       fmt::format("the scheduler config in this {} is used",
                                   manifest.kind.empty() ? "file" : manifest.kind.str()));
        } else if (rankAsConfig(manifest, use) == m_configRank) {
            report(isWrapped ? Severity::Warning : Severity::Error, manifest, {},
                   fmt::format("there is another scheduler config at {}{}; keep one, or choose one with --config",
                               placeOf(m_config->location), isWrapped ? ", which is used" : ""));
        } else {
            report(Severity::Notice, manifest, {},
                   fmt::format("the scheduler config at {} is used instead of this one", placeOf(m_config->location)));
        }
    }

    void addScenario(const Manifest& manifest) {
        if (m_scenario) {
            report(Severity::Error, manifest, {},
                   fmt::format("there is another Scenario at {}; keep one", placeOf(m_scenario->location)));
            return;
        }
        m_scenario = &manifest;
        if (manifest.scenario)
            m_result.inputs.scenario = *manifest.scenario;
    }

    /// A trace's jobs go together with a Scenario, and with other traces, which may have the same priorities.
    void addFromTrace(const Manifest& manifest) {
        if (manifest.scenario) {
            report(manifest.diagnostics);
            m_traces.push_back(&manifest);
        } else if (!manifest.object || manifest.object->kind != Kind::PriorityClass ||
                   !seenOf(Kind::PriorityClass).contains(pairKey({}, manifest.name))) {
            add(manifest, ParsedFile::Use::Input);
        }
    }

    void addTracedJobs() {
        std::vector<TimedEvent>& events = m_result.inputs.scenario.events;
        for (const Manifest* trace : m_traces) {
            if (m_scenario) {
                events.insert(events.end(), trace->scenario->events.begin(), trace->scenario->events.end());
            } else {
                m_scenario = trace;
                m_result.inputs.scenario = *trace->scenario;
            }
        }
    }

    /// The scopes are those of the config that was saved with them, so another config's extenders keep theirs.
    void scopeExtenders() {
        std::vector<config::Extender>& extenders = m_result.inputs.config.extenders;
        const std::vector<ExtenderScope>& scopes = m_result.inputs.scenario.extenders;
        if (!std::ranges::equal(extenders, scopes, {}, &config::Extender::urlPrefix, &ExtenderScope::urlPrefix))
            return;
        for (std::size_t index = 0; index < scopes.size(); ++index)
            extenders[index].profiles = scopes[index].profiles;
    }

    void addObject(const Manifest& manifest) {
        if (manifest.name.empty())
            return;
        std::vector<ObjectPtr>& objects = m_result.inputs.objects;
        const Kind kind = manifest.object ? manifest.object->kind : *kindNamed(manifest.kind.str());
        const auto [found, isNew] =
            seenOf(kind).try_emplace(pairKey(manifest.ns, manifest.name), Seen{&manifest, objects.size()});
        if (isNew) {
            objects.push_back(manifest.object);
            return;
        }
        const auto [earlier, index] = found->second;
        const bool isSameStoredObject = objects[index] && manifest.object && !manifest.object->meta.uid.empty() &&
                                        objects[index]->meta.uid == manifest.object->meta.uid;
        if (!earlier) {
            report(Severity::Notice, manifest, "metadata.name", "this replaces the cluster's object of the same name");
        } else if (kind == Kind::Namespace ||
                   (isSameStoredObject && earlier->location.file != manifest.location.file)) {
            // Overlapping dumps repeat objects, and several manifests often declare their one namespace.
            report(Severity::Notice, manifest, "metadata.name",
                   fmt::format("this replaces the same {} in {}", manifest.kind, earlier->location.file));
        } else {
            report(Severity::Error, manifest, "metadata.name",
                   fmt::format("there is already a {} named \"{}\" at {}; rename or remove one", manifest.kind,
                               manifest.name, placeOf(earlier->location)));
            return;
        }
        found->second.manifest = &manifest;
        objects[index] = manifest.object;
    }

    /// Admission reports these in a run, but with errors there is none, and the user should learn all at once.
    void reportMissingClasses() {
        for (const ObjectPtr& object : m_result.inputs.objects) {
            const Pod* pod = objectCast<Pod>(object.get());
            const WorkloadSpec* workload = workloadSpec(*object);
            if (pod ? pod->admitted : !workload || !object->meta.uid.empty())
                continue;
            const Symbol name = (pod ? pod->spec : workload->podTemplate.spec).priorityClassName;
            if (!name.empty() && !systemPriority(name) && !seenOf(Kind::PriorityClass).contains(pairKey({}, name)))
                m_result.diagnostics.push_back(
                    {Severity::Error, object->location, pod ? "spec.priorityClassName" : "",
                     fmt::format("there is no PriorityClass named \"{}\"; add one, or remove priorityClassName",
                                 name)});
        }
    }

    std::span<const ParsedFile> m_files;
    LoadResult m_result;
    std::pmr::monotonic_buffer_resource m_memory;
    /// By kind.
    std::pmr::vector<SeenByName> m_seen{kindCount, &m_memory};
    const Manifest* m_config = nullptr;
    int m_configRank = -1;
    /// Where its diagnostics belong among the others.
    std::size_t m_configDiagnosticsAt = 0;
    std::span<const DeclaredPlugin> m_declaredPlugins;
    const Manifest* m_scenario = nullptr;
    std::vector<const Manifest*> m_traces;
};

} // namespace

LoadResult assemble(std::span<const ParsedFile> files, std::span<const ObjectPtr> baseObjects,
                    const LoadSettings& settings, Diagnostics diagnostics) {
    return Assembler(files, std::move(diagnostics)).assemble(baseObjects, settings);
}

} // namespace schedlab
