#include "plain_metrics.h"

#include <algorithm>
#include <tuple>

namespace verbena {
namespace {

using DistanceTable = std::vector<std::vector<int>>;

DistanceTable distance_table(const Words& output, const Words& reference) {
    DistanceTable table(output.size() + 1, std::vector<int>(reference.size() + 1));
    for (std::size_t row = 0; row <= output.size(); ++row) {
        for (std::size_t column = 0; column <= reference.size(); ++column) {
            table[row][column] =
                row == 0 || column == 0
                    ? static_cast<int>(row + column)
                    : std::min({table[row - 1][column - 1] + (output[row - 1] == reference[column - 1] ? 0 : 1),
                                table[row - 1][column] + 1, table[row][column - 1] + 1});
        }
    }
    return table;
}

int distance_between(const Words& output, const Words& reference) {
    return distance_table(output, reference).back().back();
}

std::size_t shared_length(const Words& output, std::size_t start, const Words& reference, std::size_t place) {
    std::size_t length = 0;
    while (start + length < output.size() && place + length < reference.size() &&
           output[start + length] == reference[place + length]) {
        ++length;
    }
    return length;
}

/// Takes a phrase out, and puts it before the word at `place` among the rest.
Words with_phrase_moved(const Words& words, std::size_t start, std::size_t length, std::size_t place) {
    Words moved = part_of(words, 0, start);
    std::ranges::copy(part_of(words, start + length), std::back_inserter(moved));
    const Words phrase = part_of(words, start, start + length);
    moved.insert(moved.begin() + static_cast<std::ptrdiff_t>(std::min(place, moved.size())), phrase.begin(),
                 phrase.end());
    return moved;
}

int plain_pyter_edits(const Words& output, const Words& reference) {
    const int distance = distance_between(output, reference);
    std::pair<int, Words> best;
    for (std::size_t start = 0; start < output.size(); ++start) {
        for (std::size_t place = 0; place < reference.size(); ++place) {
            if (const std::size_t length = shared_length(output, start, reference, place);
                length > 0 && start != place) {
                const Words moved = with_phrase_moved(output, start, length, place);
                best = std::max(best, std::pair(distance - distance_between(moved, reference), moved));
            }
        }
    }
    return best.first > 0 ? 1 + plain_pyter_edits(best.second, reference) : distance;
}

/// One cheapest way to edit the output into the reference.
struct EditPath {
    std::vector<bool> output_is_wrong;
    std::vector<bool> reference_is_wrong;
    /// For each prefix of the reference, the length of the output's that goes with it.
    std::vector<std::size_t> prefixes;
};

EditPath edit_path(const Words& output, const Words& reference) {
    const DistanceTable table = distance_table(output, reference);
    EditPath path{.output_is_wrong = std::vector(output.size(), true),
                  .reference_is_wrong = std::vector(reference.size(), true),
                  .prefixes = std::vector<std::size_t>(reference.size() + 1)};
    for (std::size_t row = output.size(), column = reference.size(); row > 0 && column > 0;) {
        const bool differ = output[row - 1] != reference[column - 1];
        if (table[row][column] == table[row - 1][column - 1] + (differ ? 1 : 0)) {
            path.prefixes[column] = row;
            path.output_is_wrong[--row] = differ;
            path.reference_is_wrong[--column] = differ;
        } else if (table[row][column] == table[row - 1][column] + 1) {
            --row;
        } else {
            path.prefixes[column--] = row;
        }
    }
    return path;
}

/// The places that Tercom tries for the phrase at `start` that the reference has at `place`.
std::vector<std::size_t> tercom_targets(const EditPath& path, std::size_t start, std::size_t place,
                                        std::size_t length) {
    const auto has_error = [length](const std::vector<bool>& is_wrong, std::size_t first) {
        return part_of(is_wrong, first, first + length) != std::vector(length, false);
    };
    const bool is_there_already = path.prefixes[place + 1] > start && path.prefixes[place + 1] <= start + length;
    if (!has_error(path.output_is_wrong, start) || !has_error(path.reference_is_wrong, place) || is_there_already) {
        return {};
    }
    std::vector<std::size_t> targets = part_of(path.prefixes, place, place + length + 1);
    targets.erase(std::ranges::unique(targets).begin(), targets.end());
    return targets;
}

int plain_tercom_edits(const Words& output, const Words& reference, int tried = 0) {
    const int distance = distance_between(output, reference);
    const EditPath path = edit_path(output, reference);
    // The greatest gain, then the longest phrase, the first phrase and the first target.
    std::tuple<int, std::size_t, std::size_t, std::size_t, Words> best;
    for (std::size_t start = 0; start < output.size(); ++start) {
        for (std::size_t place = 0; place < reference.size(); ++place) {
            for (std::size_t length = 1;
                 length <= std::min<std::size_t>(10, shared_length(output, start, reference, place)); ++length) {
                for (const std::size_t target : tercom_targets(path, start, place, length)) {
                    const Words moved =
                        with_phrase_moved(output, start, length, target > start + length ? target - length : target);
                    best = std::max(best, std::tuple(distance - distance_between(moved, reference), length, ~start,
                                                     ~target, moved));
                    ++tried;
                }
            }
        }
    }
    return std::get<0>(best) > 0 && tried < 1000 ? 1 + plain_tercom_edits(std::get<Words>(best), reference, tried)
                                                 : distance;
}

double plain_tercom(std::span<const PlainSegment> segments) {
    double edits = 0;
    double words = 0;
    for (const auto& [output, references] : segments) {
        std::vector<int> counts;
        for (const Words& reference : references) {
            counts.push_back(plain_tercom_edits(output, reference));
            words += static_cast<double>(reference.size()) / static_cast<double>(references.size());
        }
        edits += std::ranges::min(counts);
    }
    return 100 * edits / words;
}

double plain_pyter(std::span<const PlainSegment> segments) {
    std::size_t most = 0;
    for (const PlainSegment& segment : segments) {
        most = std::max(most, segment.references.size());
    }
    double sum = 0;
    for (const auto& [output, references] : segments) {
        std::vector<double> rates(most, 1);
        for (std::size_t index = 0; index < references.size(); ++index) {
            rates[index] = plain_pyter_edits(output, references[index]) / static_cast<double>(references[index].size());
        }
        sum += std::ranges::min(rates);
    }
    return 100 * sum / static_cast<double>(segments.size());
}

} // namespace

double plain_ter(std::span<const PlainSegment> segments, Profile profile) {
    return profile == Profile::sacrebleu ? plain_tercom(segments) : plain_pyter(segments);
}

} // namespace verbena
