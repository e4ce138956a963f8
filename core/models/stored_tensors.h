// Weights as they lie in a file. This layer knows bytes and shapes, and nothing of LibTorch.
#pragma once

#include "base/mapped_file.h"

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace verbena {

enum class ElementType : std::uint8_t { f32, bf16, f16 };

constexpr std::size_t size_of(ElementType type) {
    return type == ElementType::f32 ? 4 : 2;
}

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
    std::vector<MappedFile> files;
    /// Of tensors whose elements do not lie in order in their file.
    std::vector<std::shared_ptr<const void>> copies;
};

/// The size that the tensor's type and shape call for. Nothing if no tensor can have that shape.
std::optional<std::size_t> bytes_needed(const StoredTensor& tensor);

/// Finds the tensors in `bytes`, which are `file`'s.
using TensorParser = MappedTensors (*)(std::string_view bytes, const fs::path& file);

MappedTensors map_tensors(const fs::path& file, TensorParser parse);

} // namespace verbena
