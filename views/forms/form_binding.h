#pragma once

#include "views/forms/field_spec.h"

namespace schedlab {

class Workspace;
struct Inputs;

/// Joins the editors of a form to the value that they show and change.
class FormBinding {
public:
    using Alteration = std::function<void(Value& root)>;

    /// `labelWidth` is at the normal text size.
    FormBinding(Workspace& workspace, int labelWidth) : m_workspace(workspace), m_labelWidth(labelWidth) {}
    virtual ~FormBinding() = default;

    /// Null if the path leads nowhere.
    const Value& valueAt(const Path& path) const;
    /// Changes with the same `typingKey` replace each other.
    void change(const QString& title, const Alteration& alter, const QString& typingKey = {});
    /// For an Identity field, whose `key` is `name` or `namespace`. Returns why not, if the text will not do.
    virtual QString rename(const std::string& /*key*/, const QString& /*text*/) { return {}; }
    /// While set, changes are ignored: an editor that goes away loses the focus, and would take that for an entry.
    void setFrozen(bool frozen) { m_isFrozen = frozen; }
    int labelWidth() const { return m_labelWidth; }

    /// The cluster's own words for the field at this path, or for the value under `key`.
    QStringList completions(Hint hint, const Path& path, const std::string& key = {}) const;
    /// A new item for the list at `path`, with names that fit this cluster in place of the examples.
    Value freshValue(const FieldSpec& spec, const Path& path) const;

protected:
    virtual void store(const QString& title, const Alteration& alter, const QString& typingKey) = 0;
    /// The labels of the pods that the form is about, if it is about any.
    virtual Value podLabels() const { return {}; }
    /// The last that were good.
    const Inputs& inputs() const;

    Workspace& m_workspace;
    Value m_value;
    bool m_isFrozen = false;

private:
    void fillIn(Value& fresh, const FieldSpecs& specs) const;

    int m_labelWidth;
};

} // namespace schedlab
