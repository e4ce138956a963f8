#include "actions/translating/line_pairs.h"

#include "actions/corpora/line_files.h"
#include "actions/corpora/projects.h"
#include "corpus/text_sources.h"
#include "inputs/archive.h"
#include "inputs/input_file.h"
#include "inputs/line_file.h"
#include "readers/corpus_file.h"
#include "text/unicode.h"

namespace verbena {

bool holds_lines(const fs::path& path) {
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored) || format_named_by(path) || project_at(path)) {
        return false;
    }
    std::string bytes = read_input(path);
    if (is_zip(bytes)) {
        return false;
    }
    try {
        parse_corpus_file(std::move(bytes), path, Subset::unassigned, {});
        return false;
    } catch (const NotACorpus&) {
        return true;
    } catch (const Error&) {
        // A system that repeats its triples writes lines that start out like a table.
        return may_hold_lines(path);
    }
}

Corpus read_line_pairs(const fs::path& english, const fs::path& translations, std::string_view language) {
    std::vector<LineFile> files = read_line_files(std::array{english, translations});
    // Editors leave blank lines at the end.
    const std::size_t fewest = std::min(files.front().length(), files.back().length());
    for (LineFile& file : files) {
        while (file.length() > fewest && is_blank(file.lines.back())) {
            file.lines.pop_back();
        }
    }
    const std::size_t lines = std::max(files.front().length(), files.back().length());
    for (const LineFile& file : files) {
        if (file.length() < lines && !ends_in_blank_line(file, lines)) {
            throw Error(plural("%1 has %2 lines, but %3 has %4; each line must translate the other file's.")
                            .or_one("%1 has %2 line, but %3 has %4; each line must translate the other file's."),
                        translations, files.back().length(), english, files.front().length());
        }
    }
    Corpus pairs(lines);
    for (LineFile& file : files) {
        file.lines.resize(lines);
    }
    for (std::size_t line = 0; line < lines; ++line) {
        pairs[line].texts.push_back({.language = std::string(source_language), .content = files.front().lines[line]});
        add_translation(pairs[line], 0, {.language = std::string(language), .content = files.back().lines[line]});
    }
    return pairs;
}

} // namespace verbena
