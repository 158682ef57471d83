#pragma once

#include <QLabel>

#include <functional>

class QAbstractButton;

namespace schedlab {

/// A banner with buttons, hidden until it has something to say.
class NoticeBar final : public QLabel {
public:
    explicit NoticeBar(const QString& name);

    QAbstractButton* addButton(const QString& text, const std::function<void()>& run);
    void say(const QString& plain);
    QSize sizeHint() const override;

private:
    QLabel* m_text;
};

} // namespace schedlab
