#include "search/beam_search.h"
#include "support/support.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace verbena {
namespace {

constexpr TokenId end_of_text = 0;

/// The probability of each token, given the previous one; the last row is for the first token.
using Table = std::vector<std::vector<float>>;

float log_probability(const Table& table, const Tokens& before, TokenId token) {
    const std::vector<float>& row = before.empty() ? table.back() : table[static_cast<std::size_t>(before.back())];
    return std::log(row[static_cast<std::size_t>(token)]);
}

Hypothesis search_table(const Table& table, std::size_t width, std::size_t max_tokens) {
    BeamSearch search(width, max_tokens, end_of_text);
    while (!search.is_done()) {
        std::vector<Candidate> candidates;
        for (const Beam& beam : search.beams()) {
            for (TokenId token = 0; token < std::ssize(table.back()); ++token) {
                candidates.push_back({.token = token, .log_probability = log_probability(table, beam.tokens, token)});
            }
        }
        search.advance(candidates);
    }
    return search.best();
}

Hypothesis try_every_text(const Table& table, const Tokens& before, float score, std::size_t max_tokens) {
    const auto length = static_cast<float>(before.size());
    if (before.size() == max_tokens) {
        return {.tokens = before, .score = score / length, .reached_limit = true};
    }
    Hypothesis best{.tokens = before, .score = (score + log_probability(table, before, end_of_text)) / (length + 1)};
    for (TokenId token = 1; token < std::ssize(table.back()); ++token) {
        Tokens longer = before;
        longer.push_back(token);
        const Hypothesis found =
            try_every_text(table, longer, score + log_probability(table, before, token), max_tokens);
        best = found.score > best.score ? found : best;
    }
    return best;
}

Table random_table(unsigned seed) {
    std::mt19937 random(seed);
    Table table(5, std::vector<float>(4));
    for (std::vector<float>& row : table) {
        std::ranges::generate(row, [&] { return std::uniform_real_distribution(0.01F, 1.0F)(random); });
        const float sum = std::reduce(row.begin(), row.end());
        std::ranges::transform(row, row.begin(), [sum](float weight) { return weight / sum; });
    }
    return table;
}

/// Token 1 is the likelier start, but only token 2 leads anywhere sure.
Table garden_path() {
    return {{1, 0, 0}, {0.4F, 0.3F, 0.3F}, {0.98F, 0.01F, 0.01F}, {0.01F, 0.55F, 0.44F}};
}

} // namespace

TEST(BeamSearch, EqualsBruteForceWhenWideEnough) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        const Table table = random_table(seed);
        const Hypothesis found = search_table(table, 128, 4);
        const Hypothesis best = try_every_text(table, {}, 0, 4);
        EXPECT_FLOAT_EQ(found.score, best.score) << seed;
        EXPECT_EQ(found.reached_limit, best.reached_limit) << seed;
    }
}

TEST(BeamSearch, WithOneBeamIsGreedy) {
    EXPECT_THAT(search_table(garden_path(), 1, 10).tokens, testing::ElementsAre(1));
}

TEST(BeamSearch, WithTwoBeamsSeesPastTheFirstToken) {
    EXPECT_THAT(search_table(garden_path(), 2, 10).tokens, testing::ElementsAre(2));
}

TEST(BeamSearch, FlagsATextThatReachesTheLimit) {
    const Table endless(4, {0.001F, 0.9F, 0.099F});
    const Hypothesis found = search_table(endless, 2, 3);
    EXPECT_THAT(found.tokens, testing::ElementsAre(1, 1, 1));
    EXPECT_TRUE(found.reached_limit);
}

} // namespace verbena
