#include "views/cluster/object_pane.h"

#include "core/document/consequences.h"
#include "core/questions/common/fit_message.h"
#include "views/cluster/cluster_state.h"
#include "views/forms/field_editor.h"
#include "views/forms/object_form.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/workspace/document_host.h"

#include <QAbstractButton>
#include <QAction>
#include <QLabel>
#include <QVBoxLayout>

#include <unordered_set>

namespace schedlab {
namespace {

std::optional<ObjectRef> controllerRef(const Object& object) {
    const OwnerReference* owner = object.meta.controller();
    const auto kind = owner ? kindNamed(owner->kind.str()) : std::nullopt;
    return kind ? std::optional(ObjectRef{*kind, isNamespaced(*kind) ? object.meta.ns : Symbol(), owner->name})
                : std::nullopt;
}

/// The object itself if it is written, or else the nearest of its controllers that is.
std::optional<ObjectRef> writtenSource(Workspace& workspace, const ObjectRef& object) {
    constexpr int mostControllers = 4;
    std::optional<ObjectRef> source = object;
    for (int depth = 0; source && depth < mostControllers; ++depth) {
        if (workspace.documents().manifestOf(*source))
            return source;
        const Object* made = workspace.run() ? findInRun(*workspace.run(), *source) : nullptr;
        source = made ? controllerRef(*made) : std::nullopt;
    }
    return std::nullopt;
}

QString podOutcome(const Run& run, const ObjectRef& pod) {
    const auto found = std::find_if(run.pods.rbegin(), run.pods.rend(),
                                    [&](const PodResult& each) { return each.pod->pod->ref() == pod; });
    if (found == run.pods.rend())
        return {};
    const QString node = qs(run.nodeName(found->boundTo));
    if (found->outcome == PodOutcome::Placed)
        return colored(theme::colors().good, escaped(ObjectPane::tr("✓ Goes to %1").arg(node)));
    if (found->boundAt && found->outcome != PodOutcome::Refused)
        return escaped(ObjectPane::tr("Goes to %1, and is %2 later").arg(node, qs(toString(found->outcome))));
    // The part about preemption is for the Why panel.
    return colored(theme::colors().bad, "✕ " + escaped(withoutPostFilter(found->reason)));
}

QString workloadOutcome(const Run& run, const ObjectRef& workload) {
    std::unordered_set<Symbol> controllers;
    for (const ClusterChange& change : run.changes)
        if (const auto* made = std::get_if<ObjectChange>(&change); made && controllerRef(made->object()) == workload)
            controllers.insert(made->object().meta.name);
    std::size_t placed = 0;
    std::size_t pending = 0;
    for (const PodResult& result : run.pods) {
        const ObjectMeta& meta = result.pod->pod->meta;
        const OwnerReference* owner = meta.ns == workload.ns ? meta.controller() : nullptr;
        if (owner && (result.boundAt || isWaiting(result.outcome)) &&
            (controllers.contains(owner->name) ||
             (owner->name == workload.name && owner->kind.str() == toString(workload.kind))))
            ++(result.boundAt ? placed : pending);
    }
    if (placed + pending == 0)
        return {};
    return colored(pending == 0 ? theme::colors().good : theme::colors().bad,
                   ObjectPane::tr("%1 The run places %2 of %3")
                       .arg(pending == 0 ? "✓" : "✕")
                       .arg(numberText(placed))
                       .arg(countText(placed + pending, "new pod")));
}

} // namespace

ObjectPane::ObjectPane(Workspace& workspace)
    : m_workspace(workspace),
      m_title(new QLabel),
      m_outcome(makeLabel("outcome", "caption", Qt::RichText)),
      m_buttons(new QHBoxLayout),
      m_layout(new QVBoxLayout(this)) {
    setObjectName("objectPane");
    m_title->setObjectName("formTitle");
    m_title->setTextFormat(Qt::RichText);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_outcome->setAlignment(Qt::AlignTop);
    m_outcome->setMinimumWidth(1);
    QAbstractButton* close = makeLinkButton("✕", tr("Close the form"));
    close->setObjectName("closeForm");
    connect(close, &QAbstractButton::clicked, this, &ObjectPane::dismiss);
    auto* titleRow = new QHBoxLayout;
    titleRow->addWidget(m_title, 1);
    titleRow->addWidget(close);
    m_buttons->setAlignment(Qt::AlignLeft);
    auto* header = new QVBoxLayout;
    header->setContentsMargins(8, 6, 6, 0);
    header->setSpacing(2);
    header->addLayout(titleRow);
    header->addLayout(m_buttons);
    header->addWidget(m_outcome);
    m_layout->setContentsMargins({});
    m_layout->addLayout(header);
    m_layout->addStretch();

    connect(&workspace, &Workspace::problemsChanged, this, &ObjectPane::refresh);
    connect(&workspace, &Workspace::hidesFutureChanged, this, &ObjectPane::refresh);
    connect(&workspace.documents(), &DocumentHost::opened, this, [this] {
        const std::optional<ObjectRef> shown = m_form ? m_form->object() : std::nullopt;
        dismiss();
        if (shown && m_workspace.run() && m_workspace.documents().manifestOf(*shown))
            showObject(*shown);
    });
    theme::onChange(this, [this] {
        setMinimumWidth(theme::scaled(300));
        refresh();
    });
}

void ObjectPane::addButton(QAction* action, const QString& label) {
    QAbstractButton* button = makeLinkButton(label, action->text().remove('&'));
    button->setToolTip(action->toolTip());
    m_buttons->addWidget(button);
    connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    button->setVisible(action->isEnabled());
}

void ObjectPane::showObject(const ObjectRef& object) {
    const std::optional<ObjectRef> source = writtenSource(m_workspace, object);
    m_made = source == object ? std::nullopt : std::optional(object);
    if (source && this->object() == source)
        refresh();
    else
        setForm(source ? new ObjectForm(m_workspace, source) : nullptr);
}

void ObjectPane::showScenario() {
    m_made.reset();
    setForm(new ObjectForm(m_workspace, std::nullopt));
}

bool ObjectPane::showsScenario() const {
    return m_form && !m_form->object();
}

void ObjectPane::dismiss() {
    m_made.reset();
    setForm(nullptr);
}

void ObjectPane::setForm(ObjectForm* form) {
    if (ObjectForm* previous = std::exchange(m_form, form)) {
        previous->retire();
        discardWidget(previous);
    }
    if (form) {
        m_layout->insertWidget(1, form, 1);
        connect(form, &ObjectForm::reloaded, this, &ObjectPane::refresh);
    }
    refresh();
}

std::optional<ObjectRef> ObjectPane::object() const {
    return m_form && m_form->exists() ? m_form->object() : std::nullopt;
}

std::optional<Location> ObjectPane::location() const {
    const Document& document = m_workspace.documents().document();
    if (!m_form || !m_form->manifest() || *m_form->manifest() >= document.manifestCount())
        return std::nullopt;
    return document.manifest(*m_form->manifest()).location;
}

void ObjectPane::refresh() {
    // A form whose object has gone waits unseen, since undo may bring it back.
    setVisible(m_form ? m_form->exists() : m_made.has_value());
    const std::optional<ObjectRef> shown = m_form ? m_form->object() : m_made;
    m_title->setText(shown ? colored(theme::colors().mutedText, qs(toString(shown->kind))) + " <b>" +
                                 escaped(shown->name) + "</b>"
                           : "<b>" + tr("Scenario") + "</b>");
    if (!isHidden())
        m_outcome->setText(outcome());
    m_outcome->setVisible(!m_outcome->text().isEmpty());
    emit changed();
}

QString ObjectPane::outcome() const {
    if (!m_form && m_made && m_made->kind == Kind::Node)
        return tr("This node has no manifest of its own. To change it, edit its pool.");
    if (!m_form)
        return tr("This is made during the run, so it has no manifest to edit.");
    QStringList lines;
    if (m_made)
        lines << tr("This makes the %1 %2.").arg(qs(toString(m_made->kind)), escaped(m_made->name));
    const RunPtr& run = m_workspace.run();
    const std::optional<ObjectRef> shown = object();
    if (shown && !m_form->manifest())
        lines << tr("A change goes into a local copy, never to the cluster.");
    const bool hasPods = shown && podTemplatePath(shown->kind);
    if (hasPods && m_workspace.isStale())
        lines << tr("No result until the errors are fixed.");
    else if (hasPods && run && !m_workspace.hidesFuture())
        lines << (shown->kind == Kind::Pod ? podOutcome(*run, *shown) : workloadOutcome(*run, *shown));
    lines.removeAll(QString());
    return lines.join("<br>");
}

} // namespace schedlab
