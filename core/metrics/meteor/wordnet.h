// The meanings of English words, looked up in WordNet 3.0's own files. They are sorted, so nothing is loaded.
#pragma once

#include "base/mapped_file.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace verbena {

/// `WNSEARCHDIR`, which is WordNet's own variable, or where Debian's wordnet-base puts the files.
fs::path wordnet_folder();

class WordNet {
public:
    /// Nothing if `folder` lacks the files.
    static std::optional<WordNet> open(const fs::path& folder);

    /// The synsets of `word` and of its base form, sorted. Like Meteor, it takes no notice of parts of speech.
    std::vector<std::uint32_t> synsets_of(std::string_view word) const;

private:
    /// Whether WordNet has `lemma`.
    bool add_synsets(std::string_view lemma, std::vector<std::uint32_t>& synsets) const;
    void add_synsets_of_regular_base(std::string_view word, std::vector<std::uint32_t>& synsets) const;

    /// One of each for every part of speech.
    std::vector<MappedFile> indexes_;
    std::vector<MappedFile> irregular_forms_;
};

} // namespace verbena
