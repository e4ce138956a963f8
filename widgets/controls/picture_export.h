// Saves a chart or a graph as PNG, SVG or PDF.
#pragma once

#include <QRect>
#include <QSize>
#include <QString>

#include <filesystem>
#include <functional>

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

/// Asks the user for a file, gives it to `save`, and announces how that went.
void ask_to_save_picture(QWidget& parent, const QString& title,
                         const std::function<void(const std::filesystem::path&)>& save);

} // namespace verbena
