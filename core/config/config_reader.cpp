#include "core/config/config_reader.h"

#include "core/config/aks.h"
#include "core/config/config_writer.h"
#include "core/config/decode/config_decoder.h"
#include "core/config/decode/json_rules.h"
#include "core/config/legacy/migration.h"
#include "core/config/managed_schedulers.h"
#include "core/config/plugin_validation.h"
#include "core/text/yaml_reader.h"

namespace schedlab::config {
namespace {

using Placement = std::function<Location(Location)>;

bool isPolicyFile(TreeNode root) {
    const std::string_view version = root["apiVersion"].text();
    return root["kind"].text() == "Policy" && (version.empty() || version == "v1" || version == configApiVersion);
}

bool isBareConfig(TreeNode root) {
    return root["kind"].text() == configKind || root["apiVersion"].text().starts_with(configGroup) ||
           isPolicyFile(root);
}

bool isAksResource(TreeNode root) {
    return root["kind"].text() == aksKind && root["apiVersion"].text().starts_with("aks.azure.com/");
}

/// Goes by its words, so that a config with a syntax error is still found, and reported.
bool readsLikeConfig(std::string_view text) {
    for (std::size_t at = text.find("kind"); at != std::string_view::npos; at = text.find("kind", at + 1)) {
        const std::size_t lineStart = text.find_last_of('\n', at) + 1;
        const std::string_view value = text.substr(std::min(text.find_first_not_of("\"': ", at + 4), text.size()));
        const bool isKey = text.find_first_not_of(" \t\"", lineStart) == at || text.starts_with('{');
        const bool isPolicy = value.starts_with("Policy") && (text.find("predicates") != std::string_view::npos ||
                                                              text.find("priorities") != std::string_view::npos);
        if (isKey && (value.starts_with(configKind) || isPolicy))
            return true;
    }
    return false;
}

std::vector<Tree> readConfigDocuments(std::string_view text, Location start, Diagnostics& diagnostics) {
    Diagnostics syntax;
    std::vector<Tree> documents = readYaml(text, start, syntax, {.repeatedKeys = RepeatedKeys::Defer});
    // The scheduler stops after the first document, so an error beyond it does not count.
    if (documents.empty() || !isBareConfig(documents.front().root()))
        diagnostics.insert(diagnostics.end(), syntax.begin(), syntax.end());
    if (documents.empty() && !hasErrors(syntax))
        diagnostics.push_back({Severity::Error, start, "",
                               fmt::format("the config is empty; it needs at least `apiVersion: {}` and `kind: {}`",
                                           configApiVersion, configKind)});
    return documents;
}

/// Whether an empty document comes before the node. The YAML reader skips those, and the scheduler does not.
bool followsEmptyDocument(TreeNode root) {
    const std::string before = fmt::format("\n{}", root.tree().source().substr(0, root.entry().span.begin));
    const std::size_t first = before.find("\n---");
    return first != std::string::npos && before.find("\n---", first + 1) != std::string::npos;
}

void checkDocumentOrder(const std::vector<Tree>& documents, TreeNode root, Diagnostics& diagnostics) {
    if (root != documents.front().root() || followsEmptyDocument(root))
        diagnostics.push_back({Severity::Error, root.location(), "",
                               "kube-scheduler reads only the first document of its file; move the config to the top"});
    else if (documents.size() > 1)
        diagnostics.push_back({Severity::Warning, documents[1].root().location(), "",
                               "kube-scheduler reads only the first document of its file, and ignores this one"});
}

/// The older format that the header names, or an empty string for v1. Nothing, with an error, for any other header.
std::optional<std::string> formatOf(const Field& root) {
    if (isPolicyFile(root.node()))
        return "Policy";
    const std::string_view version = root["apiVersion"].text();
    if (root["kind"].text() != configKind)
        root["kind"].error(fmt::format("must be {}", configKind));
    else if (version == configApiVersion)
        return "";
    else if (version.starts_with(configGroup) && isMigratedVersion(version.substr(configGroup.size())))
        return std::string(version.substr(configGroup.size() + 1));
    if (version != configApiVersion)
        root["apiVersion"].error(fmt::format("must be {}", configApiVersion));
    return std::nullopt;
}

Configuration migrateInto(const Field& root, ConfigReading& reading) {
    root["apiVersion"].notice(fmt::format(
        "this {} file is migrated to v1; `schedlab-cli config export` prints the result", reading.migratedFrom));
    Configuration configuration = reading.migratedFrom == "Policy" ? migratePolicy(root) : migrateConfiguration(root);
    reading.written = minimalConfig(configuration, migrateProcessSettings(root));
    return configuration;
}

void checkDecoded(const Configuration& configuration, const ReadOptions& options, ConfigReading& reading) {
    Diagnostics found = validatePlugins(configuration, *options.catalog);
    if (reading.wrapper == Wrapper::Aks)
        std::ranges::move(checkAksRules(configuration, reading.written, options.catalog->release()),
                          std::back_inserter(found));
    for (Diagnostic& diagnostic : found) {
        // Migration moves entries within their lists.
        const std::size_t exactUpTo =
            reading.migratedFrom.empty() ? std::string::npos : diagnostic.field.find(".enabled");
        diagnostic.location = reading.sourceMap.locate(diagnostic.field.substr(0, exactUpTo));
        reading.diagnostics.push_back(std::move(diagnostic));
    }
}

/// Decodes the config itself; `found` gets the diagnostics, placed in the tree's own text.
std::optional<Configuration> decodeBare(TreeNode node, const ReadOptions& options, ConfigReading& reading,
                                        Diagnostics& found) {
    const Field root(node, found, UnknownFields::Refuse);
    const std::optional<std::string> format = formatOf(root);
    if (!format)
        return std::nullopt;
    reportRepeatedKeys(node, true, found);
    reading.migratedFrom = *format;
    if (format->empty()) {
        checkJsonRules(node, options.purpose == Purpose::Verify ? Severity::Error : Severity::Warning, found);
        reading.written = Value(node);
        return decodeConfiguration(root, *options.catalog);
    }
    if (options.purpose != Purpose::Verify)
        return migrateInto(root, reading);
    root[*format == "Policy" ? "kind" : "apiVersion"].error(
        fmt::format("kube-scheduler {} no longer reads {} files; `schedlab-cli config export FILE --as config` "
                    "migrates this one to v1",
                    options.catalog->release().version(), *format));
    return std::nullopt;
}

/// Reads a text whose documents are not wrappers.
void readBare(const std::vector<Tree>& documents, Diagnostics found, const Placement& place, const ReadOptions& options,
              ConfigReading& reading) {
    std::optional<Configuration> configuration;
    const TreeNode root = findConfigDocument(documents);
    if (root && !hasErrors(found)) {
        if (options.purpose == Purpose::Verify)
            checkDocumentOrder(documents, root, found);
        reading.sourceMap = SourceMap(root, place);
        configuration = decodeBare(root, options, reading, found);
    }
    for (Diagnostic& diagnostic : found) {
        diagnostic.location = place(diagnostic.location);
        reading.diagnostics.push_back(std::move(diagnostic));
    }
    if (configuration && !hasErrors(found))
        checkDecoded(*configuration, options, reading);
    if (!hasErrors(reading.diagnostics))
        reading.configuration = std::move(configuration);
}

/// Only a literal block keeps its lines; in any other style, every place is that of the whole text.
Placement placementWithin(TreeNode scalar) {
    const Location start = scalar.location();
    const std::string_view written = scalar.entry().span.of(scalar.tree().source());
    if (scalar.entry().style != NodeStyle::Block || !written.starts_with('|'))
        return [start](Location) { return start; };
    const auto indentOfFirstLine = [](std::string_view text) {
        const std::size_t word = text.find_first_not_of(" \r\n");
        return static_cast<int>(word - (text.find_last_of("\r\n", word) + 1));
    };
    const std::string_view body = written.substr(std::min(written.find_first_of("\r\n"), written.size()));
    const int indent = indentOfFirstLine(body) - indentOfFirstLine(scalar.text());
    return [start, indent](Location inner) {
        return Location{start.file, start.line + inner.line, inner.column + indent};
    };
}

bool isManagedSetting(TreeNode root) {
    return isOpenShiftScheduler(root) || isEksSetting(root) || isGkeCluster(root);
}

void readManaged(TreeNode node, ConfigReading& reading) {
    const Field root(node, reading.diagnostics);
    ManagedImport imported = isOpenShiftScheduler(node) ? importOpenShift(root)
                             : isEksSetting(node)       ? importEks(root)
                                                        : importGke(root);
    reading.wrapper = Wrapper::Managed;
    reading.clusterVersion = std::move(imported.version);
    reading.written = minimalConfig(imported.configuration);
    reading.sourceMap = SourceMap(node, std::identity());
    if (!hasErrors(reading.diagnostics))
        reading.configuration = std::move(imported.configuration);
}

void readWrapped(TreeNode root, const ReadOptions& options, ConfigReading& reading) {
    reading.wrapper = isAksResource(root) ? Wrapper::Aks : Wrapper::ConfigMap;
    if (reading.wrapper == Wrapper::Aks)
        checkAksResource(Field(root, reading.diagnostics, UnknownFields::Refuse));
    if (const TreeNode text = embeddedConfig(root)) {
        reading.embeddedAt = {std::string(text.parent().key()), std::string(text.key())};
        Diagnostics found;
        const std::vector<Tree> documents = readConfigDocuments(text.text(), {root.location().file, 1, 1}, found);
        readBare(documents, std::move(found), placementWithin(text), options, reading);
    }
}

} // namespace

TreeNode embeddedConfig(TreeNode root) {
    if (const TreeNode raw = root["spec"]["rawConfig"]; isAksResource(root))
        return raw.type() == ValueType::String ? raw : TreeNode();
    if (root["kind"].text() == "ConfigMap")
        for (const TreeNode entry : root["data"])
            if (entry.type() == ValueType::String && readsLikeConfig(entry.text()))
                return entry;
    return {};
}

bool holdsConfig(TreeNode root) {
    return isBareConfig(root) || isAksResource(root) || embeddedConfig(root) || isManagedSetting(root);
}

TreeNode findConfigDocument(const std::vector<Tree>& documents) {
    for (const Tree& document : documents) {
        if (holdsConfig(document.root()))
            return document.root();
        for (const TreeNode item : document.root()["items"])
            if (holdsConfig(item))
                return item;
    }
    return documents.empty() ? TreeNode() : documents.front().root();
}

ConfigReading readConfig(std::string_view text, Location start, const ReadOptions& options) {
    ConfigReading reading;
    Diagnostics found;
    const std::vector<Tree> documents = readConfigDocuments(text, start, found);
    const TreeNode root = findConfigDocument(documents);
    if (!hasErrors(found) && !isBareConfig(root) && isManagedSetting(root))
        readManaged(root, reading);
    else if (!hasErrors(found) && holdsConfig(root) && !isBareConfig(root))
        readWrapped(root, options, reading);
    else
        readBare(documents, std::move(found), std::identity(), options, reading);
    std::ranges::stable_sort(reading.diagnostics, {}, [](const Diagnostic& entry) { return entry.location.line; });
    return reading;
}

Diagnostics problemsOn(const Configuration& configuration, const PluginCatalog& catalog) {
    Diagnostics found = readConfig(toJson(minimalConfig(configuration), 0), {}, {.catalog = &catalog}).diagnostics;
    std::erase_if(found, [](const Diagnostic& diagnostic) { return diagnostic.severity != Severity::Error; });
    for (Diagnostic& diagnostic : found)
        diagnostic.location = {};
    return found;
}

} // namespace schedlab::config
