#include "actions/corpora/line_files.h"

#include "base/error.h"
#include "inputs/input_file.h"
#include "platform/descriptors.h"
#include "readers/text_language.h"
#include "text/unicode.h"

#include <algorithm>
#include <array>
#include <functional>

namespace verbena {
namespace {

bool has_word_that_starts(const fs::path& name, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(words_of_name(name.native(), Digits::separate), [starts](std::string_view word) {
        return std::ranges::any_of(starts, [word](std::string_view start) { return word.starts_with(start); });
    });
}

/// `path` itself, or those of the files in it that are `wanted`.
std::vector<fs::path> line_files_at(const fs::path& path, bool (*wanted)(const fs::path&)) {
    std::vector<fs::path> paths;
    for (const InputFile& file : list_input_files(path)) {
        if (!file.was_found || wanted(file.path)) {
            paths.push_back(file.path);
        }
    }
    return paths;
}

std::vector<fs::path> numbered_files(const fs::path& stem) {
    const auto numbered = [&stem](std::size_t number) { return fs::path(stem.native() + std::to_string(number)); };
    std::vector<fs::path> files;
    std::error_code unreadable;
    for (std::size_t number = fs::exists(numbered(0), unreadable) ? 0 : 1; fs::exists(numbered(number), unreadable);
         ++number) {
        files.push_back(numbered(number));
    }
    return files;
}

} // namespace

bool may_hold_lines(const fs::path& file) {
    static constexpr std::array extensions{"", ".txt", ".ref", ".hyp", ".out", ".lex", ".tgt", ".target"};
    const std::string extension = extension_of(file);
    const bool has_fitting_extension = std::ranges::find(extensions, extension) != extensions.end() ||
                                       extension.find_first_not_of(".0123456789") == std::string::npos ||
                                       (extension != ".sh" && language_called(extension.substr(1)).has_value());
    return has_fitting_extension &&
           !has_word_that_starts(file.filename(), {"readme", "licen", "changelog", "requirements", "makefile"});
}

bool names_references(const fs::path& file) {
    if (has_word_that_starts(file.filename(), {"output", "hyp", "pred", "refine"})) {
        return false;
    }
    // As in `references/cy/0.txt`.
    const fs::path parent = file.parent_path();
    const fs::path folder = language_called(to_lower(parent.filename().native())) ? parent.parent_path() : parent;
    return has_word_that_starts(file.filename(), {"ref", "gold"}) ||
           has_word_that_starts(folder.filename(), {"reference", "refs"});
}

std::vector<fs::path> list_output_files(std::span<const fs::path> paths) {
    const auto is_output = [](const fs::path& file) { return may_hold_lines(file) && !names_references(file); };
    std::vector<fs::path> files;
    for (const fs::path& path : paths) {
        const std::vector<fs::path> found = line_files_at(path == "-" ? standard_input_path() : path, is_output);
        if (found.empty()) {
            throw Error(phrase("%1 holds no outputs; they are files such as system.txt, with one text a line."), path);
        }
        files.insert(files.end(), found.begin(), found.end());
    }
    return files;
}

bool may_hold_outputs(const fs::path& path) {
    std::error_code unreadable;
    if (!fs::is_directory(path, unreadable)) {
        return may_hold_lines(path) && !names_references(path);
    }
    bool has_outputs = false;
    for (const fs::directory_entry& child : fs::directory_iterator(path, unreadable)) {
        if (extension_of(child) == ".xml" || extension_of(child) == ".db") {
            return false;
        }
        has_outputs = has_outputs || (child.is_regular_file(unreadable) && may_hold_outputs(child));
    }
    return has_outputs;
}

std::vector<fs::path> list_reference_files(std::span<const fs::path> paths, std::optional<std::size_t> count) {
    std::vector<fs::path> files;
    for (const fs::path& path : paths) {
        std::error_code unreadable;
        // With more than one reference, the challenge's scorer reads the numbered files whatever else is there.
        const bool may_be_stem = !fs::exists(path, unreadable) || (count > 1U && paths.size() == 1);
        std::vector<fs::path> found = may_be_stem ? numbered_files(path) : std::vector<fs::path>();
        if (found.empty()) {
            found = line_files_at(path, may_hold_lines);
            // A folder may hold outputs beside its references.
            if (std::ranges::any_of(found, names_references)) {
                std::erase_if(found, std::not_fn(names_references));
            }
        }
        if (found.empty()) {
            throw Error(phrase("%1 holds no references; they are files such as reference0, with one text a line."),
                        path);
        }
        files.insert(files.end(), found.begin(), found.end());
    }
    if (count > files.size()) {
        throw Error(
            phrase("%1 reference files were asked for, but %2 stands for only %3; check the name and the number."),
            *count, paths.front(), files.size());
    }
    files.resize(count.value_or(files.size()));
    return files;
}

} // namespace verbena
