#include "models/model_config.h"

#include "base/json.h"

#include <array>

namespace verbena {
namespace {

struct SizeKey {
    const char* name;
    std::int64_t ModelConfig::* member;
};

constexpr std::array size_keys{
    SizeKey{.name = "vocab_size", .member = &ModelConfig::vocabulary_size},
    SizeKey{.name = "d_model", .member = &ModelConfig::width},
    SizeKey{.name = "num_heads", .member = &ModelConfig::heads},
    SizeKey{.name = "d_kv", .member = &ModelConfig::head_width},
    SizeKey{.name = "d_ff", .member = &ModelConfig::feed_forward_width},
    SizeKey{.name = "num_layers", .member = &ModelConfig::encoder_layers},
    SizeKey{.name = "num_decoder_layers", .member = &ModelConfig::decoder_layers},
    SizeKey{.name = "relative_attention_num_buckets", .member = &ModelConfig::position_buckets},
    SizeKey{.name = "relative_attention_max_distance", .member = &ModelConfig::position_max_distance},
};

/// Far above any real model.
constexpr std::int64_t largest_size = std::int64_t{1} << 20;

/// What Transformers assumes for the keys that a file leaves out.
Json default_settings(bool is_mt5) {
    return {{"vocab_size", is_mt5 ? 250112 : 32128},
            {"d_model", 512},
            {"num_heads", is_mt5 ? 6 : 8},
            {"d_kv", 64},
            {"d_ff", is_mt5 ? 1024 : 2048},
            {"num_layers", is_mt5 ? 8 : 6},
            {"relative_attention_num_buckets", 32},
            {"relative_attention_max_distance", 128},
            {"feed_forward_proj", is_mt5 ? "gated-gelu" : "relu"},
            {"tie_word_embeddings", true},
            {"dropout_rate", 0.1},
            {"layer_norm_epsilon", 1e-6},
            {"pad_token_id", 0},
            {"eos_token_id", 1}};
}

Error unsupported_setting(std::string_view model, std::string_view key, const Json& value) {
    return Error(phrase("The config.json of %1 sets %2 to %3, which Verbena cannot use; choose another model."), model,
                 key, value.dump());
}

std::int64_t integer_setting(const Json& settings, const char* key, std::int64_t lowest, std::int64_t highest,
                             std::string_view model) {
    const Json& value = settings.at(key);
    if (!value.is_number_integer() || value < lowest || value > highest) {
        throw unsupported_setting(model, key, value);
    }
    return value;
}

double fraction_setting(const Json& settings, const char* key, std::string_view model) {
    const Json& value = settings.at(key);
    if (!value.is_number() || value < 0 || value >= 1) {
        throw unsupported_setting(model, key, value);
    }
    return value;
}

void read_feed_forward(const Json& settings, ModelConfig& config, std::string_view model) {
    const std::string kind = settings.at("feed_forward_proj");
    // Plain "gelu" is the exact form; only "gated-gelu" stands for the tanh form.
    const std::string activation =
        settings.value("dense_act_fn", kind == "gated-gelu" ? "gelu_new" : kind.substr(kind.find('-') + 1));
    if (activation != "relu" && activation != "gelu_new" && activation != "gelu_pytorch_tanh") {
        throw unsupported_setting(model, settings.contains("dense_act_fn") ? "dense_act_fn" : "feed_forward_proj",
                                  activation);
    }
    config.activation = activation == "relu" ? Activation::relu : Activation::gelu_tanh;
    config.is_gated = settings.value("is_gated_act", kind.starts_with("gated-"));
}

ModelConfig config_from(const Json& stored, std::string_view model) {
    ModelConfig config{.model_type = stored.value("model_type", "")};
    if (config.model_type.empty()) {
        throw Error(phrase("The config.json of %1 names no model_type; choose a T5, Flan-T5 or mT5 model."), model);
    }
    const bool is_mt5 = config.model_type == "mt5";
    if (config.model_type != "t5" && !is_mt5) {
        throw Error(
            phrase("%1 is a model of the %2 family, which Verbena cannot run; choose a T5, Flan-T5 or mT5 model."),
            model, config.model_type);
    }

    Json settings = default_settings(is_mt5);
    for (const auto& item : stored.items()) {
        if (!item.value().is_null()) {
            settings[item.key()] = item.value();
        }
    }
    settings.emplace("num_decoder_layers", settings.at("num_layers"));
    settings.emplace("decoder_start_token_id", settings.at("pad_token_id"));
    settings.emplace("scale_decoder_outputs", settings.at("tie_word_embeddings"));
    if (Json& end = settings.at("eos_token_id"); end.is_array() && end.size() == 1) {
        end = Json(end.front());
    }

    for (const SizeKey& key : size_keys) {
        config.*key.member = integer_setting(settings, key.name, 1, largest_size, model);
    }
    // Half of the buckets are for each direction, and half of those for exact distances.
    integer_setting(settings, "relative_attention_num_buckets", 4, largest_size, model);
    const auto token = [&](const char* key) {
        return static_cast<std::int32_t>(integer_setting(settings, key, 0, config.vocabulary_size - 1, model));
    };
    config.padding_token = token("pad_token_id");
    config.end_token = token("eos_token_id");
    config.start_token = token("decoder_start_token_id");
    config.scales_decoder_output = !is_mt5 && settings.at("scale_decoder_outputs").get<bool>();
    config.dropout = fraction_setting(settings, "dropout_rate", model);
    config.norm_epsilon = fraction_setting(settings, "layer_norm_epsilon", model);
    read_feed_forward(settings, config, model);
    return config;
}

std::string feed_forward_name(const ModelConfig& config) {
    if (config.activation == Activation::relu) {
        return config.is_gated ? "gated-relu" : "relu";
    }
    return config.is_gated ? "gated-gelu" : "gelu_new";
}

} // namespace

ModelConfig read_model_config(const fs::path& folder) {
    return read_model_config(folder, folder.string());
}

ModelConfig read_model_config(const fs::path& folder, std::string_view model) {
    const fs::path file = folder / "config.json";
    if (!fs::exists(file)) {
        throw Error(phrase("%1 has no config.json; name the folder that a model was saved in."), model);
    }
    try {
        return config_from(read_json(file), model);
    } catch (const Json::exception& exception) {
        throw Error(phrase("%1 is not a model's configuration: %2."), file, reason_of(exception));
    }
}

void write_model_config(const fs::path& folder, const ModelConfig& config, bool head_is_tied) {
    Json json{{"pad_token_id", config.padding_token},
              {"eos_token_id", config.end_token},
              {"decoder_start_token_id", config.start_token}};
    write_json(folder / "generation_config.json", json);

    for (const SizeKey& key : size_keys) {
        json[key.name] = config.*key.member;
    }
    const bool is_mt5 = config.model_type == "mt5";
    json["model_type"] = config.model_type;
    json["architectures"] = Json::array({is_mt5 ? "MT5ForConditionalGeneration" : "T5ForConditionalGeneration"});
    json["is_encoder_decoder"] = true;
    json["feed_forward_proj"] = feed_forward_name(config);
    json["dropout_rate"] = config.dropout;
    json["layer_norm_epsilon"] = config.norm_epsilon;
    // Transformers 4 takes both the tying and the scaling from the first key; 5 takes the scaling from the second.
    json["tie_word_embeddings"] = head_is_tied;
    json["scale_decoder_outputs"] = config.scales_decoder_output;
    write_json(folder / "config.json", json);
}

std::int64_t count_parameters(const ModelConfig& config) {
    const std::int64_t attention = 4 * config.width * config.heads * config.head_width;
    const std::int64_t feed_forward = (config.is_gated ? 3 : 2) * config.width * config.feed_forward_width;
    // Published models scale the decoder's output exactly when their head is tied.
    const std::int64_t embeddings = (config.scales_decoder_output ? 1 : 2) * config.vocabulary_size * config.width;
    return embeddings + config.encoder_layers * (attention + feed_forward) +
           config.decoder_layers * (2 * attention + feed_forward);
}

} // namespace verbena
