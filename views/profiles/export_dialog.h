#pragma once

#include "core/config/config_export.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace schedlab {

/// Shows a config in the format that a cluster takes, to copy or to save.
class ExportDialog final : public QDialog {
    Q_OBJECT
public:
    /// `written` is as for config::exportConfig(), and `release` is the one offered first. Deletes itself when it
    /// closes.
    ExportDialog(config::Configuration configuration, Value written, const Release& release, QWidget* parent);

private:
    void makeControls(const Release& release);
    void refresh();
    void save();

    config::Configuration m_configuration;
    Value m_written;
    config::Export m_export;
    QFormLayout* m_form;
    /// The choices of m_release.
    std::vector<Release> m_releases = Release::all();
    QComboBox* m_format;
    QComboBox* m_release;
    QLineEdit* m_name;
    QLineEdit* m_namespace;
    QLineEdit* m_image;
    QPlainTextEdit* m_preview;
    QLabel* m_notes;
    QLabel* m_workloadLines;
    QPushButton* m_copy = nullptr;
    QPushButton* m_save = nullptr;
};

} // namespace schedlab
