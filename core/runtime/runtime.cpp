#include "runtime/runtime.h"

#include "base/cache.h"
#include "base/platform.h"
#include "platform/libraries.h"

#include <fmt/format.h>

namespace verbena {
namespace {

constexpr const char* libtorch_variable = "VERBENA_LIBTORCH";

} // namespace

bool holds_libtorch(const fs::path& folder) {
    std::error_code missing;
    return fs::exists(folder / "lib" / library_name("torch_cpu"), missing);
}

RuntimeMissing::RuntimeMissing()
    : Error(phrase("Models need a runtime that is not on this computer yet; fetch it once, under Run in the window or "
                   "with verbena-cli runtime fetch.")) {}

fs::path fetched_runtime_folder(RuntimeKind kind) {
    return cache_folder() / fmt::format("runtime-{}-{}", runtime_version(), name_of(kind));
}

std::optional<fs::path> find_runtime() {
    if (const std::optional<std::string> named = environment(libtorch_variable)) {
        return holds_libtorch(*named) ? std::optional(fs::canonical(*named)) : std::nullopt;
    }
    if (const fs::path own = program_folder() / own_runtime_name; holds_libtorch(own)) {
        return fs::canonical(own);
    }
    const fs::path of_bootstrap = cache_folder() / ("libtorch-" + runtime_version()) / "torch";
    for (const fs::path& folder :
         {fetched_runtime_folder(RuntimeKind::gpu), of_bootstrap, fetched_runtime_folder(RuntimeKind::cpu)}) {
        if (holds_libtorch(folder)) {
            return fs::canonical(folder);
        }
    }
    return std::nullopt;
}

fs::path require_runtime() {
    if (std::optional<fs::path> folder = find_runtime()) {
        return std::move(*folder);
    }
    if (const std::optional<std::string> named = environment(libtorch_variable)) {
        throw Error(phrase("%1 names %2, which holds no LibTorch; correct it, or unset it."), libtorch_variable,
                    *named);
    }
    throw RuntimeMissing();
}

} // namespace verbena
