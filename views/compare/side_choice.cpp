#include "views/compare/side_choice.h"

#include "views/theme/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace schedlab {

SideChoice::SideChoice(const ConfigSession& session)
    : m_letter(new QLabel), m_config(new ConfigChoice(session)), m_release(new QComboBox), m_remove(new QToolButton) {
    m_release->addItem(tr("Same release"));
    for (const Release& release : Release::all())
        m_release->addItem(tr("On %1").arg(qs(release.minorVersion())), qs(release.minorVersion()));
    m_release->setToolTip(tr("The Kubernetes release of this side. Two releases show what an upgrade would move."));
    m_remove->setText("\u2715");
    m_remove->setAutoRaise(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_letter, m_config, m_release, m_remove})
        layout->addWidget(widget);
    setFocusProxy(m_config);
    connect(m_config, &ConfigChoice::picked, this, &SideChoice::changed);
    connect(m_release, &QComboBox::activated, this, &SideChoice::changed);
    connect(m_remove, &QToolButton::clicked, this, &SideChoice::removalAsked);
}

void SideChoice::setPosition(std::size_t side, bool isRemovable) {
    const QString letter = qs(sideLetter(side));
    m_letter->setText("<b>" + letter + "</b>");
    m_config->setAccessibleName(tr("Config %1").arg(letter));
    m_release->setAccessibleName(tr("Release %1").arg(letter));
    m_remove->setAccessibleName(tr("Remove %1").arg(letter));
    m_remove->setToolTip(m_remove->accessibleName());
    m_remove->setVisible(isRemovable);
}

std::string SideChoice::version() const {
    return m_release->currentData().toString().toStdString();
}

} // namespace schedlab
