#include "document/settings.h"

#include "document/qt_text.h"
#include "project/project.h"

#include <QDir>

namespace verbena {
namespace {

constexpr auto last_folder_key = "last_folder";
constexpr auto recent_key = "recent_projects";
constexpr qsizetype recent_limit = 12;

} // namespace

QSettings window_settings() {
    return QSettings("verbena", "window");
}

std::vector<fs::path> recent_projects() {
    std::vector<fs::path> folders;
    for (const QString& folder : window_settings().value(recent_key).toStringList()) {
        if (Project::exists_at(to_path(folder))) {
            folders.push_back(to_path(folder));
        }
    }
    return folders;
}

void add_recent_project(const fs::path& folder) {
    QSettings settings = window_settings();
    QStringList folders = settings.value(recent_key).toStringList();
    folders.prepend(path_text(fs::weakly_canonical(folder)));
    folders.removeDuplicates();
    settings.setValue(recent_key, folders.mid(0, recent_limit));
}

QString last_folder() {
    return window_settings().value(last_folder_key, QDir::homePath()).toString();
}

std::vector<fs::path> remembered(const QStringList& names) {
    std::vector<fs::path> paths;
    for (const QString& name : names) {
        if (!name.isEmpty()) {
            paths.push_back(to_path(name));
            window_settings().setValue(last_folder_key, QFileInfo(name).absolutePath());
        }
    }
    return paths;
}

} // namespace verbena
