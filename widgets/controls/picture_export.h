// Saves a chart or a graph as PNG, SVG or PDF.
#pragma once

#include <QRect>
#include <QSize>
#include <QString>

#include <filesystem>
#include <functional>
#include <optional>

class QPainter;
class QWidget;

namespace verbena {

struct Drawing {
    /// In the screen's pixels.
    QSize size;
    /// Paints all of it into the given rectangle.
    std::function<void(QPainter&, const QRect&)> paint;
};

/// The file's extension chooses the format.
void save_drawing(const Drawing& drawing, const std::filesystem::path& file);

/// Asks the user where a picture should go. Nothing if they cancel.
std::optional<std::filesystem::path> ask_for_picture_file(QWidget* parent, const QString& title);

} // namespace verbena
