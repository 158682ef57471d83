#include "views/theme/icons.h"

#include "views/theme/theme.h"

#include <QIconEngine>
#include <QPainter>

namespace schedlab {
namespace {

class TintedIconEngine final : public QIconEngine {
public:
    explicit TintedIconEngine(QIcon shape) : m_shape(std::move(shape)) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_shape); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QPixmap picture = m_shape.pixmap(size, 1.0);
        if (picture.isNull())
            return picture;
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), mode == QIcon::Disabled ? theme::colors().faintText : theme::colors().text);
        painter.end();
        return picture;
    }

private:
    QIcon m_shape;
};

} // namespace

QIcon themedIcon(const QString& name) {
    return QIcon(new TintedIconEngine(QIcon(":/resources/icons/" + name + ".svg")));
}

} // namespace schedlab
