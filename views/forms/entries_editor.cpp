#include "views/forms/entries_editor.h"

#include "core/document/consequences.h"
#include "views/forms/field_line.h"
#include "views/theme/text.h"

#include <QAbstractButton>
#include <QVBoxLayout>

#include <list>

namespace schedlab {
namespace {

class EntriesEditor final : public FieldEditor {
public:
    EntriesEditor(FormBinding& binding, const FieldSpec& spec, Path path)
        : FieldEditor(binding, spec, std::move(path)), m_rowLayout(new QVBoxLayout) {
        addCaption();
        m_body->addLayout(m_rowLayout);
        QAbstractButton* add = makeLinkButton(tr("+ Add %1").arg(spec.placeholder), tr("Add %1").arg(spec.placeholder));
        add->setObjectName(pathName(" add"));
        m_body->addWidget(add, 0, Qt::AlignLeft);
        connect(add, &QAbstractButton::clicked, this, [this] {
            const auto blank = std::ranges::find(m_rows, std::string(), &Row::key);
            Row& row = blank != m_rows.end() ? *blank : addRow({});
            row.widget->show();
            row.keyLine->setFocus();
        });
    }

    void load() override {
        for (auto row = m_rows.begin(); row != m_rows.end();)
            row = row->key.empty() || value().find(row->key) ? std::next(row) : dropRow(row);
        for (const auto& [key, written] : value().members()) {
            if (!isOwn(key))
                continue;
            const auto found = std::ranges::find(m_rows, key, &Row::key);
            const Row& row = found != m_rows.end() ? *found : addRow(key);
            if (typedValue(row) != written)
                row.valueLine->display(lineText(written));
        }
    }

    bool hasValue() const override {
        return std::ranges::any_of(value().members(), [this](const auto& member) { return isOwn(member.first); });
    }

    QLineEdit* firstLine() const override { return m_rows.empty() ? nullptr : m_rows.front().keyLine; }

private:
    struct Row {
        /// As in the document; empty until one is entered.
        std::string key;
        QWidget* widget = nullptr;
        FieldLine* keyLine = nullptr;
        FieldLine* valueLine = nullptr;
    };

    bool isOwn(const std::string& key) const { return !key.empty() && !m_spec.choices.contains(qs(key)); }

    Value typedValue(const Row& row) const {
        const QString text = row.valueLine->text().trimmed();
        return m_spec.type == FieldSpec::Type::Amounts ? numberOrText(text) : Value(text.toStdString());
    }

    Row& addRow(const std::string& key) {
        Row& row = m_rows.emplace_back(Row{key, new QWidget});
        row.keyLine = new FieldLine(m_spec.placeholder, [this] { return m_binding.completions(m_spec.hint, m_path); });
        row.valueLine = new FieldLine(
            tr("Value"), [this, &row] { return m_binding.completions(m_spec.valueHint, m_path, row.key); });
        row.keyLine->setPlaceholderText(m_spec.placeholder);
        row.valueLine->setPlaceholderText(tr("value"));
        row.keyLine->display(qs(key));
        nameLines(row);
        QAbstractButton* remove = makeLinkButton("✕", tr("Remove this %1").arg(m_spec.placeholder));
        auto* layout = new QHBoxLayout(row.widget);
        layout->setContentsMargins({});
        layout->setSpacing(3);
        layout->addWidget(row.keyLine, 7);
        layout->addWidget(row.valueLine, 3);
        layout->addWidget(remove);
        m_rowLayout->addWidget(row.widget);
        connect(row.keyLine, &FieldLine::entered, row.widget, [this, &row] { enterKey(row); });
        connect(row.valueLine, &FieldLine::typed, row.widget, [this, &row] { typeValue(row); });
        connect(remove, &QAbstractButton::clicked, row.widget, [this, &row] { removeEntry(row); });
        return row;
    }

    void nameLines(const Row& row) const {
        row.keyLine->setObjectName(pathName(".") + qs(row.key) + " key");
        row.valueLine->setObjectName(pathName(".") + qs(row.key));
    }

    std::list<Row>::iterator dropRow(std::list<Row>::iterator row) {
        row->keyLine->blockSignals(true);
        discardWidget(row->widget);
        return m_rows.erase(row);
    }

    void enterKey(Row& row) {
        const std::string key = row.keyLine->text().trimmed().toStdString();
        const bool isTaken = key != row.key && (value().find(key) || m_spec.choices.contains(qs(key)));
        refuse(isTaken ? tr("%1 has a line already").arg(qs(key)) : QString());
        if (key.empty())
            row.keyLine->display(qs(row.key));
        if (key.empty() || isTaken || key == row.key)
            return;
        if (m_spec.type == FieldSpec::Type::Amounts && row.valueLine->text().isEmpty())
            row.valueLine->display("1");
        const std::string previous = std::exchange(row.key, key);
        const Value typed = typedValue(row);
        nameLines(row);
        m_binding.change(tr("Change %1").arg(m_spec.placeholder), [&](Value& root) {
            Value& map = makeValueAt(root, m_path);
            map.erase(previous);
            map[key] = typed;
        });
    }

    void typeValue(const Row& row) {
        if (row.key.empty())
            return;
        const Path path = pathTo({row.key});
        const Value typed = typedValue(row);
        m_binding.change(
            tr("Change %1").arg(m_spec.placeholder), [&](Value& root) { makeValueAt(root, path) = typed; },
            row.valueLine->typingKey());
    }

    void removeEntry(const Row& row) {
        refuse({});
        const Path path = pathTo({row.key});
        if (row.key.empty())
            dropRow(std::ranges::find(m_rows, row.widget, &Row::widget));
        else
            m_binding.change(tr("Remove %1").arg(m_spec.placeholder), [&](Value& root) { removeAndPrune(root, path); });
    }

    QVBoxLayout* m_rowLayout;
    std::list<Row> m_rows;
};

} // namespace

FieldEditor* makeEntriesEditor(FormBinding& binding, const FieldSpec& spec, Path path) {
    return new EntriesEditor(binding, spec, std::move(path));
}

} // namespace schedlab
