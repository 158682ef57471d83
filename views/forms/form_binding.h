#pragma once

#include "core/api/object.h"
#include "views/forms/field_spec.h"

namespace schedlab {

class Edit;
class Workspace;
struct Inputs;

/// Joins the editors of a form to one manifest, which is made on the first change if it does not exist.
class FormBinding {
public:
    /// No object means the Scenario.
    FormBinding(Workspace& workspace, std::optional<ObjectRef> object);

    const std::optional<ObjectRef>& object() const { return m_object; }
    /// Reads the manifest again, following it through a change of name. False if there is none.
    bool reload();
    void rebind(const ObjectRef& object) { m_object = object; }
    /// Null if the path leads nowhere.
    const Value& valueAt(const Path& path) const;
    /// In the document; none while the object is only in the base, or nowhere.
    const std::optional<std::size_t>& manifest() const { return m_manifest; }
    Diagnostics problems() const;

    /// Changes with the same `typingKey` replace each other.
    void change(const QString& title, const std::function<void(Value&)>& change, const QString& typingKey = {});
    /// `key` is `name` or `namespace`. Returns why not, if the text will not do.
    QString rename(const std::string& key, const QString& text);
    /// While set, changes are ignored: an editor that goes away loses the focus, and would take that for an entry.
    void setFrozen(bool frozen) { m_isFrozen = frozen; }

    /// The cluster's own words for the field at this path, or for the value under `key`.
    QStringList completions(Hint hint, const Path& path, const std::string& key = {}) const;
    /// A new item for the list at `path`, with names that fit this cluster in place of the examples.
    Value freshValue(const FieldSpec& spec, const Path& path) const;

private:
    /// The last that were good.
    const Inputs& inputs() const;
    void applyChange(Edit& edit, const std::function<void(Value&)>& change) const;
    void fillIn(Value& fresh, const FieldSpecs& specs) const;

    Workspace& m_workspace;
    std::optional<ObjectRef> m_object;
    std::optional<std::size_t> m_manifest;
    std::size_t m_manifestCount = 0;
    Value m_value;
    bool m_isFrozen = false;
};

} // namespace schedlab
