#include "writers/reference_writer.h"

#include "base/error.h"
#include "corpus/selection.h"
#include "corpus/statistics.h"
#include "text/lines.h"
#include "text/unicode.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {
namespace {

/// By the number of the reference, a line for each entry.
std::vector<std::vector<std::string>> reference_lines(std::span<const Entry> entries, const std::string& language) {
    std::vector<const Entry*> ordered;
    std::ranges::transform(entries, std::back_inserter(ordered), [](const Entry& entry) { return &entry; });
    sort_into_file_order(ordered, language);

    std::vector<std::vector<std::string>> files;
    for (std::size_t line = 0; line < ordered.size(); ++line) {
        std::vector<std::string> references = references_of(*ordered[line], language);
        for (std::size_t number = 0; number < references.size(); ++number) {
            if (number == files.size()) {
                files.emplace_back(ordered.size());
            }
            files[number][line] = std::move(references[number]);
        }
    }
    return files;
}

} // namespace

std::vector<OutputFile> to_reference_files(std::span<const Entry> entries, const fs::path& file) {
    const std::map<std::string, std::size_t> languages = count_corpus(entries).texts;
    if (languages.empty()) {
        throw Error(phrase("The entries have no texts, so there are no references to write."));
    }
    std::vector<OutputFile> files;
    for (const auto& [language, count] : languages) {
        const std::string prefix = languages.size() > 1 ? replace_all(language, "/", "-") + '_' : "";
        std::size_t number = 0;
        for (const std::vector<std::string>& lines : reference_lines(entries, language)) {
            const std::string name =
                fmt::format("{}{}{}{}", prefix, file.stem().string(), number++, file.extension().string());
            files.push_back({.path = file.parent_path() / name, .bytes = join_lines(lines)});
        }
    }
    return files;
}

} // namespace verbena
