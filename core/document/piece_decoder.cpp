#include "core/document/piece_decoder.h"

#include "core/api/decode/decoders.h"
#include "core/api/names.h"
#include "core/base/parallel.h"
#include "core/config/config_reader.h"
#include "core/document/other_kinds.h"
#include "core/document/simulator_export.h"
#include "core/document/splitter.h"
#include "core/plugins/registry.h"
#include "core/simulation/scenario_decoder.h"
#include "core/text/invisible.h"
#include "core/text/pasted_text.h"
#include "core/text/yaml_reader.h"

namespace schedlab {
namespace {

/// Finds the manifests in the tree of one piece.
class ManifestFinder {
public:
    ManifestFinder(Piece& piece, bool skipStrangers) : m_piece(piece), m_skipStrangers(skipStrangers) {}

    void find(TreeNode root) {
        if (m_piece.form == Piece::Form::YamlItem)
            visitItems(root, m_piece.itemApiVersion.str(), m_piece.itemKind.str());
        else
            visit(root, m_piece.itemApiVersion.str(), m_piece.itemKind.str());
    }

private:
    /// `apiVersion` and `kind` stand in for those that the node lacks.
    void visit(TreeNode node, std::string_view apiVersion, std::string_view kind) {
        if (node.isNull())
            return;
        if (const auto list = ListHeader::of(node)) {
            Field(node, m_piece.problems).allow({"apiVersion", "kind", "metadata", "items"})["items"].items();
            visitItems(node["items"], list->itemApiVersion.str(), list->itemKind.str());
        } else if (kind.empty() && isSimulatorExport(node)) {
            visitSimulatorExport(node);
            decodeSimulatorConfig(node);
            std::ranges::sort(m_piece.manifests, {}, [](const Manifest& manifest) { return manifest.span.begin; });
        } else if (node.isList() && node.at(0)["kind"] && node.at(0)["apiVersion"]) {
            visitItems(node, {}, {});
        } else {
            const std::string_view ownApiVersion = node["apiVersion"].text();
            const std::string_view ownKind = node["kind"].text();
            decodeManifest(node, ownApiVersion.empty() ? apiVersion : ownApiVersion, ownKind.empty() ? kind : ownKind);
        }
    }

    void visitItems(TreeNode items, std::string_view apiVersion, std::string_view kind) {
        if (!items.isList())
            return;
        const Path outside = m_path;
        if (items.parent().isMap())
            m_path.emplace_back(std::string(items.key()));
        m_path.emplace_back(0);
        for (const TreeNode item : items) {
            visit(item, apiVersion, kind);
            ++std::get<int>(m_path.back());
        }
        m_path = outside;
    }

    void visitSimulatorExport(TreeNode root) {
        for (const auto& [key, kind] : simulatorLists) {
            if (!Field(root, m_piece.problems)[key].items().empty())
                visitItems(root[key], kindInfo(kind).apiVersion(), toString(kind));
        }
    }

    void decodeSimulatorConfig(TreeNode root) {
        const TreeNode node = root[simulatorConfigKey];
        if (!node.isMap())
            return;
        Manifest& manifest = addManifest(node);
        manifest.path.emplace_back(std::string(simulatorConfigKey));
        manifest.kind = Symbol("KubeSchedulerConfiguration");
        const Value cleaned = cleanSimulatorConfig(Field(root, manifest.diagnostics)[simulatorConfigKey]);
        decodeConfig(manifest, toJson(cleaned), manifest.location);
        for (Diagnostic& diagnostic : manifest.diagnostics)
            diagnostic.location = manifest.location;
    }

    Manifest& addManifest(TreeNode node) {
        Manifest& manifest = m_piece.manifests.emplace_back();
        manifest.span = node.entry().span;
        manifest.path = m_path;
        manifest.location = node.location();
        return manifest;
    }

    void decodeManifest(TreeNode node, std::string_view apiVersion, std::string_view kind) {
        const Decoder* decoder = findDecoder(apiVersion, kind);
        const bool isConfig = !decoder && config::holdsConfig(node);
        const TreeNode metadata = node["metadata"];
        if (!isConfig && kind.empty() && !metadata) {
            reportStranger(node);
            return;
        }
        Manifest& manifest = addManifest(node);
        manifest.apiVersion = Symbol(apiVersion);
        manifest.kind = Symbol(kind);
        manifest.ns = Symbol(metadata["namespace"].text());
        manifest.name = Symbol(metadata["name"].text());
        if (isConfig) {
            decodeConfigNode(manifest, node);
            return;
        }
        const Field object(node, manifest.diagnostics);
        const bool isScenario = apiVersion == scenarioApiVersion && kind == scenarioKind;
        // Such a key upsets the fields around it, so their errors would only mislead.
        reportInvisibleKeys(node, decoder || isScenario, manifest.diagnostics);
        if (!manifest.diagnostics.empty())
            return;
        reportRepeatedKeys(node, false, manifest.diagnostics);
        if (decoder) {
            decodeModelled(manifest, object, *decoder);
        } else if (isScenario) {
            manifest.role = Manifest::Role::Scenario;
            auto scenario = std::make_shared<const Scenario>(decodeScenario(object));
            manifest.scenario = hasErrors(manifest.diagnostics) ? nullptr : std::move(scenario);
        } else if (apiVersion.empty() || kind.empty()) {
            reportMissingType(object, kind);
        } else {
            adviseOnOtherKind(object, apiVersion, kind);
        }
        if (manifest.diagnostics.size() > 1)
            std::ranges::stable_sort(manifest.diagnostics, {}, [](const Diagnostic& diagnostic) {
                return std::pair(diagnostic.location.line, diagnostic.location.column);
            });
    }

    static void decodeModelled(Manifest& manifest, const Field& object, const Decoder& decoder) {
        manifest.role = Manifest::Role::Object;
        manifest.takesDefaultNamespace = isNamespaced(decoder.kind) && manifest.ns.empty();
        if (!isNamespaced(decoder.kind))
            manifest.ns = {};
        else if (manifest.ns.empty())
            manifest.ns = names::defaultNamespace;
        if (manifest.name.empty())
            manifest.generateName = Symbol(object.node()["metadata"]["generateName"].text());
        manifest.object = decodeObject(object, decoder);
    }

    void reportStranger(TreeNode node) {
        const Field root(node, m_piece.problems);
        reportInvisibleKeys(node, false, m_piece.problems);
        if (hasErrors(m_piece.problems))
            return;
        if (m_skipStrangers && !m_piece.isItem())
            root.warning("this is not a Kubernetes manifest, and is skipped");
        else if (const auto advice = m_piece.isItem() ? std::nullopt : recogniseText(node.tree().source()))
            m_piece.problems.push_back({Severity::Error, node.tree().locate(advice->offset), {}, advice->message});
        else if (node.isMap())
            root.error("this is not a Kubernetes manifest: it needs apiVersion, kind and metadata");
        else
            root.error("this is not a Kubernetes manifest, which is a map with apiVersion, kind and metadata; for "
                       "the output of `kubectl get`, add `-o yaml`");
    }

    static void reportMissingType(const Field& object, std::string_view kind) {
        const std::optional<Kind> named = kindNamed(kind);
        if (kind.empty())
            object["kind"].error("is required, such as `kind: Pod`");
        else
            object["apiVersion"].error(
                named ? fmt::format("is required; write `apiVersion: {}`", kindInfo(*named).apiVersion())
                      : "is required");
    }

    static void decodeConfigNode(Manifest& manifest, TreeNode node) {
        if (!node.parent()) {
            decodeConfig(manifest, node.tree().source(), node.tree().locate(0));
            return;
        }
        // The first line of an item in block style must stay as far in as its others.
        Location start = manifest.location;
        std::string text(node.entry().style == NodeStyle::Block ? std::exchange(start.column, 1) - 1 : 0, ' ');
        decodeConfig(manifest, text.append(manifest.span.of(node.tree().source())).append("\n"), start);
    }

    static void decodeConfig(Manifest& manifest, std::string_view text, Location start) {
        static const config::PluginCatalog catalog = pluginCatalog();
        config::ConfigReading reading = config::readConfig(text, start, {.catalog = &catalog});
        manifest.configSource = std::make_shared<std::pair<std::string, Location>>(text, start);
        const bool isWrapped = reading.wrapper != config::Wrapper::None;
        manifest.role = isWrapped ? Manifest::Role::WrappedConfig : Manifest::Role::Config;
        std::ranges::move(reading.diagnostics, std::back_inserter(manifest.diagnostics));
        if (reading.configuration)
            manifest.config = std::make_shared<const config::Configuration>(std::move(*reading.configuration));
    }

    Piece& m_piece;
    bool m_skipStrangers;
    Path m_path;
};

void decodePiece(Piece& piece, std::string_view fileText, bool skipStrangers) {
    if (!piece.problems.empty())
        return;
    if (const auto tree = parsePiece(piece, piece.of(fileText), piece.problems, ManagedFields::Skip))
        ManifestFinder(piece, skipStrangers).find(tree->root());
}

} // namespace

std::optional<Tree> parsePiece(const Piece& piece, std::string_view text, Diagnostics& diagnostics,
                               ManagedFields managedFields) {
    if (text.size() > maxPieceBytes) {
        diagnostics.push_back({Severity::Error,
                               piece.start,
                               {},
                               fmt::format("this document is larger than the limit of {} MiB; only a List without "
                                           "YAML aliases may be larger",
                                           maxPieceBytes >> 20U)});
        return std::nullopt;
    }
    if (piece.isJson())
        return readJson(text, piece.start, diagnostics, managedFields);
    const std::size_t known = diagnostics.size();
    std::vector<Tree> trees = readYaml(text, piece.start, diagnostics, {RepeatedKeys::Defer});
    if (trees.size() > 1)
        diagnostics.push_back({Severity::Error,
                               trees[1].root().location(),
                               {},
                               "a document starts here after an unusual line break; end the line above with LF"});
    if (trees.empty() || diagnostics.size() > known)
        return std::nullopt;
    return std::move(trees.front());
}

void decodePieces(std::span<Piece> pieces, std::string_view fileText, const DecodeOptions& options) {
    constexpr std::size_t worthThreads = 64;
    constexpr std::size_t piecesPerReport = 2048;
    while (!pieces.empty() && !options.stop.stop_requested()) {
        const std::span<Piece> batch = pieces.first(std::min(piecesPerReport, pieces.size()));
        pieces = pieces.subspan(batch.size());
        forEachInParallel(batch.size(), worthThreads,
                          [&](std::size_t index) { decodePiece(batch[index], fileText, options.skipStrangers); });
        if (options.progress)
            options.progress(batch.back().end);
    }
}

} // namespace schedlab
