#include "readers/readings.h"

#include "base/parallel.h"
#include "corpus/subset_names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <thread>
#include <utility>

namespace verbena {
namespace {

void read_content(Reading& file) {
    try {
        const Subset subset = subset_of_file(file.input.path, file.chosen->path);
        file.content = parse_corpus_file(file.input.read(), file.input.path, subset, file.chosen->hints);
        file.has_entries = !file.content.entries.empty();
    } catch (const NotACorpus& error) {
        file.problem = error.message();
        file.is_stray = file.input.was_found;
    } catch (const Error& error) {
        file.problem = error.message();
    }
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

/// Someone's working sheet, with drafts or outputs beside the triples, looks just like a corpus.
void warn_of_tables_among_others(std::span<const Reading> files, const Monitor& monitor) {
    const auto is_other = [](const Reading& file) { return file.has_entries && !is_table_file(file.input.path); };
    if (std::ranges::none_of(files, is_other)) {
        return;
    }
    for (const Reading& file : files) {
        if (file.input.was_found && file.has_entries && !is_other(file)) {
            monitor.warn(Message(phrase("The table %1 is read as part of the corpus; if it is not, move it away."),
                                 file.input.path));
        }
    }
}

} // namespace

std::vector<Reading> list_readings(std::span<const CorpusPath> paths, const Monitor& monitor) {
    std::vector<Reading> files;
    for (const CorpusPath& chosen : paths) {
        for (InputFile& input : corpus_files(chosen.path, monitor)) {
            files.push_back({.input = std::move(input), .chosen = &chosen});
        }
    }
    return files;
}

void read_all(std::vector<Reading>& files, const Monitor& monitor, const std::function<void(std::size_t)>& when_read) {
    std::atomic<std::size_t> done = 0;
    parallel_for(files.size(), [&, caller = std::this_thread::get_id()](std::size_t index) {
        monitor.throw_if_stopped();
        read_content(files[index]);
        if (when_read) {
            when_read(index);
        }
        ++done;
        if (std::this_thread::get_id() == caller) {
            monitor.report({.activity = Message(phrase("Reading files")), .done = done, .total = files.size()});
        }
    });
}

void report_problems(std::span<const Reading> files, BadFiles bad_files, const Monitor& monitor) {
    if (!files.empty() && std::ranges::none_of(files, &Reading::has_entries)) {
        refuse_all(files);
    }
    for (const Reading& file : files) {
        if (file.problem && !file.is_stray && bad_files == BadFiles::fail) {
            throw Error(*file.problem);
        }
    }
    warn_of_tables_among_others(files, monitor);
    constexpr std::size_t strays_explained = 3;
    std::vector<std::string> strays;
    const bool has_many_strays = std::cmp_greater(std::ranges::count_if(files, &Reading::is_stray), strays_explained);
    for (const Reading& file : files) {
        if (file.is_stray && has_many_strays) {
            strays.push_back(file.input.path.lexically_relative(file.chosen->path));
        } else if (file.problem) {
            monitor.warn(Message(file.is_stray ? phrase("Passed over: %1") : phrase("Skipped: %1"), *file.problem));
        }
        std::ranges::for_each(file.content.warnings, [&monitor](const Message& warning) { monitor.warn(warning); });
    }
    if (has_many_strays) {
        monitor.warn(Message(plural("Passed over %1 files that hold no corpus: %2.")
                                 .or_one("Passed over %1 file that holds no corpus: %2."),
                             strays.size(), fmt::to_string(fmt::join(strays, ", "))));
    }
}

} // namespace verbena
