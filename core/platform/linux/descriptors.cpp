#include "platform/descriptors.h"

#include "base/error.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>

namespace verbena {

std::filesystem::path standard_input_path() {
    return "/dev/stdin";
}

Descriptor open_file(const std::filesystem::path& file, OpenFor purpose) {
    if (purpose == OpenFor::reading) {
        return {file, O_RDONLY};
    }
    return {file, O_WRONLY | O_CREAT | (purpose == OpenFor::appending ? O_APPEND : 0)};
}

int descriptor_of(std::FILE* file) {
    return ::fileno(file);
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

bool write_all_at(int descriptor, std::string_view bytes, std::uint64_t offset) {
    return ::lseek(descriptor, static_cast<off_t>(offset), SEEK_SET) >= 0 && write_all(descriptor, bytes);
}

bool receive_some(int descriptor, std::string& received) {
    std::array<char, 65536> block{};
    const ssize_t size = ::read(descriptor, block.data(), block.size());
    if (size > 0) {
        received.append(block.data(), static_cast<std::size_t>(size));
    }
    return size > 0 || (size < 0 && errno == EINTR);
}

std::string read_from_start(int descriptor) {
    std::string content;
    std::array<char, 4096> block{};
    for (;;) {
        const ssize_t size = ::pread(descriptor, block.data(), block.size(), static_cast<off_t>(content.size()));
        if (size <= 0) {
            return content;
        }
        content.append(block.data(), static_cast<std::size_t>(size));
    }
}

bool wait_until_readable(int descriptor, std::chrono::milliseconds longest) {
    pollfd wanted{.fd = descriptor, .events = POLLIN};
    return ::poll(&wanted, 1, static_cast<int>(longest.count())) > 0;
}

bool is_terminal(int descriptor) {
    return ::isatty(descriptor) == 1;
}

std::optional<std::size_t> terminal_width(int descriptor) {
    winsize size{};
    if (::ioctl(descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) {
        return std::nullopt;
    }
    return size.ws_col;
}

void discard_own_output() {
    const Descriptor nowhere("/dev/null", O_WRONLY);
    ::dup2(nowhere.get(), STDOUT_FILENO);
    ::dup2(nowhere.get(), STDERR_FILENO);
}

SocketPair::SocketPair() {
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends_.data()) != 0) {
        throw Error(phrase("Cannot open a line to another program: %1."), last_system_error());
    }
}

SocketPair::~SocketPair() {
    ::close(ours());
    close_theirs();
}

void SocketPair::close_theirs() {
    if (theirs() >= 0) {
        ::close(std::exchange(ends_[1], -1));
    }
}

void SocketPair::send(std::string_view bytes) const {
    ::send(ours(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

} // namespace verbena
