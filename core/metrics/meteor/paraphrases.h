// Meteor's tables of phrases that mean the same.
#pragma once

#include "base/mapped_file.h"
#include "metrics/meteor/aligner.h"

namespace verbena {

/// Phrases are known by a 64-bit hash of their words.
struct Paraphrase {
    std::uint64_t phrase = 0;
    std::uint64_t other = 0;
};

/// The runs of a text's words, ready to be matched.
struct Phrasing {
    struct Run {
        std::uint64_t phrase = 0;
        WordRange words;
        std::span<const Paraphrase> paraphrases;
    };

    /// By first word, then by length.
    std::vector<Run> runs;
    /// The same runs by phrase, then by first word.
    std::vector<Run> sorted_runs;
};

class ParaphraseTable {
public:
    /// `file` is Meteor's gzipped table. Reading its millions of lines takes seconds, so the result is kept in the
    /// user's cache folder.
    explicit ParaphraseTable(const fs::path& file);

    /// Valid as long as the table is.
    Phrasing phrasing_of(std::span<const std::string> words) const;

private:
    std::span<const Paraphrase> paraphrases_of(std::uint64_t phrase) const;

    /// Mapped from the cache, or just made.
    MappedFile index_;
};

/// Adds the matches of either text's paraphrases in the other, and keeps the order that `align_words` needs.
void add_paraphrase_matches(std::vector<WordMatch>& matches, const Phrasing& output, const Phrasing& reference);

} // namespace verbena
