#include "controls/labels.h"

#include <QPainter>
#include <QStyle>

#include <array>

namespace verbena {

QLabel* plain_label(const QString& text, TextRole role, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    set_text_role(*label, role);
    return label;
}

QLabel* plain_paragraph(const QString& text, TextRole role, QWidget* parent) {
    QLabel* label = plain_label(text, role, parent);
    label->setWordWrap(true);
    return label;
}

void set_text_role(QLabel& label, TextRole role) {
    static constexpr std::array names{"body", "muted", "section", "title", "warning", "error"};
    label.setProperty("role", QString(names.at(static_cast<std::size_t>(role))));
    // A style sheet does not notice that a property changed.
    if (label.testAttribute(Qt::WA_WState_Polished)) {
        label.style()->unpolish(&label);
        label.style()->polish(&label);
    }
}

ElidedLabel::ElidedLabel(const QString& text, TextRole role, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setText(text);
    set_text_role(*this, role);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {0, QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect room = contentsRect();
    const bool fits = fontMetrics().horizontalAdvance(text()) <= room.width();
    painter.drawText(room, static_cast<int>(alignment()),
                     fits ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
}

} // namespace verbena
