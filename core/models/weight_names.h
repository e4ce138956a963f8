// What each family's checkpoints call the weights of each part of the transformer.
#pragma once

#include "models/model_config.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace verbena {

enum class Side : std::uint8_t { encoder, decoder };

struct AttentionNames {
    std::string norm;
    std::string query;
    std::string key;
    std::string value;
    std::string output;
};

struct FeedForwardNames {
    std::string norm;
    /// One projection, or for a gated layer the one that is activated and then the one that multiplies it.
    std::vector<std::string> inputs;
    std::string output;
};

struct BlockNames {
    AttentionNames self_attention;
    std::optional<AttentionNames> cross_attention;
    FeedForwardNames feed_forward;
};

struct StackNames {
    std::vector<BlockNames> blocks;
    /// T5's only: stored with the first block, and shared by all.
    std::optional<std::string> position_bias;
    /// BERT normalises its embeddings, and the others a stack's output.
    std::string outer_norm;
};

inline constexpr auto embedding_name = "shared.weight";
inline constexpr auto head_name = "lm_head.weight";
inline constexpr auto learned_positions_name = "embeddings.position_embeddings.weight";
inline constexpr auto segments_name = "embeddings.token_type_embeddings.weight";

/// An encoder alone has only that side.
std::vector<Side> sides_of(const ModelConfig& config);
StackNames stack_names(const ModelConfig& config, Side side);

/// `a.b.weight` as `a.b`.
std::string module_of(std::string_view weight);
/// Outside T5, each projection and norm has a bias beside its weight.
std::string bias_of(std::string_view weight);

/// The names under which a checkpoint may hold `name`, the usual one first. They differ by the class that saved it, by
/// its age, and by which of several tied weights was kept.
std::vector<std::string> stored_names_of(const std::string& name);

} // namespace verbena
