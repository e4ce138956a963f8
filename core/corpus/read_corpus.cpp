#include "corpus/read_corpus.h"

#include "base/parallel.h"
#include "corpus/subset_names.h"
#include "corpus/webnlg_xml.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <algorithm>
#include <atomic>
#include <thread>

namespace verbena {
namespace {

bool is_xml_file(const fs::path& file) {
    return to_lower(file.extension().string()) == ".xml";
}

struct CorpusFile {
    fs::path path;
    Subset subset = Subset::unassigned;
    Corpus entries;
    std::optional<Message> problem;
};

void read_entries(CorpusFile& file) {
    try {
        if (file.path.has_extension() && !is_xml_file(file.path) && fs::exists(file.path)) {
            throw Error(phrase("%1 is not a WebNLG XML file, the only kind of corpus that this version reads; choose "
                               "an .xml file or a folder that holds some."),
                        file.path);
        }
        file.entries = parse_webnlg_xml(read_text(file.path), file.path, file.subset);
    } catch (const Error& error) {
        file.problem = error.message();
    }
}

/// What a file's entries are numbered within: the file, or the folder that holds the size folders.
fs::path set_of(const CorpusFile& file) {
    return is_size_folder(file.path.parent_path()) ? file.path.parent_path().parent_path() : file.path;
}

/// Each set is joined first, so that it keeps its order as a whole.
Corpus merge_files(std::vector<CorpusFile> files) {
    std::vector<Corpus> sets;
    for (auto file = files.begin(); file != files.end();) {
        CorpusMerger merger;
        for (const fs::path set = set_of(*file); file != files.end() && set_of(*file) == set; ++file) {
            merger.add(std::move(file->entries));
        }
        sets.push_back(std::move(merger).take());
    }
    return merge_corpora(std::move(sets));
}

} // namespace

std::vector<fs::path> corpus_files(const fs::path& path) {
    std::error_code failure;
    if (!fs::is_directory(path, failure)) {
        return {path};
    }
    std::vector<fs::path> files;
    fs::path current = path;
    fs::recursive_directory_iterator item(path, fs::directory_options::follow_directory_symlink, failure);
    for (; !failure && item != fs::end(item); item.increment(failure)) {
        current = item->path();
        // What is hidden belongs to version control, to editors, or to the system that made an archive.
        if (current.filename().string().starts_with('.')) {
            item.disable_recursion_pending();
        } else if (is_xml_file(current) && !item->is_directory(failure)) {
            files.push_back(current);
        }
    }
    if (failure) {
        throw Error(phrase("The folder %1 cannot be read: %2."), current, failure.message());
    }
    if (files.empty()) {
        throw Error(phrase("The folder %1 holds no WebNLG XML files."), path);
    }
    std::ranges::sort(files);
    return files;
}

Corpus read_corpus(std::span<const fs::path> paths, BadFiles bad_files, const Monitor& monitor) {
    std::vector<CorpusFile> files;
    for (const fs::path& path : paths) {
        for (const fs::path& file : corpus_files(path)) {
            files.push_back({.path = file, .subset = subset_of_file(file, path)});
        }
    }

    std::atomic<std::size_t> done = 0;
    parallel_for(files.size(), [&, caller = std::this_thread::get_id()](std::size_t index) {
        monitor.throw_if_stopped();
        read_entries(files[index]);
        ++done;
        if (std::this_thread::get_id() == caller) {
            monitor.report({.activity = Message(phrase("Reading files")), .done = done, .total = files.size()});
        }
    });

    const bool all_bad = std::ranges::all_of(files, [](const CorpusFile& file) { return file.problem.has_value(); });
    for (const CorpusFile& file : files) {
        if (file.problem && (bad_files == BadFiles::fail || all_bad)) {
            throw Error(*file.problem);
        }
        if (file.problem) {
            monitor.warn(Message(phrase("Skipped: %1"), *file.problem));
        }
    }
    return merge_files(std::move(files));
}

} // namespace verbena
