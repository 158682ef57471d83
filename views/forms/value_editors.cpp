#include "views/forms/value_editors.h"

#include "views/forms/field_line.h"

#include <QCheckBox>
#include <QComboBox>
#include <QVBoxLayout>

namespace schedlab {
namespace {

class LineEditor final : public FieldEditor {
public:
    LineEditor(FormBinding& binding, const FieldSpec& spec, Path path)
        : FieldEditor(binding, spec, std::move(path)),
          m_line(new FieldLine(
              spec.label, [this] { return m_binding.completions(m_spec.hint, m_path); },
              spec.type == FieldSpec::Type::Words)) {
        m_line->setObjectName(pathName());
        // In brackets, so that it is not taken for a value.
        m_line->setPlaceholderText(spec.placeholder.isEmpty() ? QString() : '(' + spec.placeholder + ')');
        addLabelledRow(m_line);
        if (spec.type == FieldSpec::Type::Identity)
            connect(m_line, &FieldLine::entered, this, [this] {
                refuse(m_binding.rename(std::get<std::string>(m_path.back()), m_line->text().trimmed()));
            });
        else
            connect(m_line, &FieldLine::typed, this, [this] { commit(); });
    }

    void load() override {
        if (typedValue() == value() || (m_spec.type == FieldSpec::Type::Identity && m_line->isModified()))
            return;
        QStringList words;
        for (const Value& item : value().items())
            words << lineText(item);
        m_line->display(m_spec.type == FieldSpec::Type::Words && value().isList() ? words.join(", ")
                                                                                  : lineText(value()));
        refuse({});
    }

    QLineEdit* firstLine() const override { return m_line; }

private:
    /// Nothing while it cannot be read.
    std::optional<Value> typedValue() const {
        const QString text = m_line->text().trimmed();
        if (m_spec.type == FieldSpec::Type::Flow)
            return parseValue(text.toStdString());
        if (text.isEmpty())
            return m_spec.isEssential ? Value("") : Value();
        if (m_spec.type != FieldSpec::Type::Words)
            return m_spec.type == FieldSpec::Type::Number ? numberOrText(text) : Value(text.toStdString());
        Value words;
        for (const QString& word : text.split(','))
            if (!word.trimmed().isEmpty())
                words.append(word.trimmed().toStdString());
        return words;
    }

    void commit() {
        const std::optional<Value> typed = typedValue();
        refuse(typed ? QString() : tr("this is not yet valid YAML, so it is not taken"));
        if (typed)
            store(*typed, m_line->typingKey());
    }

    FieldLine* m_line;
};

class FlagEditor final : public FieldEditor {
public:
    FlagEditor(FormBinding& binding, const FieldSpec& spec, Path path)
        : FieldEditor(binding, spec, std::move(path)), m_box(new QCheckBox(spec.label)) {
        m_box->setObjectName(pathName());
        m_body->addWidget(m_box, 0, Qt::AlignLeft);
        connect(m_box, &QCheckBox::clicked, this, [this](bool checked) { store(checked ? m_spec.fresh : Value()); });
    }

    void load() override { m_box->setChecked(value() == m_spec.fresh); }

private:
    QCheckBox* m_box;
};

class ChoiceEditor final : public FieldEditor {
public:
    ChoiceEditor(FormBinding& binding, const FieldSpec& spec, Path path)
        : FieldEditor(binding, spec, std::move(path)), m_combo(makeFormCombo(spec.label)) {
        m_combo->setObjectName(pathName());
        if (!spec.placeholder.isEmpty())
            m_combo->addItem('(' + spec.placeholder + ')', QString());
        for (const QString& choice : spec.choices)
            m_combo->addItem(choice, choice);
        addLabelledRow(m_combo);
        connect(m_combo, &QComboBox::activated, this, [this] {
            const QString choice = m_combo->currentData().toString();
            store(choice.isEmpty() ? Value() : Value(choice.toStdString()));
        });
    }

    void load() override {
        const QString written = lineText(value());
        if (!written.isEmpty() && m_combo->findData(written) < 0)
            m_combo->addItem(written, written);
        m_combo->setCurrentIndex(m_combo->findData(written));
    }

private:
    QComboBox* m_combo;
};

class ChecksEditor final : public FieldEditor {
public:
    ChecksEditor(FormBinding& binding, const FieldSpec& spec, Path path) : FieldEditor(binding, spec, std::move(path)) {
        auto* boxes = new QWidget;
        auto* column = new QVBoxLayout(boxes);
        column->setContentsMargins({});
        column->setSpacing(0);
        for (const QString& choice : spec.choices) {
            QCheckBox* box = m_boxes.emplace_back(new QCheckBox(choice));
            box->setObjectName(pathName(" ") + choice);
            column->addWidget(box, 0, Qt::AlignLeft);
            connect(box, &QCheckBox::clicked, this, [this, choice](bool checked) {
                Value list = value();
                std::erase(list.items(), Value(choice.toStdString()));
                if (checked)
                    list.append(choice.toStdString());
                store(list.items().empty() ? Value() : list);
            });
        }
        addLabelledRow(boxes);
    }

    void load() override {
        for (QCheckBox* box : m_boxes)
            box->setChecked(std::ranges::count(value().items(), Value(box->text().toStdString())) > 0);
    }

private:
    std::vector<QCheckBox*> m_boxes;
};

} // namespace

FieldEditor* makeValueEditor(FormBinding& binding, const FieldSpec& spec, Path path) {
    switch (spec.type) {
    case FieldSpec::Type::Flag:
        return new FlagEditor(binding, spec, std::move(path));
    case FieldSpec::Type::Choice:
        return new ChoiceEditor(binding, spec, std::move(path));
    case FieldSpec::Type::Checks:
        return new ChecksEditor(binding, spec, std::move(path));
    default:
        return new LineEditor(binding, spec, std::move(path));
    }
}

} // namespace schedlab
