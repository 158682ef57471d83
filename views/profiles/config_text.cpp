#include "views/profiles/config_text.h"

#include "core/text/lines.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"
#include "views/yaml/document_editor.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace schedlab {

ConfigText::ConfigText(ConfigSession& session, Workspace& workspace)
    : m_session(session), m_offer(new QWidget), m_editor(new DocumentEditor(workspace)) {
    m_editor->setObjectName("configEditor");
    m_editor->setAccessibleName(tr("The config as YAML"));
    QLabel* note = makeLabel({}, "caption");
    note->setText(tr("The open files have no config, so this one is in force. Any edit adds it to them."));
    auto* add = new QPushButton(tr("Edit as Text"));
    auto* offer = new QHBoxLayout(m_offer);
    offer->setContentsMargins(8, 4, 8, 4);
    offer->addWidget(note, 1);
    offer->addWidget(add);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_offer);
    layout->addWidget(m_editor, 1);

    connect(add, &QPushButton::clicked, this, [this] {
        m_session.edit(tr("Add a Scheduler Config"), m_session.configuration());
        m_editor->setFocus();
    });
    connect(&workspace.documents(), &DocumentHost::spliced, this, [this](const Splice& splice) {
        // Brings what the grid or a form has changed into view.
        const std::optional<DocumentEditor::Part>& part = m_editor->part();
        const std::size_t end = splice.offset + splice.text.size();
        if (!m_editor->isTyping() && !m_editor->isAncestorOf(focusWidget()) && part && part->file == splice.file &&
            splice.offset >= part->begin && end <= part->end)
            m_editor->setCaret(startOfLine(m_editor->text(), end - part->begin));
    });
    connect(&session, &ConfigSession::changed, this, &ConfigText::refresh);
    refresh();
}

void ConfigText::refresh() {
    if (m_editor->isTyping())
        return;
    const std::optional<ConfigSession::Source>& source = m_session.source();
    m_offer->setVisible(!source);
    if (source) {
        m_editor->showPart({source->file, source->begin, source->end});
    } else {
        m_editor->showNothing();
        m_editor->setText(toYaml(m_session.reading().written));
    }
}

void ConfigText::showLine(int line) {
    m_editor->goTo(line);
    m_editor->setFocus();
}

} // namespace schedlab
