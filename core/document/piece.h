// A file is cut into pieces that are parsed one by one: so a List is never held as one tree, pieces are decoded in
// parallel, and an edit decodes only the piece that it touches.
#pragma once

#include "core/api/object.h"
#include "core/text/path.h"

namespace schedlab {

struct Scenario;
namespace config {
struct Configuration;
}

/// The most text that is held as one tree: a single object, or a List that cannot be split.
inline constexpr std::size_t maxPieceBytes = 256U << 20U;

/// One thing that the user wrote, and what it was decoded to.
struct Manifest {
    enum class Role {
        Object,
        /// A scheduler config.
        Config,
        /// A ConfigMap or an AKS resource with a scheduler config in it.
        WrappedConfig,
        Scenario,
        /// Kept and counted, but of a kind that the simulation does not read.
        Unused,
    };

    Role role = Role::Unused;
    /// These are known even when it has errors. `ns` is empty for a kind without namespaces.
    Symbol apiVersion;
    Symbol kind;
    Symbol ns;
    Symbol name;
    /// Set if `name` is made from this, as it has none of its own.
    Symbol generateName;
    /// `ns` is the default namespace, as it names none of its own.
    bool takesDefaultNamespace = false;
    Location location;
    Diagnostics diagnostics;

    /// The one that its role calls for, and null if it has errors.
    ObjectPtr object;
    std::shared_ptr<const config::Configuration> config;
    std::shared_ptr<const Scenario> scenario;
    /// For a config: its text and where that starts, to read it again with the plugins that a Scenario declares.
    std::shared_ptr<const std::pair<std::string, Location>> configSource;

    /// Where it is in its piece: in the text, and from the root of the tree.
    Span span;
    Path path;
};

struct Piece {
    enum class Form {
        /// With the `---` before it, and its comments.
        YamlDocument,
        /// The lines of one `- ` entry of a List.
        YamlItem,
        /// One `{...}` entry of a List in flow style.
        FlowItem,
        JsonDocument,
        JsonItem,
    };

    Form form = Form::YamlDocument;
    /// Bytes of the file.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// For the items of a typed list such as a NodeList, which may lack their own.
    Symbol itemApiVersion;
    Symbol itemKind;
    Location start;

    /// Why it cannot be parsed.
    Diagnostics problems;
    /// Several if it is a list that could not be split, as when its items share anchors.
    std::vector<Manifest> manifests;

    bool isJson() const { return form == Form::JsonDocument || form == Form::JsonItem; }
    bool isItem() const { return form != Form::YamlDocument && form != Form::JsonDocument; }
    std::string_view of(std::string_view fileText) const { return fileText.substr(begin, end - begin); }
};

} // namespace schedlab
