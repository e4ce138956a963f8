#include "metrics/pyter.h"

#include "metrics/edit_distance.h"

#include <algorithm>
#include <optional>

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
        Symbols words = edit_->output();
        apply_shift(words, shift);
        if (distance < distance_ || words > words_) {
            shift_ = shift;
            distance_ = distance;
            words_ = std::move(words);
        }
    }

    /// None if no shift lowers the distance.
    const std::optional<Shift>& shift() const { return shift_; }

private:
    EditDistance* edit_;
    std::optional<Shift> shift_;
    std::size_t distance_;
    Symbols words_;
};

/// The longest phrase from `start` that the reference has at `place`, moved to that position in the output.
Shift shift_to(SymbolsView output, std::size_t start, SymbolsView reference, std::size_t place) {
    const SymbolsView rest = output.substr(start);
    const auto length =
        static_cast<std::size_t>(std::ranges::mismatch(rest, reference.substr(place)).in1 - rest.begin());
    return {.start = start, .length = length, .destination = std::min(place, output.size() - length)};
}

} // namespace

PyterEdits pyter_edits(SymbolsView output, SymbolsView reference, const Monitor& monitor, std::uint64_t step_limit) {
    const std::size_t least = least_distance(output, reference);
    EditDistance edit(output, reference);
    std::size_t shifts = 0;
    while (edit.distance() > least) {
        BestShift best(edit);
        for (std::size_t start = 0; start < output.size(); ++start) {
            monitor.throw_if_stopped();
            for (std::size_t place = 0; place < reference.size(); ++place) {
                if (edit.output()[start] != reference[place] || place == start) {
                    continue;
                }
                if (edit.steps() > step_limit) {
                    return {.edits = shifts + edit.distance(), .cut_short = true};
                }
                best.consider(shift_to(edit.output(), start, reference, place));
            }
        }
        if (!best.shift()) {
            break;
        }
        edit.apply(*best.shift());
        ++shifts;
    }
    return {.edits = shifts + edit.distance()};
}

} // namespace verbena
