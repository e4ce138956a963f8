#include "quality/length_filter.h"
#include "support/support.h"

#include <cmath>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Each translation follows its English text.
Entry entry_of_pairs(std::initializer_list<std::pair<std::string, std::string>> pairs) {
    Entry entry;
    for (const auto& [english, translation] : pairs) {
        entry.texts.push_back({.language = "en", .content = english});
        add_translation(entry, entry.texts.size() - 1, {.language = "br", .content = translation});
    }
    return entry;
}

std::string letters(std::size_t count) {
    return std::string(count, 'a'); // NOLINT(modernize-return-braced-init-list): that would be two characters
}

Corpus lone_texts(std::size_t count) {
    Corpus corpus;
    corpus.assign(count, entry_of_pairs({{letters(10), letters(20)}}));
    return corpus;
}

std::vector<std::string> dropped_from(const Corpus& corpus, const FilterSettings& settings = {}) {
    std::vector<std::string> dropped;
    for (const MeasuredText& text : measure_lengths(corpus, "br", {}, settings.unit).texts) {
        if (reason_to_drop(text, settings)) {
            dropped.push_back(corpus[text.position].texts[text.index].content);
        }
    }
    return dropped;
}

TEST(LengthFilter, DropsWhatIsUnderHalfOfTheEntrysHighestRatio) {
    const Corpus corpus{entry_of_pairs({{letters(30), letters(42)},
                                        {letters(10), letters(7)},
                                        {letters(100), letters(69)},
                                        {letters(2), letters(2)}})};
    EXPECT_THAT(dropped_from(corpus), ElementsAre(letters(69)));
    EXPECT_THAT(dropped_from(corpus, {.threshold = 0.6}), ElementsAre(letters(7), letters(69)));
}

TEST(LengthFilter, CountsCharactersAndNotBytes) {
    EXPECT_THAT(dropped_from({entry_of_pairs({{"abcd", "ññññ"}, {"efgh", "nn"}})}), IsEmpty());
}

TEST(LengthFilter, HasTheSettingsOfTheAuthorsCode) {
    const Corpus corpus{
        entry_of_pairs({{"a b c d e f g h", "i j k l m n o p"}, {"a b c d e f g", "iiii jjjj kkkk llll"}}),
        entry_of_pairs({{"a b c", "d e f"}})};
    EXPECT_THAT(dropped_from(corpus), IsEmpty());
    const FilterSettings theirs{.unit = LengthUnit::words, .threshold = 0.6, .min_words = 4};
    const FilterCounts counts = count_drops(measure_lengths(corpus, "br", {}, theirs.unit), theirs);
    EXPECT_THAT(counts.reasons, ElementsAre(testing::Pair(DropReason::too_few_words, 1),
                                            testing::Pair(DropReason::short_for_entry, 1)));
    EXPECT_EQ(counts.emptied_entries, 1);
    EXPECT_EQ(counts.not_compared, 1);
}

TEST(LengthFilter, HoldsALoneTextAgainstTheTypicalRatioOfALargeCorpus) {
    Corpus corpus = lone_texts(2);
    corpus.push_back(entry_of_pairs({{letters(10), letters(13)}}));
    corpus.push_back(entry_of_pairs({{letters(10), letters(14)}}));
    EXPECT_THAT(dropped_from(corpus), IsEmpty());
    std::ranges::copy(lone_texts(20), std::back_inserter(corpus));
    EXPECT_THAT(dropped_from(corpus), ElementsAre(letters(13)));
    EXPECT_THAT(dropped_from(corpus, {.lone_threshold = 0}), IsEmpty());
}

TEST(LengthFilter, LeavesDevAndTestReferencesAloneBesideTrainingTexts) {
    Corpus corpus(2, entry_of_pairs({{"abcd", "efgh"}, {"ijkl", "m"}}));
    corpus.front().subset = Subset::test;
    EXPECT_EQ(dropped_from(corpus).size(), 1);
    corpus.back().subset = Subset::dev;
    EXPECT_EQ(dropped_from(corpus).size(), 2);
}

TEST(LengthFilter, TakesBackItsOwnRejectionsAndNeverAPersons) {
    Corpus corpus{entry_of_pairs({{"abcd", "efgh"}, {"ijkl", "m"}, {"nopq", "rstu"}})};
    corpus.front().texts.back().rejection = Rejection::manual;
    const auto run = [&corpus](const FilterSettings& settings) {
        reject_dropped(corpus, measure_lengths(corpus, "br", {}, settings.unit), settings);
        return references_of(corpus.front(), "br");
    };
    EXPECT_THAT(run({}), ElementsAre("efgh"));
    EXPECT_THAT(run({.threshold = 0.1}), ElementsAre("efgh", "m"));
}

TEST(LengthFilter, RefusesThresholdsThatAreNoShares) {
    for (const double threshold : {-0.1, 50.0, std::nan("")}) {
        EXPECT_THAT([=] { check_settings(FilterSettings{.threshold = threshold}); }, fails_with("from 0 to 1"));
        EXPECT_THAT([=] { check_settings(FilterSettings{.lone_threshold = threshold}); }, fails_with("from 0 to 1"));
    }
}

} // namespace
} // namespace verbena
