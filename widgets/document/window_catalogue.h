// Core's messages in the window's language.
#pragma once

#include "base/catalogue.h"

namespace verbena {

/// The context that `translations/refresh` files each `phrase` and `plural` under.
inline constexpr auto core_context = "core";

/// It asks the installed translators, from any thread.
const Catalogue& window_catalogue();

} // namespace verbena
