// Labels that never take users' text for markup.
#pragma once

#include <QLabel>

#include <cstdint>

namespace verbena {

enum class TextRole : std::uint8_t { body, muted, section, title, warning, error };

QLabel* plain_label(const QString& text = {}, TextRole role = TextRole::body, QWidget* parent = nullptr);
/// The same, for sentences: it wraps.
QLabel* plain_paragraph(const QString& text = {}, TextRole role = TextRole::body, QWidget* parent = nullptr);
void set_text_role(QLabel& label, TextRole role);

/// One line that ends in an ellipsis where it lacks room, so that a long name never widens the window.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(const QString& text = {}, TextRole role = TextRole::body, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Gives a widget the id that tests and saved layouts know it by, and the name that a screen reader says.
template <typename Widget>
Widget* named(Widget* widget, const QString& id, const QString& accessible_name) {
    widget->setObjectName(id);
    widget->setAccessibleName(accessible_name);
    return widget;
}

} // namespace verbena
