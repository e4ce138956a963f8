// The shape of a model, as its `config.json` gives it.
#pragma once

#include "base/files.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace verbena {

enum class Activation : std::uint8_t { relu, gelu_tanh, gelu };

/// T5, mT5 and FRED-T5 are trained; NLLB and M2M-100 translate; BERT and RoBERTa are BERTScore's encoders.
enum class Family : std::uint8_t { t5, m2m, bert };

struct ModelConfig {
    Family family = Family::t5;
    /// Transformers' name for it, such as `t5`, `mt5`, `m2m_100` or `roberta`.
    std::string model_type = "t5";
    std::int64_t vocabulary_size = 0;
    std::int64_t width = 0;
    std::int64_t heads = 0;
    std::int64_t head_width = 0;
    std::int64_t feed_forward_width = 0;
    std::int64_t encoder_layers = 0;
    std::int64_t decoder_layers = 0;
    std::int64_t position_buckets = 32;
    std::int64_t position_max_distance = 128;
    /// Where positions are numbered and not relative: the number of a text's first token, and for learned positions
    /// one more than the highest.
    std::int64_t first_position = 0;
    std::int64_t position_limit = 0;
    /// BERT's "token types", of which a single text uses the first.
    std::int64_t segment_kinds = 0;
    /// Whether embeddings are multiplied by the root of `width`.
    bool scales_embeddings = false;
    Activation activation = Activation::relu;
    /// T5 v1.1 and mT5 multiply the activation by a second projection.
    bool is_gated = false;
    /// Whether the decoder's output is divided by the root of `width` before the head.
    bool scales_decoder_output = true;
    double dropout = 0.1;
    double norm_epsilon = 1e-6;
    std::int32_t padding_token = 0;
    std::int32_t end_token = 1;
    std::int32_t start_token = 0;

    bool operator==(const ModelConfig&) const = default;
};

/// Refuses other families, and settings that Verbena does not implement, by name.
ModelConfig read_model_config(const fs::path& folder);
/// The same, with `model` as the name that messages use.
ModelConfig read_model_config(const fs::path& folder, std::string_view model);

/// Writes the T5's `config.json` and `generation_config.json` from which Transformers builds the same model.
void write_model_config(const fs::path& folder, const ModelConfig& config, bool head_is_tied);

/// How many weights the model has. Only its weights tell whether its head is tied, so this goes by the published ones.
std::int64_t count_parameters(const ModelConfig& config);

} // namespace verbena
