#include "nn/t5_names.h"

#include <fmt/format.h>

namespace verbena {
namespace {

AttentionNames attention_names(const std::string& layer, std::string_view kind) {
    const auto projection = [&](char letter) { return fmt::format("{}.{}.{}.weight", layer, kind, letter); };
    return {.norm = layer + ".layer_norm.weight",
            .query = projection('q'),
            .key = projection('k'),
            .value = projection('v'),
            .output = projection('o')};
}

FeedForwardNames feed_forward_names(const std::string& layer, bool is_gated) {
    const auto projection = [&](const char* name) { return fmt::format("{}.DenseReluDense.{}.weight", layer, name); };
    return {.norm = layer + ".layer_norm.weight",
            .inputs = is_gated ? std::vector{projection("wi_0"), projection("wi_1")} : std::vector{projection("wi")},
            .output = projection("wo")};
}

} // namespace

StackNames t5_names(const ModelConfig& config, Side side) {
    const bool is_decoder = side == Side::decoder;
    const std::string stack = is_decoder ? "decoder" : "encoder";
    StackNames names{.position_bias = stack + ".block.0.layer.0.SelfAttention.relative_attention_bias.weight",
                     .final_norm = stack + ".final_layer_norm.weight"};

    for (std::int64_t index = 0; index < (is_decoder ? config.decoder_layers : config.encoder_layers); ++index) {
        int layers = 0;
        const auto next_layer = [&] { return fmt::format("{}.block.{}.layer.{}", stack, index, layers++); };
        BlockNames& block = names.blocks.emplace_back();
        block.self_attention = attention_names(next_layer(), "SelfAttention");
        if (is_decoder) {
            block.cross_attention = attention_names(next_layer(), "EncDecAttention");
        }
        block.feed_forward = feed_forward_names(next_layer(), config.is_gated);
    }
    return names;
}

} // namespace verbena
