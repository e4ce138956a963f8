#include "actions/corpora/references.h"

#include "actions/corpora/outputs.h"
#include "readers/text_language.h"
#include "text/language.h"
#include "text/language_title.h"
#include "text/unicode.h"

#include <algorithm>

namespace verbena {

std::string name_without_digits(const fs::path& file) {
    std::string name = file.filename();
    std::erase_if(name, [](char byte) { return byte >= '0' && byte <= '9'; });
    return name;
}

std::vector<ReferenceSet> group_references(std::vector<LineFile> files) {
    std::vector<ReferenceSet> sets;
    std::map<fs::path, std::size_t> places;
    for (LineFile& file : files) {
        const auto [place, is_new] =
            places.try_emplace(file.path.parent_path() / name_without_digits(file.path), sets.size());
        ReferenceSet& set = is_new ? sets.emplace_back() : sets[place->second];
        if (set.language.empty()) {
            set.language = likely_language(file.lines, file.path).value_or("");
        }
        set.files.push_back(std::move(file));
    }
    return sets;
}

void attach_references(Corpus& corpus, ReferenceSet references) {
    const std::string& language = references.language;
    if (language.empty()) {
        throw Error(phrase("Nothing says which language %1 is in; name it with --refs-lang."),
                    references.files.front().path);
    }
    even_out_references(references.files);
    const std::vector<std::size_t> positions = entries_for_references(references.files, corpus, language);
    for (std::size_t line = 0; line < positions.size(); ++line) {
        Entry& entry = corpus[positions[line]];
        const std::vector<Text> known = entry.texts;
        for (const LineFile& file : references.files) {
            const Text text{.language = language,
                            .content = std::string(line < file.length() ? trim(file.lines[line]) : ""),
                            .lid = unused_lid(entry),
                            .layer = references.layer};
            const auto is_same = [&text](const Text& other) {
                return is_in_language(other.language, text.language) && other.layer == text.layer &&
                       trim(other.content) == text.content;
            };
            if (!text.content.empty() && std::ranges::none_of(known, is_same)) {
                entry.texts.push_back(text);
            }
        }
    }
}

void attach_references(Corpus& corpus, std::span<const fs::path> files, const std::optional<std::string>& language,
                       const Monitor& monitor) {
    for (ReferenceSet& set : group_references(read_line_files(files))) {
        const fs::path& first = set.files.front().path;
        if (language) {
            set.language = *language;
        } else if (!set.language.empty() && set.language != language_in_path(first).value_or("en")) {
            monitor.warn(Message(phrase("%1 looks like %2 and is read as that; --refs-lang names another language."),
                                 first, language_title(set.language)));
        }
        attach_references(corpus, std::move(set));
    }
}

} // namespace verbena
