// The window's command line.
#pragma once

#include "document/document.h"

#include <QStringList>

namespace verbena {

struct WindowOptions {
    std::vector<fs::path> paths;
    bool wants_sample = false;
    std::optional<PageId> page;
    std::optional<std::string> language;
    std::optional<QString> interface_language;
    std::optional<std::string> lesson;
    /// From 0.
    std::size_t step = 0;
    bool presents = false;
    std::optional<fs::path> screenshot;
};

/// Throws an `Error` for wrong usage. For `--help` and `--version` it prints the answer and exits.
WindowOptions parse_options(const QStringList& arguments);

} // namespace verbena
