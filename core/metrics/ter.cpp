#include "metrics/ter.h"

#include "metrics/edit_distance.h"
#include "metrics/pyter.h"
#include "metrics/segments.h"
#include "metrics/tercom.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace verbena {
namespace {

/// One segment's texts, numbered by the output's words, which are the only ones that can match.
struct EncodedSegment {
    Symbols output;
    /// The most promising first, so that more of the others can be ruled out without a search.
    std::vector<Symbols> references;
};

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
        return count_one(encode(tokenize_(output), references_.at(segment)), monitor);
    }

    double score(CountsView sum) const override { return 100 * sum[0] / sum[1]; }
    std::string signature() const override { return signature_; }

private:
    virtual SegmentCounts count_one(const EncodedSegment& segment, const Monitor& monitor) const = 0;

    static EncodedSegment encode(const Words& output, std::span<const Words> references) {
        const Vocabulary vocabulary({&output, 1});
        EncodedSegment segment{.output = vocabulary.encode(output)};
        for (const Words& reference : references) {
            segment.references.push_back(vocabulary.encode(reference));
        }
        std::ranges::stable_sort(segment.references, {},
                                 [&](const Symbols& reference) { return least_distance(segment.output, reference); });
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
    SegmentCounts count_one(const EncodedSegment& segment, const Monitor& monitor) const override {
        std::size_t fewest = std::numeric_limits<std::size_t>::max();
        std::size_t words = 0;
        for (const Symbols& reference : segment.references) {
            words += reference.size();
            if (least_distance(segment.output, reference) < fewest) {
                fewest = std::min(fewest, tercom_edits(segment.output, reference, monitor));
            }
        }
        return {static_cast<double>(fewest),
                static_cast<double>(words) / static_cast<double>(segment.references.size())};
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
    SegmentCounts count_one(const EncodedSegment& segment, const Monitor& monitor) const override {
        // The challenge pads every segment to the same number of references, and gives a blank one the rate 1.
        double lowest = segment.references.size() < most_references_ ? 1 : std::numeric_limits<double>::infinity();
        bool cut_short = false;
        for (const Symbols& reference : segment.references) {
            const auto rate = [&](std::size_t edits) {
                return static_cast<double>(edits) / static_cast<double>(reference.size());
            };
            if (rate(least_distance(segment.output, reference)) < lowest) {
                const double to_beat = std::min(std::ceil(lowest * static_cast<double>(reference.size())), 1e9);
                const PyterEdits found = pyter_edits(segment.output, reference, monitor,
                                                     {.edits_to_beat = static_cast<std::size_t>(to_beat)});
                lowest = std::min(lowest, rate(found.edits));
                cut_short = cut_short || found.cut_short;
            }
        }
        return {lowest, 1, cut_short ? 1.0 : 0.0};
    }

    std::size_t most_references_;
};

} // namespace

std::unique_ptr<Metric> make_ter(Profile profile, std::string_view language, const References& references) {
    if (profile == Profile::sacrebleu) {
        return std::make_unique<SacrebleuTer>(references);
    }
    return std::make_unique<ChallengeTer>(challenge_words_for(language), references);
}

} // namespace verbena
