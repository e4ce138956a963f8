#include "engine/similarity.h"

#include "engine/batch_runner.h"
#include "engine/packing.h"
#include "search/batches.h"

#include <set>

namespace verbena {
namespace {

/// Gives each of `wanted` its rows, of length 1, on the CPU.
void embed(const Transformer& model, std::span<const Tokens> texts, std::span<const std::size_t> wanted,
           std::span<Tensor> embedded, const Monitor& monitor) {
    // On a CPU, a batch's activations stay in the cache. oneDNN compiles its kernels anew for each number of rows.
    const std::size_t tokens_per_batch = model.device().is_cpu() ? 1024 : 32768;
    constexpr std::int64_t row_multiple = 32;
    std::vector<std::size_t> lengths;
    std::ranges::transform(wanted, std::back_inserter(lengths),
                           [texts](std::size_t text) { return texts[text].size(); });
    const std::vector<Batch> batches = plan_by_tokens(lengths, tokens_per_batch);
    run_batches(model.device(), batches.size(), [&](std::size_t index) {
        monitor.throw_if_stopped();
        const Batch members = members_of(batches[index], wanted);
        const Tensor rows = model.encode(pack(members_of(members, texts), model.device(), row_multiple)).cpu();
        std::int64_t first = 0;
        for (const std::size_t text : members) {
            const Tensor own = rows.narrow(0, first, std::ssize(texts[text]));
            embedded[text] = own.div(own.norm(2, 1, /*keepdim=*/true));
            first += own.size(0);
        }
    });
}

TokenMatch match_rows(const Tensor& candidate, const Tensor& reference) {
    if (candidate.size(0) <= 2 || reference.size(0) <= 2) {
        return {};
    }
    // The enclosing tokens can be matched, but are not scored themselves.
    const Tensor cosines = candidate.mm(reference.t());
    return {.precision = cosines.amax(1).slice(0, 1, -1).mean().item<double>(),
            .recall = cosines.amax(0).slice(0, 1, -1).mean().item<double>()};
}

} // namespace

TokenMatcher::TokenMatcher(const fs::path& model_folder, std::int64_t layer, Backend backend) {
    ModelConfig config = read_model_config(model_folder);
    if (config.family != Family::bert) {
        throw Error(phrase("%1 is no BERT or RoBERTa, so BERTScore cannot use it."), model_folder);
    }
    if (layer < 0 || layer > config.encoder_layers) {
        throw Error(phrase("The model in %1 has no layer %2; its last is %3."), model_folder, layer,
                    config.encoder_layers);
    }
    config.encoder_layers = layer;
    Parameters parameters(load_weights(model_folder, config), backend, Purpose::inference);
    model_ = std::make_shared<Transformer>(config, parameters);
}

const ModelConfig& TokenMatcher::config() const {
    return model_->config();
}

std::size_t TokenMatcher::max_tokens() const {
    return static_cast<std::size_t>(config().position_limit - config().first_position);
}

std::vector<TokenMatch> TokenMatcher::match(std::span<const Tokens> texts, std::span<const TextPair> pairs,
                                            const Monitor& monitor) const {
    constexpr std::size_t pairs_at_once = 1024;
    std::vector<std::size_t> uses_left(texts.size());
    for (const auto& [candidate, reference] : pairs) {
        ++uses_left[candidate];
        ++uses_left[reference];
    }

    std::vector<Tensor> embedded(texts.size());
    std::vector<TokenMatch> matches(pairs.size());
    for (std::size_t first = 0; first < pairs.size(); first += pairs_at_once) {
        const std::span some = pairs.subspan(first, std::min(pairs_at_once, pairs.size() - first));
        std::multiset<std::size_t> used;
        for (const auto& [candidate, reference] : some) {
            used.insert({candidate, reference});
        }
        std::vector<std::size_t> lacking;
        std::ranges::unique_copy(used, std::back_inserter(lacking));
        std::erase_if(lacking, [&embedded](std::size_t text) { return embedded[text].defined(); });
        embed(*model_, texts, lacking, embedded, monitor);

        run_batches(at::kCPU, some.size(), [&](std::size_t index) {
            matches[first + index] = match_rows(embedded[some[index].candidate], embedded[some[index].reference]);
        });
        for (const std::size_t text : used) {
            if (--uses_left[text] == 0) {
                embedded[text].reset();
            }
        }
        monitor.report({.done = first + some.size(), .total = pairs.size()});
    }
    return matches;
}

} // namespace verbena
