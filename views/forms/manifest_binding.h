#pragma once

#include "core/api/object.h"
#include "views/forms/form_binding.h"

namespace schedlab {

class Edit;

/// Joins a form to one manifest of the document, which is made on the first change if it does not exist.
class ManifestBinding final : public FormBinding {
public:
    /// No object means the Scenario.
    ManifestBinding(Workspace& workspace, std::optional<ObjectRef> object);

    const std::optional<ObjectRef>& object() const { return m_object; }
    /// Reads the manifest again, following it through a change of name. False if there is none.
    bool reload();
    void rebind(const ObjectRef& object) { m_object = object; }
    /// In the document; none while the object is only in the base, or nowhere.
    const std::optional<std::size_t>& manifest() const { return m_manifest; }
    Diagnostics problems() const;
    QString rename(const std::string& key, const QString& text) override;

private:
    void store(const QString& title, const Alteration& alter, const QString& typingKey) override;
    Value podLabels() const override;
    void applyChange(Edit& edit, const Alteration& change) const;

    std::optional<ObjectRef> m_object;
    std::optional<std::size_t> m_manifest;
    std::size_t m_manifestCount = 0;
};

} // namespace schedlab
