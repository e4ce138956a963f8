// Weights on disk, in the safetensors format. This layer knows bytes and shapes, and nothing of LibTorch.
#pragma once

#include "base/files.h"

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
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

/// The weights of a model folder: `model.safetensors`, or the shards that its index names.
MappedTensors map_weights(const fs::path& folder);

void write_safetensors(const fs::path& file, const StoredTensors& tensors);

} // namespace verbena
