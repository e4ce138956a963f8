// ZIP archives, read in memory. Nothing is ever unpacked to the disk.
#pragma once

#include "base/files.h"

#include <map>
#include <memory>
#include <mutex>

struct zip;

namespace verbena {

bool is_zip(std::string_view bytes);

/// Several threads may read from it at once.
class Archive {
public:
    /// Refuses an archive that is damaged, is past a limit, or has a path that leads out of it. `file` is its name in
    /// errors.
    Archive(std::string bytes, fs::path file);

    /// Its files, without its folders, in path order.
    std::vector<fs::path> members() const;
    bool has(const fs::path& member) const { return members_.contains(member); }
    std::string read(const fs::path& member) const;

private:
    struct Member {
        std::uint64_t index = 0;
        std::uint64_t size = 0;
    };

    void list_members();

    std::string bytes_;
    fs::path file_;
    std::unique_ptr<zip, void (*)(zip*)> handle_;
    std::map<fs::path, Member> members_;
    mutable std::mutex reading_;
};

} // namespace verbena
