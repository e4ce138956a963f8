#include "engine/packing.h"

namespace verbena {

Sequences pack(std::span<const Tokens> sequences, at::Device device) {
    std::vector<std::int64_t> tokens;
    std::vector<std::int64_t> lengths;
    for (const Tokens& sequence : sequences) {
        tokens.insert(tokens.end(), sequence.begin(), sequence.end());
        lengths.push_back(std::ssize(sequence));
    }
    return {.tokens = index_tensor(tokens, device), .layout = Layout(std::move(lengths), device)};
}

PackedExamples pack(std::span<const Example> examples, const Transformer& model) {
    std::vector<Tokens> sources;
    std::vector<Tokens> prefixes;
    std::vector<std::int64_t> targets;
    for (const auto& [source, target] : examples) {
        sources.push_back(source);
        Tokens& prefix = prefixes.emplace_back(1, model.config().start_token);
        prefix.insert(prefix.end(), target.begin(), target.end() - 1);
        targets.insert(targets.end(), target.begin(), target.end());
    }
    return {.sources = pack(sources, model.device()),
            .prefixes = pack(prefixes, model.device()),
            .targets = index_tensor(targets, model.device())};
}

} // namespace verbena
