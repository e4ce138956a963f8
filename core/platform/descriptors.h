// Reading and writing open files, pipes and sockets. After a `false`, `last_system_error` says why.
#pragma once

#include "base/platform.h"

#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string_view>

namespace verbena {

inline constexpr int standard_input = 0;
inline constexpr int standard_error = 2;

/// A path that opens standard input.
std::filesystem::path standard_input_path();

/// All but `reading` make a file that is missing, and none empties one.
enum class OpenFor : std::uint8_t { reading, writing, appending };

Descriptor open_file(const std::filesystem::path& file, OpenFor purpose);
int descriptor_of(std::FILE* file);

bool write_all(int descriptor, std::string_view bytes);
bool write_all_at(int descriptor, std::string_view bytes, std::uint64_t offset);

/// Adds what can be read in one go. False at the end.
bool receive_some(int descriptor, std::string& received);
/// The whole of a file, whose position stays where it is.
std::string read_from_start(int descriptor);
/// Whether `receive_some` would now return at once.
bool wait_until_readable(int descriptor, std::chrono::milliseconds longest);

bool is_terminal(int descriptor);
/// In characters.
std::optional<std::size_t> terminal_width(int descriptor);

/// Lets go of the files behind standard output and standard error.
void discard_own_output();

/// A line to a child, which gets `theirs` as its input and its output.
class SocketPair {
public:
    SocketPair();
    ~SocketPair();
    SocketPair(const SocketPair&) = delete;
    SocketPair(SocketPair&&) = delete;
    SocketPair& operator=(const SocketPair&) = delete;
    SocketPair& operator=(SocketPair&&) = delete;

    int ours() const { return ends_[0]; }
    int theirs() const { return ends_[1]; }
    /// Once the child has its copy. Our end then closes when the child ends.
    void close_theirs();

    /// Waits for room. A child that has ended raises no signal.
    void send(std::string_view bytes) const;

private:
    std::array<int, 2> ends_{};
};

} // namespace verbena
