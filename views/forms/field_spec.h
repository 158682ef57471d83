// Forms are data: a kind's form is a list of these, and field_editor.h makes the widgets.
#pragma once

#include "core/text/path.h"

#include <QStringList>

#include <functional>

namespace schedlab {

class FieldEditor;
class FormBinding;

/// Where the completions for a field come from.
enum class Hint {
    None,
    NodeLabelKeys,
    PodLabelKeys,
    TaintKeys,
    /// These three go by the key beside the field.
    NodeLabelValues,
    PodLabelValues,
    TaintValues,
    Resources,
    Images,
    Zones,
    Schedulers,
    Drivers,
    Gates,
    Namespaces,
    Nodes,
    PriorityClasses,
    StorageClasses,
    Volumes,
    Claims,
    DeviceClaims,
    DeviceClaimTemplates,
    /// Goes by the `kind` beside the field.
    Objects,
};

struct FieldSpec {
    enum class Type {
        Text,
        /// A count, a quantity or a percentage: a whole number where it is one, and otherwise text.
        Number,
        /// A list of strings, typed with commas.
        Words,
        /// Any value, as one line of YAML.
        Flow,
        /// The object's name or namespace, which changes only once it is complete.
        Identity,
        /// Writes `fresh` when checked.
        Flag,
        /// One of `choices`, or nothing.
        Choice,
        /// A list of some of `choices`.
        Checks,
        /// A map of text, without the keys in `choices`.
        Entries,
        /// The same with Number values.
        Amounts,
        /// Items that each have the `children`. A new one is `fresh`, named for the first unused of any `choices`.
        List,
        /// The `children` under a heading that folds.
        Section,
        /// The `children`, with nothing around them.
        Group,
        /// The one of the `children` whose key is written. Choosing another writes its `fresh`.
        Variant,
        /// Made by `makeEditor`.
        Custom,
    };

    Type type = Type::Text;
    QString label;
    /// From the value of the field that holds this one.
    Path path;
    /// What an empty field means, or "such as" an example. For a list or a map, the name of one item.
    QString placeholder;
    Hint hint = Hint::None;
    Hint valueHint = Hint::None;
    QStringList choices;
    Value fresh;
    std::vector<FieldSpec> children;
    /// An empty text is written as such, where otherwise its key would go. A Section starts unfolded.
    bool isEssential = false;

    /// A line under the field on what it does.
    QString help;
    /// The fields of each item of a List stand side by side.
    bool isCompact = false;
    /// Given the form's whole value; the field is hidden while this is false.
    std::function<bool(const Value& root)> isShown;
    std::function<FieldEditor*(FormBinding&, const FieldSpec&, Path)> makeEditor;

    FieldSpec essential() &&;
    FieldSpec compact() &&;
    FieldSpec explained(const char* text) &&;
    /// It is shown only while the text at `where`, from the form's root, is `wanted`.
    FieldSpec shownWhile(Path where, std::string wanted) &&;
    /// `yaml` becomes `fresh`.
    FieldSpec startingAs(std::string_view yaml) &&;
};
using FieldSpecs = std::vector<FieldSpec>;

/// The value that this YAML spells; nothing if it has errors.
std::optional<Value> parseValue(std::string_view yaml);

namespace fields {

FieldSpec text(const char* label, Path path, const char* placeholder = "", Hint hint = Hint::None);
FieldSpec number(const char* label, Path path, const char* placeholder = "");
FieldSpec words(const char* label, Path path, const char* placeholder = "", Hint hint = Hint::None);
FieldSpec flow(const char* label, Path path);
FieldSpec flag(const char* label, Path path, Value whenChecked = true);
/// `unset` says what no choice means; without it, a choice is required.
FieldSpec choice(const char* label, Path path, QStringList choices, const char* unset = "");
FieldSpec checks(const char* label, Path path, QStringList choices);
FieldSpec labels(const char* label, Path path, Hint keys, Hint values);
FieldSpec amounts(const char* label, Path path, QStringList except = {});
FieldSpec list(const char* label, Path path, const char* item, std::string_view freshYaml, FieldSpecs children);
FieldSpec section(const char* label, FieldSpecs children);
FieldSpec group(const char* label, Path path, FieldSpecs children);
FieldSpec variant(const char* label, FieldSpecs alternatives);

} // namespace fields
} // namespace schedlab
