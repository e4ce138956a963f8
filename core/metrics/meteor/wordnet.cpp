#include "metrics/meteor/wordnet.h"

#include "base/platform.h"
#include "platform/machine.h"
#include "text/unicode.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace verbena {
namespace {

std::string_view line_from(std::string_view file, std::size_t start) {
    return file.substr(start, file.find('\n', start) - start);
}

/// The other fields of the lines of a sorted file whose first field is `word`.
std::vector<std::string_view> fields_after(std::string_view word, std::string_view file) {
    const std::string key = std::string(word) + ' ';
    std::size_t first = 0;
    for (std::size_t end = file.size(); first < end;) {
        const std::size_t start = file.substr(0, first + (end - first) / 2).rfind('\n') + 1;
        if (file.substr(start, key.size()) < key) {
            first = start + line_from(file, start).size() + 1;
        } else {
            end = start;
        }
    }
    std::vector<std::string_view> fields;
    while (first < file.size() && file.substr(first).starts_with(key)) {
        const std::string_view line = line_from(file, first);
        std::ranges::copy(split_at_spaces(line.substr(key.size())), std::back_inserter(fields));
        first += line.size() + 1;
    }
    return fields;
}

} // namespace

fs::path wordnet_folder() {
    return environment("WNSEARCHDIR").value_or(system_data_folder() / "wordnet");
}

std::optional<WordNet> WordNet::open(const fs::path& folder) {
    WordNet wordnet;
    for (const std::string part_of_speech : {"noun", "verb", "adj", "adv"}) {
        const fs::path index = folder / ("index." + part_of_speech);
        const fs::path irregular_forms = folder / (part_of_speech + ".exc");
        if (!fs::exists(index) || !fs::exists(irregular_forms)) {
            return std::nullopt;
        }
        wordnet.indexes_.push_back(map_file(index));
        wordnet.irregular_forms_.push_back(map_file(irregular_forms));
    }
    return wordnet;
}

bool WordNet::add_synsets(std::string_view lemma, std::vector<std::uint32_t>& synsets) const {
    constexpr std::size_t digits_of_synset = 8;
    const std::size_t before = synsets.size();
    for (const MappedFile& index : indexes_) {
        for (const std::string_view field : fields_after(lemma, index.bytes)) {
            if (field.size() == digits_of_synset) {
                std::from_chars(field.begin(), field.end(), synsets.emplace_back());
            }
        }
    }
    return synsets.size() > before;
}

/// Of WordNet's rules for endings, Meteor takes only the first that gives a known word.
void WordNet::add_synsets_of_regular_base(std::string_view word, std::vector<std::uint32_t>& synsets) const {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 17> endings{{{"s", ""},
                                                                                     {"ses", "s"},
                                                                                     {"xes", "x"},
                                                                                     {"zes", "z"},
                                                                                     {"ches", "ch"},
                                                                                     {"shes", "sh"},
                                                                                     {"men", "man"},
                                                                                     {"ies", "y"},
                                                                                     {"es", ""},
                                                                                     {"ed", "e"},
                                                                                     {"ed", ""},
                                                                                     {"ing", "e"},
                                                                                     {"ing", ""},
                                                                                     {"er", ""},
                                                                                     {"est", ""},
                                                                                     {"er", "e"},
                                                                                     {"est", "e"}}};
    if (word.size() <= 2 || word.ends_with("ss")) {
        return;
    }
    for (const auto& [ending, base_ending] : endings) {
        if (word.ends_with(ending)) {
            const std::string base = std::string(word.substr(0, word.size() - ending.size())).append(base_ending);
            if (!base.empty() && add_synsets(base, synsets)) {
                return;
            }
        }
    }
}

std::vector<std::uint32_t> WordNet::synsets_of(std::string_view word) const {
    std::vector<std::uint32_t> synsets;
    add_synsets(word, synsets);
    bool is_irregular = false;
    for (const MappedFile& forms : irregular_forms_) {
        for (const std::string_view base : fields_after(word, forms.bytes)) {
            add_synsets(base, synsets);
            is_irregular = true;
        }
    }
    if (!is_irregular) {
        add_synsets_of_regular_base(word, synsets);
    }
    std::ranges::sort(synsets);
    synsets.erase(std::ranges::unique(synsets).begin(), synsets.end());
    return synsets;
}

} // namespace verbena
