// The models that are offered first wherever texts are generated.
#pragma once

#include "controls/model_chooser.h"

namespace verbena {

ModelOffer baseline_offer();

/// The runs that have learned the language, newest first.
QStringList models_that_write(const Runs& runs, std::string_view language);

/// The newest run that has learned the language, or else the baseline.
QString likeliest_model(const Runs& runs, std::string_view language);

} // namespace verbena
