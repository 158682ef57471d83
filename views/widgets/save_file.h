#pragma once

#include <QStringList>

#include <functional>
#include <string_view>

class QWidget;

namespace schedlab {

/// Asks for a file's name, and calls `chosen` later unless the user cancels. Each filter reads like
/// "CSV table (*.csv)", and a name typed without an ending gets that of the filter.
void askWhereToSave(QWidget* parent, const QString& suggestedName, const QStringList& filters,
                    const std::function<void(const QString& path)>& chosen);

/// Writes in one step; a failure leaves any old file whole, and the user is told why.
bool saveOrComplain(QWidget* parent, const QString& path, std::string_view content);

} // namespace schedlab
