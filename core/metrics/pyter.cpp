#include "metrics/pyter.h"

#include "metrics/edit_distance.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace verbena {
namespace {

/// Keeps the shift that leaves the least distance; of equals, the one whose words sort last.
class BestShift {
public:
    explicit BestShift(EditDistance& edit) : edit_(&edit), distance_(edit.distance() - 1) {}

    void consider(const Shift& shift) {
        // A shift swaps two neighbouring phrases, which deleting and inserting the shorter one would do too.
        const std::size_t passed = std::max(shift.start, shift.destination) - std::min(shift.start, shift.destination);
        if (distance_ + 2 * std::min(shift.length, passed) < edit_->distance()) {
            return;
        }
        const std::size_t distance = edit_->distance_after(shift);
        if (distance > distance_) {
            return;
        }
        shifted_ = edit_->output();
        apply_shift(shifted_, shift);
        if (distance < distance_ || shifted_ > words_) {
            shift_ = shift;
            distance_ = distance;
            words_.swap(shifted_);
        }
    }

    /// None if no shift lowers the distance.
    const std::optional<Shift>& shift() const { return shift_; }

private:
    EditDistance* edit_;
    std::optional<Shift> shift_;
    std::size_t distance_;
    Symbols words_;
    Symbols shifted_;
};

/// The longest phrase from `start` that the reference has at `place`, moved to that position in the output.
Shift shift_to(SymbolsView output, std::size_t start, SymbolsView reference, std::size_t place) {
    const SymbolsView rest = output.substr(start);
    const auto length =
        static_cast<std::size_t>(std::ranges::mismatch(rest, reference.substr(place)).in1 - rest.begin());
    return {.start = start, .length = length, .destination = std::min(place, output.size() - length)};
}

/// For each word of the output, where the reference has it.
class Places {
public:
    Places(SymbolsView output, SymbolsView reference)
        : first_(number_of_symbols(output), none), next_(reference.size()) {
        for (std::size_t place = reference.size(); place-- > 0;) {
            if (reference[place] < first_.size()) {
                next_[place] = std::exchange(first_[reference[place]], place);
            }
        }
    }

    static constexpr std::size_t none = SIZE_MAX;
    std::size_t first_of(char32_t word) const { return first_[word]; }
    std::size_t after(std::size_t place) const { return next_[place]; }

private:
    std::vector<std::size_t> first_;
    std::vector<std::size_t> next_;
};

} // namespace

PyterEdits pyter_edits(SymbolsView output, SymbolsView reference, const Monitor& monitor, const PyterLimits& limits,
                       std::vector<Shift>* made) {
    const std::size_t least = least_distance(output, reference);
    const Places places(output, reference);
    EditDistance edit(output, reference);
    std::size_t shifts = 0;
    // A shift is an edit itself, so at best the next one leaves a total of `shifts + 1 + least`.
    while (shifts + 1 + least < std::min(shifts + edit.distance(), limits.edits_to_beat)) {
        BestShift best(edit);
        for (std::size_t start = 0; start < output.size(); ++start) {
            monitor.throw_if_stopped();
            for (std::size_t place = places.first_of(edit.output()[start]); place != Places::none;
                 place = places.after(place)) {
                if (place == start) {
                    continue;
                }
                if (edit.steps() > limits.steps) {
                    return {.edits = shifts + edit.distance(), .cut_short = true};
                }
                best.consider(shift_to(edit.output(), start, reference, place));
            }
        }
        if (!best.shift()) {
            break;
        }
        edit.apply(*best.shift());
        if (made != nullptr) {
            made->push_back(*best.shift());
        }
        ++shifts;
    }
    return {.edits = shifts + edit.distance()};
}

} // namespace verbena
