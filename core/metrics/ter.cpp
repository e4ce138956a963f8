#include "metrics/ter.h"

#include "metrics/beam_alignment.h"
#include "metrics/edit_distance.h"
#include "metrics/pyter.h"
#include "metrics/segments.h"
#include "metrics/tercom.h"
#include "metrics/working.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace verbena {
namespace {

/// One segment's texts, numbered by the output's words, which are the only ones that can match.
struct EncodedSegment {
    struct Reference {
        Symbols words;
        /// Its place among the references as they were given.
        std::size_t number = 0;
    };

    Symbols output;
    /// The most promising first, so that more of the others can be ruled out without a search.
    std::vector<Reference> references;
};

/// What a search found for the closest reference.
struct TerTrail {
    EncodedSegment::Reference reference;
    std::vector<Shift> shifts;
    /// Of the alignment by which the search measured the other edits.
    std::size_t reach = tercom_reach;
    double divisor = 0;
};

/// A word is never removed next to one that is inserted, since replacing it is cheaper. So the prefixes tell all.
std::vector<TerEdit> edits_of(const BeamAlignment& alignment, const Words& reference) {
    using enum TerEdit::Kind;
    std::vector<TerEdit> edits;
    for (std::size_t place = 0; place < reference.size(); ++place) {
        const std::size_t used = alignment.output_prefix[place + 1] - alignment.output_prefix[place];
        if (used == 0) {
            edits.push_back({.kind = insert, .word = reference[place]});
        } else {
            edits.insert(edits.end(), used - 1, {.kind = remove});
            edits.push_back({.kind = alignment.reference_matched[place] ? keep : replace, .word = reference[place]});
        }
    }
    edits.insert(edits.end(), alignment.output_matched.size() - alignment.output_prefix.back(), {.kind = remove});
    return edits;
}

/// Both profiles sum a numerator and a denominator over the segments.
class Ter : public Metric {
public:
    Ter(std::string signature, WordTokenizer tokenize, const References& references)
        : signature_(std::move(signature)),
          tokenize_(tokenize),
          references_(map_segments(references.size(), {}, [&](std::size_t segment) {
              std::vector<Words> texts(references[segment].size());
              std::ranges::transform(references[segment], texts.begin(), tokenize);
              return texts;
          })) {}

    SegmentCounts count_segment(std::string_view output, std::size_t segment, const Monitor& monitor) const override {
        return count_one(encode(tokenize_(output), references_.at(segment)), monitor, nullptr);
    }

    double score(CountsView sum) const override { return 100 * sum[0] / sum[1]; }
    std::string signature() const override { return signature_; }

    /// For the first segment.
    TerWorking work_out(std::string_view output, const Monitor& monitor) const {
        TerWorking working{.output = tokenize_(output), .references = references_.front()};
        EncodedSegment segment = encode(working.output, working.references);
        TerTrail trail;
        working.outcome = outcome_of(*this, count_one(segment, monitor, &trail));
        for (const Shift& shift : trail.shifts) {
            apply_shift(segment.output, shift);
        }
        working.closest = trail.reference.number;
        working.shifts = trail.shifts;
        working.edits = edits_of(align_in_beam(segment.output, trail.reference.words, trail.reach),
                                 working.references[working.closest]);
        working.reference_length = trail.divisor;
        return working;
    }

private:
    /// Fills in `trail`, if that is given.
    virtual SegmentCounts count_one(const EncodedSegment& segment, const Monitor& monitor, TerTrail* trail) const = 0;

    static EncodedSegment encode(const Words& output, std::span<const Words> references) {
        const Vocabulary vocabulary({&output, 1});
        EncodedSegment segment{.output = vocabulary.encode(output)};
        for (const Words& reference : references) {
            segment.references.push_back({.words = vocabulary.encode(reference), .number = segment.references.size()});
        }
        std::ranges::stable_sort(segment.references, {}, [&](const EncodedSegment::Reference& reference) {
            return least_distance(segment.output, reference.words);
        });
        return segment;
    }

    std::string signature_;
    WordTokenizer tokenize_;
    std::vector<std::vector<Words>> references_;
};

/// All edits over all mean reference lengths.
class SacrebleuTer final : public Ter {
public:
    explicit SacrebleuTer(const References& references)
        : Ter(make_signature(Profile::sacrebleu, references, "case:lc|tok:tercom|shifts:tercom|mean:words"),
              tercom_words, references) {}

private:
    SegmentCounts count_one(const EncodedSegment& segment, const Monitor& monitor, TerTrail* trail) const override {
        std::size_t words = 0;
        for (const auto& reference : segment.references) {
            words += reference.words.size();
        }
        const double mean_length = static_cast<double>(words) / static_cast<double>(segment.references.size());
        std::size_t fewest = std::numeric_limits<std::size_t>::max();
        for (const auto& reference : segment.references) {
            if (least_distance(segment.output, reference.words) >= fewest) {
                continue;
            }
            std::vector<Shift> shifts;
            const std::size_t edits =
                tercom_edits(segment.output, reference.words, monitor, trail != nullptr ? &shifts : nullptr);
            if (trail != nullptr && edits < fewest) {
                *trail = {.reference = reference, .shifts = std::move(shifts), .divisor = mean_length};
            }
            fewest = std::min(fewest, edits);
        }
        return {static_cast<double>(fewest), mean_length};
    }
};

/// The mean of each segment's lowest rate. A third count says whether its search was cut short.
class ChallengeTer final : public Ter {
public:
    ChallengeTer(ChallengeWords words, const References& references)
        : Ter(make_signature(Profile::webnlg_2023, references,
                             "case:mixed|tok:" + std::string(words.name) + "|shifts:pyter|mean:segments"),
              words.tokenize, references),
          most_references_(most_references(references)) {}

    std::optional<Message> remark_on(CountsView sum) const override {
        if (sum[2] == 0) {
            return std::nullopt;
        }
        return Message(phrase("TER may be too high: %1 of the texts are too long to try every move of a phrase"),
                       static_cast<std::size_t>(sum[2]));
    }

private:
    SegmentCounts count_one(const EncodedSegment& segment, const Monitor& monitor, TerTrail* trail) const override {
        // The challenge pads every segment to the same number of references, and gives a blank one the rate 1.
        double lowest = segment.references.size() < most_references_ ? 1 : std::numeric_limits<double>::infinity();
        bool cut_short = false;
        for (const auto& reference : segment.references) {
            const auto length = static_cast<double>(reference.words.size());
            const auto rate = [length](std::size_t edits) { return static_cast<double>(edits) / length; };
            if (rate(least_distance(segment.output, reference.words)) >= lowest) {
                continue;
            }
            const PyterLimits limits{.edits_to_beat =
                                         static_cast<std::size_t>(std::min(std::ceil(lowest * length), 1e9))};
            std::vector<Shift> shifts;
            const PyterEdits found =
                pyter_edits(segment.output, reference.words, monitor, limits, trail != nullptr ? &shifts : nullptr);
            if (trail != nullptr && rate(found.edits) < lowest) {
                *trail = {.reference = reference,
                          .shifts = std::move(shifts),
                          .reach = reference.words.size() + 1,
                          .divisor = length};
            }
            lowest = std::min(lowest, rate(found.edits));
            cut_short = cut_short || found.cut_short;
        }
        return {lowest, 1, cut_short ? 1.0 : 0.0};
    }

    std::size_t most_references_;
};

std::unique_ptr<Ter> ter_for(Profile profile, std::string_view language, const References& references) {
    if (profile == Profile::sacrebleu) {
        return std::make_unique<SacrebleuTer>(references);
    }
    return std::make_unique<ChallengeTer>(challenge_words_for(language), references);
}

} // namespace

std::unique_ptr<Metric> make_ter(Profile profile, std::string_view language, const References& references) {
    return ter_for(profile, language, references);
}

TerWorking work_out_ter(const MetricExercise& exercise, const Monitor& monitor) {
    return ter_for(exercise.profile, exercise.language, {exercise.references})->work_out(exercise.output, monitor);
}

} // namespace verbena
