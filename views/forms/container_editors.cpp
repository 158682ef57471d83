// The editors that hold other editors: a folding section, a list of items, one of several alternatives.
#include "views/forms/container_editors.h"

#include "core/document/consequences.h"
#include "views/forms/entries_editor.h"
#include "views/forms/field_line.h"
#include "views/forms/value_editors.h"
#include "views/theme/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace schedlab {
namespace {

constexpr std::size_t itemsPerPage = 20;

class SectionEditor final : public FieldEditor {
public:
    SectionEditor(FormBinding& binding, const FieldSpec& spec, const Path& path)
        : FieldEditor(binding, spec, path),
          m_heading(new QPushButton),
          m_content(new FieldEditor(binding, spec, path)) {
        m_heading->setObjectName(spec.label);
        m_heading->setAccessibleName(spec.label);
        m_heading->setProperty("role", "section");
        m_body->addWidget(m_heading);
        addFields(*m_content, spec.children);
        addEditor(m_content);
        unfold(spec.isEssential);
        connect(m_heading, &QPushButton::clicked, this, [this] { unfold(m_content->isHidden()); });
    }

    /// It unfolds by itself when it first holds something.
    void load() override {
        FieldEditor::load();
        if (!std::exchange(m_hadValue, hasValue()) && m_hadValue)
            unfold(true);
    }

    bool claim(const Diagnostic& problem) override {
        const bool isInside = m_content->claim(problem);
        if (isInside && problem.severity == Severity::Error)
            unfold(true);
        return isInside;
    }

private:
    void unfold(bool open) {
        m_content->setVisible(open);
        m_heading->setText((open ? "▾ " : "▸ ") + m_spec.label);
    }

    QPushButton* m_heading;
    FieldEditor* m_content;
    bool m_hadValue = false;
};

class ItemEditor final : public FieldEditor {
public:
    ItemEditor(FormBinding& binding, const FieldSpec& list, Path path) : FieldEditor(binding, list, std::move(path)) {
        QString title = QString("%1 %2").arg(list.placeholder).arg(std::get<int>(m_path.back()) + 1);
        QAbstractButton* remove = makeLinkButton("✕", tr("Remove %1").arg(title));
        remove->setObjectName(pathName(" remove"));
        if (list.isCompact) {
            m_body->setDirection(QBoxLayout::LeftToRight);
            addFields(*this, list.children);
            for (FieldEditor* editor : m_editors) {
                editor->fitLabel();
                m_body->setStretchFactor(editor, editor == m_editors.front() ? 2 : 1);
            }
            m_body->addWidget(remove, 0, Qt::AlignTop);
        } else {
            layout()->setContentsMargins(6, 2, 5, 6);
            title[0] = title[0].toUpper();
            auto* label = new QLabel(title);
            label->setProperty("role", "item");
            auto* heading = new QHBoxLayout;
            heading->addWidget(label, 1);
            heading->addWidget(remove);
            m_body->addLayout(heading);
            addFields(*this, list.children);
        }
        connect(remove, &QAbstractButton::clicked, this, [this] {
            m_binding.change(tr("Remove %1").arg(m_spec.placeholder),
                             [this](Value& root) { removeAndPrune(root, m_path); });
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (m_spec.isCompact)
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme::colors().border);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    }
};

class ListEditor final : public FieldEditor {
public:
    ListEditor(FormBinding& binding, const FieldSpec& spec, Path path)
        : FieldEditor(binding, spec, std::move(path)),
          m_items(new QVBoxLayout),
          m_more(makeLinkButton({}, tr("Show more"))) {
        addCaption();
        QAbstractButton* add = makeLinkButton(tr("+ Add %1").arg(spec.placeholder), tr("Add %1").arg(spec.placeholder));
        add->setObjectName(pathName(" add"));
        m_body->addLayout(m_items);
        m_body->addWidget(m_more, 0, Qt::AlignLeft);
        m_body->addWidget(add, 0, Qt::AlignLeft);
        connect(add, &QAbstractButton::clicked, this, [this] { addItem(); });
        connect(m_more, &QAbstractButton::clicked, this, [this] {
            m_limit += itemsPerPage;
            load();
        });
    }

    void load() override {
        const std::size_t count = value().items().size();
        while (m_editors.size() > count)
            dropLastEditor();
        while (m_editors.size() < std::min(count, m_limit)) {
            m_editors.push_back(new ItemEditor(m_binding, m_spec, pathTo({static_cast<int>(m_editors.size())})));
            m_items->addWidget(m_editors.back());
        }
        m_more->setText(tr("Show more (%1 left)").arg(count - m_editors.size()));
        m_more->setVisible(count > m_editors.size());
        FieldEditor::load();
    }

    bool hasValue() const override { return !m_editors.empty(); }

private:
    void addItem() {
        const Value item = m_binding.freshValue(m_spec, m_path);
        const std::size_t position = value().items().size();
        m_limit += m_editors.size() == position ? 1 : 0;
        m_binding.change(tr("Add %1").arg(m_spec.placeholder),
                         [&](Value& root) { makeValueAt(root, m_path).append(item); });
        if (QLineEdit* line = position < m_editors.size() ? m_editors[position]->firstLine() : nullptr) {
            m_editors[position]->show();
            line->setFocus();
            line->selectAll();
        }
    }

    QVBoxLayout* m_items;
    QAbstractButton* m_more;
    std::size_t m_limit = itemsPerPage;
};

class VariantEditor final : public FieldEditor {
public:
    VariantEditor(FormBinding& binding, const FieldSpec& spec, Path path)
        : FieldEditor(binding, spec, std::move(path)), m_combo(makeFormCombo(spec.label)) {
        m_combo->setObjectName(pathName(" kind"));
        m_combo->setPlaceholderText(tr("Other: see the YAML"));
        for (const FieldSpec& alternative : spec.children)
            m_combo->addItem(alternative.label);
        addLabelledRow(m_combo);
        connect(m_combo, &QComboBox::activated, this, [this](int index) { choose(index); });
    }

    void load() override {
        const auto found = std::ranges::find_if(
            m_spec.children, [this](const FieldSpec& each) { return valueAt(value(), each.path) != nullptr; });
        const int written = found == m_spec.children.end() ? -1 : static_cast<int>(found - m_spec.children.begin());
        if (std::exchange(m_shown, written) != written) {
            if (!m_editors.empty())
                dropLastEditor();
            if (written >= 0)
                addEditor(makeFieldEditor(m_binding, *found, pathTo(found->path)));
        }
        m_combo->setCurrentIndex(written);
        FieldEditor::load();
    }

private:
    void choose(int index) {
        if (index == m_shown)
            return;
        const FieldSpec& chosen = m_spec.children[index];
        Value fresh = m_binding.freshValue(chosen, m_path);
        const Path previous = m_shown < 0 ? Path() : pathTo(m_spec.children[m_shown].path);
        // Another action on the same node is what is meant.
        if (const Value* node = m_binding.valueAt(previous).find("node"); node && fresh.find("node"))
            fresh["node"] = *node;
        m_binding.change(tr("Change %1").arg(m_spec.label), [&](Value& root) {
            removeValueAt(root, previous);
            makeValueAt(root, pathTo(chosen.path)) = fresh;
        });
    }

    QComboBox* m_combo;
    int m_shown = -1;
};

FieldEditor* makeEditorOfType(FormBinding& binding, const FieldSpec& spec, Path path) {
    if (spec.type == FieldSpec::Type::Custom)
        return spec.makeEditor(binding, spec, std::move(path));
    if (spec.type == FieldSpec::Type::Entries || spec.type == FieldSpec::Type::Amounts)
        return makeEntriesEditor(binding, spec, std::move(path));
    if (spec.type == FieldSpec::Type::Section)
        return new SectionEditor(binding, spec, path);
    if (spec.type == FieldSpec::Type::List)
        return new ListEditor(binding, spec, std::move(path));
    if (spec.type == FieldSpec::Type::Variant)
        return new VariantEditor(binding, spec, std::move(path));
    if (spec.type != FieldSpec::Type::Group)
        return makeValueEditor(binding, spec, std::move(path));
    auto* group = new FieldEditor(binding, spec, std::move(path));
    addFields(*group, spec.children);
    return group;
}

} // namespace

FieldEditor* makeFieldEditor(FormBinding& binding, const FieldSpec& spec, Path path) {
    FieldEditor* editor = makeEditorOfType(binding, spec, std::move(path));
    if (!spec.help.isEmpty())
        editor->addHelp(spec.help);
    return editor;
}

void addFields(FieldEditor& parent, const FieldSpecs& specs) {
    for (const FieldSpec& spec : specs)
        parent.addEditor(makeFieldEditor(parent.binding(), spec, parent.pathTo(spec.path)));
}

} // namespace schedlab
