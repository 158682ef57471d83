#pragma once

#include "views/forms/manifest_binding.h"

#include <QScrollArea>

namespace schedlab {

class FieldEditor;

/// The form of one object, or of the Scenario. It follows the document, and each entry is an edit of it.
class ObjectForm final : public QScrollArea {
    Q_OBJECT
public:
    /// No object means the Scenario.
    ObjectForm(Workspace& workspace, const std::optional<ObjectRef>& object);
    ~ObjectForm() override;

    /// Under its present name.
    const std::optional<ObjectRef>& object() const { return m_binding.object(); }
    const std::optional<std::size_t>& manifest() const { return m_binding.manifest(); }
    /// False once the object has gone, and while the text around it cannot be read.
    bool exists() const { return m_exists; }
    /// It no longer follows the document, nor changes it: for a form that is about to be deleted.
    void retire();

signals:
    void reloaded();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void keepFocusInView();
    void reload();
    void showProblems();

    Workspace& m_workspace;
    ManifestBinding m_binding;
    /// A node's attach limits are in its CSINode.
    std::optional<ManifestBinding> m_attachBinding;
    /// Shows the problems that belong to no field.
    FieldEditor* m_top;
    FieldEditor* m_fields;
    FieldEditor* m_attachFields = nullptr;
    bool m_exists = true;
    bool m_isRetired = false;
};

} // namespace schedlab
