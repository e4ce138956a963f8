// Where LibTorch is. No package holds it, since only the worker needs it: see docs/installing.md.
#pragma once

#include "base/error.h"
#include "base/files.h"
#include "runtime/wheels.h"

#include <optional>

namespace verbena {

/// Beside the programs of a build or a classroom pack.
inline constexpr std::string_view own_runtime_name = "libtorch";

/// Where this is thrown nothing has been done yet, so the user may fetch the runtime and try again.
class RuntimeMissing : public Error {
public:
    RuntimeMissing();
};

bool holds_libtorch(const fs::path& folder);

/// Where the runtime is once it has been fetched.
fs::path fetched_runtime_folder(RuntimeKind kind);

/// The folder that holds LibTorch's `lib`: the one in `VERBENA_LIBTORCH`, the programs' own, or one in the cache.
std::optional<fs::path> find_runtime();
fs::path require_runtime();

} // namespace verbena
