#include "actions/corpora/inputs.h"

#include "actions/corpora/projects.h"
#include "actions/corpora/references.h"
#include "base/message_parts.h"
#include "corpus/layers.h"
#include "corpus/selection.h"
#include "corpus/statistics.h"
#include "text/language_title.h"

#include <fmt/format.h>

#include <algorithm>

namespace verbena {

void check_has_subset(std::span<const Entry> corpus, Subset subset) {
    if (std::ranges::find(corpus, subset, &Entry::subset) != corpus.end()) {
        return;
    }
    std::vector<std::string> present;
    for (const auto& [other, count] : count_corpus(corpus).entries_by_subset) {
        present.push_back(fmt::format("{} {}", count, name_of(other)));
    }
    throw Error(phrase("The corpus has no %1 entries; it has %2."), name_of(subset),
                fmt::to_string(fmt::join(present, ", ")));
}

void check_has_texts(std::span<const Entry> entries, std::string_view language, const Message& name) {
    if (std::ranges::any_of(entries, [language](const Entry& entry) { return has_references(entry, language); })) {
        return;
    }
    if (const std::vector<std::string> layers = layers_in(entries, language); !layers.empty()) {
        throw Error(phrase("%1 has no references in %2: its texts are rejected, or in a layer that only training can "
                           "use (%3)."),
                    name, language_title(language), fmt::to_string(fmt::join(layers, ", ")));
    }
    std::vector<Message> present;
    for (const auto& [tag, count] : count_corpus(entries).texts) {
        present.emplace_back(phrase("%1 (%2)"), language_title(tag), tag);
    }
    if (present.empty()) {
        throw Error(phrase("%1 has no texts in %2 or any other language; name a corpus with references."), name,
                    language_title(language));
    }
    throw Error(phrase("%1 has no texts in %2 (%3), only in %4."), name, language_title(language), language,
                spell_list(present));
}

Corpus load_entries(const CorpusSource& source, const Monitor& monitor) {
    Corpus corpus = load_corpus(with_hints(source.paths, source.hints), source.bad_files, monitor);
    if (source.subset) {
        check_has_subset(corpus, *source.subset);
        corpus = entries_in(corpus, *source.subset);
    }
    attach_references(corpus, source.references, source.references_language, monitor);
    return corpus;
}

CorpusStatistics count_entries(const CorpusSource& source, const Monitor& monitor) {
    const auto is_project = [](const fs::path& path) { return project_at(path).has_value(); };
    if (source.subset || !source.references.empty() || std::ranges::any_of(source.paths, is_project)) {
        return count_corpus(load_entries(source, monitor));
    }
    return count_files(with_hints(source.paths, source.hints), source.bad_files, monitor);
}

} // namespace verbena
