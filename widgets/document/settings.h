// What the window remembers between starts.
#pragma once

#include <QSettings>

#include <filesystem>
#include <vector>

namespace verbena {

/// `verbena/window.conf` in the user's configuration folder.
QSettings window_settings();

/// The latest first, without those that are no longer there.
std::vector<std::filesystem::path> recent_projects();
void add_recent_project(const std::filesystem::path& folder);

/// Where file dialogs open.
QString last_folder();
/// The paths that a file dialog gave, after noting their folder for the next one. Empty names are left out.
std::vector<std::filesystem::path> remembered(const QStringList& names);

} // namespace verbena
