// A text as an annotator sees it: the words that a machine wrote, and the correction that stands in for them.
#pragma once

#include "corpus/entry.h"

#include <span>

namespace verbena {

/// Names a text that is not itself a correction, in every copy of its project, whatever becomes of its neighbours.
struct TextKey {
    EntryId entry{};
    std::string language;
    /// A text without a `lid` of its own is named after its words, and gets that as its `lid` when it is reviewed.
    std::string lid;

    auto operator<=>(const TextKey&) const = default;
};

/// For a correction, the key of the text that it corrects.
TextKey text_key(const Entry& entry, std::size_t index);
/// The text's place in its entry, if it is still there.
std::optional<std::size_t> index_of(const Entry& entry, const TextKey& key);

/// Such as `00c4f1a29b7e5d03/cy/Id4`.
std::string to_text(const TextKey& key);
std::optional<TextKey> parse_text_key(std::string_view text);

/// The places of the entry's texts in `language` that are not corrections, rejected ones too. `layer` is a
/// `Text::layer`; without one, every layer counts.
std::vector<std::size_t> texts_to_review(const Entry& entry, std::string_view language,
                                         const std::optional<std::string>& layer = std::nullopt);

/// What the text at `index` says now: its correction, unless that alone is rejected, or else the text itself.
const Text& current_text(const Entry& entry, std::size_t index);

/// Gives the text the `lid` of its key, so that the key outlives a change of its words.
void pin_key(Entry& entry, std::size_t index);

/// Leaves the text as it is, in any layer, and puts the words into its correction, which goes if they are the text's
/// own. Texts that are not corrections keep their keys, but may move. Refuses blank words.
void correct_text(Entry& entry, std::size_t index, std::string_view words);

} // namespace verbena
