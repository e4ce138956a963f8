#include "checks/queue.h"
#include "fact_trials/trials.h"
#include "planting/planting.h"
#include "support/support.h"

#include <fmt/format.h>

#include <set>

namespace verbena {
namespace {

/// Every tenth text has a wrong number. Others are bad in a way that no check sees, by `is_bad`.
class WorstFirst : public testing::Test {
protected:
    static constexpr std::size_t size = 1000;

    WorstFirst() {
        for (std::size_t number = 0; number < size; ++number) {
            const std::size_t said = number % 10 == 0 ? 7777 : 2000 + number;
            entries.push_back({.id = EntryId{number},
                               .triples = {*parse_triple(fmt::format("Dorvik | population | {}", 2000 + number))},
                               .texts = {{.language = "en", .content = fmt::format("Dorvik has {} people.", said)}}});
            texts.push_back({.position = number});
        }
    }

    static bool is_bad(const RankedText& text) { return text.address.position % 10 < 3; }

    static std::vector<Soundness> after_seeing(const std::vector<RankedText>& queue, std::size_t count) {
        std::vector<Soundness> found(queue.size());
        for (std::size_t place = 0; place < count; ++place) {
            found[place] = is_bad(queue[place]) ? Soundness::bad : Soundness::sound;
        }
        return found;
    }

    std::vector<RankedText> ranked(std::uint64_t seed) const {
        return rank_texts(entries, texts, TextChecker("en", FactChecker("en")), {.sample_every = 5, .seed = seed});
    }

    Corpus entries;
    std::vector<TextAddress> texts;
};

TEST_F(WorstFirst, GivesReasonsAndMixesInASample) {
    const std::vector<RankedText> queue = ranked(1);
    std::set<TextAddress> listed;
    for (std::size_t place = 0; place < queue.size(); ++place) {
        listed.insert(queue[place].address);
        EXPECT_EQ(queue[place].is_sample, place % 5 == 4);
        if (place < 100 && !queue[place].is_sample) {
            EXPECT_THAT(queue[place].reason.text(), testing::HasSubstr("7777"));
        }
    }
    EXPECT_EQ(listed.size(), size);

    std::ranges::reverse(texts);
    EXPECT_TRUE(std::ranges::equal(queue, ranked(1), {}, &RankedText::address, &RankedText::address));
    EXPECT_FALSE(std::ranges::equal(queue, ranked(2), {}, &RankedText::address, &RankedText::address));
}

TEST_F(WorstFirst, EstimatesTheBadTextsThatAreLeft) {
    int covered = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const std::vector<RankedText> queue = ranked(seed);
        const auto left = static_cast<std::size_t>(std::ranges::count_if(std::span(queue).subspan(200), is_bad));
        const BadTextEstimate estimate = estimate_bad_texts(queue, after_seeing(queue, 200)).value();
        EXPECT_EQ(estimate.unseen, 800);
        EXPECT_LT(estimate.high - estimate.low, 200);
        covered += estimate.low <= left && left <= estimate.high ? 1 : 0;
    }
    EXPECT_GE(covered, 17);

    const std::vector<RankedText> queue = ranked(1);
    EXPECT_FALSE(estimate_bad_texts(queue, after_seeing(queue, 10)));
    EXPECT_EQ(estimate_bad_texts(queue, after_seeing(queue, size))->high, 0);
}

class PlantedFaults : public testing::TestWithParam<const char*> {};

TEST_P(PlantedFaults, AreFlaggedAndComeFirst) {
    if (!real_data()) {
        GTEST_SKIP() << "Needs VERBENA_REAL_DATA.";
    }
    const std::string language = GetParam();
    const Corpus corpus = read_webnlg(*real_data() / "data", language, Subset::dev);
    const TextChecker checker(language, FactChecker(language));
    PlantingResult result;
    for (const std::uint32_t seed : {101U, 102U, 103U}) {
        try_checks(plant_faults(corpus, language, seed), checker, result);
    }
    EXPECT_EQ(result.flagged.size(), language == "en" ? 5 : 6);
    for (const auto& [fault, caught] : result.flagged) {
        if (fault == PlantedFault::none) {
            EXPECT_LE(caught.percent(), 15);
        } else {
            EXPECT_GE(caught.percent(), 75) << name_of(fault);
        }
    }
    EXPECT_GE(result.flagged_planted.percent(), 90);
    EXPECT_GE(result.head_of_queue.percent(), 80);
}

INSTANTIATE_TEST_SUITE_P(RealData, PlantedFaults, testing::ValuesIn(trial_languages));

} // namespace
} // namespace verbena
