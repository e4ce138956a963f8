#pragma once

#include "actions/inside/model_session.h"
#include "cli/console.h"

namespace verbena {

/// Places count from 1. The words' attention is that of `layer`, or else the mean.
JsonResult json_of_reply(const Reply& reply, std::optional<std::size_t> layer);

} // namespace verbena
