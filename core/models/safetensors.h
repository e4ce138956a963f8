// Weights on disk, in the safetensors format. This layer knows bytes and shapes, and nothing of LibTorch.
#pragma once

#include "base/files.h"

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace verbena {

enum class ElementType : std::uint8_t { f32, bf16, f16 };

struct StoredTensor {
    ElementType type = ElementType::f32;
    std::vector<std::int64_t> shape;
    /// Row-major, and not always aligned.
    std::span<const std::byte> bytes;
};
using StoredTensors = std::map<std::string, StoredTensor, std::less<>>;

/// Tensors whose bytes are mapped from their files for as long as this lives.
struct MappedTensors {
    StoredTensors tensors;
    std::vector<std::shared_ptr<const void>> mappings;
};

/// Checks every offset and size against the file.
MappedTensors map_safetensors(const fs::path& file);

inline constexpr std::string_view weights_file = "model.safetensors";
inline constexpr std::string_view weights_index_file = "model.safetensors.index.json";

/// The files that a `model.safetensors.index.json` spreads the weights over. Each is a plain name, never a path.
std::set<std::string> read_shard_names(const fs::path& index);

/// The weights of a model folder: `model.safetensors`, or the shards that its index names.
MappedTensors map_weights(const fs::path& folder);

void write_safetensors(const fs::path& file, const StoredTensors& tensors);

} // namespace verbena
