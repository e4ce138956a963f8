#pragma once

#include "base/message.h"
#include "reports/table.h"

namespace verbena {

/// `title` is a phrase or a message.
ReportColumn titled_column(const auto& title, int decimals = 0) {
    return {.title = Message(title).text(), .decimals = decimals};
}

} // namespace verbena
