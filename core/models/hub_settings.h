// The environment variables that Hugging Face's own libraries follow.
#pragma once

#include "base/files.h"

#include <chrono>
#include <optional>
#include <string>

namespace verbena {

/// An absolute path.
fs::path hub_cache_folder();

/// Without a final slash.
std::string hub_endpoint();

/// `HF_TOKEN`, or the token that `hf auth login` stored.
std::optional<std::string> hub_token();

bool hub_is_offline();

std::chrono::seconds hub_patience();

} // namespace verbena
