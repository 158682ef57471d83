#include "views/profiles/config_session.h"

#include "core/config/aks.h"
#include "core/config/config_update.h"
#include "core/config/config_writer.h"
#include "core/config/plugin_validation.h"
#include "core/document/config_in_force.h"
#include "core/plugins/registry.h"
#include "core/questions/config/cluster_facts.h"
#include "core/text/lines.h"
#include "core/text/rewrite.h"
#include "views/theme/text.h"
#include "views/workspace/document_host.h"

namespace schedlab {
namespace {

/// A config whose text is so broken that it is no manifest, or is taken for one of another kind.
std::optional<ConfigSession::Source> findBrokenConfig(const Document& document) {
    for (std::size_t file = 0; file < document.fileCount(); ++file) {
        for (const Piece& piece : document.piecesOf(file)) {
            const bool isBroken =
                !piece.problems.empty() || (piece.manifests.size() == 1 && hasErrors(piece.manifests[0].diagnostics));
            if (isBroken && !piece.isItem() &&
                piece.of(document.file(file).text).find(config::configKind) != std::string_view::npos)
                return ConfigSession::Source{file, piece.begin, piece.end};
        }
    }
    return std::nullopt;
}

std::optional<ConfigSession::Source> findConfigSource(const Document& document) {
    const std::optional<std::size_t> manifest = configInForce(document);
    if (!manifest)
        return findBrokenConfig(document);
    const ManifestPlace& place = document.place(*manifest);
    return ConfigSession::Source{place.file, place.piece->begin, place.piece->end, manifest};
}

config::ConfigReading readSource(const Document& document, const ConfigSession::Source& source,
                                 const config::ReadOptions& options) {
    if (!source.manifest) {
        const Piece& piece = *std::ranges::find(document.piecesOf(source.file), source.begin, &Piece::begin);
        return config::readConfig(piece.of(document.file(source.file).text), piece.start, options);
    }
    // The first line of an item of a List must stay as far in as its others.
    Location start = document.manifest(*source.manifest).location;
    const std::string indentation(std::exchange(start.column, 1) - 1, ' ');
    return config::readConfig(fmt::format("{}{}\n", indentation, document.textOf(*source.manifest)), start, options);
}

config::PluginCatalog catalogOfDocument(const Document& document, const Release& release) {
    const std::optional<std::size_t> index = document.find(Manifest::Role::Scenario);
    const auto scenario = index ? document.manifest(*index).scenario : nullptr;
    return scenario ? pluginCatalog(scenario->plugins, release) : pluginCatalog({}, release);
}

} // namespace

ConfigSession::ConfigSession(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    connect(&workspace.documents(), &DocumentHost::opened, this, [this] {
        m_configuration = config::defaultConfiguration();
        m_profile = 0;
        m_cluster.reset();
    });
    connect(&workspace.documents(), &DocumentHost::changed, this, &ConfigSession::reload);
    // The input has just been put together, whether or not it can run.
    connect(&workspace, &Workspace::problemsChanged, this, [this] {
        const Release release = m_workspace.documents().document().snapshot()->inputs.release;
        if (release == m_catalog.release())
            return;
        m_catalog = config::PluginCatalog::inTree(release);
        reload();
    });
    connect(&workspace, &Workspace::runChanged, this, [this] {
        const RunPtr& run = m_workspace.run();
        if (!run) // Other files are being opened, and m_source is still that of the old ones.
            return;
        const auto cluster = run->nodeNames.empty() ? std::nullopt : std::optional(clusterFactsOf(*run));
        if (std::exchange(m_cluster, cluster) != cluster)
            updateAdvice();
    });
    reload();
}

void ConfigSession::reload() {
    const DocumentHost& documents = m_workspace.documents();
    m_catalog = catalogOfDocument(documents.document(), m_catalog.release());
    m_source = findConfigSource(documents.document());
    if (m_source) {
        m_reading = readSource(documents.document(), *m_source, {config::Purpose::Convert, &m_catalog});
    } else {
        const config::Configuration running =
            (documents.base() ? documents.base()->config : std::nullopt).value_or(config::defaultConfiguration());
        m_reading = {.configuration = running, .written = config::minimalConfig(running)};
    }
    if (isValid()) {
        // The view stays on its profile when others come or go before it.
        const config::Profile* kept = m_reading.configuration->findProfile(profile().schedulerName);
        const std::vector<config::Profile>& profiles = m_reading.configuration->profiles;
        m_profile = kept ? kept - profiles.data() : std::min(m_profile, profiles.size() - 1);
        m_configuration = *m_reading.configuration;
    }
    updateAdvice();
}

void ConfigSession::updateAdvice() {
    m_advice.clear();
    if (isValid()) {
        m_advice = config::advise(m_configuration, m_cluster ? &*m_cluster : nullptr, m_catalog);
        for (const Diagnostic& refusal :
             config::validatePlugins(m_configuration, config::PluginCatalog::inTree(m_catalog.release())))
            m_advice.push_back({"not-stock", Severity::Notice, refusal.field, refusal.message});
    }
    emit changed();
}

void ConfigSession::selectProfile(std::size_t index) {
    if (index < m_configuration.profiles.size() && std::exchange(m_profile, index) != index)
        emit changed();
}

bool ConfigSession::edit(const QString& title, const config::Configuration& after) {
    return isValid() && write(title, config::updatedConfig(m_reading.written, m_configuration, after));
}

bool ConfigSession::editProfile(const QString& title, config::Profile after) {
    config::Configuration configuration = m_configuration;
    configuration.profiles[m_profile] = std::move(after);
    return edit(title, configuration);
}

bool ConfigSession::replace(const QString& title, const config::Configuration& configuration) {
    return write(title, config::minimalConfig(configuration, isValid() ? m_reading.written : Value()));
}

Diagnostics ConfigSession::editTo(const QString& title, const Value& wanted, const QString& typingKey) {
    const config::ConfigReading result = verdictOn(wanted);
    if (isValid() && !hasErrors(result.diagnostics) && *result.configuration != m_configuration) {
        const Value written = config::updatedConfig(m_reading.written, m_configuration, *result.configuration);
        m_workspace.documents().edit(title, [&](Edit& edit) { store(edit, written); }, typingKey);
    }
    return result.diagnostics;
}

config::ConfigReading ConfigSession::verdictOn(const Value& written) const {
    config::ConfigReading result = config::readConfig(toYaml(written), {}, {config::Purpose::Convert, &m_catalog});
    if (result.configuration && m_reading.wrapper == config::Wrapper::Aks)
        result.diagnostics = config::checkAksRules(*result.configuration, written, m_catalog.release());
    return result;
}

bool ConfigSession::write(const QString& title, const Value& written) {
    const config::ConfigReading result = verdictOn(written);
    const auto error = std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity);
    if (error == result.diagnostics.end())
        return m_workspace.documents().edit(title, [&](Edit& edit) { store(edit, written); });
    emit changed();
    emit refused(tr("Not changed, as the config would be refused. %1: %2.").arg(qs(error->field), qs(error->message)));
    return false;
}

void ConfigSession::store(Edit& edit, const Value& written) const {
    if (!m_source) {
        edit.add({&written, 1});
    } else if (!m_source->manifest) {
        edit.apply(Splice{m_source->file, m_source->begin, m_source->end - m_source->begin, "---\n" + toYaml(written)});
    } else if (m_reading.embeddedAt.empty()) {
        edit.apply(changeManifest(edit.document(), *m_source->manifest, [&](Value& whole) { whole = written; }));
    } else {
        edit.apply(changeManifest(edit.document(), *m_source->manifest, [&](Value& wrapper) {
            Value& embedded = makeValueAt(wrapper, m_reading.embeddedAt);
            const std::string text = embedded.text();
            embedded = rewrite(text, text.starts_with('{') ? Syntax::Json : Syntax::Yaml, written, lineBreakOf(text))
                           .value_or(toYaml(written));
        }));
    }
}

} // namespace schedlab
