#include "engine/memory.h"

#include "platform/machine.h"

#include <ATen/DeviceAccelerator.h>

#include <algorithm>
#include <array>

namespace verbena {

std::int64_t peak_memory(Backend backend) {
    if (!backend.is_cpu()) {
        return at::accelerator::getDeviceStats(0).reserved_bytes.front().peak;
    }
    return peak_process_memory();
}

bool is_out_of_memory(const std::exception& exception) {
    // Only CUDA's allocator has a type for it, and autograd and c10d do not always pass types on.
    constexpr std::array<std::string_view, 5> signs{"out of memory", "can't allocate memory", "not enough memory",
                                                    "bad_alloc", "CUBLAS_STATUS_ALLOC_FAILED"};
    const std::string_view what = exception.what();
    return std::ranges::any_of(signs,
                               [what](std::string_view sign) { return what.find(sign) != std::string_view::npos; });
}

} // namespace verbena
