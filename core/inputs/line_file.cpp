#include "inputs/line_file.h"

#include "base/error.h"
#include "base/limits.h"
#include "inputs/input_file.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {
namespace {

bool may_end_in_blank_line(const LineFile& file, std::size_t expected) {
    return file.ends_in_line_break && file.length() + 1 == expected;
}

} // namespace

LineFile parse_line_file(std::string bytes, const fs::path& path) {
    const std::string text = to_checked_text(std::move(bytes), path);
    LineFile file{
        .path = path, .lines = split_lines(text), .ends_in_line_break = text.ends_with('\n') || text.ends_with('\r')};
    for (std::size_t line = 0; line < file.length(); ++line) {
        if (file.lines[line].size() > limits::text_bytes) {
            throw Error(phrase("%1, line %2: the text is longer than the limit of %3 bytes; shorten it."), path,
                        line + 1, limits::text_bytes);
        }
    }
    return file;
}

LineFile read_line_file(const fs::path& path) {
    return parse_line_file(read_input(path), path);
}

std::vector<LineFile> read_line_files(std::span<const fs::path> paths) {
    std::vector<LineFile> files;
    std::ranges::transform(paths, std::back_inserter(files), read_line_file);
    return files;
}

bool ends_in_blank_line(const LineFile& file, std::size_t expected) {
    return may_end_in_blank_line(file, expected) && std::ranges::any_of(file.lines, is_blank);
}

void even_out_references(std::vector<LineFile>& references) {
    const LineFile& longest = *std::ranges::max_element(references, {}, &LineFile::length);
    for (LineFile& file : references) {
        // The files of a set are written alike: if one has no final line break, neither have the others.
        const bool is_joined = !longest.ends_in_line_break && may_end_in_blank_line(file, longest.length());
        if (is_joined || ends_in_blank_line(file, longest.length())) {
            file.lines.emplace_back();
        }
        if (file.length() != longest.length()) {
            throw Error(plural("The reference files differ in length: %1 has %2 lines and %3 has %4; put a blank line "
                               "wherever a reference is missing.")
                            .or_one("The reference files differ in length: %1 has %2 line and %3 has %4; put a blank "
                                    "line wherever a reference is missing."),
                        file.path, file.length(), longest.path, longest.length());
        }
    }
}

} // namespace verbena
