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
    /// `written` is as for config::exportConfig(). Deletes itself when it closes.
    ExportDialog(config::Configuration configuration, Value written, QWidget* parent);

private:
    void makeControls();
    void refresh();
    void save();

    config::Configuration m_configuration;
    Value m_written;
    config::Export m_export;
    QFormLayout* m_form;
    QComboBox* m_format;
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
