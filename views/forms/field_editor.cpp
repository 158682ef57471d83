#include "views/forms/field_editor.h"

#include "core/document/consequences.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>
#include <QWheelEvent>

#include <array>

namespace schedlab {
namespace {

class FormCombo final : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QString problemHtml(Severity severity, const QString& message) {
    return QString("<div style='color:%1'>%2 %3</div>")
        .arg(theme::severityColor(severity).name(), theme::severityMark(severity), escaped(message));
}

} // namespace

FieldEditor::FieldEditor(FormBinding& binding, const FieldSpec& spec, Path path)
    : m_binding(binding), m_spec(spec), m_path(std::move(path)), m_body(new QVBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    m_body->setSpacing(4);
    layout->addLayout(m_body);
}

void FieldEditor::load() {
    for (FieldEditor* editor : m_editors) {
        if (editor->m_spec.isShown && &editor->m_spec != &m_spec)
            editor->setVisible(editor->m_spec.isShown(m_binding.valueAt({})));
        editor->load();
    }
}

bool FieldEditor::claim(const Diagnostic& problem) {
    if (std::ranges::any_of(m_editors, [&](FieldEditor* editor) { return editor->claim(problem); }))
        return true;
    const std::string own = toString(m_path);
    const std::string_view field = problem.field;
    using enum FieldSpec::Type;
    if (m_spec.type == Section || m_spec.type == Group || m_spec.type == Variant || !field.starts_with(own) ||
        (field.size() > own.size() && field[own.size()] != '.' && field[own.size()] != '['))
        return false;
    const std::string_view rest = field.substr(own.size() + (field.substr(own.size()).starts_with('.') ? 1 : 0));
    addProblem(problem.severity, qs(rest.empty() ? problem.message : fmt::format("{}: {}", rest, problem.message)));
    return true;
}

void FieldEditor::clearProblems() {
    m_problems.clear();
    showProblems();
    for (FieldEditor* editor : m_editors)
        editor->clearProblems();
}

void FieldEditor::addProblem(Severity severity, const QString& message) {
    m_problems << problemHtml(severity, message);
    showProblems();
}

void FieldEditor::refuse(const QString& why) {
    m_refusal = why.isEmpty() ? why : problemHtml(Severity::Error, why);
    showProblems();
}

void FieldEditor::showProblems() {
    const QString html = m_refusal + m_problems.join("");
    if (!m_problemLabel && !html.isEmpty()) {
        m_problemLabel = makeLabel(pathName(" problem"), "caption", Qt::RichText);
        m_problemLabel->setMinimumWidth(1);
        layout()->addWidget(m_problemLabel);
    }
    if (m_problemLabel) {
        m_problemLabel->setText(html);
        m_problemLabel->setVisible(!html.isEmpty());
    }
}

bool FieldEditor::hasValue() const {
    return m_editors.empty() ? !value().isNull() : std::ranges::any_of(m_editors, &FieldEditor::hasValue);
}

QLineEdit* FieldEditor::firstLine() const {
    for (const FieldEditor* editor : m_editors)
        if (QLineEdit* line = editor->firstLine())
            return line;
    return nullptr;
}

void FieldEditor::addHelp(const QString& text) {
    QLabel* help = makeLabel({}, "caption");
    help->setText(text);
    help->setMinimumWidth(1);
    help->setContentsMargins(m_label ? theme::scaled(m_binding.labelWidth()) + 6 : 0, 0, 0, 4);
    setAccessibleDescription(text);
    layout()->addWidget(help);
}

void FieldEditor::fitLabel() {
    if (m_label)
        m_label->setFixedWidth(m_label->fontMetrics().horizontalAdvance(m_spec.label) + theme::scaled(6));
}

void FieldEditor::addEditor(FieldEditor* editor) {
    m_editors.push_back(editor);
    m_body->addWidget(editor);
}

void FieldEditor::dropLastEditor() {
    discardWidget(m_editors.back());
    m_editors.pop_back();
}

Path FieldEditor::pathTo(const Path& more) const {
    Path path = m_path;
    path.insert(path.end(), more.begin(), more.end());
    return path;
}

QString FieldEditor::pathName(const char* suffix) const {
    return qs(toString(m_path)) + suffix;
}

void FieldEditor::store(const Value& value, const QString& typingKey) {
    m_binding.change(
        tr("Change %1").arg(m_spec.label),
        [&](Value& root) {
            if (value.isNull())
                removeAndPrune(root, m_path);
            else
                makeValueAt(root, m_path) = value;
        },
        typingKey);
}

void FieldEditor::addLabelledRow(QWidget* control) {
    m_label = new QLabel(m_spec.label);
    m_label->setProperty("role", "caption");
    m_label->setBuddy(control);
    m_label->setWordWrap(true);
    m_label->setFixedWidth(theme::scaled(m_binding.labelWidth()));
    auto* row = new QHBoxLayout;
    row->addWidget(m_label);
    row->addWidget(control, 1);
    m_body->addLayout(row);
}

void FieldEditor::addCaption() {
    if (m_spec.label.isEmpty())
        return;
    auto* label = new QLabel(m_spec.label);
    label->setProperty("role", "caption");
    m_body->addWidget(label);
}

Value numberOrText(const QString& text) {
    const qlonglong number = text.toLongLong();
    return QString::number(number) == text ? Value(number) : Value(text.toStdString());
}

QString lineText(const Value& value) {
    return qs(value.isMap() || value.isList() ? toFlowYaml(value) : value.text());
}

QAbstractButton* makeLinkButton(const QString& text, const QString& accessibleName) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(accessibleName);
    if (text.size() == 1)
        button->setToolTip(accessibleName);
    button->setProperty("role", "link");
    return button;
}

QComboBox* makeFormCombo(const QString& accessibleName) {
    auto* combo = new FormCombo;
    combo->setAccessibleName(accessibleName);
    combo->setFocusPolicy(Qt::StrongFocus);
    combo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return combo;
}

void discardWidget(QWidget* widget) {
    // The focus would otherwise jump to the next field, and the form would scroll there.
    if (QWidget* focus = widget->window()->focusWidget(); widget->isAncestorOf(focus))
        widget->parentWidget()->setFocus();
    widget->hide();
    widget->setParent(nullptr);
    widget->deleteLater();
}

} // namespace schedlab
