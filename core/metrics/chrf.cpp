#include "metrics/chrf.h"

#include "metrics/ngrams.h"
#include "metrics/segments.h"
#include "metrics/working.h"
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

    double precision() const { return in_both / in_output; }
    double recall() const { return in_both / in_reference; }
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
            sum += f_score(overlap.precision(), overlap.recall());
        }
    }
    return sum / (character_orders + word_orders);
}

struct MeanShares {
    double precision = 0;
    double recall = 0;
};

/// sacreBLEU: an order that the texts are too short for is left out.
MeanShares mean_shares(CountsView counts) {
    double precisions = 0;
    double recalls = 0;
    double orders = 0;
    for (std::size_t first = 0; first < counts.size(); first += Overlap::size) {
        if (const Overlap overlap = Overlap::at(counts, first); overlap.in_output > 0) {
            precisions += overlap.precision();
            recalls += overlap.recall();
            ++orders;
        }
    }
    return orders > 0 ? MeanShares{.precision = precisions / orders, .recall = recalls / orders} : MeanShares();
}

double f_score_of_means(CountsView counts) {
    const auto [precision, recall] = mean_shares(counts);
    return f_score(precision, recall);
}

/// A text's characters or words, as they are shown and as they are compared.
struct ChrfUnits {
    Words shown;
    Symbols symbols;
};

/// `counts` are those of the level's orders alone.
ChrfWorking::Level work_out_level(const ChrfUnits& output, const ChrfUnits& reference, CountsView counts) {
    const Ngrams ours(output.symbols, counts.size() / Overlap::size);
    const Ngrams theirs(reference.symbols, counts.size() / Overlap::size);
    ChrfWorking::Level level{
        .output = {.units = output.shown, .fates = ours.fates(output.symbols, {&theirs, 1})},
        .reference = {.units = reference.shown, .fates = theirs.fates(reference.symbols, {&ours, 1})}};
    for (std::size_t first = 0; first < counts.size(); first += Overlap::size) {
        const Overlap overlap = Overlap::at(counts, first);
        ChrfWorking::Order order{
            .in_output = overlap.in_output, .in_reference = overlap.in_reference, .in_both = overlap.in_both};
        if (overlap.in_both > 0) {
            order.precision = overlap.precision();
            order.recall = overlap.recall();
            order.f_score = f_score(order.precision, order.recall);
        }
        level.orders.push_back(order);
    }
    return level;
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
        return count_best(output, segments_.at(segment)).counts;
    }

    double score(CountsView sum) const override {
        return 100 * (profile_ == Profile::sacrebleu ? f_score_of_means(sum) : mean_of_f_scores(sum));
    }

    std::string signature() const override { return signature_; }

    /// `exercise` has the references of the first segment.
    ChrfWorking work_out(const MetricExercise& exercise) const {
        const auto [counts, closest] = count_best(exercise.output, segments_.front());
        const std::string& reference = exercise.references[closest];
        const std::size_t first_of_words = character_orders * Overlap::size;
        const auto [precision, recall] = mean_shares(counts);
        return {.outcome = outcome_of(*this, counts),
                .closest = closest,
                .characters = work_out_level(character_units(exercise.output), character_units(reference),
                                             CountsView(counts).first(first_of_words)),
                .words = work_out_level(word_units(exercise.output), word_units(reference),
                                        CountsView(counts).subspan(first_of_words)),
                .mean_precision = precision,
                .mean_recall = recall};
    }

private:
    struct Best {
        SegmentCounts counts;
        std::size_t reference = 0;
    };

    struct Segment {
        std::vector<Ngrams> characters;
        WordNgrams words;
    };

    /// Popović's script removes only the plain space, so a no-break space is a character there.
    Symbols characters_of(std::string_view text) const {
        Symbols characters = to_code_points(trim(text));
        std::erase_if(characters, [this](char32_t character) {
            return profile_ == Profile::sacrebleu ? is_space(character) : character == U' ';
        });
        return characters;
    }

    ChrfUnits character_units(std::string_view text) const {
        ChrfUnits units{.symbols = characters_of(text)};
        for (const char32_t& character : units.symbols) {
            units.shown.push_back(to_utf8({&character, 1}));
        }
        return units;
    }

    ChrfUnits word_units(std::string_view text) const {
        const Words words = chrf_words(text);
        return {.shown = words, .symbols = segments_.front().words.vocabulary.encode(words)};
    }

    Segment prepare(std::span<const std::string> references) const {
        Segment segment{.words = word_ngrams(references, chrf_words, word_orders)};
        for (const std::string& reference : references) {
            segment.characters.emplace_back(characters_of(reference), character_orders);
        }
        return segment;
    }

    Best count_best(std::string_view text, const Segment& segment) const {
        const Ngrams characters(characters_of(text), character_orders);
        const Ngrams words(segment.words.vocabulary.encode(chrf_words(text)), word_orders);
        Best best;
        for (std::size_t reference = 0; reference < segment.characters.size(); ++reference) {
            SegmentCounts counts;
            counts.reserve((character_orders + word_orders) * Overlap::size);
            append_overlaps(counts, characters, segment.characters[reference], character_orders);
            append_overlaps(counts, words, segment.words.references[reference], word_orders);
            if (reference == 0 || score(counts) > score(best.counts)) {
                best = {.counts = std::move(counts), .reference = reference};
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

ChrfWorking work_out_chrf(const MetricExercise& exercise) {
    return Chrf(exercise.profile, {exercise.references}).work_out(exercise);
}

} // namespace verbena
