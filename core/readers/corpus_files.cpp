#include "readers/corpus_files.h"

#include "readers/corpus_file.h"

#include <algorithm>
#include <set>

namespace verbena {
namespace {

/// As the official repository and Enriched WebNLG name them. Of two, the one with the greater result is newer.
std::optional<std::string> release_version(std::string_view folder) {
    if (folder.starts_with("webnlg_challenge_2017")) {
        return "0";
    }
    const std::string_view name =
        folder.substr(folder.starts_with("release_") ? std::string_view("release_").size() : 0);
    const bool is_version = name.size() >= 2 && name[0] == 'v' && name[1] >= '0' && name[1] <= '9';
    const bool is_release = is_version && (name != folder || name.substr(2).starts_with('.'));
    return is_release ? std::optional(std::string(name.substr(1))) : std::nullopt;
}

struct Release {
    std::string version;
    fs::path folder;

    auto operator<=>(const Release&) const = default;
};

std::optional<Release> release_of(const InputFile& file, const fs::path& chosen) {
    fs::path folder = chosen;
    for (const fs::path& name : file.path.parent_path().lexically_relative(chosen)) {
        folder /= name;
        if (std::optional<std::string> version = release_version(name.native())) {
            return Release{.version = std::move(*version), .folder = folder};
        }
    }
    return std::nullopt;
}

/// Releases divide the same entries differently, so together they would put test entries into training.
void keep_newest_release(std::vector<InputFile>& files, const fs::path& chosen, const Monitor& monitor) {
    std::set<Release> releases;
    for (const InputFile& file : files) {
        if (std::optional<Release> release = release_of(file, chosen)) {
            releases.insert(std::move(*release));
        }
    }
    if (releases.size() < 2 || releases.begin()->version == releases.rbegin()->version) {
        return;
    }
    const Release& newest = *releases.rbegin();
    std::erase_if(files, [&](const InputFile& file) {
        return release_of(file, chosen).value_or(newest).version != newest.version;
    });
    monitor.warn(Message(phrase("%1 holds several releases, and only %2 is read; for another, name its folder."),
                         chosen, newest.folder));
}

/// The 2020 release keeps the test sets of both of its tasks in one folder.
void drop_parsing_task(std::vector<InputFile>& files, const Monitor& monitor) {
    const auto is_for = [](std::string_view task) {
        return [task](const InputFile& file) { return file.path.filename().native().starts_with(task); };
    };
    if (std::ranges::any_of(files, is_for("rdf-to-text")) && std::erase_if(files, is_for("semantic-parsing")) > 0) {
        monitor.warn(Message(phrase("The semantic-parsing files are for the text-to-RDF task, and are passed over.")));
    }
}

} // namespace

std::vector<InputFile> corpus_files(const fs::path& path, const Monitor& monitor) {
    std::vector<InputFile> files = list_input_files(path);
    std::erase_if(files, [](const InputFile& file) { return file.was_found && !format_named_by(file.path); });
    if (files.empty()) {
        throw NotACorpus(phrase("%1 holds no corpus files, which end in .xml, .json, .jsonl, .csv, .tsv or .xlsx."),
                         path);
    }
    keep_newest_release(files, path, monitor);
    drop_parsing_task(files, monitor);
    return files;
}

} // namespace verbena
