#include "engine/batch_search.h"

#include "engine/packing.h"
#include "kernels/loss.h"
#include "nn/beam_decoder.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>

#include <numeric>

namespace verbena {
namespace {

/// A source whose text is still being written.
struct OpenSearch {
    std::size_t source;
    BeamSearch search;
};

/// Room for a text in a language that the vocabulary spells at twice the length of the triples.
std::size_t length_limit(const Tokens& source, const SearchSettings& settings) {
    return settings.max_new_tokens.value_or(64 + 2 * source.size());
}

/// A row for each beam: its parent, then the start token and its tokens. One tensor is one copy to the device.
Tensor pack_beams(std::span<const OpenSearch> open, const Transformer& model) {
    std::vector<std::int64_t> cells;
    for (const OpenSearch& member : open) {
        for (const Beam& beam : member.search.beams()) {
            cells.push_back(static_cast<std::int64_t>(beam.parent));
            cells.push_back(model.config().start_token);
            cells.insert(cells.end(), beam.tokens.begin(), beam.tokens.end());
        }
    }
    return index_tensor(cells, model.device()).view({-1, 2 + std::ssize(open.front().search.beams().front().tokens)});
}

Tensor penalise_repeats(const Tensor& scores, const Tensor& written, double penalty) {
    if (penalty == 1) {
        return scores;
    }
    const Tensor repeats = scores.gather(1, written);
    return scores.scatter_(1, written, repeats.mul(penalty).where(repeats.lt(0), repeats.div(penalty)));
}

/// Transformers penalises the logits in greedy search, and the log-probabilities in beam search.
Tensor score_tokens(const Tensor& logits, const Tensor& written, const SearchSettings& settings) {
    if (settings.first_token && written.size(1) == 1) {
        Tensor forced = logits.new_full(logits.sizes(), hidden_score, at::kFloat);
        forced.select(1, *settings.first_token).zero_();
        return forced;
    }
    if (settings.beams == 1) {
        return to_log_probabilities(penalise_repeats(logits.to(at::kFloat), written, settings.repetition_penalty));
    }
    return penalise_repeats(to_log_probabilities(logits), written, settings.repetition_penalty);
}

/// Each row's `count` best tokens. They lie in the `count` blocks with the highest maxima, and finding those blocks
/// is vectorised where sorting a whole row is not.
std::vector<Candidate> best_candidates(const Tensor& scores, std::int64_t count) {
    const std::int64_t block_size = std::min<std::int64_t>(128, scores.size(1));
    const std::int64_t in_blocks = scores.size(1) / block_size * block_size;
    const Tensor blocks = scores.narrow(1, 0, in_blocks).unflatten(1, {-1, block_size});
    const Tensor best_blocks = std::get<1>(blocks.amax(2).topk(std::min(count, blocks.size(1))));
    const Tensor of_blocks =
        best_blocks.unsqueeze(2).mul(block_size).add(at::arange(block_size, best_blocks.options()));
    const Tensor left_over = at::arange(in_blocks, scores.size(1), best_blocks.options()).expand({scores.size(0), -1});
    const Tensor contenders = at::cat({of_blocks.flatten(1), left_over}, 1);
    const auto [best_scores, places] = scores.gather(1, contenders).topk(count);

    const Tensor token_tensor = contenders.gather(1, places).to(at::kInt).cpu();
    const Tensor score_tensor = best_scores.cpu();
    std::vector<Candidate> candidates;
    std::ranges::transform(elements<const TokenId>(token_tensor), elements<const float>(score_tensor),
                           std::back_inserter(candidates), [](TokenId token, float score) {
                               if (std::isnan(score)) {
                                   throw Error(phrase("The model's scores are not numbers; its weights are damaged."));
                               }
                               return Candidate{.token = token, .log_probability = score};
                           });
    return candidates;
}

} // namespace

std::vector<Hypothesis> search_batch(const Transformer& model, std::span<const Tokens> sources,
                                     const SearchSettings& settings, const Monitor& monitor) {
    BeamDecoder decoder(model, pack(sources, model.device()), static_cast<std::int64_t>(settings.beams));
    std::vector<OpenSearch> open;
    for (std::size_t source = 0; source < sources.size(); ++source) {
        const std::size_t limit = length_limit(sources[source], settings);
        open.push_back(
            {.source = source,
             .search = BeamSearch(settings.beams, limit, settings.end_token.value_or(model.config().end_token))});
    }

    const std::size_t per_beam = BeamSearch::candidates_per_beam(settings.beams);
    const std::size_t per_source = per_beam * settings.beams;
    std::vector<Hypothesis> texts(sources.size());
    while (!open.empty()) {
        monitor.throw_if_stopped();
        const Tensor beams = pack_beams(open, model);
        const Tensor logits = decoder.step(beams.select(1, -1), beams.select(1, 0));
        const std::vector<Candidate> candidates =
            best_candidates(score_tokens(logits, beams.slice(1, 1), settings), static_cast<std::int64_t>(per_beam));

        // From the back, so that the search that takes a finished one's place has already advanced.
        for (std::size_t index = open.size(); index-- > 0;) {
            OpenSearch& member = open[index];
            member.search.advance(std::span(candidates).subspan(index * per_source, per_source));
            if (member.search.is_done()) {
                texts[member.source] = member.search.best();
                std::swap(member, open.back());
                open.pop_back();
                decoder.remove(static_cast<std::int64_t>(index));
            }
        }
    }
    return texts;
}

} // namespace verbena
