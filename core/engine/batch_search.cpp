#include "engine/batch_search.h"

#include "engine/packing.h"
#include "nn/beam_decoder.h"

#include <algorithm>
#include <cmath>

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

float penalised(float score, double penalty) {
    return static_cast<float>(score < 0 ? score * penalty : score / penalty);
}

float score_of(float logit, float log_total, bool is_repeat, const SearchSettings& settings) {
    if (std::isnan(log_total)) {
        throw Error(phrase("The model's scores are not numbers; its weights are damaged."));
    }
    const double penalty = is_repeat ? settings.repetition_penalty : 1;
    // Transformers penalises the logits in greedy search, and the log-probabilities in beam search.
    return settings.beams == 1 ? penalised(logit, penalty) - log_total : penalised(logit - log_total, penalty);
}

/// Each beam's best tokens. The first `repeats` on its shortlist are those that it has already written.
std::vector<Candidate> best_candidates(const Shortlist& list, std::size_t repeats, const SearchSettings& settings) {
    const std::span tokens = elements<const std::int64_t>(list.tokens);
    const std::span logits = elements<const float>(list.logits);
    const auto listed = static_cast<std::size_t>(list.tokens.size(1));
    std::vector<Candidate> best;
    std::vector<Candidate> of_beam;
    for (std::size_t cell = 0; const float log_total : elements<const float>(list.log_totals)) {
        of_beam.clear();
        for (std::size_t place = 0; place < listed; ++place, ++cell) {
            const auto token = static_cast<TokenId>(tokens[cell]);
            const float score = score_of(logits[cell], log_total, place < repeats, settings);
            if (std::ranges::find(of_beam, token, &Candidate::token) == of_beam.end()) {
                of_beam.push_back({.token = token, .log_probability = score});
            }
        }
        std::ranges::sort(of_beam, std::greater(), &Candidate::log_probability);
        of_beam.resize(BeamSearch::candidates_per_beam(settings.beams), {.log_probability = hidden_score});
        best.insert(best.end(), of_beam.begin(), of_beam.end());
    }
    return best;
}

/// Leaves each beam only `token`.
std::vector<Candidate> only_candidate(TokenId token, const Transformer& model, const Tensor& decoded,
                                      const Tensor& written, const SearchSettings& settings) {
    const Shortlist list = model.embedding().likeliest(decoded, written.new_full({written.size(0), 1}, token), 1);
    const bool is_repeat = written[0].eq(token).any().item<bool>();
    const Candidate none{.token = model.config().padding_token,
                         .log_probability = -std::numeric_limits<float>::infinity()};
    std::vector<Candidate> candidates;
    for (std::int64_t beam = 0; const float log_total : elements<const float>(list.log_totals)) {
        const auto logit = list.logits[beam++][0].item<float>();
        candidates.push_back({.token = token, .log_probability = score_of(logit, log_total, is_repeat, settings)});
        candidates.insert(candidates.end(), BeamSearch::candidates_per_beam(settings.beams) - 1, none);
    }
    return candidates;
}

/// `written` has each beam's start token and tokens.
std::vector<Candidate> next_candidates(const Transformer& model, const Tensor& decoded, const Tensor& written,
                                       const SearchSettings& settings) {
    const std::size_t per_beam = BeamSearch::candidates_per_beam(settings.beams);
    if (settings.first_token && written.size(1) == 1) {
        std::vector<Candidate> forced(static_cast<std::size_t>(written.size(0)) * per_beam,
                                      {.token = *settings.first_token, .log_probability = hidden_score});
        for (std::size_t first = 0; first < forced.size(); first += per_beam) {
            forced[first].log_probability = 0;
        }
        return forced;
    }
    if (const auto step = static_cast<std::size_t>(written.size(1) - 1); step < settings.opening.size()) {
        return only_candidate(settings.opening[step], model, decoded, written, settings);
    }
    const Tensor repeats = settings.repetition_penalty == 1 ? written.narrow(1, 0, 0) : written;
    return best_candidates(model.embedding().likeliest(decoded, repeats, static_cast<std::int64_t>(per_beam)),
                           static_cast<std::size_t>(repeats.size(1)), settings);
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

    const std::size_t per_source = BeamSearch::candidates_per_beam(settings.beams) * settings.beams;
    std::vector<Hypothesis> texts(sources.size());
    while (!open.empty()) {
        monitor.throw_if_stopped();
        const Tensor beams = pack_beams(open, model);
        const Tensor decoded = decoder.step(beams.select(1, -1), beams.select(1, 0));
        const std::vector<Candidate> candidates = next_candidates(model, decoded, beams.slice(1, 1), settings);

        // From the back, so that the search that takes a finished one's place has already advanced.
        for (std::size_t index = open.size(); index-- > 0;) {
            OpenSearch& member = open[index];
            member.search.advance(std::span(candidates).subspan(index * per_source, per_source));
            if (settings.on_step) {
                settings.on_step(member.search);
            }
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
