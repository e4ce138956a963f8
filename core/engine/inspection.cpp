#include "engine/inspection.h"

#include "engine/packing.h"

#include <algorithm>

namespace verbena {
namespace {

/// Queries × keys, on the CPU. The kernels never form these weights, so they are worked out beside them.
Tensor mean_attention_weights(const Tensor& queries, const Tensor& memory, Heads heads) {
    const auto by_head = [&heads](const Tensor& rows) {
        return rows.to(at::kFloat).unflatten(1, {heads.count, -1}).transpose(0, 1);
    };
    const Tensor keys = by_head(memory.narrow(1, 0, queries.size(1)));
    return by_head(queries).bmm(keys.transpose(1, 2)).mul(heads.scale).softmax(2).mean(0).cpu().contiguous();
}

/// The written token is the first of its row.
InspectedToken read_shortlist(const Shortlist& list, std::int64_t row, std::size_t alternatives) {
    const Tensor tokens = list.tokens[row];
    const Tensor logits = list.logits[row];
    const auto log_total = list.log_totals[row].item<float>();
    std::vector<Candidate> listed;
    for (std::size_t place = 0; const std::int64_t token : elements<const std::int64_t>(tokens)) {
        const Candidate candidate{.token = static_cast<TokenId>(token),
                                  .log_probability = elements<const float>(logits)[place++] - log_total};
        if (std::ranges::find(listed, candidate.token, &Candidate::token) == listed.end()) {
            listed.push_back(candidate);
        }
    }
    const Candidate written = listed.front();
    std::ranges::stable_sort(listed, std::greater(), &Candidate::log_probability);
    listed.resize(std::min(listed.size(), alternatives));
    return {.written = written, .likeliest = std::move(listed)};
}

} // namespace

std::vector<InspectedToken> inspect_text(const Transformer& model, const Tokens& source, const Tokens& written,
                                         std::size_t alternatives) {
    const Example example{.source = source, .target = written};
    const PackedExamples packed = pack({&example, 1}, model);
    const Layout& text = packed.prefixes.layout;
    const Attention within(text, text, model.decoder_position_bias()(text.longest(), text.longest()), model.heads(),
                           model.type());
    const Attention across(text, packed.sources.layout, {}, model.heads(), model.type());

    std::vector<Tensor> weights;
    const auto to_source = [&](std::size_t block, const Tensor& rows, const Tensor& encoded) {
        const Tensor memory = model.source_memory(block, encoded);
        weights.push_back(mean_attention_weights(rows, memory, model.heads()));
        return across(rows, memory);
    };
    const Tensor decoded = model.decode(packed.prefixes.tokens,
                                        {.positions = [&text] { return text.positions(); },
                                         .to_self = [&within](std::size_t, const Tensor& rows) { return within(rows); },
                                         .to_source = to_source,
                                         .encoded = model.encode(packed.sources)});
    const Shortlist list =
        model.embedding().likeliest(decoded, packed.targets.unsqueeze(1), static_cast<std::int64_t>(alternatives));

    std::vector<InspectedToken> tokens;
    tokens.reserve(written.size());
    for (std::int64_t row = 0; row < std::ssize(written); ++row) {
        InspectedToken& token = tokens.emplace_back(read_shortlist(list, row, alternatives));
        for (const Tensor& of_block : weights) {
            const Tensor of_token = of_block[row];
            const std::span values = elements<const float>(of_token);
            token.attention.emplace_back(values.begin(), values.end());
        }
    }
    return tokens;
}

} // namespace verbena
