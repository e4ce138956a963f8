// What Verbena asks of the operating system: its environment, the user's folders and open files.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>

namespace verbena {

/// The variable's value; an empty one counts as unset.
std::optional<std::string> environment(const char* name);

/// `XDG_CACHE_HOME`, or `~/.cache`.
std::filesystem::path cache_home();

/// Verbena's folder below `XDG_DATA_HOME`, where projects live until they are saved elsewhere.
std::filesystem::path data_folder();

/// The folder of the running program, where the other two programs are.
std::filesystem::path program_folder();

/// The name that edits are recorded under.
std::string user_name();

/// How many processors this process may use.
unsigned processor_count();

/// `errno` in words.
std::string last_system_error();

/// An open file that closes itself, and that child processes do not inherit.
class Descriptor {
public:
    /// `flags` are those of `open`.
    Descriptor(const std::filesystem::path& file, int flags);
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    int get() const { return number_; }

private:
    int number_;
};

} // namespace verbena
