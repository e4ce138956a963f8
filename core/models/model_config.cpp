#include "models/model_config.h"

#include "models/config_settings.h"
#include "models/model_folder.h"
#include "models/weight_plan.h"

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

/// What Transformers assumes for the keys that a file leaves out.
Json t5_defaults(bool is_mt5) {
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

void read_feed_forward(const ConfigSettings& settings, ModelConfig& config) {
    const auto kind = settings.get<std::string>("feed_forward_proj");
    // Plain "gelu" is the exact form; only "gated-gelu" stands for the tanh form.
    const char* key = settings.contains("dense_act_fn") ? "dense_act_fn" : "feed_forward_proj";
    const std::string implied = kind == "gated-gelu" ? "gelu_new" : kind.substr(kind.find('-') + 1);
    config.activation = settings.activation(key, settings.get("dense_act_fn", implied));
    config.is_gated = settings.get("is_gated_act", kind.starts_with("gated-"));
}

void read_tokens(const ConfigSettings& settings, ModelConfig& config) {
    const auto token = [&](const char* key) {
        return static_cast<std::int32_t>(settings.integer(key, 0, config.vocabulary_size - 1));
    };
    config.padding_token = token("pad_token_id");
    if (config.family != Family::bert) {
        config.end_token = token("eos_token_id");
        config.start_token =
            settings.contains("decoder_start_token_id") ? token("decoder_start_token_id") : config.padding_token;
    }
}

void read_t5(ConfigSettings settings, ModelConfig& config) {
    const bool is_mt5 = config.model_type == "mt5";
    settings.assume(t5_defaults(is_mt5));
    settings.assume({{"num_decoder_layers", settings.get<Json>("num_layers")},
                     {"scale_decoder_outputs", settings.get<Json>("tie_word_embeddings")}});
    for (const SizeKey& key : size_keys) {
        config.*key.member = settings.integer(key.name);
    }
    // Half of the buckets are for each direction, and half of those for exact distances.
    settings.integer("relative_attention_num_buckets", 4);
    config.scales_decoder_output = !is_mt5 && settings.get<bool>("scale_decoder_outputs");
    config.dropout = settings.fraction("dropout_rate");
    config.norm_epsilon = settings.fraction("layer_norm_epsilon");
    read_feed_forward(settings, config);
    read_tokens(settings, config);
}

/// Outside T5, the heads divide the model's width among themselves.
void read_heads(const ConfigSettings& settings, const char* key, ModelConfig& config) {
    config.heads = settings.integer(key);
    config.head_width = config.width / config.heads;
    if (config.width % config.heads != 0) {
        throw settings.unsupported(key);
    }
}

void read_m2m(ConfigSettings settings, ModelConfig& config) {
    settings.assume({{"activation_function", "relu"},
                     {"scale_embedding", true},
                     {"pad_token_id", 1},
                     {"eos_token_id", 2},
                     {"decoder_start_token_id", 2}});
    config.family = Family::m2m;
    config.vocabulary_size = settings.integer("vocab_size");
    config.width = settings.integer("d_model", 4);
    config.feed_forward_width = settings.integer("encoder_ffn_dim");
    config.encoder_layers = settings.integer("encoder_layers");
    config.decoder_layers = settings.integer("decoder_layers");
    read_heads(settings, "encoder_attention_heads", config);
    settings.require("decoder_attention_heads", config.heads);
    settings.require("decoder_ffn_dim", config.feed_forward_width);
    config.activation = settings.activation("activation_function");
    config.scales_embeddings = settings.get<bool>("scale_embedding");
    config.scales_decoder_output = false;
    config.norm_epsilon = 1e-5;
    read_tokens(settings, config);
    config.first_position = config.padding_token + 1;
}

void read_bert(ConfigSettings settings, ModelConfig& config) {
    const bool is_roberta = config.model_type != "bert";
    settings.assume({{"hidden_act", "gelu"},
                     {"layer_norm_eps", 1e-12},
                     {"max_position_embeddings", 512},
                     {"type_vocab_size", 2},
                     {"pad_token_id", is_roberta ? 1 : 0}});
    config.family = Family::bert;
    config.vocabulary_size = settings.integer("vocab_size");
    config.width = settings.integer("hidden_size");
    config.feed_forward_width = settings.integer("intermediate_size");
    config.encoder_layers = settings.integer("num_hidden_layers");
    read_heads(settings, "num_attention_heads", config);
    settings.require("position_embedding_type", "absolute");
    config.activation = settings.activation("hidden_act");
    config.scales_decoder_output = false;
    config.norm_epsilon = settings.fraction("layer_norm_eps");
    read_tokens(settings, config);
    config.first_position = is_roberta ? config.padding_token + 1 : 0;
    config.position_limit = settings.integer("max_position_embeddings", config.first_position + 2);
    config.segment_kinds = settings.integer("type_vocab_size");
}

ModelConfig config_from(const ConfigSettings& settings, std::string_view model) {
    ModelConfig config{.model_type = settings.get("model_type", std::string())};
    const std::string& type = config.model_type;
    if (type == "t5" || type == "mt5") {
        read_t5(settings, config);
    } else if (type == "m2m_100") {
        read_m2m(settings, config);
    } else if (type == "bert" || type == "roberta" || type == "xlm-roberta") {
        read_bert(settings, config);
    } else if (type.empty()) {
        throw Error(phrase("The config.json of %1 names no model_type; choose a T5, Flan-T5 or mT5 model."), model);
    } else {
        throw Error(phrase("%1 is a model of the %2 family, which Verbena cannot run; it trains T5, mT5 and FRED-T5, "
                           "translates with NLLB and M2M-100, and scores with BERT and RoBERTa."),
                    model, type);
    }
    return config;
}

std::string feed_forward_name(const ModelConfig& config) {
    if (config.activation == Activation::gelu_tanh) {
        return config.is_gated ? "gated-gelu" : "gelu_new";
    }
    const std::string name = config.activation == Activation::relu ? "relu" : "gelu";
    return config.is_gated ? "gated-" + name : name;
}

} // namespace

ModelConfig read_model_config(const fs::path& folder) {
    return read_model_config(folder, folder.string());
}

ModelConfig read_model_config(const fs::path& folder, std::string_view model) {
    const fs::path file = folder / model_config_name;
    if (!fs::exists(file)) {
        throw Error(phrase("%1 has no config.json; name the folder that a model was saved in."), model);
    }
    try {
        return config_from(ConfigSettings(file, model), model);
    } catch (const Json::exception& exception) {
        throw Error(phrase("%1 is not a model's configuration: %2."), file, reason_of(exception));
    }
}

void write_model_config(const fs::path& folder, const ModelConfig& config, bool head_is_tied) {
    Json json{{"pad_token_id", config.padding_token},
              {"eos_token_id", config.end_token},
              {"decoder_start_token_id", config.start_token}};
    write_json(folder / generation_config_name, json);

    for (const SizeKey& key : size_keys) {
        json[key.name] = config.*key.member;
    }
    const bool is_mt5 = config.model_type == "mt5";
    json["model_type"] = config.model_type;
    json["architectures"] = Json::array({is_mt5 ? "MT5ForConditionalGeneration" : "T5ForConditionalGeneration"});
    json["is_encoder_decoder"] = true;
    json["feed_forward_proj"] = feed_forward_name(config);
    if (config.activation == Activation::gelu) {
        json["dense_act_fn"] = "gelu";
    }
    json["dropout_rate"] = config.dropout;
    json["layer_norm_epsilon"] = config.norm_epsilon;
    // Transformers 4 takes both the tying and the scaling from the first key; 5 takes the scaling from the second.
    json["tie_word_embeddings"] = head_is_tied;
    json["scale_decoder_outputs"] = config.scales_decoder_output;
    write_json(folder / model_config_name, json);
}

std::int64_t count_parameters(const ModelConfig& config) {
    // Published T5s scale the decoder's output exactly when their head is tied.
    const bool has_own_head = config.family == Family::t5 && !config.scales_decoder_output;
    std::int64_t count = has_own_head ? config.vocabulary_size * config.width : 0;
    for (const WeightPlan& plan : plan_weights(config)) {
        count += plan.size();
    }
    return count;
}

} // namespace verbena
