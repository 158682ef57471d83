#include "views/profiles/export_dialog.h"

#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/widgets/save_file.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include <fmt/ranges.h>

namespace schedlab {

ExportDialog::ExportDialog(config::Configuration configuration, Value written, const Release& release, QWidget* parent)
    : QDialog(parent),
      m_configuration(std::move(configuration)),
      m_written(std::move(written)),
      m_form(new QFormLayout),
      m_format(new QComboBox),
      m_release(new QComboBox),
      m_name(new QLineEdit),
      m_namespace(new QLineEdit(qs(config::ExportOptions{}.ns))),
      m_image(new QLineEdit),
      m_preview(new QPlainTextEdit),
      m_notes(makeLabel({}, "banner")),
      m_workloadLines(makeLabel({})) {
    setWindowTitle(tr("Export the Scheduler Config"));
    setAttribute(Qt::WA_DeleteOnClose);
    makeControls(release);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    m_save = buttons->addButton(tr("&Save\u2026"), QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_notes);
    layout->addWidget(m_preview, 1);
    layout->addWidget(m_workloadLines);
    layout->addWidget(buttons);
    m_save->setDefault(true);
    resize(QSize(theme::scaled(720), theme::scaled(600)).boundedTo(parent->size()));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::save);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(qs(m_export.text));
        m_copy->setText(tr("Copied"));
    });
    for (QComboBox* choice : {m_format, m_release})
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    for (QLineEdit* line : {m_name, m_namespace, m_image})
        connect(line, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    refresh();
}

void ExportDialog::makeControls(const Release& release) {
    m_format->addItems({tr("Config file, for kube-scheduler --config"), tr("AKS resource"), tr("ConfigMap"),
                        tr("Second scheduler, as a Pod"), tr("Second scheduler, as a Deployment"),
                        tr("EKS setting, as a command"), tr("EKS setting, for CloudFormation"),
                        tr("OpenShift profile, as a command"), tr("GKE autoscaling profile, as a command")});
    for (Release& offered : m_releases) {
        const bool isInForce = offered.minorVersion() == release.minorVersion();
        if (isInForce)
            offered = release;
        m_release->addItem(qs(offered.title()));
        if (isInForce)
            m_release->setCurrentIndex(m_release->count() - 1);
    }
    m_release->setAccessibleName(tr("Release of the cluster"));
    m_format->setAccessibleName(tr("Format"));
    m_image->setPlaceholderText(tr("the official one of the release"));
    m_form->addRow(tr("&Format"), m_format);
    m_form->addRow(tr("&Kubernetes"), m_release);
    m_form->addRow(tr("&Name"), m_name);
    m_form->addRow(tr("N&amespace"), m_namespace);
    m_form->addRow(tr("&Image"), m_image);
    m_preview->setAccessibleName(tr("Exported YAML"));
    m_preview->setReadOnly(true);
    m_preview->setFont(theme::monospaceFont(0.92));
    m_preview->setPlaceholderText(tr("This config cannot be exported in this way."));
    for (QLabel* label : {m_notes, m_workloadLines})
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
}

void ExportDialog::refresh() {
    const auto format = static_cast<config::ExportFormat>(m_format->currentIndex());
    const bool namesCluster = format == config::ExportFormat::Eks || format == config::ExportFormat::Gke;
    m_form->setRowVisible(m_name, namesCluster || config::makesObjects(format));
    m_name->setPlaceholderText(namesCluster ? tr("that of the cluster") : tr("after the first profile"));
    m_form->setRowVisible(m_namespace, config::makesObjects(format));
    m_form->setRowVisible(m_image, config::isSecondScheduler(format));
    m_preview->setLineWrapMode(config::isCommand(format) ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
    const auto textOf = [](const QLineEdit* line) { return line->text().trimmed().toStdString(); };
    m_export = config::exportConfig(m_configuration, m_written,
                                    {format, textOf(m_name), textOf(m_namespace), textOf(m_image),
                                     m_releases[static_cast<std::size_t>(m_release->currentIndex())]});

    QStringList notes;
    for (const Diagnostic& diagnostic : m_export.diagnostics)
        notes << qs(toString(diagnostic));
    m_notes->setText(notes.join('\n'));
    m_notes->setVisible(!notes.isEmpty());
    m_preview->setPlainText(qs(m_export.text));
    m_workloadLines->setText(tr("A pod picks a profile by this line of its spec:  %1")
                                 .arg(qs(fmt::to_string(fmt::join(m_export.workloadLines, "  or  ")))));
    m_workloadLines->setVisible(!m_export.workloadLines.empty());
    m_copy->setText(tr("&Copy"));
    m_copy->setEnabled(!m_export.text.empty());
    m_save->setEnabled(!m_export.text.empty());
}

void ExportDialog::save() {
    const QString stem = "scheduler-" + qs(config::exportFormatNames[m_format->currentIndex()]);
    const bool isCommand = config::isCommand(static_cast<config::ExportFormat>(m_format->currentIndex()));
    askWhereToSave(this, stem, {isCommand ? tr("Shell script (*.sh)") : tr("YAML (*.yaml)")},
                   [this](const QString& path) {
                       saveInBackground(
                           this, path, [text = m_export.text] { return text; },
                           [this](bool isSaved) {
                               if (isSaved)
                                   accept();
                           });
                   });
}

} // namespace schedlab
