// What `torch.save` writes, such as `pytorch_model.bin`, read as data: nothing in the file is run.
#pragma once

#include "base/files.h"
#include "models/stored_tensors.h"

#include <string_view>

namespace verbena {

/// The state dict in `bytes`, which are `file`'s, in the ZIP layout or that from before PyTorch 1.6. Tensors point into
/// `bytes` unless they are not stored row by row. Passes over tensors of whole numbers, which are never weights.
MappedTensors parse_torch_file(std::string_view bytes, const fs::path& file);

} // namespace verbena
