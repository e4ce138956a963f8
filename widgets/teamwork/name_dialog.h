// Asks for the name that a person's work is recorded under.
#pragma once

#include "teams/batch.h"

#include <functional>

class QDialog;
class QWidget;

namespace verbena {

/// With a batch, it first says what that asks of its holder. `take` gets a name that is not blank.
QDialog* name_dialog(const std::string& proposal, const BatchCard* batch, QWidget* parent,
                     std::function<void(const std::string&)> take);

} // namespace verbena
