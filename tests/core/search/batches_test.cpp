#include "search/batches.h"
#include "support/support.h"

#include <algorithm>

namespace verbena {
namespace {

std::vector<std::size_t> mixed_lengths() {
    std::vector<std::size_t> lengths(1003);
    std::ranges::generate(lengths, [index = std::size_t{0}]() mutable { return 10 + index++ * 37 % 90; });
    return lengths;
}

} // namespace

TEST(PlanEpoch, UsesEachSequenceOnceWithLittlePadding) {
    const std::vector<std::size_t> lengths = mixed_lengths();
    std::vector<int> uses(lengths.size());
    std::size_t tokens = 0;
    std::size_t padded = 0;
    const std::vector<Batch> batches = plan_epoch(lengths, 8, 1, 0);
    for (const Batch& batch : batches) {
        padded += batch.size() * std::ranges::max(members_of(batch, std::span(lengths)));
        for (const std::size_t position : batch) {
            ++uses[position];
            tokens += lengths[position];
        }
    }
    EXPECT_THAT(uses, testing::Each(1));
    EXPECT_EQ(batches.size(), 126);
    EXPECT_LT(padded, tokens * 105 / 100);
}

TEST(PlanEpoch, DependsOnSeedAndEpochAlone) {
    const std::vector<std::size_t> lengths = mixed_lengths();
    EXPECT_EQ(plan_epoch(lengths, 8, 1, 0), plan_epoch(lengths, 8, 1, 0));
    EXPECT_NE(plan_epoch(lengths, 8, 1, 0), plan_epoch(lengths, 8, 2, 0));
    EXPECT_NE(plan_epoch(lengths, 8, 1, 0), plan_epoch(lengths, 8, 1, 1));
}

TEST(PlanByTokens, FillsBatchesAndGivesAGiantItsOwn) {
    const std::vector<std::size_t> lengths{3, 50, 5, 4, 2, 3};
    EXPECT_EQ(plan_by_tokens(lengths, 10), (std::vector<Batch>{{1}, {2, 3}, {0, 5, 4}}));
}

} // namespace verbena
