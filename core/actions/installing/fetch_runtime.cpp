#include "actions/installing/fetch_runtime.h"

#include "actions/installing/unpack_wheel.h"
#include "actions/installing/wheel_source.h"
#include "base/cache.h"
#include "jobs/posting.h"
#include "platform/machine.h"

namespace verbena {
namespace {

/// The libraries take about as much as their wheels, which go only at the end.
std::uint64_t room_needed(const std::vector<Wheel>& wheels, const fs::path& downloads) {
    std::uint64_t needed = 2 * download_size(wheels);
    for (const Wheel& wheel : wheels) {
        const fs::path file = downloads / wheel.file;
        needed -= std::min<std::uint64_t>(wheel.bytes, size_or_zero(file) + size_or_zero(unfinished(file)));
    }
    return needed;
}

void install_wheels(const RuntimeRequest& request, const fs::path& destination, const Monitor& monitor) {
    Download download({.subject = "LibTorch", .folder_variable = "XDG_CACHE_HOME"}, download_size(request.wheels),
                      monitor);
    make_folder(cache_folder());
    const Descriptor lock = download.wait_for_lock(cache_folder() / "runtime.lock");
    if (holds_libtorch(destination)) {
        return;
    }
    const fs::path downloads = cache_folder() / "runtime-downloads";
    const fs::path draft = downloads / "unpacked";
    fs::remove_all(draft);
    make_folder(draft);
    download.check_room(downloads, room_needed(request.wheels, downloads));
    for (const Wheel& wheel : request.wheels) {
        // One that an earlier attempt left is checked again, as if it had just arrived.
        if (const fs::path file = downloads / wheel.file; fs::exists(file)) {
            fs::rename(file, unfinished(file));
        }
        download.fetch(wheel_from(request.source, wheel, monitor), downloads / wheel.file);
    }
    for (const Wheel& wheel : request.wheels) {
        unpack_wheel(downloads / wheel.file, wheel, draft, monitor);
    }
    // Whatever cleans the cache may have left a part of an earlier one.
    fs::remove_all(destination);
    fs::rename(draft, destination);
    fs::remove_all(downloads);
}

} // namespace

RuntimeKind runtime_for_this_machine() {
    return has_nvidia_device() ? RuntimeKind::gpu : RuntimeKind::cpu;
}

std::string usual_wheel_source() {
    return environment("PIP_INDEX_URL").value_or("https://pypi.org/simple");
}

fs::path fetch_runtime(const RuntimeRequest& request, const Monitor& monitor) {
    fs::path destination = fetched_runtime_folder(request.kind);
    try {
        install_wheels(request, destination, monitor);
    } catch (const fs::filesystem_error& failure) {
        throw Error(phrase("Cannot write %1: %2."), failure.path1(), failure.code().message());
    }
    return destination;
}

} // namespace verbena
