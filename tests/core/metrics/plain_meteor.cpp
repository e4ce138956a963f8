#include "plain_metrics.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace verbena {
namespace {

struct PlainMatch {
    std::size_t stage = 0;
    std::size_t output = 0;
    std::size_t output_end = 0;
    std::size_t reference = 0;
    std::size_t reference_end = 0;

    bool overlaps(const PlainMatch& other) const {
        return (output < other.output_end && other.output < output_end) ||
               (reference < other.reference_end && other.reference < reference_end);
    }
};

/// Calls `add(first, end, other's first, other's end)` for the paraphrases of `text` that are in `other`.
void add_plain_paraphrases(const Words& text, const Words& other, const PlainMeteor& settings, auto add) {
    for (std::size_t first = 0; first < text.size(); ++first) {
        for (const auto& [from, to] : settings.paraphrases) {
            for (std::size_t place = 0; place < other.size(); ++place) {
                if (part_of(text, first, first + from.size()) == from &&
                    part_of(other, place, place + to.size()) == to) {
                    add(first, first + from.size(), place, place + to.size());
                }
            }
        }
    }
}

std::vector<PlainMatch> plain_candidates(const Words& output, const Words& reference, const PlainMeteor& settings) {
    const auto are_paired = [](const std::vector<Words>& pairs, const std::string& one, const std::string& other) {
        return std::ranges::count(pairs, Words{one, other}) + std::ranges::count(pairs, Words{other, one}) > 0;
    };
    std::vector<PlainMatch> matches;
    const auto add = [&matches](std::size_t stage, std::size_t ours, std::size_t our_end, std::size_t theirs,
                                std::size_t their_end) {
        matches.push_back(
            {.stage = stage, .output = ours, .output_end = our_end, .reference = theirs, .reference_end = their_end});
    };
    for (std::size_t stage = 0; stage < (output == reference ? 1U : 3U); ++stage) {
        for (std::size_t theirs = 0; theirs < reference.size(); ++theirs) {
            for (std::size_t ours = 0; ours < output.size(); ++ours) {
                if (stage == 0 ? output[ours] == reference[theirs]
                               : are_paired(stage == 1 ? settings.stems : settings.synonyms, output[ours],
                                            reference[theirs])) {
                    add(stage, ours, ours + 1, theirs, theirs + 1);
                }
            }
        }
    }
    if (output != reference) {
        add_plain_paraphrases(reference, output, settings, [&](auto first, auto end, auto ours, auto our_end) {
            add(3, ours, our_end, first, end);
        });
        add_plain_paraphrases(output, reference, settings, [&](auto... places) { add(3, places...); });
    }
    return matches;
}

struct PlainPath {
    std::vector<PlainMatch> matches;
    std::size_t words = 0;
    /// Those that have ended.
    int chunks = 0;
    bool is_in_chunk = false;
    std::size_t distance = 0;

    PlainPath with(const PlainMatch& match) const {
        PlainPath path = *this;
        const std::size_t divisor = match.stage == 0 ? 1 : 2;
        path.words += (match.output_end - match.output) / divisor + (match.reference_end - match.reference) / divisor;
        path.chunks += is_in_chunk && matches.back().output_end != match.output ? 1 : 0;
        path.is_in_chunk = true;
        path.matches.push_back(match);
        return path;
    }

    PlainPath with_gap() const {
        PlainPath path = *this;
        path.chunks += std::exchange(path.is_in_chunk, false) ? 1 : 0;
        return path;
    }
};

std::vector<PlainPath> continuations(PlainPath path, std::size_t position, std::span<const PlainMatch> candidates) {
    if (!path.matches.empty() && path.matches.back().reference_end > position) {
        return {path};
    }
    std::vector<PlainPath> paths;
    for (const PlainMatch& match : candidates) {
        const auto is_rival = [&match](const PlainMatch& other) { return match.overlaps(other); };
        if (match.reference != position || std::ranges::any_of(path.matches, is_rival)) {
            continue;
        }
        paths.push_back(path.with(match));
        if (std::ranges::count_if(candidates, is_rival) == 1) {
            return paths;
        }
        path.distance += std::max(match.output, position) - std::min(match.output, position);
    }
    paths.push_back(path.with_gap());
    return paths;
}

PlainPath plain_alignment(std::span<const PlainMatch> candidates, std::size_t reference_length) {
    std::vector<PlainPath> beam(1);
    for (std::size_t position = 0; position <= reference_length; ++position) {
        std::vector<PlainPath> next;
        for (const PlainPath& path : beam) {
            std::ranges::copy(continuations(path, position, candidates), std::back_inserter(next));
        }
        std::ranges::stable_sort(
            next, {}, [](const PlainPath& path) { return std::tuple(~path.words, path.chunks, path.distance); });
        beam = part_of(next, 0, 40);
    }
    return beam.front();
}

struct MeteorTotals {
    double output = 0;
    double reference = 0;
    double matched_output = 0;
    double matched_reference = 0;
    double matched_words = 0;
    double chunks = 0;

    double score(const PlainMeteor& settings) const {
        if (matched_words == 0) {
            return 0;
        }
        const double precision = matched_output / output;
        const double recall = matched_reference / reference;
        const double mean = precision * recall / (settings.alpha * precision + (1 - settings.alpha) * recall);
        return 100 * mean * (1 - settings.gamma * std::pow(chunks / (matched_words / 2), settings.beta));
    }
};

MeteorTotals with_pair(MeteorTotals totals, const Words& output, const Words& reference, const PlainMeteor& settings) {
    const auto weigh = [&settings](const Words& words) {
        double weight = 0;
        for (const std::string& word : words) {
            weight += std::ranges::count(settings.function_words, word) > 0 ? 1 - settings.delta : settings.delta;
        }
        return weight;
    };
    const PlainPath path = plain_alignment(plain_candidates(output, reference, settings), reference.size());
    std::size_t matched = 0;
    for (const PlainMatch& match : path.matches) {
        totals.matched_output +=
            settings.weights.at(match.stage) * weigh(part_of(output, match.output, match.output_end));
        totals.matched_reference +=
            settings.weights.at(match.stage) * weigh(part_of(reference, match.reference, match.reference_end));
        matched += match.output_end - match.output + match.reference_end - match.reference;
    }
    totals.output += weigh(output);
    totals.reference += weigh(reference);
    totals.matched_words += static_cast<double>(matched);
    totals.chunks += path.chunks == 1 && matched == output.size() + reference.size() ? 0 : path.chunks;
    return totals;
}

} // namespace

double plain_meteor(std::span<const PlainSegment> segments, const PlainMeteor& settings) {
    MeteorTotals totals;
    for (const PlainSegment& segment : segments) {
        std::vector<double> scores;
        scores.reserve(segment.references.size());
        for (const Words& reference : segment.references) {
            scores.push_back(with_pair({}, segment.output, reference, settings).score(settings));
        }
        const auto best = static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
        totals = with_pair(totals, segment.output, segment.references[best], settings);
    }
    return totals.score(settings);
}

} // namespace verbena
