// Which of the files that a user names are outputs or references of one text a line, as their names tell.
#pragma once

#include "base/files.h"

#include <optional>
#include <span>
#include <vector>

namespace verbena {

/// Names such as `reference0`, `bt5.txt` and `output.cy`.
bool may_hold_lines(const fs::path& file);
bool names_references(const fs::path& file);

/// A folder or an archive stands for the line files in it that are not references, and `-` for the standard input.
std::vector<fs::path> list_output_files(std::span<const fs::path> paths);

/// Whether `path` looks like outputs or a folder of them, rather than a corpus or a project. It reads no file, and
/// does not look into subfolders.
bool may_hold_outputs(const fs::path& path);

/// A folder stands for the line files in it, and `reference`, if there is no such file, for `reference0`, `reference1`
/// and so on, from 0 or from 1. With `count`, only the first so many are taken, and fewer are refused.
std::vector<fs::path> list_reference_files(std::span<const fs::path> paths, std::optional<std::size_t> count = {});

} // namespace verbena
