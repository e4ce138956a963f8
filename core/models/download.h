// Large files that resume where they broke off, and get their name only once their checksum is right.
#pragma once

#include "base/files.h"
#include "base/platform.h"
#include "models/http.h"

namespace verbena {

/// Where a download lies until it is whole.
fs::path unfinished(const fs::path& file);

struct RemoteFile {
    std::string name;
    std::uint64_t size = 0;
    /// Asks for the bytes from `offset` on. Returns why the connection failed or broke off, or else nothing.
    std::function<std::string(std::uint64_t offset, const HttpReceiver& receive)> ask;
    std::function<bool(std::string_view content)> is_genuine;
};

/// Several files that the user sees as one download.
class Download {
public:
    struct Wording {
        /// What the files make up.
        std::string subject;
        /// The variable that moves them to another disk.
        std::string folder_variable;
    };

    Download(Wording wording, std::uint64_t total_bytes, const Monitor& monitor);

    void check_room(const fs::path& folder, std::uint64_t needed) const;
    /// Keeps other programs from the same download until the descriptor closes.
    Descriptor wait_for_lock(const fs::path& file) const;

    /// Does nothing but count it if `destination` is there already.
    void fetch(const RemoteFile& file, const fs::path& destination);

private:
    using Clock = std::chrono::steady_clock;

    void transfer(const RemoteFile& file, const fs::path& part);
    Error cannot_store(const fs::path& file) const;
    void report(std::uint64_t done);

    Wording wording_;
    const Monitor* monitor_;
    Progress progress_;
    std::uint64_t finished_ = 0;
    std::uint64_t received_ = 0;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_report_;
};

} // namespace verbena
