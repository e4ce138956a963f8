// The edit distances from one reference to an output and to the many rearrangements of it that TER tries.
#pragma once

#include "metrics/vocabulary.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace verbena {

/// Moves `length` words from `start`, so that they begin at `destination` afterwards.
struct Shift {
    std::size_t start = 0;
    std::size_t length = 0;
    std::size_t destination = 0;
};

/// `words` are `Symbols` or `Words`.
void apply_shift(auto& words, const Shift& shift) {
    auto* const start = words.data() + shift.start;
    auto* const destination = words.data() + shift.destination;
    if (destination < start) {
        std::rotate(destination, start, start + shift.length);
    } else {
        std::rotate(start, start + shift.length, destination + shift.length);
    }
}

/// The size of a table that has a place for each of these words.
std::size_t number_of_symbols(SymbolsView words);

/// No order of the output's words is nearer to the reference than this.
std::size_t least_distance(SymbolsView output, SymbolsView reference);

/// Levenshtein distance by Myers's bit-parallel method (1999): a step takes one output word against 64 reference words.
class EditDistance {
public:
    EditDistance(SymbolsView output, SymbolsView reference);

    const Symbols& output() const { return output_; }
    std::size_t distance() const { return distance_; }

    /// The distance that the output would have. The words before the shift are not worked through again.
    std::size_t distance_after(const Shift& shift);

    void apply(const Shift& shift);

    /// The steps taken so far: a measure of time that is the same on every machine.
    std::uint64_t steps() const { return steps_; }

private:
    /// Where, down 64 cells of a column of the table, the distance goes up by one and where down.
    struct Column {
        std::uint64_t rises = ~std::uint64_t{0};
        std::uint64_t falls = 0;

        /// Becomes the next column, for a word that the reference has at `places`. A carry is how the distance changes
        /// along the row above the block, or along its last: 1 is up, 2 is down.
        std::uint32_t advance(std::uint64_t places, std::uint32_t carry);
        /// How the distance changes down the first `cells`.
        std::ptrdiff_t change(std::size_t cells) const;
    };

    template <typename Visit>
    std::size_t measure(SymbolsView words, std::size_t first, Visit visit);
    void measure_output(std::size_t first);
    std::size_t measure_in_one_block(const Shift& shift);

    std::size_t reference_length_;
    std::size_t blocks_;
    std::size_t symbols_;
    /// For each block of the reference and each symbol, the places in the block that hold it.
    std::vector<std::uint64_t> places_;

    Symbols output_;
    std::size_t distance_ = 0;
    /// Only every 2^n-th column is kept, so that memory grows with the texts and not with their product.
    int column_spacing_bits_;
    std::size_t columns_in_block_;
    /// For each block, the columns after prefixes of the output.
    std::vector<Column> columns_;

    Symbols shifted_;
    /// For each word, the carry of the block above.
    std::vector<std::uint32_t> carries_;
    std::uint64_t steps_ = 0;
};

} // namespace verbena
