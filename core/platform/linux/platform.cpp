#include "base/platform.h"

#include "base/error.h"
#include "base/user_folders.h"

#include <fcntl.h>
#include <pwd.h>
#include <sched.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace verbena {
namespace {

std::filesystem::path xdg_folder(const char* variable, const char* below_home) {
    // The specification calls a relative path invalid, and to be ignored.
    if (const auto folder = environment(variable); folder && folder->starts_with('/')) {
        return *folder;
    }
    const auto home = environment("HOME");
    if (!home) {
        throw Error(phrase("Neither HOME nor %1 is set, so there is nowhere to keep files."), variable);
    }
    return std::filesystem::path(*home) / below_home;
}

} // namespace

std::optional<std::string> environment(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') {
        return std::nullopt;
    }
    return value;
}

std::filesystem::path cache_home() {
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

std::filesystem::path data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share") / "verbena";
}

std::filesystem::path config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config") / "verbena";
}

std::filesystem::path state_folder() {
    return xdg_folder("XDG_STATE_HOME", ".local/state") / "verbena";
}

std::filesystem::path program_folder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::string user_name() {
    const passwd* user = ::getpwuid(::geteuid());
    return user != nullptr ? user->pw_name : std::to_string(::geteuid());
}

unsigned processor_count() {
    cpu_set_t allowed;
    return ::sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? static_cast<unsigned>(CPU_COUNT(&allowed)) : 1;
}

std::string last_system_error() {
    return std::generic_category().message(errno);
}

Descriptor::Descriptor(const std::filesystem::path& file, int flags)
    : number_(::open(file.c_str(), flags | O_CLOEXEC, 0666)) {
    if (number_ < 0) {
        throw Error(phrase("Cannot open %1: %2."), file, last_system_error());
    }
}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
}

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        ::close(number_);
    }
}

} // namespace verbena
