#include "controls/picture_export.h"

#include "base/error.h"
#include "base/files.h"
#include "controls/announcer.h"
#include "document/qt_text.h"
#include "document/settings.h"

#include <QBuffer>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QScreen>
#include <QSvgGenerator>

#include <algorithm>

namespace verbena {
namespace {

/// Fonts keep their proportions only on a device with the screen's resolution.
int screen_resolution() {
    return qRound(QGuiApplication::primaryScreen()->logicalDotsPerInchX());
}

void paint_on(QPaintDevice& device, const Drawing& drawing) {
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect all(0, 0, device.width(), device.height());
    painter.fillRect(all, QGuiApplication::palette().base());
    drawing.paint(painter, all);
}

void write_png(const Drawing& drawing, QIODevice& output) {
    // Enough pixels for print, within what viewers open.
    const double scale = std::min(3.0, 16000.0 / std::max(drawing.size.width(), drawing.size.height()));
    QImage image(drawing.size * scale, QImage::Format_RGB32);
    paint_on(image, drawing);
    image.save(&output, "PNG");
}

void write_svg(const Drawing& drawing, QIODevice& output) {
    QSvgGenerator svg;
    svg.setOutputDevice(&output);
    svg.setResolution(screen_resolution());
    svg.setSize(drawing.size);
    svg.setViewBox(QRect({}, drawing.size));
    paint_on(svg, drawing);
}

void write_pdf(const Drawing& drawing, QIODevice& output) {
    QPdfWriter pdf(&output);
    pdf.setResolution(screen_resolution());
    pdf.setPageSize(QPageSize(QSizeF(drawing.size) / screen_resolution(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paint_on(pdf, drawing);
}

} // namespace

void save_drawing(const Drawing& drawing, const fs::path& file) {
    if (drawing.size.isEmpty()) {
        throw Error(phrase("There is nothing to draw, so no picture was saved."));
    }
    QBuffer picture;
    picture.open(QIODevice::WriteOnly);
    const QString extension = path_text(file.extension()).toLower();
    if (extension == u".png") {
        write_png(drawing, picture);
    } else if (extension == u".svg") {
        write_svg(drawing, picture);
    } else if (extension == u".pdf") {
        write_pdf(drawing, picture);
    } else {
        throw Error(phrase("A picture cannot be saved as %1. End the name in .png, .svg or .pdf."), file.filename());
    }
    write_file(file, picture.data().toStdString());
}

void ask_to_save_picture(QWidget& parent, const QString& title, const std::function<void(const fs::path&)>& save) {
    QFileDialog dialog(&parent, title, last_folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(
        {QObject::tr("PNG picture (*.png)"), QObject::tr("SVG drawing (*.svg)"), QObject::tr("PDF document (*.pdf)")});
    dialog.setDefaultSuffix("png");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    try {
        const fs::path file = remembered(dialog.selectedFiles()).at(0);
        save(file);
        Announcer::announce(parent, QObject::tr("Wrote %1.").arg(path_text(file)), Severity::news);
    } catch (const std::exception& exception) {
        Announcer::announce(parent, to_qt(message_of(exception)), Severity::error);
    }
}

} // namespace verbena
