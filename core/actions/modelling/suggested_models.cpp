#include "actions/modelling/models.h"

#include <array>

namespace verbena {

std::span<const SuggestedModel> suggested_models() {
    static constexpr auto models = std::to_array<SuggestedModel>({
        {.name = scratch_model,
         .description = phrase("Learns from your corpus alone, in any language. Needs no download.")},
        {.name = "google-t5/t5-small",
         .description = phrase("Knows English. 61 million weights, 0.2 GB: trains well without a GPU.")},
        {.name = "google/flan-t5-small",
         .description = phrase("Knows English. 77 million weights, 0.3 GB, tuned to follow instructions.")},
        {.name = "google/flan-t5-base",
         .description = phrase("Knows English. 248 million weights, 1 GB: best trained on a GPU.")},
        {.name = "google/mt5-small",
         .description =
             phrase("Knows 101 languages, but not Breton. 300 million weights, 1.2 GB: slow without a GPU.")},
        {.name = "google/mt5-base",
         .description = phrase("CUNI-Wue's model, for 101 languages. 582 million weights, 2.3 GB: needs a GPU.")},
        {.name = "google/mt5-large",
         .description = phrase("Knows 101 languages. 1.2 billion weights, 4.9 GB: needs a GPU, best with LoRA.")},
        {.name = "google/mt5-xl",
         .description = phrase("Knows 101 languages. 3.7 billion weights, 15 GB: needs a large GPU and LoRA.")},
        {.name = "ai-forever/FRED-T5-large",
         .description = phrase("Knows Russian. 820 million weights, 3.3 GB: needs a GPU.")},
        {.name = "ai-forever/FRED-T5-1.7B",
         .description = phrase("Interno's model, for Russian. 1.7 billion weights, 7 GB: needs a GPU and LoRA.")},
    });
    return models;
}

std::span<const SuggestedModel> suggested_translation_models() {
    static constexpr auto models = std::to_array<SuggestedModel>({
        {.name = "facebook/nllb-200-distilled-600M",
         .description = phrase("200 languages, but not Breton. 2.5 GB. For non-commercial use only.")},
        {.name = "facebook/nllb-200-distilled-1.3B",
         .description = phrase("200 languages, but not Breton. 5.5 GB: best on a GPU. For non-commercial use only.")},
        {.name = "facebook/nllb-200-3.3B",
         .description = phrase("200 languages, but not Breton. 18 GB: needs a GPU. For non-commercial use only.")},
        {.name = "facebook/m2m100_418M",
         .description = phrase("100 languages, with Breton but not Maltese. 1.9 GB. Under the MIT licence.")},
        {.name = "facebook/m2m100_1.2B",
         .description = phrase("100 languages, with Breton but not Maltese. 5 GB. Under the MIT licence.")},
    });
    return models;
}

} // namespace verbena
