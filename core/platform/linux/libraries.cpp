#include "platform/libraries.h"

#include "base/platform.h"

#include <dlfcn.h>
#include <fmt/format.h>

namespace verbena {

std::string library_name(std::string_view name, std::optional<int> version) {
    return version ? fmt::format("lib{}.so.{}", name, *version) : fmt::format("lib{}.so", name);
}

bool is_library_name(std::string_view file_name) {
    return file_name.ends_with(".so") || file_name.find(".so.") != std::string_view::npos;
}

std::filesystem::path library_that_holds(const void* function) {
    Dl_info library{};
    return ::dladdr(function, &library) != 0 ? library.dli_fname : "";
}

void put_libraries_first(Invocation& invocation, const std::filesystem::path& folder) {
    constexpr const char* variable = "LD_LIBRARY_PATH";
    const std::optional<std::string> others = environment(variable);
    invocation.variables[variable] = others ? fmt::format("{}:{}", folder.native(), *others) : folder.native();
}

SharedLibrary::SharedLibrary(const std::filesystem::path& file, Symbols symbols)
    : handle_(::dlopen(file.c_str(), RTLD_NOW | (symbols == Symbols::shared ? RTLD_GLOBAL : RTLD_LOCAL))),
      failure_(handle_ == nullptr ? ::dlerror() : "") {}

void* SharedLibrary::address_of(const char* name) const {
    return handle_ != nullptr ? ::dlsym(handle_, name) : nullptr;
}

} // namespace verbena
