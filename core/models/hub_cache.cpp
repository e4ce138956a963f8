#include "models/hub_cache.h"

#include "base/mapped_file.h"
#include "base/platform.h"
#include "models/hub_settings.h"
#include "text/unicode.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <thread>
#include <vector>

namespace verbena {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view model_folder_prefix = "models--";

/// Reports the bytes of several files as one download, a few times a second.
class DownloadMeter {
public:
    DownloadMeter(const std::string& model, std::uint64_t total, const Monitor& monitor)
        : monitor_(&monitor),
          progress_{
              .activity = Message(phrase("Downloading %1"), model), .total = total, .unit = Progress::Unit::bytes} {}

    void receive(std::uint64_t count, std::uint64_t position_in_file) {
        received_ += count;
        if (Clock::now() >= next_report_) {
            report(finished_ + position_in_file);
        }
    }

    void finish_file(std::uint64_t size) {
        finished_ += size;
        report(finished_);
    }

private:
    using Clock = std::chrono::steady_clock;

    void report(std::uint64_t done) {
        const std::chrono::duration<double> spent = Clock::now() - start_;
        progress_.done = done;
        if (spent > 1s && received_ > 0) {
            progress_.seconds_left =
                spent.count() * static_cast<double>(progress_.total - done) / static_cast<double>(received_);
        }
        next_report_ = Clock::now() + 100ms;
        monitor_->report(progress_);
    }

    const Monitor* monitor_;
    Progress progress_;
    std::uint64_t finished_ = 0;
    std::uint64_t received_ = 0;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_report_;
};

/// False if another program has it. Where a file system has no locks, the checksum still guards a download.
bool take_lock(const Descriptor& lock) {
    return ::flock(lock.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/// Held until the descriptor closes.
Descriptor wait_for_lock(const fs::path& file, const std::string& model, const Monitor& monitor) {
    Descriptor lock(file, O_RDWR | O_CREAT);
    while (!take_lock(lock)) {
        monitor.report({.activity = Message(phrase("Waiting for another program that is downloading %1"), model)});
        monitor.throw_if_stopped();
        std::this_thread::sleep_for(200ms);
    }
    return lock;
}

fs::path unfinished(const fs::path& blob) {
    return fs::path(blob).concat(".incomplete");
}

std::uint64_t size_or_zero(const fs::path& file) {
    return fs::exists(file) ? fs::file_size(file) : 0;
}

Error cannot_store(const fs::path& file) {
    return Error(phrase("Cannot write %1: %2; make room there, or set HF_HOME to a folder on another disk."), file,
                 last_system_error());
}

void write_at(const Descriptor& output, const fs::path& file, std::string_view bytes, std::uint64_t offset) {
    while (!bytes.empty()) {
        const ssize_t written = ::pwrite(output.get(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (written < 0) {
            throw cannot_store(file);
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
        offset += static_cast<std::uint64_t>(written);
    }
}

bool has_checksum(const fs::path& path, const HubFile& file) {
    const MappedFile content = map_file(path);
    const std::string git_header = fmt::format("blob {}{}", content.bytes.size(), '\0');
    return hex_digest(file.hash, {file.hash == HashKind::sha1 ? git_header : "", content.bytes}) == file.checksum;
}

void download_blob(const HubRevision& revision, const HubFile& file, const fs::path& blob, DownloadMeter& meter,
                   const Monitor& monitor) {
    const fs::path part = unfinished(blob);
    const Descriptor output(part, O_WRONLY | O_CREAT);
    const auto discard = [&] {
        fs::remove(part);
        return Error(phrase("%1 of %2 arrived damaged, so it was discarded; try again."), file.name, revision.model);
    };
    const auto store = [&](std::string_view bytes, std::uint64_t offset) {
        if (offset + bytes.size() > file.size) {
            throw discard();
        }
        write_at(output, part, bytes, offset);
        meter.receive(bytes.size(), offset + bytes.size());
    };

    // A connection that breaks is taken up again for as long as each one brings something new.
    for (std::uint64_t had = fs::file_size(part); had < file.size; had = fs::file_size(part)) {
        const std::string failure = ask_for_file(revision, file, had, store, monitor);
        if (fs::file_size(part) > had) {
            continue;
        }
        if (failure.empty()) {
            throw discard();
        }
        throw Error(phrase("The download of %1 broke off (%2); try again, and it resumes where it stopped."),
                    revision.model, failure);
    }
    if (!has_checksum(part, file)) {
        throw discard();
    }
    if (::fsync(output.get()) != 0) {
        throw cannot_store(part);
    }
    fs::rename(part, blob);
}

void check_room(const fs::path& folder, const std::string& model, std::uint64_t needed) {
    constexpr std::uint64_t megabyte = 1'000'000;
    const fs::space_info space = fs::space(folder);
    // Some network file systems report no sizes at all.
    if (space.capacity > 0 && needed > space.available) {
        throw Error(phrase("%1 needs %2 MB, but the disk of %3 has %4 MB free; make room there, or set HF_HOME to a "
                           "folder on another disk."),
                    model, needed / megabyte + 1, folder, space.available / megabyte);
    }
}

} // namespace

HubCache::HubCache(std::string_view model) {
    std::string name = fmt::format("{}{}", model_folder_prefix, model);
    if (const std::size_t slash = name.find('/'); slash != std::string::npos) {
        name.replace(slash, 1, "--");
    }
    folder_ = hub_cache_folder() / name;
    locks_ = hub_cache_folder() / ".locks" / name;
}

std::optional<std::string> HubCache::model_in(const fs::path& folder) {
    std::string name = folder.filename();
    if (!name.starts_with(model_folder_prefix)) {
        return std::nullopt;
    }
    name.erase(0, model_folder_prefix.size());
    if (const std::size_t dashes = name.find("--"); dashes != std::string::npos) {
        name.replace(dashes, 2, "/");
    }
    return name;
}

std::optional<fs::path> HubCache::current_snapshot() const {
    const fs::path ref = folder_ / "refs/main";
    const std::string commit(fs::exists(ref) ? trim(read_file(ref)) : "");
    return is_digest(commit, HashKind::sha1) ? std::optional(folder_ / "snapshots" / commit) : std::nullopt;
}

fs::path HubCache::snapshot(const HubRevision& revision) const {
    return folder_ / "snapshots" / revision.commit;
}

void HubCache::add(const HubRevision& revision, std::span<const HubFile> files, const Monitor& monitor) const {
    std::vector<HubFile> lacking;
    std::uint64_t total = 0;
    std::uint64_t to_store = 0;
    for (const HubFile& file : files) {
        if (!fs::exists(snapshot(revision) / file.name)) {
            lacking.push_back(file);
            total += file.size;
            const fs::path stored = fs::exists(blob(file)) ? blob(file) : unfinished(blob(file));
            to_store += file.size - std::min(file.size, size_or_zero(stored));
        }
    }
    make_folder(folder_ / "blobs");
    make_folder(snapshot(revision));
    make_folder(locks_);
    check_room(folder_, revision.model, to_store);

    DownloadMeter meter(revision.model, total, monitor);
    for (const HubFile& file : lacking) {
        const Descriptor lock = wait_for_lock(locks_ / (file.checksum + ".lock"), revision.model, monitor);
        if (!fs::exists(blob(file))) {
            download_blob(revision, file, blob(file), meter, monitor);
        }
        if (const fs::path link = snapshot(revision) / file.name; !fs::exists(link)) {
            fs::remove(link); // It may point at a blob that was deleted.
            fs::create_symlink(fs::path("../../blobs") / file.checksum, link);
        }
        meter.finish_file(file.size);
    }
}

void HubCache::make_current(const HubRevision& revision) const {
    write_file(folder_ / "refs/main", revision.commit);
}

void HubCache::remove() const {
    std::vector<Descriptor> held;
    std::error_code no_locks;
    for (const fs::directory_entry& lock : fs::directory_iterator(locks_, no_locks)) {
        if (!take_lock(held.emplace_back(lock.path(), O_RDWR))) {
            throw Error(phrase("%1 is being downloaded; wait for that to end, or cancel it."), *model_in(folder_));
        }
    }
    fs::remove_all(folder_);
}

fs::path HubCache::blob(const HubFile& file) const {
    if (!is_digest(file.checksum, file.hash)) {
        throw Error(phrase("%1 gave no valid checksum for %2, so it was not downloaded; check HF_ENDPOINT."),
                    hub_endpoint(), file.name);
    }
    return folder_ / "blobs" / file.checksum;
}

} // namespace verbena
