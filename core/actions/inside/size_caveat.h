#pragma once

#include "base/message.h"
#include "models/model_config.h"

namespace verbena {

/// Says that a tiny model's mistakes may come from its size. Nothing for a model as large as any pretrained T5.
std::optional<Message> size_caveat(const ModelConfig& config);

} // namespace verbena
