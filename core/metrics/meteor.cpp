#include "metrics/meteor.h"

#include "metrics/meteor/lexicon.h"
#include "metrics/meteor/normaliser.h"
#include "metrics/meteor/setup.h"
#include "metrics/segments.h"
#include "metrics/words.h"
#include "metrics/working.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace verbena {
namespace {

class Meteor final : public Metric {
public:
    Meteor(Profile profile, ChallengeWords tokens, MeteorSetup setup, const References& references)
        : signature_(make_signature(profile, references, "tok:" + std::string(tokens.name) + "|" + setup.signature)),
          tokenize_(tokens.tokenize),
          language_(setup.language),
          remark_(std::move(setup.remark)),
          paraphrases_(std::move(setup.paraphrases)) {
        const auto texts = map_segments(references.size(), {}, [&](std::size_t segment) {
            std::vector<Words> words;
            for (const std::string& reference : references[segment]) {
                words.push_back(words_of(reference));
            }
            return words;
        });
        std::vector<std::string_view> all_words;
        for (const Words& words : texts | std::views::join) {
            all_words.insert(all_words.end(), words.begin(), words.end());
        }
        lexicon_.emplace(all_words, std::move(setup.sources));
        references_ = map_segments(texts.size(), {}, [&](std::size_t segment) {
            std::vector<Text> prepared;
            for (const Words& words : texts[segment]) {
                prepared.push_back(prepare(words));
            }
            return prepared;
        });
    }

    SegmentCounts count_segment(std::string_view output, std::size_t segment,
                                const Monitor& /*monitor*/) const override {
        const Counts counts = count_best(prepare(words_of(output)), references_.at(segment)).counts;
        return {counts.begin(), counts.end()};
    }

    double score(CountsView sum) const override {
        const Terms terms = terms_of(sum);
        return 100 * terms.mean * (1 - terms.penalty);
    }

    std::optional<Message> remark_on(CountsView /*sum*/) const override { return remark_; }

    std::string signature() const override { return signature_; }

    /// `exercise` has the references of the first segment.
    MeteorWorking work_out(const MetricExercise& exercise) const {
        const Text output = prepare(words_of(exercise.output));
        const auto [counts, closest] = count_best(output, references_.front());
        const Text& reference = references_.front()[closest];
        const Terms terms = terms_of(counts);
        return {.outcome = outcome_of(*this, counts),
                .closest = closest,
                .output = {.words = words_of(exercise.output),
                           .weights = weights_of(output),
                           .weight = counts[in_output],
                           .matched_weight = counts[matched_in_output]},
                .reference = {.words = words_of(exercise.references[closest]),
                              .weights = weights_of(reference),
                              .weight = counts[in_reference],
                              .matched_weight = counts[matched_in_reference]},
                .matches = output.words == reference.words ? word_for_word(output) : align(output, reference).matches,
                .stage_weights = language_.stage_weights,
                .matched_words = counts[matched_words],
                .chunks = counts[chunks],
                .recall_weight = language_.recall_weight,
                .greatest_penalty = language_.greatest_penalty,
                .penalty_exponent = language_.penalty_exponent,
                .precision = terms.precision,
                .recall = terms.recall,
                .mean = terms.mean,
                .penalty = terms.penalty};
    }

private:
    /// The places of the counts. The first four are words, each with its weight.
    enum Place : std::uint8_t {
        in_output,
        in_reference,
        matched_in_output,
        matched_in_reference,
        matched_words,
        chunks,
        places
    };
    using Counts = std::array<double, places>;

    struct Text {
        Lexemes words;
        Phrasing phrasing;
    };

    struct Best {
        Counts counts{};
        std::size_t reference = 0;
    };

    struct Terms {
        double precision = 0;
        double recall = 0;
        double mean = 0;
        double penalty = 0;
    };

    Terms terms_of(CountsView sum) const {
        if (sum[matched_words] == 0) {
            return {};
        }
        const double precision = sum[matched_in_output] / sum[in_output];
        const double recall = sum[matched_in_reference] / sum[in_reference];
        const double fragmentation = sum[chunks] / sum[matched_words];
        return {.precision = precision,
                .recall = recall,
                .mean = 1 / ((1 - language_.recall_weight) / precision + language_.recall_weight / recall),
                .penalty = language_.greatest_penalty * std::pow(fragmentation, language_.penalty_exponent)};
    }

    Words words_of(std::string_view text) const {
        Words words = tokenize_(text);
        if (language_.apostrophes) {
            return normalise_for_meteor(std::move(words), *language_.apostrophes);
        }
        return words;
    }

    Text prepare(const Words& words) const {
        check_number_of_words(words.size());
        return {.words = lexicon_->look_up(words),
                .phrasing = paraphrases_ ? paraphrases_->phrasing_of(words) : Phrasing()};
    }

    double weight_of(std::span<const Lexeme* const> words) const {
        const auto function_words = static_cast<double>(std::ranges::count(words, true, &Lexeme::is_function_word));
        const double content_words = static_cast<double>(words.size()) - function_words;
        return language_.content_weight * content_words + (1 - language_.content_weight) * function_words;
    }

    std::vector<double> weights_of(const Text& text) const {
        std::vector<double> weights(text.words.size());
        std::ranges::transform(text.words, weights.begin(),
                               [this](const Lexeme* word) { return weight_of({&word, 1}); });
        return weights;
    }

    /// The matches of equal texts, which need no search.
    static std::vector<WordMatch> word_for_word(const Text& text) {
        std::vector<WordMatch> matches(text.words.size());
        for (std::size_t word = 0; word < matches.size(); ++word) {
            matches[word].output.first = matches[word].reference.first = static_cast<std::uint16_t>(word);
        }
        return matches;
    }

    WordAlignment align(const Text& output, const Text& reference) const {
        std::vector<WordMatch> candidates = find_word_matches(output.words, reference.words);
        if (paraphrases_) {
            add_paraphrase_matches(candidates, output.phrasing, reference.phrasing);
        }
        return align_words(candidates, output.words.size(), reference.words.size());
    }

    Counts count_one(const Text& output, const Text& reference) const {
        Counts counts{weight_of(output.words), weight_of(reference.words)};
        const auto length = static_cast<double>(output.words.size() + reference.words.size()) / 2;
        if (output.words == reference.words) {
            return {counts[in_output], counts[in_reference], counts[in_output], counts[in_reference], length};
        }
        const WordAlignment alignment = align(output, reference);
        for (const auto& [ours, theirs, stage] : alignment.matches) {
            const double weight = language_.stage_weights.at(static_cast<std::size_t>(stage));
            counts[matched_in_output] += weight * weight_of(std::span(output.words).subspan(ours.first, ours.length));
            counts[matched_in_reference] +=
                weight * weight_of(std::span(reference.words).subspan(theirs.first, theirs.length));
            counts[matched_words] += (ours.length + theirs.length) / 2.0;
        }
        const bool is_unbroken = alignment.chunks == 1 && counts[matched_words] == length;
        counts[chunks] = is_unbroken ? 0 : static_cast<double>(alignment.chunks);
        return counts;
    }

    /// Of equally good references, the first.
    Best count_best(const Text& output, std::span<const Text> references) const {
        Best best;
        double best_score = -1;
        for (std::size_t reference = 0; reference < references.size(); ++reference) {
            const Counts counts = count_one(output, references[reference]);
            if (const double found = score(counts); found > best_score) {
                best = {.counts = counts, .reference = reference};
                best_score = found;
            }
        }
        return best;
    }

    std::string signature_;
    WordTokenizer tokenize_;
    MeteorLanguage language_;
    std::optional<Message> remark_;
    std::optional<ParaphraseTable> paraphrases_;
    std::optional<MeteorLexicon> lexicon_;
    std::vector<std::vector<Text>> references_;
};

} // namespace

std::unique_ptr<Metric> make_meteor(Profile profile, std::string_view language, const References& references,
                                    const std::optional<std::filesystem::path>& meteor_data) {
    return std::make_unique<Meteor>(profile, challenge_words_for(language), set_up_meteor(language, meteor_data),
                                    references);
}

MeteorWorking work_out_meteor(const MetricExercise& exercise) {
    const Meteor meteor(exercise.profile, challenge_words_for(exercise.language),
                        set_up_meteor(exercise.language, exercise.meteor_data), {exercise.references});
    return meteor.work_out(exercise);
}

} // namespace verbena
