#include "metrics/meteor/aligner.h"

#include "base/error.h"
#include "metrics/meteor/beam.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace verbena {
namespace {

// These also keep the three parts of a cost apart.
constexpr std::size_t most_words = 10'000;
constexpr std::size_t most_candidate_matches = 2'000'000;

/// Inexact words count half and Meteor rounds down, so one word matched by stem or synonym gains nothing.
AlignmentCost cost_of_words(const WordMatch& match) {
    return cost_of_word * (match.stage == MatchStage::exact ? 2 : match.output.length / 2 + match.reference.length / 2);
}

AlignmentCost distance_of(const WordMatch& match) {
    return std::abs(match.output.first - match.reference.first);
}

class AlignmentSearch {
public:
    explicit AlignmentSearch(std::size_t output_length)
        : paths_{AlignmentBeam(output_length), AlignmentBeam(output_length)} {
        links_.reserve(alignment_beam_width * output_length);
        links_.emplace_back();
    }

    /// Each path takes one of the `matches` that start at `position` in the reference, or none.
    void choose(std::span<const WordMatch> matches, std::size_t position) {
        AlignmentCost best_gain = 0;
        for (const WordMatch& match : matches) {
            best_gain = std::min(best_gain, cost_of_words(match));
        }
        // Matches go first: they mostly fill the beam, and then the rest is turned away at once.
        std::size_t path = 0;
        for (; path < paths().size() && best_.would_take({.cost = paths()[path].cost + best_gain, .path = path});
             ++path) {
            without_match_[path] = offer_matches(path, matches, position);
        }
        for (const AlignmentStep& step : std::span(without_match_).first(path)) {
            best_.offer(step);
        }
        advance(position);
        are_level_ = false;
    }

    /// All paths take `match`, which has no rival, or pass a word that cannot match if it is null.
    void pass(const WordMatch* match, std::size_t position) {
        if (!are_level_) {
            for (std::size_t path = 0; path < paths().size(); ++path) {
                best_.offer({.cost = paths()[path].cost + paths()[path].cost_of_break(match), .path = path});
            }
            advance(position);
        }
        paths().set_chunk_ends(match != nullptr ? match->output.end() : 0);
        are_level_ = true;
    }

    void add_best_choices(std::vector<WordMatch>& matches) {
        for (std::uint32_t link = paths()[0].last_link; link != 0; link = links_[link].previous) {
            matches.push_back(*links_[link].match);
        }
    }

private:
    AlignmentBeam& paths() { return paths_[turn_ % 2]; }

    /// Returns the step that takes none of them.
    AlignmentStep offer_matches(std::size_t number, std::span<const WordMatch> matches, std::size_t position) {
        const AlignmentPath& path = paths()[number];
        if (path.covered > position) {
            return {.cost = path.cost, .path = number};
        }
        // Meteor charges a match's distance to the choices after it, not to the match itself.
        AlignmentCost cost = path.cost;
        for (const WordMatch& match : matches) {
            if (!paths().has_used(number, match.output)) {
                best_.offer({.cost = cost + cost_of_words(match) + path.cost_of_break(&match),
                             .match = &match,
                             .path = number});
                cost += distance_of(match);
            }
        }
        return {.cost = cost + path.cost_of_break(nullptr), .path = number};
    }

    void advance(std::size_t position) {
        const AlignmentBeam& before = paths();
        ++turn_;
        paths().follow(best_.steps(), before, position, links_);
        best_.clear();
    }

    std::array<AlignmentBeam, 2> paths_;
    std::size_t turn_ = 0;
    /// All paths end alike, so that a step without a choice cannot change their order.
    bool are_level_ = true;
    BestAlignmentSteps best_;
    std::array<AlignmentStep, alignment_beam_width> without_match_;
    std::vector<MatchLink> links_;
};

/// For each word of one text, how many candidates want it.
class Claims {
public:
    Claims(std::span<const WordMatch> candidates, WordRange WordMatch::* side, std::size_t length) : claims_(length) {
        for (const WordMatch& match : candidates) {
            for (std::size_t word = (match.*side).first; word < (match.*side).end(); ++word) {
                ++claims_[word];
            }
        }
    }

    bool has_none(std::size_t word) const { return claims_[word] == 0; }
    bool has_one_each(WordRange words) const {
        return std::ranges::count(std::span(claims_).subspan(words.first, words.length), 1) == words.length;
    }

private:
    std::vector<int> claims_;
};

std::size_t count_chunks(std::span<const WordMatch> matches) {
    std::size_t chunks = matches.size();
    for (std::size_t index = 1; index < matches.size(); ++index) {
        const WordMatch& before = matches[index - 1];
        if (matches[index].output.first == before.output.end() &&
            matches[index].reference.first == before.reference.end()) {
            --chunks;
        }
    }
    return chunks;
}

} // namespace

void check_number_of_words(std::size_t words) {
    if (words > most_words) {
        throw Error(phrase("A text has %1 words, and METEOR's limit is %2; shorten it."), words, most_words);
    }
}

void check_number_of_candidates(std::size_t candidates) {
    if (candidates > most_candidate_matches) {
        throw Error(
            phrase(
                "The words of an output and its reference match in more ways than METEOR's limit of %1; shorten them."),
            most_candidate_matches);
    }
}

WordAlignment align_words(std::span<const WordMatch> candidates, std::size_t output_length,
                          std::size_t reference_length) {
    const Claims in_output(candidates, &WordMatch::output, output_length);
    const Claims in_reference(candidates, &WordMatch::reference, reference_length);
    const auto place_of = [](const WordMatch& match) { return match.reference.first; };
    std::vector<WordMatch> matches;
    matches.reserve(reference_length);
    AlignmentSearch search(output_length);
    for (std::size_t position = 0; position < reference_length;) {
        const auto later =
            std::ranges::find_if(candidates, [&](const WordMatch& match) { return place_of(match) > position; });
        const std::span here(candidates.begin(), later);
        candidates = candidates.subspan(here.size());
        if (in_reference.has_none(position)) {
            search.pass(nullptr, position++);
        } else if (here.size() == 1 && in_output.has_one_each(here[0].output) &&
                   in_reference.has_one_each(here[0].reference)) {
            search.pass(&matches.emplace_back(here[0]), position);
            position = here[0].reference.end();
        } else {
            search.choose(here, position++);
        }
    }
    search.pass(nullptr, reference_length);
    search.add_best_choices(matches);
    std::ranges::sort(matches, {}, place_of);
    const std::size_t chunks = count_chunks(matches);
    return {.matches = std::move(matches), .chunks = chunks};
}

} // namespace verbena
