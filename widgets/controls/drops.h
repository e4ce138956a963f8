// Files that are dropped on the window.
#pragma once

#include "document/qt_text.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

#include <vector>

namespace verbena {

inline std::vector<std::filesystem::path> dropped_paths(const QMimeData& dropped) {
    std::vector<std::filesystem::path> paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) {
            paths.push_back(to_path(url.toLocalFile()));
        }
    }
    return paths;
}

/// Never as a move, after which a file manager may delete the originals.
inline void accept_as_copy(QDropEvent& event) {
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

} // namespace verbena
