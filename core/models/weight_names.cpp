#include "models/weight_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace verbena {
namespace {

BlockNames t5_block(const ModelConfig& config, std::string_view stack, std::int64_t index) {
    const auto in_layer = [&](int layer, std::string_view part) {
        return fmt::format("{}.block.{}.layer.{}.{}.weight", stack, index, layer, part);
    };
    const auto attention = [&](int layer, const std::string& kind) {
        return AttentionNames{.norm = in_layer(layer, "layer_norm"),
                              .query = in_layer(layer, kind + ".q"),
                              .key = in_layer(layer, kind + ".k"),
                              .value = in_layer(layer, kind + ".v"),
                              .output = in_layer(layer, kind + ".o")};
    };
    const bool is_decoder = stack == "decoder";
    const int last = is_decoder ? 2 : 1;
    const auto dense = [&](const std::string& name) { return in_layer(last, "DenseReluDense." + name); };
    return {.self_attention = attention(0, "SelfAttention"),
            .cross_attention = is_decoder ? std::optional(attention(1, "EncDecAttention")) : std::nullopt,
            .feed_forward = {.norm = in_layer(last, "layer_norm"),
                             .inputs =
                                 config.is_gated ? std::vector{dense("wi_0"), dense("wi_1")} : std::vector{dense("wi")},
                             .output = dense("wo")}};
}

BlockNames m2m_block(std::string_view stack, std::int64_t index) {
    const auto named = [&](std::string_view part) { return fmt::format("{}.layers.{}.{}.weight", stack, index, part); };
    const auto attention = [&](const std::string& kind) {
        return AttentionNames{.norm = named(kind + "_layer_norm"),
                              .query = named(kind + ".q_proj"),
                              .key = named(kind + ".k_proj"),
                              .value = named(kind + ".v_proj"),
                              .output = named(kind + ".out_proj")};
    };
    return {.self_attention = attention("self_attn"),
            .cross_attention = stack == "decoder" ? std::optional(attention("encoder_attn")) : std::nullopt,
            .feed_forward = {.norm = named("final_layer_norm"), .inputs = {named("fc1")}, .output = named("fc2")}};
}

BlockNames bert_block(std::int64_t index) {
    const auto named = [index](std::string_view part) {
        return fmt::format("encoder.layer.{}.{}.weight", index, part);
    };
    return {.self_attention = {.norm = named("attention.output.LayerNorm"),
                               .query = named("attention.self.query"),
                               .key = named("attention.self.key"),
                               .value = named("attention.self.value"),
                               .output = named("attention.output.dense")},
            .feed_forward = {.norm = named("output.LayerNorm"),
                             .inputs = {named("intermediate.dense")},
                             .output = named("output.dense")}};
}

} // namespace

std::vector<Side> sides_of(const ModelConfig& config) {
    return config.family == Family::bert ? std::vector{Side::encoder} : std::vector{Side::encoder, Side::decoder};
}

StackNames stack_names(const ModelConfig& config, Side side) {
    const std::string stack = side == Side::decoder ? "decoder" : "encoder";
    const auto blocks = [&](const auto& block_at) {
        std::vector<BlockNames> all(
            static_cast<std::size_t>(side == Side::decoder ? config.decoder_layers : config.encoder_layers));
        std::ranges::generate(all, [&block_at, index = std::int64_t{0}]() mutable { return block_at(index++); });
        return all;
    };
    if (config.family == Family::bert) {
        return {.blocks = blocks(bert_block), .outer_norm = "embeddings.LayerNorm.weight"};
    }
    if (config.family == Family::m2m) {
        return {.blocks = blocks(std::bind_front(m2m_block, stack)), .outer_norm = stack + ".layer_norm.weight"};
    }
    return {.blocks = blocks(std::bind_front(t5_block, config, stack)),
            .position_bias = stack + ".block.0.layer.0.SelfAttention.relative_attention_bias.weight",
            .outer_norm = stack + ".final_layer_norm.weight"};
}

std::string module_of(std::string_view weight) {
    return std::string(weight.substr(0, weight.rfind('.')));
}

std::string bias_of(std::string_view weight) {
    return module_of(weight) + ".bias";
}

std::vector<std::string> stored_names_of(const std::string& name) {
    std::vector<std::string> spellings{name};
    if (name == embedding_name) {
        spellings.insert(spellings.end(), {"encoder.embed_tokens.weight", "decoder.embed_tokens.weight",
                                           "embeddings.word_embeddings.weight", head_name});
    } else if (const std::string module = module_of(name); module.ends_with("LayerNorm")) {
        spellings.push_back(module + (name.ends_with(".bias") ? ".beta" : ".gamma"));
    }
    std::vector<std::string> names;
    for (const std::string& spelling : spellings) {
        for (const char* prefix : {"", "model.", "bert.", "roberta."}) {
            names.push_back(prefix + spelling);
        }
    }
    return names;
}

} // namespace verbena
