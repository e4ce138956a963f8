// The lists by which a user says what a file does not say itself.
#pragma once

#include "corpus/entry.h"

#include <QComboBox>

#include <functional>

namespace verbena {

/// Lists the usual languages, and takes any other by its name or tag. Left empty, it shows `placeholder`.
QComboBox* language_box(const std::optional<std::string>& language, const QString& placeholder,
                        const std::function<void(std::optional<std::string>)>& on_change);

QComboBox* subset_box(std::optional<Subset> subset, const std::function<void(std::optional<Subset>)>& on_change);

/// Blank for the original layer.
QWidget* layer_box(const std::string& layer, const std::function<void(std::string)>& on_change);

} // namespace verbena
