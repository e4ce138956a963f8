#include "base/parallel.h"
#include "support/support.h"

namespace verbena {

TEST(ParallelFor, VisitsEachIndexOnce) {
    std::vector<int> visits(1000);
    parallel_for(visits.size(), [&](std::size_t index) { ++visits[index]; });
    EXPECT_THAT(visits, testing::Each(1));
}

TEST(ParallelFor, PassesAnErrorOn) {
    const auto fail_once = [](std::size_t index) {
        if (index == 57) {
            throw Error(phrase("Number %1."), index);
        }
    };
    EXPECT_THAT([&] { parallel_for(100, fail_once); }, fails_with("Number 57"));
}

} // namespace verbena
