#include "metrics/meteor/aligner.h"

#include "base/error.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace verbena {
namespace {

constexpr std::size_t beam_width = 40;
// These also keep the three parts of a cost apart.
constexpr std::size_t most_words = 10'000;
constexpr std::size_t most_candidate_matches = 2'000'000;

/// Ranks paths by most words, then fewest chunks, then least distance between matched words. Lower is better.
using Cost = std::int64_t;
constexpr Cost cost_of_chunk = Cost{1} << 35U;
constexpr Cost cost_of_word = -(Cost{1} << 49U);

/// Inexact words count half and Meteor rounds down, so a lone stem or synonym is taken only if it costs no chunk.
Cost cost_of_words(const WordMatch& match) {
    return cost_of_word * (match.stage == MatchStage::exact ? 2 : match.output.length / 2 + match.reference.length / 2);
}

Cost distance_of(const WordMatch& match) {
    return std::abs(match.output.first - match.reference.first);
}

/// A match of a path, and the number of the link before it. Link 0 begins every path.
struct Link {
    const WordMatch* match = nullptr;
    std::uint32_t previous = 0;
};

struct Path {
    Cost cost = 0;
    std::uint32_t last_link = 0;
    /// Where the last match ends in the reference.
    std::uint16_t covered = 0;
    /// Where the open chunk ends in the output; 0 if none is open.
    std::uint16_t chunk_end = 0;

    /// What it costs to go on with `match`, or with an unmatched word if that is null.
    Cost cost_of_break(const WordMatch* match) const {
        return chunk_end != 0 && (match == nullptr || match->output.first != chunk_end) ? cost_of_chunk : 0;
    }
};

/// A way to continue a path.
struct Step {
    Cost cost = 0;
    const WordMatch* match = nullptr;
    std::size_t path = 0;

    bool operator<(const Step& other) const { return cost < other.cost || (cost == other.cost && path < other.path); }
};

/// The best steps, in order; of equals, the first offered. They arrive nearly sorted, which suits insertion.
class BestSteps {
public:
    void clear() { size_ = 0; }
    bool would_take(const Step& step) const { return size_ < beam_width || step < steps_.back(); }

    void offer(const Step& step) {
        if (!would_take(step)) {
            return;
        }
        size_ = std::min(size_ + 1, beam_width);
        std::size_t place = size_ - 1;
        for (; place > 0 && step < steps_[place - 1]; --place) {
            steps_[place] = steps_[place - 1];
        }
        steps_[place] = step;
    }

    std::span<const Step> steps() const { return {steps_.data(), size_}; }

private:
    std::array<Step, beam_width> steps_;
    std::size_t size_ = 0;
};

/// Paths from best to worst, each with a bit for every output word that it has used.
class Paths {
public:
    explicit Paths(std::size_t output_length) : blocks_(output_length / block_bits + 1), used_(beam_width * blocks_) {}

    std::size_t size() const { return size_; }
    const Path& operator[](std::size_t path) const { return paths_[path]; }

    bool has_used(std::size_t path, WordRange words) const {
        std::size_t word = words.first;
        std::uint64_t used = 0;
        do {
            used |= used_[path * blocks_ + word / block_bits] >> (word % block_bits);
        } while (++word < words.end());
        return (used & 1U) != 0;
    }

    /// Becomes the paths that `steps` lead to from `before`.
    void follow(std::span<const Step> steps, const Paths& before, std::size_t position, std::vector<Link>& links) {
        size_ = steps.size();
        for (std::size_t index = 0; index < size_; ++index) {
            const Step& step = steps[index];
            Path& path = paths_[index] = before[step.path];
            for (std::size_t block = 0; block < blocks_; ++block) {
                used_[index * blocks_ + block] = before.used_[step.path * blocks_ + block];
            }
            path.cost = step.cost;
            if (step.match != nullptr) {
                links.push_back({.match = step.match, .previous = path.last_link});
                path.last_link = static_cast<std::uint32_t>(links.size() - 1);
                path.covered = static_cast<std::uint16_t>(step.match->reference.end());
                path.chunk_end = static_cast<std::uint16_t>(step.match->output.end());
                use(index, step.match->output);
            } else if (path.covered <= position) {
                path.chunk_end = 0;
            }
        }
    }

    void set_chunk_ends(std::size_t end) {
        for (Path& path : std::span(paths_).first(size_)) {
            path.chunk_end = static_cast<std::uint16_t>(end);
        }
    }

private:
    static constexpr std::size_t block_bits = 64;

    void use(std::size_t path, WordRange words) {
        for (std::size_t word = words.first; word < words.end(); ++word) {
            used_[path * blocks_ + word / block_bits] |= std::uint64_t{1} << (word % block_bits);
        }
    }

    std::array<Path, beam_width> paths_;
    std::size_t size_ = 1;
    std::size_t blocks_;
    std::vector<std::uint64_t> used_;
};

class BeamSearch {
public:
    explicit BeamSearch(std::size_t output_length) : paths_{Paths(output_length), Paths(output_length)} {
        links_.reserve(beam_width * output_length);
        links_.emplace_back();
    }

    /// Each path takes one of the `matches` that start at `position` in the reference, or none.
    void choose(std::span<const WordMatch> matches, std::size_t position) {
        Cost best_gain = 0;
        for (const WordMatch& match : matches) {
            best_gain = std::min(best_gain, cost_of_words(match));
        }
        // Matches go first: they mostly fill the beam, and then the rest is turned away at once.
        std::size_t path = 0;
        for (; path < paths().size() && best_.would_take({.cost = paths()[path].cost + best_gain, .path = path});
             ++path) {
            without_match_[path] = offer_matches(path, matches, position);
        }
        for (const Step& step : std::span(without_match_).first(path)) {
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
    Paths& paths() { return paths_[turn_ % 2]; }

    /// Returns the step that takes none of them.
    Step offer_matches(std::size_t number, std::span<const WordMatch> matches, std::size_t position) {
        const Path& path = paths()[number];
        if (path.covered > position) {
            return {.cost = path.cost, .path = number};
        }
        // Meteor charges a match's distance to the choices after it, not to the match itself.
        Cost cost = path.cost;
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
        const Paths& before = paths();
        ++turn_;
        paths().follow(best_.steps(), before, position, links_);
        best_.clear();
    }

    std::array<Paths, 2> paths_;
    std::size_t turn_ = 0;
    /// All paths end alike, so that a step without a choice cannot change their order.
    bool are_level_ = true;
    BestSteps best_;
    std::array<Step, beam_width> without_match_;
    std::vector<Link> links_;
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
    BeamSearch search(output_length);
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
