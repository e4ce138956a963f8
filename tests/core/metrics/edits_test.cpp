#include "metrics/edit_distance.h"
#include "metrics/pyter.h"
#include "metrics/tercom.h"
#include "support/support.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace verbena {
namespace {

std::size_t textbook_distance(SymbolsView left, SymbolsView right) {
    std::vector<std::size_t> row(right.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char32_t word : left) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (word == right[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

Symbols random_words(std::size_t count, char32_t kinds, std::mt19937& random) {
    Symbols words;
    while (words.size() < count) {
        words.push_back(static_cast<char32_t>(random() % kinds));
    }
    return words;
}

TEST(EditDistance, IsTheTextbookOneAcrossBlocksAndAfterShifts) {
    std::mt19937 random(1);
    for (const std::size_t length : {0U, 1U, 20U, 63U, 64U, 65U, 128U, 200U}) {
        const Symbols reference = random_words(length, 5, random);
        EditDistance edit(random_words(20 + random() % 150, 4, random), reference);
        for (int round = 0; round < 10; ++round) {
            const std::size_t places = edit.output().size() - 7;
            const Shift shift{.start = random() % places, .length = 1 + random() % 8, .destination = random() % places};
            const std::size_t foreseen = edit.distance_after(shift);
            edit.apply(shift);
            EXPECT_EQ(foreseen, textbook_distance(edit.output(), reference));
            EXPECT_EQ(edit.distance(), foreseen);
            EXPECT_LE(least_distance(edit.output(), reference), foreseen);
        }
    }
}

/// Steps stand in for time, which a busy machine would stretch.
constexpr PyterLimits few_steps{.steps = PyterLimits().steps / 10};

TEST(Edits, OfAShuffledTextTakeFewSteps) {
    std::mt19937 random(2);
    const Symbols reference = random_words(150, 100, random);
    Symbols output = reference;
    std::ranges::shuffle(output, random);
    const std::size_t without_shifts = textbook_distance(output, reference);

    const PyterEdits found = pyter_edits(output, reference, {}, few_steps);
    EXPECT_FALSE(found.cut_short);
    EXPECT_LT(found.edits, without_shifts);
    EXPECT_LT(tercom_edits(output, reference, {}), without_shifts);
}

TEST(Edits, OfALoopingTextTakeFewSteps) {
    const Symbols phrase{1, 2, 3, 4, 5};
    Symbols loop;
    for (int turn = 0; turn < 100; ++turn) {
        loop += phrase;
    }
    for (const auto& [reference, edits] : {std::pair(phrase, 495U), std::pair(loop, 0U)}) {
        const PyterEdits found = pyter_edits(loop, reference, {}, few_steps);
        EXPECT_FALSE(found.cut_short);
        EXPECT_EQ(found.edits, edits);
        EXPECT_EQ(tercom_edits(loop, reference, {}), edits);
    }
}

TEST(Edits, AreAnUpperBoundWhenTheSearchRunsOutOfSteps) {
    const Symbols output{4, 5, 6, 1, 2, 3};
    const Symbols reference{1, 2, 3, 4, 5, 6};
    EXPECT_EQ(pyter_edits(output, reference, {}).edits, 1);
    const PyterEdits hurried = pyter_edits(output, reference, {}, {.steps = 0});
    EXPECT_TRUE(hurried.cut_short);
    EXPECT_EQ(hurried.edits, 6);
}

TEST(Edits, StopInTheMiddleOfAText) {
    std::stop_source stop; // NOLINT(misc-const-correctness): asking to stop is const only in GCC's library
    stop.request_stop();
    const Monitor monitor{.stop = stop.get_token()};
    EXPECT_THROW(pyter_edits(Symbols{1, 2}, Symbols{2, 1}, monitor), Cancelled);
    EXPECT_THROW(tercom_edits(Symbols{1, 2}, Symbols{2, 1}, monitor), Cancelled);
}

} // namespace
} // namespace verbena
