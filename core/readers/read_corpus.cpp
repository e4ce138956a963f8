#include "readers/read_corpus.h"

#include "base/parallel.h"
#include "corpus/subset_names.h"
#include "readers/corpus_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <thread>

namespace verbena {
namespace {

/// A file, and what came of reading it.
struct Reading {
    InputFile input;
    const CorpusPath* chosen = nullptr;
    CorpusFile content;
    std::optional<Message> problem;
    bool is_stray = false;
};

void read_content(Reading& file) {
    try {
        const Subset subset = subset_of_file(file.input.path, file.chosen->path);
        file.content = parse_corpus_file(file.input.read(), file.input.path, subset, file.chosen->hints);
    } catch (const NotACorpus& error) {
        file.problem = error.message();
        file.is_stray = file.input.was_found;
    } catch (const Error& error) {
        file.problem = error.message();
    }
}

void read_all(std::vector<Reading>& files, const Monitor& monitor) {
    std::atomic<std::size_t> done = 0;
    parallel_for(files.size(), [&, caller = std::this_thread::get_id()](std::size_t index) {
        monitor.throw_if_stopped();
        read_content(files[index]);
        ++done;
        if (std::this_thread::get_id() == caller) {
            monitor.report({.activity = Message(phrase("Reading files")), .done = done, .total = files.size()});
        }
    });
}

bool lacks_entries(const Reading& file) {
    return file.content.entries.empty();
}

/// With nothing to read, the most telling cause is that of a broken file, and then that of a stray one.
[[noreturn]] void refuse_all(std::span<const Reading> files) {
    const auto telling = std::ranges::max_element(
        files, {}, [](const Reading& file) { return std::pair(file.problem.has_value(), !file.is_stray); });
    if (!telling->problem) {
        throw NotACorpus(phrase("%1 holds only labels; open it together with the test set that they are for."),
                         telling->input.path);
    }
    if (telling->is_stray) {
        throw NotACorpus(phrase("%1 holds no corpus. %2"), telling->chosen->path, *telling->problem);
    }
    throw Error(*telling->problem);
}

void report_problems(std::span<const Reading> files, BadFiles bad_files, const Monitor& monitor) {
    constexpr std::size_t strays_explained = 3;
    std::vector<std::string> strays;
    for (const Reading& file : files) {
        if (file.problem && !file.is_stray && bad_files == BadFiles::fail) {
            throw Error(*file.problem);
        }
    }
    const bool has_many_strays =
        static_cast<std::size_t>(std::ranges::count_if(files, &Reading::is_stray)) > strays_explained;
    for (const Reading& file : files) {
        if (file.is_stray && has_many_strays) {
            strays.push_back(file.input.path.lexically_relative(file.chosen->path));
        } else if (file.problem) {
            monitor.warn(Message(file.is_stray ? phrase("Passed over: %1") : phrase("Skipped: %1"), *file.problem));
        }
        std::ranges::for_each(file.content.warnings, [&monitor](const Message& warning) { monitor.warn(warning); });
    }
    if (has_many_strays) {
        monitor.warn(Message(phrase("Passed over %1 files that hold no corpus: %2."), strays.size(),
                             fmt::to_string(fmt::join(strays, ", "))));
    }
}

/// Labels that the user named may be for any file, and those that were found only for their neighbours.
void label_files(const Reading& labels, std::vector<Reading>& files, const Monitor& monitor) {
    bool is_used = false;
    for (Reading& file : files) {
        if (!labels.input.was_found || file.input.path.parent_path() == labels.input.path.parent_path()) {
            std::vector<Entry*> entries;
            std::ranges::transform(file.content.entries, std::back_inserter(entries),
                                   [](Entry& entry) { return &entry; });
            is_used = apply_labels(labels.content.labels, entries) || is_used;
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

} // namespace

Corpus read_corpus(std::span<const CorpusPath> paths, BadFiles bad_files, const Monitor& monitor) {
    std::vector<Reading> files;
    for (const CorpusPath& chosen : paths) {
        for (InputFile& input : corpus_files(chosen.path, monitor)) {
            files.push_back({.input = std::move(input), .chosen = &chosen});
        }
    }
    read_all(files, monitor);
    if (!files.empty() && std::ranges::all_of(files, lacks_entries)) {
        refuse_all(files);
    }
    report_problems(files, bad_files, monitor);
    for (const Reading& file : files) {
        if (!file.content.labels.empty()) {
            label_files(file, files, monitor);
        }
    }
    std::erase_if(files, lacks_entries);
    return merge_files(std::move(files));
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
