#include "support/support.h"

#include "base/platform.h"

#include <cstdlib>

namespace verbena {
namespace {

void assign(const char* name, const std::optional<std::string>& value) {
    if (value) {
        ::setenv(name, value->c_str(), 1);
    } else {
        ::unsetenv(name);
    }
}

} // namespace

fs::path test_data(const fs::path& name) {
    return program_folder().parent_path() / "test-data" / name;
}

std::optional<fs::path> real_data() {
    return environment("VERBENA_REAL_DATA");
}

ScopedVariable::ScopedVariable(const char* name, const std::optional<std::string>& value)
    : name_(name), before_(environment(name)) {
    assign(name, value);
}

ScopedVariable::~ScopedVariable() {
    assign(name_, before_);
}

} // namespace verbena
