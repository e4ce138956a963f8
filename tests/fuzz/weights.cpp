// libFuzzer's entry to the parsers of weights. An input is read or refused with an `Error`, and each tensor that is
// read has the bytes that its shape calls for. `tests/fuzz/run` builds and runs it.

#include "base/error.h"
#include "models/safetensors.h"
#include "models/torch_file.h"

#include <cstdlib>

namespace verbena {
namespace {

bool is_read_by(TensorParser parse, std::string_view bytes) {
    try {
        const MappedTensors parsed = parse(bytes, "weights");
        for (const auto& [name, tensor] : parsed.tensors) {
            // The copy lets AddressSanitizer judge every byte.
            const std::vector<std::byte> copy(tensor.bytes.begin(), tensor.bytes.end());
            if (bytes_needed(tensor) != copy.size()) {
                std::abort();
            }
        }
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace
} // namespace verbena

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    if (!verbena::is_read_by(verbena::parse_torch_file, {bytes, size})) {
        verbena::is_read_by(verbena::parse_safetensors, {bytes, size});
    }
    return 0;
}
