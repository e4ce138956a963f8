// The length-ratio filter: a translation that is far shorter than its English source has most likely lost sentences.
#pragma once

#include "corpus/layers.h"
#include "corpus/text_sources.h"

namespace verbena {

enum class LengthUnit : std::uint8_t { characters, words };
template <>
inline constexpr std::array enum_names<LengthUnit>{"characters", "words"};

/// The defaults are the CUNI-Wue paper's. Its authors' code has words, 0.6 and 4.
struct FilterSettings {
    LengthUnit unit = LengthUnit::characters;
    /// A text is dropped if its ratio is under this share of its entry's highest.
    double threshold = 0.5;
    /// The paper keeps a text that is its entry's only one. Here it is dropped if its ratio is under this share of the
    /// corpus's typical ratio; 0 keeps them all.
    double lone_threshold = 0.7;
    std::size_t min_words = 0;
    /// A text is dropped if it says under this share of its facts; 0 checks none.
    double min_coverage = 0;

    bool operator==(const FilterSettings&) const = default;
};

/// Refuses a threshold outside 0 to 1.
void check_settings(const FilterSettings& settings);

/// What a text's ratio is held against.
enum class Yardstick : std::uint8_t {
    /// The text has no English source, or is alone in a corpus too small to have a typical ratio.
    none,
    entry,
    corpus
};

struct MeasuredText {
    /// The entry's place in the corpus, and the text's in the entry.
    std::size_t position = 0;
    std::size_t index = 0;
    std::optional<TextSource> source;
    std::size_t words = 0;
    /// Its length over its source's.
    double ratio = 0;
    Yardstick yardstick = Yardstick::none;
    /// Its ratio over the yardstick.
    double share = 1;
    /// The share of its facts that it says, if they were checked.
    double coverage = 1;
};

struct LengthSurvey {
    /// In the corpus's order.
    std::vector<MeasuredText> texts;
    /// The median ratio, if there are enough texts for one.
    std::optional<double> typical_ratio;
    /// References of dev and test entries: how many there are, and whether they are among `texts`. They are only where
    /// there are no others, since rejecting one changes every score.
    std::size_t held_out = 0;
    bool includes_held_out = false;

    bool has_sources() const;
};

/// Measures the chosen texts in `language`, also those that the filter has rejected before, but none that a person has
/// rejected or corrected. Within an entry, each layer is compared only with itself. Thresholds play no part yet, so a
/// window can move them at no cost.
LengthSurvey measure_lengths(std::span<const Entry> entries, std::string_view language, const LayerChoice& layers,
                             LengthUnit unit, const Monitor& monitor = {});

/// Says what becomes of the references of dev and test entries, if there are any.
std::optional<Message> held_out_notice(const LengthSurvey& survey);

enum class DropReason : std::uint8_t { too_few_words, short_for_entry, short_for_corpus, lacks_facts };
template <>
inline constexpr std::array enum_names<DropReason>{"too_few_words", "short_for_entry", "short_for_corpus",
                                                   "lacks_facts"};

/// Nothing for a text that is kept.
std::optional<DropReason> reason_to_drop(const MeasuredText& text, const FilterSettings& settings);

struct FilterCounts {
    std::size_t texts = 0;
    std::size_t dropped = 0;
    std::map<DropReason, std::size_t> reasons;
    /// Texts whose English source is only the best match.
    std::size_t guessed_sources = 0;
    /// Texts with no yardstick, which only `min_words` and `min_coverage` can drop.
    std::size_t not_compared = 0;
    /// Entries that lose their last text.
    std::size_t emptied_entries = 0;
};

FilterCounts count_drops(const LengthSurvey& survey, const FilterSettings& settings);

/// Marks the dropped texts as rejected by the filter, and clears that mark from the others. `entries` are those that
/// were measured.
void reject_dropped(std::span<Entry> entries, const LengthSurvey& survey, const FilterSettings& settings);

} // namespace verbena
