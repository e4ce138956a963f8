// Libraries that are loaded only when they are needed.
#pragma once

#include "platform/processes.h"

#include <cstdint>
#include <string_view>

namespace verbena {

/// `libcurl.so.4` for `curl` and 4.
std::string library_name(std::string_view name, std::optional<int> version = std::nullopt);
bool is_library_name(std::string_view file_name);

/// The file that a function was loaded from.
std::filesystem::path library_that_holds(const void* function);

/// Makes the program look for its libraries in `folder` first.
void put_libraries_first(Invocation& invocation, const std::filesystem::path& folder);

/// It stays loaded until the program ends.
class SharedLibrary {
public:
    /// Whether libraries that are loaded later may use its symbols.
    enum class Symbols : std::uint8_t { own, shared };

    /// A bare name is looked for among the system's.
    explicit SharedLibrary(const std::filesystem::path& file, Symbols symbols = Symbols::own);

    bool is_loaded() const { return handle_ != nullptr; }
    /// Why it is not.
    const std::string& failure() const { return failure_; }

    /// Returns whether the library is loaded and has the symbol.
    template <typename Pointer>
    bool find(Pointer& pointer, const char* name) const {
        pointer = reinterpret_cast<Pointer>(address_of(name));
        return pointer != nullptr;
    }

private:
    void* address_of(const char* name) const;

    void* handle_;
    std::string failure_;
};

} // namespace verbena
