#include "metrics/beam_alignment.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

namespace verbena {
namespace {

/// The cells of the table that are filled in. A row is a prefix of the output, and a column one of the reference.
class Beam {
public:
    Beam(std::size_t output_length, std::size_t reference_length, std::size_t reach)
        : columns_(reference_length + 1),
          slope_(static_cast<double>(reference_length) / static_cast<double>(std::max<std::size_t>(output_length, 1))),
          // A steep beam is widened, or one row would not reach the next.
          reach_(slope_ / 2 > static_cast<double>(reach)
                     ? static_cast<std::size_t>(std::ceil(slope_ / 2 + static_cast<double>(reach)))
                     : reach) {}

    std::size_t width() const { return std::min(columns_, 2 * reach_); }
    std::size_t first(std::size_t row) const { return std::max(diagonal(row), reach_) - reach_; }
    std::size_t end(std::size_t row) const { return std::min(columns_, diagonal(row) + reach_); }

private:
    std::size_t diagonal(std::size_t row) const { return static_cast<std::size_t>(static_cast<double>(row) * slope_); }

    std::size_t columns_;
    double slope_;
    std::size_t reach_;
};

/// Which text's last word a cell's best path uses, in the order of preference.
enum class LastStep : std::uint8_t { both, output, reference };

/// Returns the distance, and leaves in `steps` those of the beam's cells from row 1 on.
std::size_t fill_beam(SymbolsView output, SymbolsView reference, const Beam& beam, std::vector<LastStep>& steps) {
    constexpr std::size_t unreachable = std::numeric_limits<std::size_t>::max() / 2;
    std::vector<std::size_t> costs(reference.size() + 1);
    for (std::size_t column = 0; column < costs.size(); ++column) {
        costs[column] = column;
    }
    for (std::size_t row = 1; row <= output.size(); ++row) {
        const std::size_t first = beam.first(row);
        const std::size_t end = beam.end(row);
        const std::span steps_of_row = std::span(steps).subspan((row - 1) * beam.width());
        std::size_t diagonal = first > 0 ? std::exchange(costs[first - 1], unreachable) : unreachable;
        std::size_t left = unreachable;
        for (std::size_t column = first; column < end; ++column) {
            const bool equal = column > 0 && output[row - 1] == reference[column - 1];
            const std::size_t by_both = diagonal + static_cast<std::size_t>(!equal);
            const std::size_t by_output = costs[column] + 1;
            left = std::min({by_both, by_output, left + 1});
            const LastStep otherwise = left == by_output ? LastStep::output : LastStep::reference;
            steps_of_row[column - first] = left == by_both ? LastStep::both : otherwise;
            diagonal = std::exchange(costs[column], left);
        }
        if (row == 1) {
            std::fill(costs.begin() + static_cast<std::ptrdiff_t>(end), costs.end(), unreachable);
        }
    }
    return costs.back();
}

} // namespace

BeamAlignment align_in_beam(SymbolsView output, SymbolsView reference, std::size_t reach) {
    const Beam beam(output.size(), reference.size(), reach);
    std::vector<LastStep> steps(output.size() * beam.width());
    BeamAlignment alignment{.distance = fill_beam(output, reference, beam, steps),
                            .output_matched = std::vector<bool>(output.size()),
                            .reference_matched = std::vector<bool>(reference.size()),
                            .output_prefix = std::vector<std::size_t>(reference.size() + 1)};
    for (std::size_t row = output.size(), column = reference.size(); row > 0 && column > 0;) {
        const LastStep step = steps[(row - 1) * beam.width() + column - beam.first(row)];
        if (step == LastStep::both && output[row - 1] == reference[column - 1]) {
            alignment.output_matched[row - 1] = true;
            alignment.reference_matched[column - 1] = true;
        }
        if (step != LastStep::output) {
            alignment.output_prefix[column--] = row;
        }
        if (step != LastStep::reference) {
            --row;
        }
    }
    return alignment;
}

} // namespace verbena
