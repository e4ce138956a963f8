#include "metrics/chrf.h"

#include "metrics/ngrams.h"
#include "metrics/segments.h"
#include "text/unicode.h"

namespace verbena {
namespace {

constexpr std::size_t character_orders = 6;
constexpr std::size_t word_orders = 2;
constexpr double beta = 2;

/// The counts are one of these for each character order, then for each word order.
struct Overlap {
    static constexpr std::size_t size = 3;

    double in_output = 0;
    double in_reference = 0;
    double in_both = 0;

    static Overlap at(CountsView counts, std::size_t first) {
        return {.in_output = counts[first], .in_reference = counts[first + 1], .in_both = counts[first + 2]};
    }
};

void append_overlaps(SegmentCounts& counts, const Ngrams& output, const Ngrams& reference, std::size_t orders) {
    const Ngrams::Matches matches = output.matches(reference);
    for (std::size_t order = 1; order <= orders; ++order) {
        // Both scorers overlook the output's n-grams of an order that the reference is too short for.
        counts.push_back(reference.total(order) > 0 ? static_cast<double>(output.total(order)) : 0);
        counts.push_back(static_cast<double>(reference.total(order)));
        counts.push_back(static_cast<double>(matches[order - 1]));
    }
}

double f_score(double precision, double recall) {
    return recall > 0 ? (1 + beta * beta) * precision * recall / (beta * beta * precision + recall) : 0;
}

/// Popović's script: an order that the texts are too short for counts as zero.
double mean_of_f_scores(CountsView counts) {
    double sum = 0;
    for (std::size_t first = 0; first < counts.size(); first += Overlap::size) {
        if (const Overlap overlap = Overlap::at(counts, first); overlap.in_both > 0) {
            sum += f_score(overlap.in_both / overlap.in_output, overlap.in_both / overlap.in_reference);
        }
    }
    return sum / (character_orders + word_orders);
}

/// sacreBLEU: an order that the texts are too short for is left out.
double f_score_of_means(CountsView counts) {
    double precisions = 0;
    double recalls = 0;
    double orders = 0;
    for (std::size_t first = 0; first < counts.size(); first += Overlap::size) {
        if (const Overlap overlap = Overlap::at(counts, first); overlap.in_output > 0) {
            precisions += overlap.in_both / overlap.in_output;
            recalls += overlap.in_both / overlap.in_reference;
            ++orders;
        }
    }
    return orders > 0 ? f_score(precisions / orders, recalls / orders) : 0;
}

class Chrf final : public Metric {
public:
    Chrf(Profile profile, const References& references)
        : profile_(profile),
          signature_(make_signature(profile, references,
                                    profile == Profile::sacrebleu ? "case:mixed|eff:yes|nc:6|nw:2|beta:2|space:no"
                                                                  : "case:mixed|eff:no|nc:6|nw:2|beta:2|space:no")),
          segments_(
              map_segments(references.size(), {}, [&](std::size_t segment) { return prepare(references[segment]); })) {}

    SegmentCounts count_segment(std::string_view output, std::size_t segment,
                                const Monitor& /*monitor*/) const override {
        return count_one(output, segments_.at(segment));
    }

    double score(CountsView sum) const override {
        return 100 * (profile_ == Profile::sacrebleu ? f_score_of_means(sum) : mean_of_f_scores(sum));
    }

    std::string signature() const override { return signature_; }

private:
    struct Segment {
        std::vector<Ngrams> characters;
        WordNgrams words;
    };

    /// Popović's script removes only the plain space, so a no-break space is a character there.
    Ngrams character_ngrams(std::string_view text) const {
        Symbols characters = to_code_points(trim(text));
        std::erase_if(characters, [this](char32_t character) {
            return profile_ == Profile::sacrebleu ? is_space(character) : character == U' ';
        });
        return {characters, character_orders};
    }

    Segment prepare(std::span<const std::string> references) const {
        Segment segment{.words = word_ngrams(references, chrf_words, word_orders)};
        for (const std::string& reference : references) {
            segment.characters.push_back(character_ngrams(reference));
        }
        return segment;
    }

    SegmentCounts count_one(std::string_view text, const Segment& segment) const {
        const Ngrams characters = character_ngrams(text);
        const Ngrams words(segment.words.vocabulary.encode(chrf_words(text)), word_orders);
        SegmentCounts best;
        for (std::size_t reference = 0; reference < segment.characters.size(); ++reference) {
            SegmentCounts counts;
            counts.reserve((character_orders + word_orders) * Overlap::size);
            append_overlaps(counts, characters, segment.characters[reference], character_orders);
            append_overlaps(counts, words, segment.words.references[reference], word_orders);
            if (best.empty() || score(counts) > score(best)) {
                best = std::move(counts);
            }
        }
        return best;
    }

    Profile profile_;
    std::string signature_;
    std::vector<Segment> segments_;
};

} // namespace

std::unique_ptr<Metric> make_chrf(Profile profile, const References& references) {
    return std::make_unique<Chrf>(profile, references);
}

} // namespace verbena
