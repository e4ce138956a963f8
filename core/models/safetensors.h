// The safetensors format: a JSON header, then the tensors' bytes.
#pragma once

#include "base/files.h"
#include "models/stored_tensors.h"

#include <string_view>

namespace verbena {

inline constexpr std::string_view weights_file = "model.safetensors";
inline constexpr std::string_view adapter_weights_file = "adapter_model.safetensors";

/// Checks every offset and size against the file. Passes over tensors of whole numbers, which are never weights.
MappedTensors parse_safetensors(std::string_view bytes, const fs::path& file);
MappedTensors map_safetensors(const fs::path& file);

void write_safetensors(const fs::path& file, const StoredTensors& tensors);

} // namespace verbena
