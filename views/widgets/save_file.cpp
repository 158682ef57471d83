#include "views/widgets/save_file.h"

#include "core/document/source_file.h"
#include "views/theme/text.h"

#include <QFileDialog>
#include <QMessageBox>

namespace schedlab {

void askWhereToSave(QWidget* parent, const QString& suggestedName, const QStringList& filters,
                    const std::function<void(const QString& path)>& chosen) {
    auto* dialog = new QFileDialog(parent, QObject::tr("Save As"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    const auto useEndingOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    useEndingOf(filters.first());
    dialog->selectFile(QString(suggestedName).replace('/', '-') + '.' + dialog->defaultSuffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEndingOf);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

bool saveOrComplain(QWidget* parent, const QString& path, std::string_view content) {
    const auto failure = writeFileAtomically(path.toStdString(), content);
    if (failure) {
        auto* box =
            new QMessageBox(QMessageBox::Warning, QObject::tr("Not Saved"),
                            QObject::tr("%1 was not saved: %2").arg(path, qs(*failure)), QMessageBox::Ok, parent);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    }
    return !failure;
}

} // namespace schedlab
