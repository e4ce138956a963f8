#include "models/download.h"

#include "base/mapped_file.h"
#include "platform/descriptors.h"
#include "platform/disks.h"

#include <thread>

namespace verbena {

fs::path unfinished(const fs::path& file) {
    return fs::path(file).concat(".incomplete");
}

Download::Download(Wording wording, std::uint64_t total_bytes, const Monitor& monitor)
    : wording_(std::move(wording)),
      monitor_(&monitor),
      progress_{.activity = Message(phrase("Downloading %1"), wording_.subject),
                .total = total_bytes,
                .unit = Progress::Unit::bytes} {}

void Download::check_room(const fs::path& folder, std::uint64_t needed) const {
    constexpr std::uint64_t megabyte = 1'000'000;
    const fs::space_info space = fs::space(folder);
    // Some network file systems report no sizes at all.
    if (space.capacity > 0 && needed > space.available) {
        throw Error(phrase("%1 needs %2 MB, but the disk of %3 has %4 MB free; make room there, or set %5 to a "
                           "folder on another disk."),
                    wording_.subject, needed / megabyte + 1, folder, space.available / megabyte,
                    wording_.folder_variable);
    }
}

Descriptor Download::wait_for_lock(const fs::path& file) const {
    Descriptor lock = open_file(file, OpenFor::writing);
    // Where a file system has no locks, the checksum still guards a download.
    while (lock_like_hub_clients(lock) == Locking::held_by_another) {
        monitor_->report(
            {.activity = Message(phrase("Waiting for another program that is downloading %1"), wording_.subject)});
        monitor_->throw_if_stopped();
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
    }
    return lock;
}

void Download::fetch(const RemoteFile& file, const fs::path& destination) {
    if (!fs::exists(destination)) {
        transfer(file, unfinished(destination));
        fs::rename(unfinished(destination), destination);
    }
    finished_ += file.size;
    report(finished_);
}

void Download::transfer(const RemoteFile& file, const fs::path& part) {
    const Descriptor output = open_file(part, OpenFor::writing);
    const auto discard = [&] {
        fs::remove(part);
        return Error(phrase("%1 of %2 arrived damaged, so it was discarded; try again."), file.name, wording_.subject);
    };
    const auto store = [&](std::string_view bytes, std::uint64_t offset) {
        if (offset + bytes.size() > file.size) {
            throw discard();
        }
        if (!write_all_at(output.get(), bytes, offset)) {
            throw cannot_store(part);
        }
        received_ += bytes.size();
        if (Clock::now() >= next_report_) {
            report(finished_ + offset + bytes.size());
        }
    };

    // A connection that breaks is taken up again for as long as each one brings something new.
    for (std::uint64_t had = fs::file_size(part); had < file.size; had = fs::file_size(part)) {
        const std::string failure = file.ask(had, store);
        if (fs::file_size(part) > had) {
            continue;
        }
        if (failure.empty()) {
            throw discard();
        }
        throw Error(phrase("The download of %1 broke off (%2); try again, and it resumes where it stopped."),
                    wording_.subject, failure);
    }
    if (!file.is_genuine(map_file(part).bytes)) {
        throw discard();
    }
    if (!flush_to_disk(output)) {
        throw cannot_store(part);
    }
}

Error Download::cannot_store(const fs::path& file) const {
    return Error(phrase("Cannot write %1: %2; make room there, or set %3 to a folder on another disk."), file,
                 last_system_error(), wording_.folder_variable);
}

void Download::report(std::uint64_t done) {
    const std::chrono::duration<double> spent = Clock::now() - start_;
    progress_.done = done;
    if (spent > std::chrono::seconds(1) && received_ > 0) {
        progress_.seconds_left =
            spent.count() * static_cast<double>(progress_.total - done) / static_cast<double>(received_);
    }
    next_report_ = Clock::now() + std::chrono::milliseconds(100);
    monitor_->report(progress_);
}

} // namespace verbena
