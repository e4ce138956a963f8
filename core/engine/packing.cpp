#include "engine/packing.h"

namespace verbena {

Sequences pack(std::span<const Tokens> sequences, at::Device device, std::int64_t row_multiple) {
    std::vector<std::int64_t> tokens;
    std::vector<std::int64_t> lengths;
    for (const Tokens& sequence : sequences) {
        tokens.insert(tokens.end(), sequence.begin(), sequence.end());
        lengths.push_back(std::ssize(sequence));
    }
    Layout layout(std::move(lengths), device, row_multiple);
    tokens.resize(static_cast<std::size_t>(layout.rows()));
    return {.tokens = index_tensor(tokens, device), .layout = std::move(layout)};
}

PackedExamples pack(std::span<const Example> examples, const Transformer& model, std::int64_t row_multiple) {
    std::vector<Tokens> sources;
    std::vector<Tokens> prefixes;
    std::vector<std::int64_t> targets;
    for (const auto& [source, target] : examples) {
        sources.push_back(source);
        Tokens& prefix = prefixes.emplace_back(1, model.config().start_token);
        prefix.insert(prefix.end(), target.begin(), target.end() - 1);
        targets.insert(targets.end(), target.begin(), target.end());
    }
    return {.sources = pack(sources, model.device(), row_multiple),
            .prefixes = pack(prefixes, model.device(), row_multiple),
            .targets = index_tensor(targets, model.device())};
}

} // namespace verbena
