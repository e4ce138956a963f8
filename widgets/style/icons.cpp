#include "style/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include <optional>

// A static library's resources are linked only if something names them, and Qt's macro must be outside any namespace.
static void link_icons() { // NOLINT(misc-use-anonymous-namespace)
    Q_INIT_RESOURCE(icons);
}

namespace verbena {
namespace {

QString icon_path(const QString& name) {
    link_icons();
    return QStringLiteral(":/icons/%1.svg").arg(name);
}

/// Asks for the theme's colour at each painting, so icons follow a change of theme.
class LineIconEngine : public QIconEngine {
public:
    LineIconEngine(const QString& name, std::optional<QColor> color) : path_(icon_path(name)), color_(color) {}

    QIconEngine* clone() const override { return new LineIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        // As in a button that has no room.
        if (size.isEmpty()) {
            return {};
        }
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(path_).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), ink(mode));
        return picture;
    }

private:
    QColor ink(QIcon::Mode mode) const {
        const QPalette palette = QGuiApplication::palette();
        return mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::Text)
                                       : color_.value_or(palette.color(QPalette::Text));
    }

    QString path_;
    std::optional<QColor> color_;
};

} // namespace

QIcon themed_icon(const QString& name) {
    return QIcon(new LineIconEngine(name, std::nullopt));
}

QIcon colored_icon(const QString& name, const QColor& color) {
    return QIcon(new LineIconEngine(name, color));
}

QIcon application_icon() {
    return QIcon(icon_path("verbena"));
}

} // namespace verbena
