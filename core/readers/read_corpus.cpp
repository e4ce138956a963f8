#include "readers/read_corpus.h"

#include "base/parallel.h"
#include "corpus/subset_names.h"
#include "readers/readings.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace verbena {
namespace {

/// Labels that the user named may be for any file, and those that were found only for their neighbours.
void label_files(const Reading& labels, std::vector<Reading>& files, const Monitor& monitor) {
    bool is_used = false;
    for (Reading& file : files) {
        if (!labels.input.was_found || file.input.path.parent_path() == labels.input.path.parent_path()) {
            std::vector<Entry*> entries;
            std::ranges::transform(file.content.entries, std::back_inserter(entries),
                                   [](Entry& entry) { return &entry; });
            const bool applies = apply_labels(labels.content.labels, entries);
            if (applies && file.content.source) {
                file.content.source->labels = labels.input.path.filename();
            }
            is_used = is_used || applies;
        }
    }
    if (!is_used) {
        monitor.warn(Message(phrase("The %1 labels in %2 match the entries of no file, and are passed over."),
                             labels.content.labels.size(), labels.input.path));
    }
}

/// What a file's entries are numbered within: the file, or the folder that holds the size folders.
fs::path set_of(const Reading& file) {
    return is_size_folder(file.input.path.parent_path()) ? file.input.path.parent_path().parent_path()
                                                         : file.input.path;
}

/// Each set is joined first, so that it keeps its order as a whole.
Corpus merge_files(std::vector<Reading> files) {
    std::vector<Corpus> sets;
    for (auto file = files.begin(); file != files.end();) {
        CorpusMerger merger;
        for (const fs::path set = set_of(*file); file != files.end() && set_of(*file) == set; ++file) {
            merger.add(std::move(file->content.entries));
        }
        sets.push_back(std::move(merger).take());
    }
    return merge_corpora(std::move(sets));
}

Corpus read_and_merge(std::vector<Reading> files, BadFiles bad_files, const Monitor& monitor) {
    read_all(files, monitor);
    report_problems(files, bad_files, monitor);
    for (const Reading& file : files) {
        if (!file.content.labels.empty()) {
            label_files(file, files, monitor);
        }
    }
    std::erase_if(files, [](const Reading& file) { return !file.has_entries; });
    parallel_for(files.size(), [&files](std::size_t index) {
        if (CorpusFile& content = files[index].content; content.source) {
            attach_source(content.entries, std::move(*content.source), files[index].chosen->path);
        }
    });
    return merge_files(std::move(files));
}

/// Forgets each file's entries once they are counted, since fresh memory costs more time than parsing. Nothing if two
/// files may hold the same entry, or one holds labels, for then they have to be read together.
std::optional<CorpusStatistics> count_apart(std::vector<Reading>& files, const Monitor& monitor) {
    std::mutex adding;
    CorpusStatistics total;
    std::vector<EntryId> ids;
    read_all(files, monitor, [&](std::size_t index) {
        const Corpus entries = std::exchange(files[index].content.entries, {});
        files[index].content.source.reset();
        const CorpusStatistics statistics = count_corpus(entries);
        const std::scoped_lock lock(adding);
        total += statistics;
        std::ranges::transform(entries, std::back_inserter(ids), &Entry::id);
    });
    std::ranges::sort(ids);
    const bool has_labels =
        std::ranges::any_of(files, [](const Reading& file) { return !file.content.labels.empty(); });
    return has_labels || std::ranges::adjacent_find(ids) != ids.end() ? std::nullopt : std::optional(total);
}

} // namespace

Corpus read_corpus(std::span<const CorpusPath> paths, BadFiles bad_files, const Monitor& monitor) {
    return read_and_merge(list_readings(paths, monitor), bad_files, monitor);
}

CorpusStatistics count_files(std::span<const CorpusPath> paths, BadFiles bad_files, const Monitor& monitor) {
    std::vector<Reading> files = list_readings(paths, monitor);
    // A file that the user named may be a pipe, which cannot be read a second time.
    if (std::ranges::all_of(files, &InputFile::was_found, &Reading::input)) {
        if (const std::optional<CorpusStatistics> total = count_apart(files, monitor)) {
            report_problems(files, bad_files, monitor);
            return *total;
        }
    }
    return count_corpus(read_and_merge(std::move(files), bad_files, monitor));
}

Corpus read_corpus(std::span<const fs::path> paths, BadFiles bad_files, const Monitor& monitor) {
    return read_corpus(with_hints(paths, {}), bad_files, monitor);
}

std::vector<CorpusPath> with_hints(std::span<const fs::path> paths, const ReadHints& hints) {
    std::vector<CorpusPath> hinted;
    for (const fs::path& path : paths) {
        hinted.push_back({.path = path, .hints = hints});
    }
    return hinted;
}

} // namespace verbena
