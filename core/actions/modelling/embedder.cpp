#include "actions/modelling/embedder.h"

#include "actions/modelling/models.h"
#include "models/model_config.h"
#include "text/language.h"

#include <algorithm>

namespace verbena {
namespace {

struct KnownEncoder {
    std::string_view owner;
    std::string_view name;
    /// The one whose scores agreed best with people's, by bert-score 0.3.13.
    std::int64_t layer = 0;
};

constexpr auto known_encoders = std::to_array<KnownEncoder>({
    {.owner = "google-bert", .name = "bert-base-multilingual-cased", .layer = 9},
    {.owner = "google-bert", .name = "bert-base-uncased", .layer = 9},
    {.owner = "google-bert", .name = "bert-large-uncased", .layer = 18},
    {.owner = "google-bert", .name = "bert-base-chinese", .layer = 8},
    {.owner = "FacebookAI", .name = "roberta-base", .layer = 10},
    {.owner = "FacebookAI", .name = "roberta-large", .layer = 17},
    {.owner = "FacebookAI", .name = "roberta-large-mnli", .layer = 19},
    {.owner = "FacebookAI", .name = "xlm-roberta-base", .layer = 9},
    {.owner = "FacebookAI", .name = "xlm-roberta-large", .layer = 17},
    {.owner = "distilbert", .name = "distilroberta-base", .layer = 5},
    {.owner = "allenai", .name = "scibert_scivocab_uncased", .layer = 8},
    {.owner = "dbmdz", .name = "bert-base-turkish-cased", .layer = 10},
});

const KnownEncoder* known_encoder(std::string_view name) {
    const auto* found = std::ranges::find(known_encoders, name, &KnownEncoder::name);
    return found != known_encoders.end() ? found : nullptr;
}

/// bert-score knows the oldest models by names that have since been given owners on the hub.
std::string with_owner(const std::string& model) {
    const KnownEncoder* known = known_encoder(model);
    return known != nullptr && !fs::exists(model) ? std::string(known->owner) + "/" + model : model;
}

} // namespace

std::string default_encoder(std::string_view language) {
    return with_owner(is_in_language(language, "en") ? "roberta-large" : "bert-base-multilingual-cased");
}

std::string encoder_name(const EncoderChoice& choice, std::string_view language) {
    const std::string model = choice.model.value_or(default_encoder(language));
    const std::optional<std::string> on_hub = fs::exists(model) ? hub_name_of_snapshot(model) : model;
    if (!on_hub) {
        return (fs::absolute(model) / "").lexically_normal().parent_path().filename();
    }
    const std::string name = fs::path(*on_hub).filename();
    return with_owner(name) == *on_hub ? name : *on_hub;
}

Embedder find_embedder(const EncoderChoice& choice, std::string_view language, const Monitor& monitor) {
    const std::string model = with_owner(choice.model.value_or(default_encoder(language)));
    if (!is_hub_name(model) && !fs::exists(model)) {
        throw Error(phrase("There is no model \"%1\"; name a model's folder, or a hub model such as %2."), model,
                    default_encoder(language));
    }
    // The wrong model or layer is refused before any weights are downloaded.
    const ModelConfig config =
        read_model_config(find_model(model, ModelFiles::tokenizer_and_config, monitor).folder, model);
    if (config.family != Family::bert) {
        throw Error(phrase("%1 is no BERT or RoBERTa, so BERTScore cannot use it; name a model such as %2."), model,
                    default_encoder(language));
    }
    const KnownEncoder* known = known_encoder(encoder_name(choice, language));
    const std::int64_t layer =
        choice.layer.value_or(known != nullptr ? known->layer : (3 * config.encoder_layers + 3) / 4);
    if (layer < 0 || layer > config.encoder_layers) {
        throw Error(phrase("%1 has no layer %2; choose one from 0 to %3."), model, layer, config.encoder_layers);
    }
    return {.model_folder = find_model(model, ModelFiles::all, monitor).folder, .layer = layer};
}

} // namespace verbena
