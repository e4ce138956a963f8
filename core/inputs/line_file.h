// Files of one text a line, whose last line may be a blank one that left no trace.
#pragma once

#include "base/files.h"

#include <span>
#include <vector>

namespace verbena {

struct LineFile {
    fs::path path;
    std::vector<std::string> lines;
    bool ends_in_line_break = false;

    std::size_t length() const { return lines.size(); }
};

LineFile parse_line_file(std::string bytes, const fs::path& path);

/// The files may be in an archive.
LineFile read_line_file(const fs::path& path);
std::vector<LineFile> read_line_files(std::span<const fs::path> paths);

/// Texts that are joined by line breaks, the last of them empty, give the same bytes as a file that has lost a line.
/// A lost line shifts every text after it, so the blank one is believed only of a file that has others.
bool ends_in_blank_line(const LineFile& file, std::size_t expected);

/// Gives the files of one set their blank last lines. Refuses them if they still differ in length.
void even_out_references(std::vector<LineFile>& references);

} // namespace verbena
