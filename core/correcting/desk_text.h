// The texts that an annotator works on, and one of them with all that is needed to judge it.
#pragma once

#include "corpus/text_sources.h"
#include "project/project.h"
#include "review/review.h"

namespace verbena {

/// The texts of one layer in one language.
struct DeskScope {
    std::string language;
    /// A `Text::layer`.
    std::string layer;

    std::vector<std::size_t> texts_in(const Entry& entry) const { return texts_to_review(entry, language, layer); }
    bool operator==(const DeskScope&) const = default;
};

/// The `Text::layer` of each layer with texts in `language`. The one that is likeliest to be wanted comes first: that
/// with the most reviews, and a machine's before the original one.
std::vector<std::string> layers_to_correct(const Project& project, std::string_view language);

/// It owns what it shows, so it outlives changes of the project.
struct DeskText {
    TextKey key;
    Entry entry;
    /// Of the entry in the corpus, and of the machine's text in the entry.
    std::size_t position = 0;
    std::size_t index = 0;
    std::optional<TextSource> source;
    Review review;

    const std::string& machine_words() const { return entry.texts[index].content; }
    const std::string& words() const { return current_text(entry, index).content; }
    /// Empty without a source.
    std::string_view english() const;
    ReviewState state() const { return state_of(entry, index, review); }

    /// The places of the English texts that it may translate.
    std::vector<std::size_t> possible_sources() const;
    /// The one after its source, and after the last the first. Nothing if there is no other.
    std::optional<std::size_t> next_source() const;
};

/// Nothing if the project no longer has the text.
std::optional<DeskText> desk_text(const Project& project, const TextKey& key);

} // namespace verbena
