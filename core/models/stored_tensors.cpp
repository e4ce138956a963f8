#include "models/stored_tensors.h"

#include "base/error.h"
#include "base/mapped_file.h"

namespace verbena {

std::optional<std::size_t> bytes_needed(const StoredTensor& tensor) {
    std::size_t size = size_of(tensor.type);
    for (const std::int64_t extent : tensor.shape) {
        if (extent < 0 || __builtin_mul_overflow(size, extent, &size)) {
            return std::nullopt;
        }
    }
    return size;
}

MappedTensors map_tensors(const fs::path& file, TensorParser parse) {
    const MappedFile whole = map_file(file);
    const std::string_view bytes = whole.bytes;
    if (bytes.starts_with("version https://git-lfs")) {
        throw Error(phrase("%1 is only a Git LFS pointer; run git lfs pull in its folder."), file);
    }
    MappedTensors mapped = parse(bytes, file);
    mapped.files.push_back(whole);
    return mapped;
}

} // namespace verbena
