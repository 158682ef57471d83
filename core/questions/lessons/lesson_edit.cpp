#include "core/questions/lessons/lesson_edit.h"

#include "core/document/edits.h"

namespace schedlab {

std::optional<Splice> spliceFor(const LessonEdit& edit, const Document& document) {
    for (std::size_t index = 0; index < document.manifestCount(); ++index)
        if (const Manifest& manifest = document.manifest(index);
            manifest.kind == edit.kind && (edit.name.empty() || manifest.name == edit.name))
            return edit.value.isNull() ? removeValue(document, index, edit.path)
                                       : setValue(document, index, edit.path, edit.value);
    return std::nullopt;
}

} // namespace schedlab
