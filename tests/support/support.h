// What tests of every module need: their data, a clean environment, and a way to look at errors.
#pragma once

#include "base/error.h"
#include "base/files.h"

#include <gmock/gmock.h>

#include <optional>
#include <string>

namespace verbena {

/// A file or folder of `tests/data`.
fs::path test_data(const fs::path& name);

/// The folder that `VERBENA_REAL_DATA` names, which holds `data/` and `expected/`. Tests skip without it.
std::optional<fs::path> real_data();

/// Matches a function that throws an `Error` whose text holds all of `parts`.
template <typename... Parts>
auto fails_with(const Parts&... parts) {
    return testing::ThrowsMessage<Error>(testing::AllOf(testing::HasSubstr(std::string(parts))...));
}

/// Sets a variable, or unsets it, until the end of the scope.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::optional<std::string>& value);
    ~ScopedVariable();
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable(ScopedVariable&&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ScopedVariable& operator=(ScopedVariable&&) = delete;

private:
    const char* name_;
    std::optional<std::string> before_;
};

} // namespace verbena
