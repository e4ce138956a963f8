// Lets the user save a chart of any kind as a picture.
#pragma once

#include "base/error.h"
#include "controls/context_menu.h"
#include "controls/picture_export.h"
#include "document/qt_text.h"
#include "style/icons.h"

namespace verbena {

/// Asks for the file. A failure becomes the chart's `export_failed`.
template <typename Chart>
void export_chart(Chart& chart) {
    try {
        if (const auto file = ask_for_picture_file(&chart, QObject::tr("Export the chart"))) {
            chart.save_picture(*file);
        }
    } catch (const std::exception& exception) {
        Q_EMIT chart.export_failed(to_qt(message_of(exception)));
    }
}

/// A chart's context menu.
template <typename Chart>
void offer_chart_export(Chart& chart, QPoint place) {
    QMenu* menu = context_menu(chart);
    menu->addAction(themed_icon("export"), QObject::tr("Export the chart…"), &chart, &Chart::export_picture);
    menu->popup(place);
}

} // namespace verbena
