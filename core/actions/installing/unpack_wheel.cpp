#include "actions/installing/unpack_wheel.h"

#include "platform/libraries.h"

#include <zip.h>

#include <algorithm>
#include <memory>
#include <ostream>

namespace verbena {
namespace {

/// Only a member's own name is used, so no path in the wheel can lead elsewhere.
std::optional<fs::path> place_for(const fs::path& member, const Wheel& wheel) {
    const std::string name = member.filename();
    const fs::path parent = member.parent_path().filename();
    if (parent == "licenses" && !name.empty()) {
        return fs::path("licences") / (wheel.project() + '-' + name);
    }
    const bool is_wanted = wheel.libraries.empty() || std::ranges::count(wheel.libraries, name) > 0;
    if (parent == "lib" && is_library_name(name) && is_wanted) {
        return parent / name;
    }
    return std::nullopt;
}

Error cannot_unpack(const fs::path& file) {
    return Error(phrase("%1 cannot be unpacked; try again."), file);
}

/// Returns whether all of it could be read.
bool pour_member(zip_t& archive, const zip_stat_t& member, std::ostream& stream, const Monitor& monitor) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> content(zip_fopen_index(&archive, member.index, 0),
                                                                     &zip_fclose);
    Progress progress{.activity = Message(phrase("Unpacking %1"), fs::path(member.name).filename()),
                      .total = member.size,
                      .unit = Progress::Unit::bytes};
    std::string block(std::size_t{4} << 20U, '\0');
    while (content != nullptr && stream) {
        monitor.throw_if_stopped();
        const zip_int64_t size = zip_fread(content.get(), block.data(), block.size());
        if (size <= 0) {
            return size == 0;
        }
        stream.write(block.data(), size);
        progress.done += static_cast<std::uint64_t>(size);
        monitor.report(progress);
    }
    return content != nullptr;
}

} // namespace

void unpack_wheel(const fs::path& file, const Wheel& wheel, const fs::path& folder, const Monitor& monitor) {
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open(file.c_str(), ZIP_RDONLY, nullptr),
                                                                 &zip_discard);
    if (archive == nullptr) {
        throw cannot_unpack(file);
    }
    zip_stat_t member{};
    for (zip_uint64_t index = 0; zip_stat_index(archive.get(), index, 0, &member) == 0; ++index) {
        if (const std::optional<fs::path> place = place_for(member.name, wheel)) {
            write_file(folder / *place, [&](std::ostream& stream) {
                if (!pour_member(*archive, member, stream, monitor)) {
                    throw cannot_unpack(file);
                }
            });
        }
    }
}

} // namespace verbena
