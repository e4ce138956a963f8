#include "base/copying.h"

#include "base/mapped_file.h"

#include <ostream>

namespace verbena {

void copy_files(const FileCopies& copies, const Message& activity, const Monitor& monitor) {
    constexpr std::size_t piece = std::size_t{16} << 20U;
    Progress progress{.activity = activity, .unit = Progress::Unit::bytes};
    for (const auto& [copy, original] : copies) {
        progress.total += fs::file_size(original);
    }
    for (const auto& [copy, original] : copies) {
        const MappedFile file = map_file(original);
        write_file(copy, [&](std::ostream& stream) {
            for (std::size_t start = 0; start < file.bytes.size() && stream; start += piece) {
                monitor.throw_if_stopped();
                const std::string_view bytes = file.bytes.substr(start, piece);
                stream << bytes;
                progress.done += bytes.size();
                monitor.report(progress);
            }
        });
        if ((fs::status(original).permissions() & fs::perms::owner_exec) != fs::perms::none) {
            allow_running(copy);
        }
    }
}

void allow_running(const fs::path& file) {
    using enum fs::perms;
    std::error_code ignored;
    fs::permissions(file, owner_exec | group_exec | others_exec, fs::perm_options::add, ignored);
}

void write_folder(const fs::path& folder, const std::function<void(const fs::path& draft)>& fill) {
    try {
        const fs::path target = (fs::weakly_canonical(fs::absolute(folder)) / "").parent_path();
        if (fs::exists(target) && !(fs::is_directory(target) && fs::is_empty(target))) {
            throw Error(phrase("%1 is in use; choose a new or empty folder."), folder);
        }
        make_folder(target.parent_path());
        const TemporaryFolder workshop(target.parent_path());
        fill(workshop / "draft");
        fs::rename(workshop / "draft", target);
    } catch (const fs::filesystem_error& failure) {
        throw Error(phrase("Cannot export to %1: %2."), folder, failure.code().message());
    }
}

} // namespace verbena
