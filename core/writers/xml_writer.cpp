#include "writers/xml_writer.h"

#include "base/json.h"
#include "corpus/subset_names.h"
#include "writers/file_share.h"
#include "writers/xml_document.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

/// An entry as one file of a folder is to have it.
struct FileEntry {
    Entry entry;
    std::optional<FileVersion> version;
    /// In the file. A new entry shares it with the one that it follows.
    std::size_t position = 0;
};

struct FolderFile {
    /// Null for a file of entries that came from no XML.
    const SourceFile* source = nullptr;
    std::vector<FileEntry> entries;
};

/// An entry that no file had goes behind its neighbour, or else into a file for its subset.
std::vector<FolderFile> deal_into_files(std::span<const Entry> entries, OpenSources& sources) {
    std::vector<FolderFile> files;
    std::map<std::pair<const SourceFile*, Subset>, std::size_t> numbers;
    const auto add = [&](const SourceFile* source, FileEntry entry) {
        const Subset subset = source != nullptr ? Subset::unassigned : entry.entry.subset;
        const auto [number, is_new] = numbers.try_emplace({source, subset}, files.size());
        if (is_new) {
            files.push_back({.source = source});
        }
        files[number->second].entries.push_back(std::move(entry));
    };

    std::map<Subset, FileVersion> neighbours;
    for (const Entry& entry : entries) {
        const std::vector<FileVersion> versions = sources.versions_of(entry);
        for (std::size_t which = 0; which < versions.size(); ++which) {
            const FileVersion& version = versions[which];
            add(version.source->file.get(),
                {.entry = share_of_file(entry, versions, which), .version = version, .position = version.position});
        }
        if (!versions.empty()) {
            neighbours[entry.subset] = fullest_of(versions);
        } else if (const auto neighbour = neighbours.find(entry.subset); neighbour != neighbours.end()) {
            add(neighbour->second.source->file.get(), {.entry = entry, .position = neighbour->second.position});
        } else {
            add(nullptr, {.entry = entry});
        }
    }
    return files;
}

/// The deepest folder that holds all that the user named.
fs::path common_folder(std::span<const FolderFile> files) {
    std::optional<fs::path> common;
    for (const FolderFile& file : files) {
        if (file.source != nullptr) {
            const fs::path folder = file.source->folder;
            fs::path shared = common.value_or(folder);
            while (std::ranges::mismatch(shared, folder).in1 != shared.end()) {
                shared = shared.has_relative_path() ? shared.parent_path() : fs::path();
            }
            common = shared;
        }
    }
    return common.value_or(fs::path());
}

fs::path name_in_folder(const FolderFile& file, const fs::path& common) {
    if (file.source == nullptr) {
        return fmt::format("{}.xml", name_of(file.entries.front().entry.subset));
    }
    // A project may come from anyone, so its names must not lead out of the folder.
    const fs::path name = fs::path(file.source->path).lexically_normal().lexically_relative(common);
    return name.empty() || name.is_absolute() || *name.begin() == ".." ? "corpus.xml" : name;
}

/// The official file of labels, if it can speak for all of `entries`.
std::optional<std::string> spell_labels(std::span<const FileEntry> entries) {
    nlohmann::ordered_json::object_t labels;
    std::set<std::string_view> eids;
    for (const FileEntry& item : entries) {
        if (item.entry.familiarity == Familiarity::unknown || !eids.insert(item.entry.eid).second) {
            return std::nullopt;
        }
        labels.emplace_back(item.entry.eid, fmt::format("type{}", static_cast<int>(item.entry.familiarity)));
    }
    return nlohmann::ordered_json(std::move(labels)).dump(4);
}

class FolderWriter {
public:
    FolderWriter(fs::path folder, const Monitor& monitor) : folder_(std::move(folder)), monitor_(monitor) {}

    void add(FolderFile& file, const fs::path& name) {
        std::ranges::stable_sort(file.entries, {}, &FileEntry::position);
        const fs::path path = unclaimed(folder_ / name);
        const bool has_labels = add_labels(file, path.parent_path());
        std::vector<PlacedEntry> placed;
        for (FileEntry& item : file.entries) {
            if (has_labels && item.version) {
                item.entry.familiarity = item.version->entry().familiarity;
            }
            placed.push_back({.entry = &item.entry, .version = item.version});
        }
        files_[path] = spell_document(placed, subset_of_file(path, folder_), monitor_);
    }

    std::vector<OutputFile> take() && {
        std::vector<OutputFile> files;
        files.reserve(files_.size());
        for (auto& [path, bytes] : files_) {
            files.push_back({.path = path, .bytes = std::move(bytes)});
        }
        return files;
    }

private:
    /// Two sources have one name if a file was added again after it had changed.
    fs::path unclaimed(const fs::path& wanted) const {
        fs::path path = wanted;
        for (int number = 2; files_.contains(path); ++number) {
            path.replace_filename(fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
        }
        return path;
    }

    /// Whether the entries' familiarity is in a file of labels, as it was when they were read.
    bool add_labels(const FolderFile& file, const fs::path& folder) {
        if (file.source == nullptr || file.source->labels.empty()) {
            return false;
        }
        const std::optional<std::string> labels = spell_labels(file.entries);
        const fs::path path = folder / fs::path(file.source->labels).filename();
        return labels && files_.try_emplace(path, *labels).first->second == *labels;
    }

    fs::path folder_;
    const Monitor& monitor_;
    std::map<fs::path, std::string> files_;
};

} // namespace

std::string to_webnlg_xml(std::span<const Entry> entries, const fs::path& file, const Monitor& monitor) {
    OpenSources sources;
    std::vector<PlacedEntry> placed;
    for (const Entry& entry : entries) {
        monitor.throw_if_stopped();
        const std::vector<FileVersion> versions = sources.versions_of(entry);
        placed.push_back(
            {.entry = &entry, .version = versions.empty() ? std::nullopt : std::optional(fullest_of(versions))});
    }
    return spell_document(placed, subset_of_file(file), monitor);
}

std::vector<OutputFile> to_xml_folder(std::span<const Entry> entries, const fs::path& folder, const Monitor& monitor) {
    OpenSources sources;
    std::vector<FolderFile> files = deal_into_files(entries, sources);
    const fs::path common = common_folder(files);
    FolderWriter writer(folder, monitor);
    for (FolderFile& file : files) {
        writer.add(file, name_in_folder(file, common));
    }
    return std::move(writer).take();
}

} // namespace verbena
