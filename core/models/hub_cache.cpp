#include "models/hub_cache.h"

#include "models/download.h"
#include "models/hub_settings.h"
#include "platform/descriptors.h"
#include "platform/disks.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace verbena {
namespace {

constexpr std::string_view model_folder_prefix = "models--";

std::uint64_t size_or_zero(const fs::path& file) {
    return fs::exists(file) ? fs::file_size(file) : 0;
}

RemoteFile remote_file(const HubRevision& revision, const HubFile& file, const Monitor& monitor) {
    const auto ask = [&](std::uint64_t offset, const HttpReceiver& receive) {
        return ask_for_file(revision, file, offset, receive, monitor);
    };
    const auto is_genuine = [&file](std::string_view content) {
        const std::string git_header = fmt::format("blob {}{}", content.size(), '\0');
        return hex_digest(file.hash, {file.hash == HashKind::sha1 ? git_header : "", content}) == file.checksum;
    };
    return {.name = file.name, .size = file.size, .ask = ask, .is_genuine = is_genuine};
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

    Download download({.subject = revision.model, .folder_variable = "HF_HOME"}, total, monitor);
    download.check_room(folder_, to_store);
    for (const HubFile& file : lacking) {
        const Descriptor lock = download.wait_for_lock(locks_ / (file.checksum + ".lock"));
        download.fetch(remote_file(revision, file, monitor), blob(file));
        if (const fs::path link = snapshot(revision) / file.name; !fs::exists(link)) {
            fs::remove(link); // It may point at a blob that was deleted.
            fs::create_symlink(fs::path("../../blobs") / file.checksum, link);
        }
    }
}

void HubCache::make_current(const HubRevision& revision) const {
    write_file(folder_ / "refs/main", revision.commit);
}

void HubCache::remove() const {
    std::vector<Descriptor> held;
    std::error_code no_locks;
    for (const fs::directory_entry& lock : fs::directory_iterator(locks_, no_locks)) {
        if (lock_like_hub_clients(held.emplace_back(open_file(lock.path(), OpenFor::writing))) ==
            Locking::held_by_another) {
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
