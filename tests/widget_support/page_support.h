// What tests need to use one page without the main window.
#pragma once

#include "base/files.h"

#include <QStringList>

#include <functional>
#include <vector>

class QAbstractItemView;
class QWidget;

namespace verbena {

/// Shows a page at the size that it has in the smallest window.
void show_page(QWidget& page);

/// Has Qt check the view's model, and the one behind it, at every change.
void check_models_of(const QAbstractItemView& view);

QStringList column_of(const QAbstractItemView& view, int column);

/// Types `files` into the file dialog that `open` brings up, and accepts it.
void with_file_dialog(const std::vector<fs::path>& files, const std::function<void()>& open);

} // namespace verbena
