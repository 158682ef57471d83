#pragma once

#include <QIcon>

namespace schedlab {

/// One of resources/icons, without its ending. It takes the colour of the theme's text each time that it is drawn.
QIcon themedIcon(const QString& name);

} // namespace schedlab
