// What T5's checkpoints call the weights of each part of the transformer.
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
    /// Stored with the first block, and shared by all.
    std::string position_bias;
    std::string final_norm;
};

StackNames t5_names(const ModelConfig& config, Side side);

} // namespace verbena
