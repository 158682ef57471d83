#include "views/files/notice_bar.h"

#include "views/widgets/common.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace schedlab {

NoticeBar::NoticeBar(const QString& name) : m_text(makeLabel(name + "Text")) {
    setObjectName(name);
    setProperty("role", "banner");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_text, 1);
    hide();
}

QAbstractButton* NoticeBar::addButton(const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

void NoticeBar::say(const QString& plain) {
    m_text->setText(plain);
    show();
}

QSize NoticeBar::sizeHint() const {
    return layout()->totalSizeHint();
}

} // namespace schedlab
