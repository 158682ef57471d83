#include "views/widgets/save_file.h"

#include "core/document/source_file.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/workspace/job_slot.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QVBoxLayout>

#include <thread>

namespace schedlab {
namespace {

/// Closes only when it is accepted.
class WaitingDialog final : public QDialog {
public:
    WaitingDialog(QWidget& parent, const QString& text, Cancelling cancelling)
        : QDialog(&parent), m_cancelling(cancelling) {
        setObjectName("waiting");
        setWindowTitle(tr("Please Wait"));
        setMinimumWidth(theme::scaled(340));
        QLabel* label = makeLabel({});
        label->setText(text);
        auto* bar = new QProgressBar;
        bar->setRange(0, 0);
        bar->setTextVisible(false);
        bar->setAccessibleName(text);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(label);
        layout->addWidget(bar);
        if (cancelling == Cancelling::Allowed) {
            auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
            connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
            layout->addWidget(buttons);
        }
    }

    void reject() override {
        if (m_cancelling == Cancelling::Allowed)
            stop.request_stop();
    }

    std::stop_source stop;

private:
    Cancelling m_cancelling;
};

} // namespace

void askWhereToSave(QWidget* parent, const QString& stem, const QStringList& filters,
                    const std::function<void(const QString& path)>& chosen) {
    auto* dialog = new QFileDialog(parent, QObject::tr("Save As"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    const auto useEndingOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    useEndingOf(filters.first());
    dialog->selectFile(QString(stem).replace('/', '-') + '.' + dialog->defaultSuffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEndingOf);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

void saveInBackground(QWidget* parent, const QString& path, const FileContent& content,
                      const std::function<void(bool isSaved)>& done) {
    QWidget* window = parent;
    while (window->parentWidget())
        window = window->parentWidget();
    showStatus(*window, QObject::tr("Saving %1…").arg(path));
    // A slot for each file, because a later one must not displace an earlier.
    auto* job = new JobSlot(window);
    job->start([path, content](const std::stop_token&) { return writeFileAtomically(path.toStdString(), content()); },
               [=, asker = QPointer(parent)](const std::optional<std::string>& failure) {
                   job->deleteLater();
                   const auto finish = [asker, done, isSaved = !failure] {
                       if (asker && done)
                           done(isSaved);
                   };
                   showStatus(*window, failure ? QString() : QObject::tr("Saved %1").arg(path));
                   if (!failure) {
                       finish();
                       return;
                   }
                   QMessageBox* box = makeMessageBox(asker ? asker.data() : window, QMessageBox::Warning,
                                                     QObject::tr("Not Saved"), qs(*failure), QMessageBox::Ok);
                   QObject::connect(box, &QDialog::finished, window, finish, Qt::QueuedConnection);
                   box->open();
               });
}

void askAndSave(QWidget* parent, const QString& stem, const QString& filter, const FileContent& content) {
    askWhereToSave(parent, stem, {filter},
                   [parent, content](const QString& path) { saveInBackground(parent, path, content); });
}

bool waitForWork(QWidget& parent, const QString& text, Cancelling cancelling,
                 const std::function<void(const std::stop_token&)>& work) {
    WaitingDialog dialog(parent, text, cancelling);
    const std::jthread worker([&] {
        work(dialog.stop.get_token());
        QMetaObject::invokeMethod(&dialog, &QDialog::accept, Qt::QueuedConnection);
    });
    dialog.exec();
    return !dialog.stop.stop_requested();
}

} // namespace schedlab
