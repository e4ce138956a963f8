// When something happened, in the user's own time zone and style.
#pragma once

#include <QDateTime>
#include <QLocale>

#include <chrono>

namespace verbena {

inline QString moment_text(std::chrono::sys_seconds time) {
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(time.time_since_epoch().count()), QLocale::ShortFormat);
}

} // namespace verbena
