#pragma once

#include <QStringList>

#include <functional>
#include <stop_token>
#include <string>

class QWidget;

namespace schedlab {

/// Asks for a file's name, and calls `chosen` later unless the user cancels. Each filter reads like
/// "CSV table (*.csv)". `stem` is the suggested name, and it or a name typed without an ending gets the filter's.
void askWhereToSave(QWidget* parent, const QString& stem, const QStringList& filters,
                    const std::function<void(const QString& path)>& chosen);

/// Runs on a worker, and so must capture values only.
using FileContent = std::function<std::string()>;

/// Writes in one step, on a worker; a failure leaves any old file whole. The user is told how it went, and then
/// `done` is called, unless `parent` has gone.
void saveInBackground(QWidget* parent, const QString& path, const FileContent& content,
                      const std::function<void(bool isSaved)>& done = {});

/// The two above, one after the other.
void askAndSave(QWidget* parent, const QString& stem, const QString& filter, const FileContent& content);

enum class Cancelling { Allowed, Refused };

/// Runs the work on a worker and returns when it has ended: false if it was cancelled. Meanwhile the window goes
/// on drawing under a dialog that says `text`, and takes no input, so the work may read the document.
bool waitForWork(QWidget& parent, const QString& text, Cancelling cancelling,
                 const std::function<void(const std::stop_token&)>& work);

} // namespace schedlab
