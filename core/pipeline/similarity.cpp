#include "pipeline/similarity.h"

#include "base/parallel.h"
#include "engine/similarity.h"
#include "jobs/best_similarity.h"
#include "pipeline/examples.h"
#include "pipeline/hardware.h"

#include <algorithm>
#include <atomic>
#include <unordered_map>

namespace verbena {
namespace {

class TextComparer {
public:
    TextComparer(const Embedder& embedder, Backend backend)
        : tokenizer_(load_tokenizer(embedder.model_folder)), matcher_(embedder.model_folder, embedder.layer, backend) {}

    const ModelConfig& config() const { return matcher_.config(); }

    /// Each source against its target.
    std::vector<Similarity> compare(std::span<const Sample> samples, const Monitor& monitor) const {
        std::vector<std::string_view> texts;
        std::unordered_map<std::string_view, std::size_t> places;
        const auto place_of = [&](std::string_view text) {
            const auto [found, is_new] = places.emplace(text, texts.size());
            if (is_new) {
                texts.push_back(text);
            }
            return found->second;
        };
        std::vector<TextPair> pairs;
        pairs.reserve(samples.size());
        for (const auto& [source, target] : samples) {
            pairs.push_back({.candidate = place_of(source), .reference = place_of(target)});
        }

        std::vector<Similarity> similarities;
        for (const auto [precision, recall] : matcher_.match(encode(texts, monitor), pairs, monitor)) {
            const double sum = precision + recall;
            similarities.push_back(
                {.precision = precision, .recall = recall, .f1 = sum == 0 ? 0 : 2 * precision * recall / sum});
        }
        return similarities;
    }

private:
    std::vector<Tokens> encode(std::span<const std::string_view> texts, const Monitor& monitor) const {
        const std::size_t limit = matcher_.max_tokens();
        std::vector<Tokens> encoded(texts.size());
        std::atomic<std::size_t> too_long = 0;
        parallel_for(texts.size(), [&](std::size_t index) {
            Tokens& tokens = encoded[index];
            tokens = tokenizer_->encode(texts[index]);
            check_in_vocabulary(tokens, config().vocabulary_size);
            if (tokens.size() > limit) {
                tokens.resize(limit);
                tokens.back() = tokenizer_->end_token();
                ++too_long;
            }
        });
        if (too_long > 0) {
            monitor.warn(Message(phrase("BERTScore's model reads at most %1 tokens of a text. Texts cut short: %2."),
                                 limit, too_long.load()));
        }
        return encoded;
    }

    std::unique_ptr<Tokenizer> tokenizer_;
    TokenMatcher matcher_;
};

} // namespace

Finished perform(const SimilarityJob& job, const Workplace& workplace) {
    // Unlike a generated text, a mean of cosines barely feels rounding, so this takes bf16 wherever training does.
    const Backend backend = backend_for_training(job.hardware, workplace);
    const TextComparer comparer(job.embedder, backend);
    workplace.report(started_on(backend, count_parameters(comparer.config())));

    const Stopwatch stopwatch;
    write_similarities(workplace.run.outputs(),
                       comparer.compare(read_samples(workplace.run.inputs()), workplace.monitor()));
    return {.seconds = stopwatch.seconds()};
}

std::function<double(std::span<const std::string>)> make_bertscorer(MetricKind kind, const Embedder& embedder,
                                                                    References references, Backend backend) {
    const auto comparer = std::make_shared<TextComparer>(embedder, backend);
    return [comparer, kind, references = std::move(references)](std::span<const std::string> outputs) {
        std::vector<Sample> pairs;
        for (std::size_t segment = 0; segment < outputs.size(); ++segment) {
            for (const std::string& reference : references[segment]) {
                pairs.push_back({.source = outputs[segment], .target = reference});
            }
        }
        const std::vector<Similarity> similarities = comparer->compare(pairs, {});
        double sum = 0;
        std::size_t first = 0;
        for (const std::vector<std::string>& own : references) {
            sum += best_similarity(kind, std::span(similarities).subspan(first, own.size()));
            first += own.size();
        }
        return 100 * sum / static_cast<double>(outputs.size());
    };
}

} // namespace verbena
