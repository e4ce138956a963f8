// Lets the user save a chart of any kind as a picture.
#pragma once

#include "controls/context_menu.h"
#include "controls/picture_export.h"
#include "style/icons.h"

namespace verbena {

template <typename Chart>
void export_chart(Chart& chart) {
    ask_to_save_picture(chart, QObject::tr("Export the chart"), std::bind_front(&Chart::save_picture, &chart));
}

/// A chart's context menu.
template <typename Chart>
void offer_chart_export(Chart& chart, QPoint place) {
    QMenu* menu = context_menu(chart);
    menu->addAction(themed_icon("export"), QObject::tr("Export the chart…"), &chart, &Chart::export_picture);
    menu->popup(place);
}

} // namespace verbena
