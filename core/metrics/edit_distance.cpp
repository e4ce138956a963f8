#include "metrics/edit_distance.h"

#include <algorithm>
#include <bit>

namespace verbena {
namespace {

constexpr std::size_t block_bits = 64;

} // namespace

std::size_t number_of_symbols(SymbolsView words) {
    return words.empty() ? 0 : std::size_t{std::ranges::max(words)} + 1;
}

std::size_t least_distance(SymbolsView output, SymbolsView reference) {
    std::vector<std::size_t> unused(number_of_symbols(output));
    for (const char32_t word : output) {
        ++unused[word];
    }
    std::size_t shared = 0;
    for (const char32_t word : reference) {
        if (word < unused.size() && unused[word] > 0) {
            --unused[word];
            ++shared;
        }
    }
    return std::max(output.size(), reference.size()) - shared;
}

inline std::uint32_t EditDistance::Column::advance(std::uint64_t places, std::uint32_t carry) {
    const std::uint64_t carry_rises = carry & 1U;
    const std::uint64_t carry_falls = carry >> 1U;
    const std::uint64_t equal = places | carry_falls;
    const std::uint64_t same_as_diagonal = (((equal & rises) + rises) ^ rises) | equal | falls;
    const std::uint64_t row_rises = falls | ~(same_as_diagonal | rises);
    const std::uint64_t row_falls = rises & same_as_diagonal;

    const std::uint64_t rises_above = (row_rises << 1U) | carry_rises;
    const std::uint64_t falls_above = (row_falls << 1U) | carry_falls;
    rises = falls_above | ~(same_as_diagonal | rises_above);
    falls = rises_above & same_as_diagonal;
    return static_cast<std::uint32_t>((row_rises >> 63U) | (row_falls >> 63U << 1U));
}

inline std::ptrdiff_t EditDistance::Column::change(std::size_t cells) const {
    return std::popcount(rises << (block_bits - cells)) - std::popcount(falls << (block_bits - cells));
}

/// The distance of `words`, which agree with the output before `first`.
/// `visit(index, column)` sees the columns to keep.
template <typename Visit>
std::size_t EditDistance::measure(SymbolsView words, std::size_t first, Visit visit) {
    const std::size_t spacing_mask = (std::size_t{1} << column_spacing_bits_) - 1;
    first &= ~spacing_mask;
    steps_ += blocks_ * (words.size() - first);
    std::fill(carries_.begin() + static_cast<std::ptrdiff_t>(first), carries_.end(), 1);
    std::size_t distance = words.size();
    // Block by block, rather than word by word, so that the column stays in registers.
    for (std::size_t block = 0; block < blocks_; ++block) {
        const std::uint64_t* const places = places_.data() + block * symbols_;
        const std::size_t first_column = block * columns_in_block_;
        Column column = columns_[first_column + (first >> column_spacing_bits_)];
        for (std::size_t word = first; word < words.size(); ++word) {
            carries_[word] = column.advance(places[words[word]], carries_[word]);
            if (((word + 1) & spacing_mask) == 0) {
                visit(first_column + ((word + 1) >> column_spacing_bits_), column);
            }
        }
        distance +=
            static_cast<std::size_t>(column.change(std::min(block_bits, reference_length_ - block * block_bits)));
    }
    return distance;
}

void EditDistance::measure_output(std::size_t first) {
    distance_ = measure(output_, first, [this](std::size_t index, const Column& column) { columns_[index] = column; });
}

EditDistance::EditDistance(SymbolsView output, SymbolsView reference)
    : reference_length_(reference.size()),
      blocks_((reference.size() + block_bits - 1) / block_bits),
      symbols_(number_of_symbols(output)),
      places_(blocks_ * symbols_),
      output_(output),
      column_spacing_bits_(static_cast<int>(std::bit_width(blocks_ / 2))),
      columns_in_block_((output.size() >> column_spacing_bits_) + 1),
      columns_(blocks_ * columns_in_block_),
      carries_(output.size()) {
    for (std::size_t place = 0; place < reference.size(); ++place) {
        if (reference[place] < symbols_) {
            places_[place / block_bits * symbols_ + reference[place]] |= std::uint64_t{1} << (place % block_bits);
        }
    }
    measure_output(0);
}

/// Nearly every reference fits one block. Then there are no carries, and the shifted words can be read where they are.
std::size_t EditDistance::measure_in_one_block(const Shift& shift) {
    // A shift swaps two neighbouring runs of words.
    const std::size_t first = std::min(shift.start, shift.destination);
    const std::size_t end = std::max(shift.start, shift.destination) + shift.length;
    const std::size_t middle = shift.destination < shift.start ? shift.start : shift.start + shift.length;
    Column column = columns_[first];
    for (std::size_t index = first, word = middle; index < output_.size(); ++index) {
        word = word == end ? first : word;
        column.advance(places_[output_[index < end ? word : index]], 1);
        ++word;
    }
    steps_ += output_.size() - first;
    return output_.size() + static_cast<std::size_t>(column.change(reference_length_));
}

std::size_t EditDistance::distance_after(const Shift& shift) {
    if (blocks_ == 1) {
        return measure_in_one_block(shift);
    }
    shifted_ = output_;
    apply_shift(shifted_, shift);
    return measure(shifted_, std::min(shift.start, shift.destination), [](std::size_t, const Column&) {});
}

void EditDistance::apply(const Shift& shift) {
    apply_shift(output_, shift);
    measure_output(std::min(shift.start, shift.destination));
}

} // namespace verbena
