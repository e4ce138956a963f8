// A metric's working for one output, as a pupil shows it: what was counted, and each figure on the way to the score.
// The code that scores fills these in; core/explaining puts them into words.
#pragma once

#include "metrics/edit_distance.h"
#include "metrics/meteor/aligner.h"
#include "metrics/metric.h"
#include "metrics/ngrams.h"

namespace verbena {

/// What `Metric` gives for the same texts.
struct MetricOutcome {
    double score = 0;
    std::string signature;
    std::optional<Message> remark;
};

/// A text's words or characters, and the fate of each n-gram of them: by order from 1, then by first position.
struct FatedText {
    Words units;
    std::vector<std::vector<NgramFate>> fates;
};

struct BleuWorking {
    struct Order {
        double in_output = 0;
        double matches = 0;
        /// The matches, or what smoothing gives in place of none.
        double credited = 0;
    };

    MetricOutcome outcome;
    FatedText output;
    std::vector<FatedText> references;
    /// Those that the output is long enough for.
    std::vector<Order> orders;
    double mean_precision = 0;
    double reference_length = 0;
    double brevity_penalty = 1;
};

struct ChrfWorking {
    struct Order {
        double in_output = 0;
        double in_reference = 0;
        double in_both = 0;
        double precision = 0;
        double recall = 0;
        double f_score = 0;
    };
    struct Level {
        FatedText output;
        FatedText reference;
        std::vector<Order> orders;
    };

    MetricOutcome outcome;
    /// The number of the best reference.
    std::size_t closest = 0;
    Level characters;
    Level words;
    /// Only the `sacrebleu` profile uses these.
    double mean_precision = 0;
    double mean_recall = 0;
};

struct TerEdit {
    enum class Kind : std::uint8_t { keep, replace, remove, insert };

    Kind kind{};
    /// The reference's word, unless it is a removal.
    std::string word;
};

struct TerWorking {
    MetricOutcome outcome;
    Words output;
    std::vector<Words> references;
    std::size_t closest = 0;
    /// Each acts on the result of the one before.
    std::vector<Shift> shifts;
    /// From left to right, after the shifts. Each but an insertion uses up a word of the output.
    std::vector<TerEdit> edits;
    /// What the edits are divided by.
    double reference_length = 0;
};

struct MeteorWorking {
    struct Text {
        Words words;
        /// By word: function words weigh less.
        std::vector<double> weights;
        double weight = 0;
        double matched_weight = 0;
    };

    MetricOutcome outcome;
    std::size_t closest = 0;
    Text output;
    Text reference;
    /// In the reference's order.
    std::vector<WordMatch> matches;
    /// By `MatchStage`.
    std::array<double, 4> stage_weights{};
    /// The mean of both texts'.
    double matched_words = 0;
    /// 0 if one chunk covers both texts.
    double chunks = 0;

    double recall_weight = 0;
    double greatest_penalty = 0;
    double penalty_exponent = 0;

    double precision = 0;
    double recall = 0;
    double mean = 0;
    double penalty = 0;
};

/// One output and its references: at least one, none of them blank, all in NFC.
struct MetricExercise {
    std::string output;
    std::vector<std::string> references;
    std::string language;
    Profile profile = Profile::webnlg_2023;
    /// As for `make_metric`.
    std::optional<std::filesystem::path> meteor_data;
};

BleuWorking work_out_bleu(const MetricExercise& exercise);
ChrfWorking work_out_chrf(const MetricExercise& exercise);
TerWorking work_out_ter(const MetricExercise& exercise, const Monitor& monitor);
MeteorWorking work_out_meteor(const MetricExercise& exercise);

/// Of one segment's counts.
inline MetricOutcome outcome_of(const Metric& metric, CountsView counts) {
    return {.score = metric.segment_score(counts), .signature = metric.signature(), .remark = metric.remark_on(counts)};
}

} // namespace verbena
