#include "views/profiles/config_form.h"

#include "core/text/go_duration.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QWheelEvent>

#include <fmt/ranges.h>

namespace schedlab {
namespace {

/// Lets the wheel scroll the form, where it would change whatever number passes under the pointer.
template <typename Control>
class WheelSafe final : public Control {
public:
    WheelSafe() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus())
            Control::wheelEvent(event);
        else
            event->ignore();
    }
};

} // namespace

ConfigForm::ConfigForm(ConfigSession& session) : m_session(session), m_layout(new QFormLayout) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addLayout(m_layout);
    column->addStretch(1);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setVerticalSpacing(10);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    page->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    connect(&session, &ConfigSession::changed, this, &ConfigForm::refresh);
}

void ConfigForm::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    Draft current = draft();
    for (const auto& refresher : m_refreshers)
        refresher(current);
    widget()->setEnabled(m_session.isValid());
}

void ConfigForm::onRefresh(std::function<void(Draft&)> refresh) {
    m_refreshers.push_back(std::move(refresh));
}

void ConfigForm::change(const QString& key, const std::function<void(Draft&)>& edit) {
    if (m_isRefreshing)
        return;
    Draft changed = draft();
    edit(changed);
    if (changed.configuration == m_session.configuration())
        refresh();
    else
        m_session.edit(tr("Set %1").arg(key), changed.configuration);
}

void ConfigForm::showWhile(QWidget* control, std::function<bool(Draft&)> condition) {
    onRefresh([this, control, condition = std::move(condition)](Draft& draft) {
        m_layout->setRowVisible(control->parentWidget(), condition(draft));
    });
}

void ConfigForm::addHeading(const QString& text) {
    auto* heading = new QLabel(text);
    heading->setProperty("role", "heading");
    m_layout->addRow(heading);
}

QWidget* ConfigForm::addControl(const QString& key, const QString& help, QWidget* control) {
    control->setAccessibleName(key);
    control->setAccessibleDescription(help);
    auto* field = new QWidget;
    auto* column = new QVBoxLayout(field);
    column->setContentsMargins({});
    column->setSpacing(2);
    const bool isCompact = qobject_cast<QAbstractSpinBox*>(control) || qobject_cast<QComboBox*>(control);
    column->addWidget(control, 0, isCompact ? Qt::AlignLeft : Qt::Alignment());
    if (!help.isEmpty()) {
        auto* caption = new QLabel(help);
        caption->setProperty("role", "caption");
        caption->setWordWrap(true);
        column->addWidget(caption);
    }
    auto* label = new QLabel(key);
    label->setBuddy(control);
    if (qobject_cast<RecordTable*>(control)) {
        column->insertWidget(0, label);
        m_layout->addRow(field);
    } else {
        m_layout->addRow(label, field);
    }
    return control;
}

QWidget* ConfigForm::addNumber(const QString& key, const QString& help, const NumberRange& range,
                               const Binding<std::int64_t>& binding) {
    auto* box = new WheelSafe<QSpinBox>;
    box->setRange(range.min, range.max);
    box->setSuffix(range.suffix);
    box->setSpecialValueText(range.special);
    box->setKeyboardTracking(false);
    theme::onChange(box, [box] { box->setMinimumWidth(theme::scaled(130)); });
    onRefresh([=](Draft& draft) {
        box->setValue(static_cast<int>(std::clamp<std::int64_t>(binding.get(draft), range.min, range.max)));
    });
    connect(box, &QSpinBox::valueChanged, this,
            [=, this](int value) { change(key, [&](Draft& draft) { binding.set(draft, value); }); });
    return addControl(key, help, box);
}

QWidget* ConfigForm::addSwitch(const QString& key, const QString& help, const Binding<bool>& binding) {
    auto* box = new QCheckBox;
    onRefresh([=](Draft& draft) { box->setChecked(binding.get(draft)); });
    connect(box, &QCheckBox::toggled, this,
            [=, this](bool on) { change(key, [&](Draft& draft) { binding.set(draft, on); }); });
    return addControl(key, help, box);
}

QWidget* ConfigForm::addChoice(const QString& key, const QString& help, const QStringList& choices,
                               const Binding<int>& binding) {
    auto* box = new WheelSafe<QComboBox>;
    box->addItems(choices);
    onRefresh([=](Draft& draft) { box->setCurrentIndex(binding.get(draft)); });
    connect(box, &QComboBox::currentIndexChanged, this,
            [=, this](int index) { change(key, [&](Draft& draft) { binding.set(draft, index); }); });
    return addControl(key, help, box);
}

QWidget* ConfigForm::addText(const QString& key, const QString& help, const Binding<std::string>& binding) {
    auto* line = new QLineEdit;
    onRefresh([=](Draft& draft) {
        // A run that ends in the background must not wipe what is being typed.
        if (!line->isModified())
            line->setText(qs(binding.get(draft)));
    });
    connect(line, &QLineEdit::editingFinished, this, [=, this] {
        if (!line->isModified())
            return;
        line->setModified(false);
        change(key, [&](Draft& draft) { binding.set(draft, line->text().trimmed().toStdString()); });
    });
    return addControl(key, help, line);
}

QWidget* ConfigForm::addNames(const QString& key, const QString& help, const Binding<std::vector<Symbol>>& binding) {
    return addText(key, help,
                   {[=](Draft& draft) { return joinNames(binding.get(draft)).toStdString(); },
                    [=](Draft& draft, const std::string& text) { binding.set(draft, splitNames(qs(text))); }});
}

QWidget* ConfigForm::addDuration(const QString& key, const QString& help,
                                 const Binding<std::chrono::nanoseconds>& binding) {
    return addText(key, help,
                   {[=](Draft& draft) { return config::formatGoDuration(binding.get(draft)); },
                    [=, this](Draft& draft, const std::string& text) {
                        if (const auto duration = config::parseGoDuration(text))
                            binding.set(draft, *duration);
                        else
                            emit m_session.refused(tr("%1 needs a number with a unit, such as 5s or 1m30s.").arg(key));
                    }});
}

QWidget* ConfigForm::addTable(const QString& help, RecordTable* table, const Binding<RecordTable::Rows>& binding) {
    const QString key = table->accessibleName();
    onRefresh([=](Draft& draft) { table->setRows(binding.get(draft)); });
    connect(table, &RecordTable::edited, this,
            [=, this](const RecordTable::Rows& rows) { change(key, [&](Draft& draft) { binding.set(draft, rows); }); });
    return addControl(key, help, table);
}

std::vector<Symbol> splitNames(const QString& text) {
    std::vector<Symbol> names;
    for (const QString& name : QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts))
        names.push_back(toSymbol(name));
    return names;
}

QString joinNames(const std::vector<Symbol>& names) {
    return qs(fmt::to_string(fmt::join(names, ", ")));
}

} // namespace schedlab
