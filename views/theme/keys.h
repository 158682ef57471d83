#pragma once

#include <QKeySequence>

namespace schedlab {

/// A shortcut as this platform writes it, for use in a sentence.
inline QString keyText(const QKeySequence& keys) {
    return keys.toString(QKeySequence::NativeText);
}

} // namespace schedlab
