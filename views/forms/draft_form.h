#pragma once

#include "core/base/diagnostic.h"
#include "views/forms/form_binding.h"

#include <QScrollArea>

namespace schedlab {

/// A form on a value that may only be stored while it is valid, such as a scheduler config. An entry that is not valid
/// stays in the form, with the reason beside it, until it is mended or the stored value changes.
class DraftForm final : public QScrollArea, private FormBinding {
public:
    /// Stores the draft, after completing it if need be. If it will not do, returns why, with fields as in the draft.
    using Store = std::function<Diagnostics(const QString& title, Value& draft, const QString& typingKey)>;

    DraftForm(Workspace& workspace, FieldSpecs fields, Store store, int labelWidth);
    ~DraftForm() override;

    /// Call it whenever the stored value may have changed.
    void follow(Value stored);

private:
    void store(const QString& title, const Alteration& alter, const QString& typingKey) override;
    void showDraft(const Diagnostics& problems);

    FieldSpec m_whole;
    Store m_store;
    std::optional<Value> m_stored;
    bool m_isStoring = false;
    /// Shows the problems that belong to no field.
    FieldEditor* m_top;
    FieldEditor* m_fields;
};

} // namespace schedlab
